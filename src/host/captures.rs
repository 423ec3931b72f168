//! The files that the flags ask a run to write: its text, sound and cassette output, and its last picture and state.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atom::emulator::{Emulator, Monitor, SAMPLE_RATE};
use atom::frontend::transcript::Codes;
use atom::media::Tape;
use atom::media::internal::{Output, WavFile};
use atom::storage::write_atomically;
use hound::WavReader;

use super::recording::{Recording, replace_with_backup};
use super::{RunArgs, TextFile, signals, terminal};

const AUDIO_BITS: u16 = 16;

#[derive(Default)]
pub struct Captures {
    /// The sound, screen text and printer text that the last [`capture`](Self::capture) took from the machine.
    pub samples: Vec<i16>,
    pub output: Vec<u8>,
    pub printed: Vec<u8>,
    output_file: Option<TextFile>,
    printer_file: Option<TextFile>,
    audio_file: Option<WavFile>,
    audio_to_back_up: Option<PathBuf>,
    recording: Option<Recording>,
    screenshot: Option<PathBuf>,
    state: Option<PathBuf>,
}

impl Captures {
    /// From here on there are files to finish, so the caller must look at [`signals::must_end`].
    pub fn create(args: &RunArgs, atom: &Emulator) -> Result<Self> {
        check_paths(args)?;
        let audio_to_back_up = match &args.audio {
            Some(path) if holds_played_tape(path)? => Some(path.clone()),
            _ => None,
        };
        signals::catch()?;
        Ok(Self {
            recording: args.record_tape.as_deref().map(|path| Recording::create(path, atom)).transpose()?,
            output_file: args.output.as_deref().map(|path| TextFile::new(path, Codes::Dropped)),
            printer_file: args.printer.as_deref().map(|path| TextFile::new(path, Codes::Shown)),
            audio_file: args.audio.as_deref().map(|path| WavFile::create(path, SAMPLE_RATE, AUDIO_BITS)).transpose()?,
            audio_to_back_up,
            screenshot: args.screenshot.clone(),
            state: args.save_state.clone(),
            ..Self::default()
        })
    }

    /// Takes what the machine has given out since the last call, and writes it where the flags say.
    pub fn capture(&mut self, atom: &mut Emulator) -> Result<()> {
        self.samples.clear();
        atom.take_samples(&mut self.samples);
        atom.move_text(&mut self.output, &mut self.printed);
        self.output_file.iter_mut().try_for_each(|file| file.write(&self.output))?;
        self.printer_file.iter_mut().try_for_each(|file| file.write(&self.printed))?;
        self.audio_file.iter_mut().try_for_each(|file| file.write(self.samples.iter().copied()))?;
        self.recording.iter_mut().try_for_each(|recording| recording.take_from(atom))
    }

    /// Writes the files that are due when the run ends. One that fails does not stop the others.
    pub fn finish(mut self, atom: &mut Emulator, monitor: Monitor) -> Result<()> {
        atom.flush_files();
        atom.take_notices().iter().for_each(terminal::warn);
        let write = |path: Option<PathBuf>, contents: &dyn Fn() -> Vec<u8>| match path {
            Some(path) => write_atomically(&path, &contents()).with_context(|| path.display().to_string()),
            None => Ok(()),
        };
        let results = [
            self.capture(atom),
            self.output_file.iter_mut().chain(&mut self.printer_file).try_for_each(TextFile::end_line_on_stdout),
            write(self.state, &|| atom.save_state()),
            write(self.screenshot, &|| screenshot(atom.read_only_copy(), monitor)),
            self.audio_file.map_or(Ok(()), |file| match self.audio_to_back_up {
                Some(path) => replace_with_backup(path, || file.finish()),
                None => Ok(file.finish()?),
            }),
            self.recording.map_or(Ok(()), Recording::finish),
        ];
        results.into_iter().collect()
    }
}

fn screenshot(mut copy: Emulator, monitor: Monitor) -> Vec<u8> {
    if copy.is_idle() {
        // What was printed last may not have been on the screen for a whole frame yet.
        copy.run_frames(2);
    }
    copy.picture().to_png(monitor)
}

/// Every flag is checked before any file is touched.
fn check_paths(args: &RunArgs) -> Result<()> {
    let mut files = args.inputs();
    let mut add = |flag, path: &Option<PathBuf>, output| match path {
        Some(path) if !terminal::is_standard_output(path) => files.add_output(flag, path, output),
        Some(_) if output != Output::Text => bail!("{flag} needs a file, and cannot write to standard output"),
        _ => Ok(()),
    };
    add("--output", &args.output, Output::Text)?;
    add("--printer", &args.printer, Output::Text)?;
    add("--screenshot", &args.screenshot, Output::Picture)?;
    add("--audio", &args.audio, Output::Sound)?;
    add("--record-tape", &args.record_tape, Output::Sound)?;
    add("--save-state", &args.save_state, Output::State)
}

/// Whether the file that `--audio` will replace has a tape in it, and so needs a backup.
///
/// The sound of a run has any tape that the run played. A recording in another format is a tape for sure, and is refused.
fn holds_played_tape(path: &Path) -> Result<bool> {
    let holds_tape =
        path.is_file() && Tape::open(path).is_ok_and(|tape| !tape.files().is_empty() || tape.loose_bytes() > 0);
    let format = |wav: WavReader<_>| (wav.spec().sample_rate, wav.spec().bits_per_sample, wav.spec().channels);
    if holds_tape && WavReader::open(path).map(format).ok() != Some((SAMPLE_RATE, AUDIO_BITS, 1)) {
        bail!("{}: --audio would overwrite this file, which is a tape", path.display());
    }
    Ok(holds_tape)
}
