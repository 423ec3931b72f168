//! The Atom's sound as a WAV file, which takes its place when it is finished.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atom::emulator::SAMPLE_RATE;
use atom::storage::Draft;
use hound::{SampleFormat, WavSpec, WavWriter};

/// A WAV file's sizes have 32 bits.
const LONGEST_HOURS: u32 = 12;

pub struct WavFile {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    draft: Draft,
}

impl WavFile {
    pub fn create(path: &Path) -> Result<Self> {
        let spec =
            WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let create = || -> Result<Self> {
            let draft = Draft::new(path)?;
            let writer = WavWriter::new(BufWriter::new(draft.file().try_clone()?), spec)?;
            Ok(Self { path: path.to_owned(), writer, draft })
        };
        create().with_context(|| path.display().to_string())
    }

    pub fn write(&mut self, samples: &[i16]) -> Result<()> {
        let path = self.path.display();
        ensure!(self.writer.len() < LONGEST_HOURS * 3600 * SAMPLE_RATE, "{path}: the limit is {LONGEST_HOURS} hours");
        samples.iter().try_for_each(|&sample| self.writer.write_sample(sample)).with_context(|| path.to_string())
    }

    pub fn finish(self) -> Result<()> {
        let name = || self.path.display().to_string();
        self.writer.finalize().with_context(name)?;
        self.draft.finish().with_context(name)
    }
}
