//! Writes WAV files as the sound happens: any samples, or the square wave of the cassette output.

use std::fs::File;
use std::io::{self, BufWriter, Cursor};
use std::iter;
use std::path::{Path, PathBuf};

use hound::{Sample, SampleFormat, WavSpec, WavWriter};

use crate::media::limits::SECOND;
use crate::media::{Error, Signal, limits};
use crate::storage::Draft;

/// The sample rate at which tapes are written as WAV and CSW.
pub const RATE: u32 = 44_100;
/// Three quarters of full scale leaves a player's own filters room to ring.
const LEVEL: i8 = 96;
/// A WAV file's sizes have 32 bits.
const LONGEST_HOURS: u32 = 12;

/// The sample in which an edge at `micros` falls.
pub fn sample_at(micros: u64) -> u64 {
    micros.saturating_mul(RATE.into()) / SECOND
}

/// The file that a [`WavRecorder`] makes of a whole signal, in memory.
pub fn write(signal: &Signal) -> Result<Vec<u8>, Error> {
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, mono(RATE, 8)).map_err(Error::new)?;
    let end = sample_at(signal.micros()).next_multiple_of(2);
    for (edge, level) in signal.edges().map(sample_at).chain([end]).zip([-LEVEL, LEVEL].into_iter().cycle()) {
        (writer.len().into()..edge).try_for_each(|_| writer.write_sample(level)).map_err(Error::new)?;
    }
    writer.finalize().map_err(Error::new)?;
    Ok(file.into_inner())
}

fn mono(sample_rate: u32, bits_per_sample: u16) -> WavSpec {
    WavSpec { channels: 1, sample_rate, bits_per_sample, sample_format: SampleFormat::Int }
}

/// A mono WAV file, which takes its place only when it is finished. Its errors name it.
pub struct WavFile {
    writer: WavWriter<BufWriter<File>>,
    draft: Draft,
    path: PathBuf,
}

impl WavFile {
    /// Starts a file of 8 or 16 bits a sample.
    pub fn create(path: &Path, sample_rate: u32, bits_per_sample: u16) -> Result<Self, Error> {
        let spec = mono(sample_rate, bits_per_sample);
        let create = || {
            let draft = Draft::new(path)?;
            let writer = WavWriter::new(BufWriter::new(draft.file().try_clone()?), spec)?;
            Ok(Self { writer, draft, path: path.to_owned() })
        };
        create().map_err(|error| failure(error, path))
    }

    /// Adds samples. Past the limit on its length it fails, but can still be finished.
    pub fn write(&mut self, samples: impl IntoIterator<Item = impl Sample>) -> Result<(), Error> {
        if self.writer.len() >= LONGEST_HOURS * 3600 * self.writer.spec().sample_rate {
            return Err(Error::new(format_args!("the limit is {LONGEST_HOURS} hours")).in_file(self.path.display()));
        }
        let written = samples.into_iter().try_for_each(|sample| self.writer.write_sample(sample));
        written.map_err(|error| failure(error, &self.path))
    }

    /// Puts the file in its place.
    pub fn finish(self) -> Result<(), Error> {
        self.writer.finalize().and_then(|()| Ok(self.draft.finish()?)).map_err(|error| failure(error, &self.path))
    }
}

fn failure(error: hound::Error, path: &Path) -> Error {
    let error = if let hound::Error::IoError(error) = error { error } else { io::Error::other(error) };
    Error::from(error).in_file(path.display())
}

/// Records the cassette output as a WAV file: 44,100 Hz, 8 bits, mono. The level starts low.
///
/// The file appears, or replaces an older one, only when [`finish`](Self::finish) succeeds.
#[derive(derive_more::Debug)]
#[debug("WavRecorder {{ path: {:?}, .. }}", file.path)]
pub struct WavRecorder {
    file: WavFile,
    high: bool,
}

impl WavRecorder {
    /// Starts a recording that will be stored at `path`.
    pub fn create(path: &Path) -> Result<Self, Error> {
        Ok(Self { file: WavFile::create(path, RATE, 8)?, high: false })
    }

    /// Records that the level is `high` from `micros` microseconds after the start. Times must not go back.
    ///
    /// A time past the limit on a signal's length is an error, after which the recording can still be finished.
    pub fn set_level(&mut self, micros: u64, high: bool) -> Result<(), Error> {
        if high != self.high {
            limits::check_length(micros).map_err(|error| error.in_file(self.file.path.display()))?;
            self.fill_until(sample_at(micros))?;
            self.high = high;
        }
        Ok(())
    }

    /// Writes the present level up to `micros`, unless that is past the limit, so that `finish` has little left to do.
    #[doc(hidden)]
    pub fn catch_up(&mut self, micros: u64) -> Result<(), Error> {
        if micros > limits::MICROS { Ok(()) } else { self.fill_until(sample_at(micros)) }
    }

    /// Ends the recording at `micros`, or at the last change of level if that is past the limit, and stores the file.
    pub fn finish(mut self, micros: u64) -> Result<(), Error> {
        let end = if micros > limits::MICROS { 0 } else { sample_at(micros) };
        // RIFF chunks have an even length.
        self.fill_until(end.max(self.file.writer.len().into()).next_multiple_of(2))?;
        self.file.finish()
    }

    fn fill_until(&mut self, sample: u64) -> Result<(), Error> {
        let count = sample.saturating_sub(self.file.writer.len().into());
        self.file.write(iter::repeat_n(if self.high { LEVEL } else { -LEVEL }, count as usize))
    }
}
