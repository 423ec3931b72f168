//! The files that the flags ask a run to write: its text, sound and cassette output, and its last picture and state.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atom::emulator::{Emulator, Monitor, SAMPLE_RATE};
use atom::media::internal::WavFile;
use atom::storage::{Draft, write_atomically};

use super::recording::Recording;
use super::{Codes, RunArgs, TextFile, terminal};

#[derive(Default)]
pub struct Captures {
    /// The sound, screen text and printer text that the last [`capture`](Self::capture) took from the machine.
    pub samples: Vec<i16>,
    pub output: Vec<u8>,
    pub printed: Vec<u8>,
    output_file: Option<TextFile>,
    printer_file: Option<TextFile>,
    audio_file: Option<WavFile>,
    recording: Option<Recording>,
    screenshot: Option<PathBuf>,
    state: Option<PathBuf>,
}

impl Captures {
    pub fn create(args: &RunArgs, atom: &Emulator) -> Result<Self> {
        check_paths(args)?;
        Ok(Self {
            recording: args.record_tape.as_deref().map(|path| Recording::create(path, atom)).transpose()?,
            output_file: args.output.as_deref().map(|path| TextFile::create(path, Codes::Dropped)).transpose()?,
            printer_file: args.printer.as_deref().map(|path| TextFile::create(path, Codes::Shown)).transpose()?,
            audio_file: args.audio.as_deref().map(|path| WavFile::create(path, SAMPLE_RATE, 16)).transpose()?,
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
            self.audio_file.map_or(Ok(()), |file| Ok(file.finish()?)),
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

/// Finds out before a run, and not after it, that a capture cannot be written or would destroy another file.
fn check_paths(args: &RunArgs) -> Result<()> {
    let mut taken = vec![
        ("the tape", args.tape().filter(|path| path.exists())),
        ("--microphone", args.microphone.as_ref().and_then(Option::as_ref)),
        ("--utility-rom", args.machine.firmware.utility_rom.as_ref()),
        ("--load-state", args.load_state.as_ref()),
    ];
    let texts = [("--output", &args.output), ("--printer", &args.printer)];
    let others = [
        ("--screenshot", &args.screenshot),
        ("--audio", &args.audio),
        ("--record-tape", &args.record_tape),
        ("--save-state", &args.save_state),
    ];
    for (flag, path) in texts.into_iter().chain(others) {
        let Some(path) = path else { continue };
        if terminal::is_standard_output(path) {
            let is_text = texts.iter().any(|text| text.0 == flag);
            ensure!(is_text, "{flag} needs a file, and cannot write to standard output");
            continue;
        }
        let Some(file) = canonical_file(path) else { continue };
        for &(user, other) in &taken {
            let is_same_state = (user, flag) == ("--load-state", "--save-state");
            if !is_same_state && other.and_then(|other| canonical_file(other)).as_ref() == Some(&file) {
                bail!("{}: {flag} would overwrite this file, which is also {user}", path.display());
            }
        }
        taken.push((flag, Some(path)));
    }
    for path in args.screenshot.iter().chain(&args.save_state) {
        Draft::new(path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// The canonical path of a file that need not exist yet. A device or a pipe gives none, since flags may share it.
fn canonical_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    Some(Path::new(".").join(path).parent()?.canonicalize().ok()?.join(path.file_name()?))
}
