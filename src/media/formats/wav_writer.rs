//! Writes a square wave to a WAV file as it happens.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec};

use crate::media::signal::SECOND;
use crate::media::{Error, limits};
use crate::storage::Draft;

/// The sample rate of the WAV and CSW files that are written.
pub const RATE: u32 = 44_100;
/// Three quarters of full scale leaves a player's own filters room to ring.
const LEVEL: i8 = 96;

/// The sample in which an edge at `micros` falls.
pub fn sample_at(micros: u64) -> u64 {
    micros.saturating_mul(RATE.into()) / SECOND
}

/// Records the cassette output as a WAV file: 44,100 Hz, 8 bits, mono. The level starts low.
///
/// The file appears, or replaces an older one, only when [`finish`](Self::finish) succeeds.
pub struct WavRecorder {
    wav: hound::WavWriter<BufWriter<File>>,
    draft: Draft,
    path: PathBuf,
    samples: u64,
    high: bool,
}

impl WavRecorder {
    /// Starts a recording that will be stored at `path`.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let start = || {
            let draft = Draft::new(path)?;
            let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 8, sample_format: SampleFormat::Int };
            let wav = hound::WavWriter::new(BufWriter::new(draft.file().try_clone()?), spec).map_err(host_error)?;
            Ok(Self { wav, draft, path: path.to_owned(), samples: 0, high: false })
        };
        start().map_err(|error: io::Error| Error::from(error).in_file(path.display()))
    }

    /// Records that the level is `high` from `micros` microseconds after the start. Times must not go back.
    ///
    /// A time past the limit on a signal's length is an error, after which the recording can still be finished.
    pub fn set_level(&mut self, micros: u64, high: bool) -> Result<(), Error> {
        if high != self.high {
            self.fill_until(micros).map_err(|error| error.in_file(self.path.display()))?;
            self.high = high;
        }
        Ok(())
    }

    /// Ends the recording at `micros`, or at the last change of level if that is past the limit, and stores the file.
    pub fn finish(mut self, micros: u64) -> Result<(), Error> {
        let path = std::mem::take(&mut self.path);
        let store = || {
            self.fill_until(if micros > limits::MICROS { 0 } else { micros })?;
            // RIFF chunks have an even length.
            self.fill(self.samples % 2)?;
            self.wav.finalize().map_err(host_error)?;
            Ok(self.draft.finish()?)
        };
        store().map_err(|error: Error| error.in_file(path.display()))
    }

    fn fill_until(&mut self, micros: u64) -> Result<(), Error> {
        limits::check_length(micros)?;
        Ok(self.fill(sample_at(micros).saturating_sub(self.samples))?)
    }

    fn fill(&mut self, count: u64) -> io::Result<()> {
        self.samples += count;
        let sample = if self.high { LEVEL } else { -LEVEL };
        (0..count).try_for_each(|_| self.wav.write_sample(sample)).map_err(host_error)
    }
}

impl std::fmt::Debug for WavRecorder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WavRecorder").field("path", &self.path).finish_non_exhaustive()
    }
}

fn host_error(error: hound::Error) -> io::Error {
    match error {
        hound::Error::IoError(error) => error,
        other => io::Error::other(other),
    }
}
