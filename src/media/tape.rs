//! A tape: the files in a host file, and their signal.

use std::num::NonZeroU32;
use std::path::Path;

use super::error::fail;
use super::file::{BASIC_EXEC, BASIC_LOAD};
use super::signal::SignalBuilder;
use super::{AtomFile, Error, Signal, Warning, plain_atm, plain_listing};

/// What a tape image, recording or listing holds.
#[derive(Debug, Clone)]
pub struct Tape {
    files: Vec<AtomFile>,
    warnings: Vec<Warning>,
    signal: Option<Signal>,
}

impl Tape {
    /// Reads a host file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let bytes = std::fs::read(path).map_err(|error| Error::from(error).in_file(path.display()))?;
        Self::from_bytes(&path.to_string_lossy(), &bytes)
    }

    /// Reads the contents of a host file called `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let mut tape = Self { files: Vec::new(), warnings: Vec::new(), signal: None };
        if let Ok(wav) = hound::WavReader::new(bytes) {
            let mut signal = SignalBuilder::new(NonZeroU32::new(wav.spec().sample_rate).unwrap_or(NonZeroU32::MIN));
            let (mut high, mut length) = (false, 0);
            for sample in wav.into_samples::<i32>().map_while(Result::ok) {
                if (sample >= 0) != high {
                    signal.push(std::mem::take(&mut length));
                    high = !high;
                }
                length += 1;
            }
            signal.push(length);
            tape.signal = Some(signal.finish());
        } else if bytes.contains(&0) {
            tape.files.push(plain_atm(bytes).map_err(|error| error.in_file(name))?);
        } else {
            let name = Path::new(name).file_stem().unwrap_or_default().as_encoded_bytes().to_ascii_uppercase();
            tape.files.push(AtomFile { name, load: BASIC_LOAD, exec: BASIC_EXEC, data: plain_listing(bytes) });
        }
        Ok(tape)
    }

    /// The files, in tape order.
    pub fn files(&self) -> &[AtomFile] {
        &self.files
    }

    /// What was repaired, skipped or found damaged.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The signal to play.
    pub fn signal(&self) -> Result<Signal, Error> {
        let Some(signal) = &self.signal else { fail!("only a WAV file can be played") };
        Ok(signal.clone())
    }
}
