//! What a window and a headless run share: a machine started as the flags say, and the files that it writes.

mod args;
mod captures;
mod machine_args;
mod opening;
pub mod progress;
mod recording;
pub mod terminal;
mod text_file;
mod wav_file;

use std::path::PathBuf;

use anyhow::{Context, Result};
use atom::emulator::{Config, Emulator, Monitor};
use atom::media::write_atomically;
use etcetera::BaseStrategy;

pub use args::RunArgs;
pub use machine_args::FirmwareArgs;
pub use opening::OpenedTape;
#[cfg(feature = "window")]
pub use opening::{is_state, read_start};
use recording::Recording;
pub use text_file::{Codes, TextFile};
pub use wav_file::WavFile;

use atom::frontend::built_in::BuiltIn;

pub struct Run {
    pub atom: Emulator,
    pub monitor: Monitor,
    /// What the last [`Run::capture`] took from the machine.
    pub samples: Vec<i16>,
    pub output: Vec<u8>,
    pub printed: Vec<u8>,
    args: RunArgs,
    output_file: Option<TextFile>,
    printer_file: Option<TextFile>,
    audio_file: Option<WavFile>,
    recording: Option<Recording>,
}

impl Run {
    pub fn new(args: &RunArgs, config: &Config) -> Result<Self> {
        let Some(path) = args.tape() else { return Self::with_file(args, config, None) };
        let tape = OpenedTape::open_aloud(path)?;
        let index = tape.index_of(args.file.as_deref())?;
        Self::with_file(args, config, Some((tape, index)))
    }

    /// Starts a file of a tape that has been read, or none, whatever tape the flags name.
    pub fn with_file(args: &RunArgs, config: &Config, file: Option<(OpenedTape, usize)>) -> Result<Self> {
        let mut atom = Emulator::new(config);
        if let Some(path) = &args.load_state {
            let state = atom::media::read_file(path)?;
            atom.load_state(&state).with_context(|| path.display().to_string())?;
            for flag in args.machine.flags_that_a_state_overrides() {
                terminal::warn(format_args!("{}: a state has its own machine, so {flag} is not used", path.display()));
            }
        }
        atom.set_folder(args.dir.clone().or_else(data_folder));
        atom.set_recording(args.record_tape.is_some());
        atom.set_real_tape(args.real_tape || atom.is_real_tape());
        let sound = match (&args.microphone, &file) {
            (Some(Some(path)), _) => Some(OpenedTape::open(path)?.tape.signal()?),
            (None, Some((tape, _))) => tape.built_in.and_then(BuiltIn::signal),
            _ => None,
        };
        atom.set_microphone_sound(sound);
        if let Some((tape, index)) = file {
            tape.start_file(&mut atom, index, !args.no_run)?;
        }
        atom.type_text(args.keys.as_deref().unwrap_or_default())?;

        captures::check(args)?;
        let recording = args.record_tape.as_deref().map(|path| Recording::create(path, &atom)).transpose()?;
        Ok(Self {
            monitor: args.monitor.unwrap_or_default(),
            samples: Vec::new(),
            output: Vec::new(),
            printed: Vec::new(),
            args: args.clone(),
            output_file: args.output.as_deref().map(|path| TextFile::create(path, Codes::Dropped)).transpose()?,
            printer_file: args.printer.as_deref().map(|path| TextFile::create(path, Codes::Shown)).transpose()?,
            audio_file: args.audio.as_deref().map(WavFile::create).transpose()?,
            recording,
            atom,
        })
    }

    /// Puts a new machine in place of the old, once it has been prepared. A failure changes nothing.
    #[cfg(feature = "window")]
    pub fn switch_on(&mut self, config: &Config, prepare: impl FnOnce(&mut Emulator) -> Result<()>) -> Result<()> {
        let mut atom = Emulator::new(config);
        atom.set_folder(self.args.dir.clone().or_else(data_folder));
        atom.set_recording(self.recording.is_some());
        atom.set_real_tape(self.atom.is_real_tape());
        atom.set_microphone_sound(self.atom.microphone_sound().cloned());
        prepare(&mut atom)?;
        self.atom.flush_files();
        self.atom = atom;
        Ok(())
    }

    /// Takes what the machine has given out since the last call, and writes it where the flags say.
    pub fn capture(&mut self) -> Result<()> {
        self.samples.clear();
        self.atom.take_samples(&mut self.samples);
        self.atom.move_text(&mut self.output, &mut self.printed);
        self.output_file.iter_mut().try_for_each(|file| file.write(&self.output))?;
        self.printer_file.iter_mut().try_for_each(|file| file.write(&self.printed))?;
        self.audio_file.iter_mut().try_for_each(|file| file.write(&self.samples))?;
        self.recording.iter_mut().try_for_each(|recording| recording.take_from(&mut self.atom))
    }

    /// Writes the files that are due when the run ends. One that fails does not stop the others.
    pub fn finish(mut self) -> Result<()> {
        self.atom.flush_files();
        self.atom.take_notices().iter().for_each(terminal::warn);
        let write = |path: &Option<PathBuf>, contents: &dyn Fn() -> Vec<u8>| match path {
            Some(path) => write_atomically(path, &contents()).with_context(|| path.display().to_string()),
            None => Ok(()),
        };
        let results = [
            self.capture(),
            self.output_file.iter_mut().chain(&mut self.printer_file).try_for_each(TextFile::leave_standard_output),
            write(&self.args.save_state, &|| self.atom.save_state()),
            write(&self.args.screenshot, &|| self.screenshot()),
            self.audio_file.map_or(Ok(()), WavFile::finish),
            self.recording.map_or(Ok(()), Recording::finish),
        ];
        results.into_iter().collect()
    }

    fn screenshot(&self) -> Vec<u8> {
        let mut atom = self.atom.clone();
        if atom.is_idle() {
            // What was printed last may not have been on the screen for a whole frame yet.
            atom.set_folder(None);
            atom.run_frames(2);
        }
        atom.picture().to_png(self.monitor)
    }
}

/// Where this user's Atom files are kept.
pub fn data_folder() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("atom"))
}
