//! Opening files and folders, and starting programs on a new machine.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atom::emulator::{Emulator, Key};
use atom::frontend::controls::is_at_prompt;
use atom::media::internal::only_program;

use super::{Desk, Request};
use crate::desktop::capture::Kind;
use crate::desktop::program::{Commands, Program};
use crate::desktop::recent;
use crate::host::{OpenedTape, is_state};
use atom::frontend::built_in;

/// What a path turns out to be.
pub enum Opened {
    Folder(PathBuf),
    /// A tape of several programs.
    List(OpenedTape),
    /// A tape, and the index of the file to run.
    Program(OpenedTape, usize),
}

impl Opened {
    pub fn at(path: &Path) -> Result<Self> {
        if path.is_dir() && path.to_str().and_then(built_in::find).is_none() {
            return Ok(Self::Folder(path.into()));
        }
        let opened = OpenedTape::open(path)?;
        Ok(match only_program(&opened.tape) {
            Some(index) => Self::Program(opened, index),
            None => Self::List(opened),
        })
    }

    /// The first file of a tape, or the one with this name or number.
    pub fn file_of(path: &Path, choice: Option<&str>) -> Result<Self> {
        let opened = OpenedTape::open(path)?;
        let index = opened.index_of(choice)?;
        Ok(Self::Program(opened, index))
    }
}

impl Desk {
    /// Runs a file or a built-in tape, loads a saved state, or shelves a folder or a tape of several programs.
    pub fn open(&mut self, path: &Path) -> Result<()> {
        if is_state(path) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            self.replace_machine(Program::named(&name), |desk| desk.load_state(path))?;
            self.remember(path);
            return Ok(());
        }
        self.take_up(Opened::at(path)?)
    }

    pub(super) fn take_up(&mut self, opened: Opened) -> Result<()> {
        match opened {
            Opened::Folder(folder) => {
                fs::read_dir(&folder).with_context(|| folder.display().to_string())?;
                self.remember(&folder);
                self.request = Some(Request::ShelveFolder(folder));
            }
            Opened::List(tape) => {
                self.note_opening(&tape);
                self.request = Some(Request::ShelveTape(tape));
            }
            Opened::Program(tape, index) => {
                self.note_opening(&tape);
                self.start(&Program::on_tape(&tape, index), Some(tape))?;
            }
        }
        Ok(())
    }

    /// Reads a program's tape afresh, and runs it on a new machine.
    pub fn run(&mut self, program: &Program) -> Result<()> {
        let tape = program.open_tape()?;
        if let Some(tape) = &tape {
            self.warn_of(tape);
        }
        self.start(program, tape)
    }

    pub(super) fn run_again(&mut self) -> Result<()> {
        ensure!(self.program.source.is_some(), "no file is open");
        self.run(&self.program.clone())
    }

    /// Starts a new machine, and on it a program whose tape has been read.
    pub fn start(&mut self, program: &Program, tape: Option<OpenedTape>) -> Result<()> {
        let (config, run, mut commands) = (self.config()?, !self.args.no_run, Commands::default());
        let prepare = |atom: &mut Emulator| -> Result<()> {
            commands = tape.map(|tape| program.start_on(atom, tape, run)).transpose()?.unwrap_or_default();
            Ok(())
        };
        self.replace_machine(program.clone(), |desk| {
            let mut atom = crate::host::new_machine(&desk.args, &config, &desk.machine);
            prepare(&mut atom)?;
            desk.machine.flush_files();
            desk.machine = atom;
            Ok(())
        })?;
        self.commands = commands;
        self.offer_microphone();
        Ok(())
    }

    /// Leaves the shelf for the BASIC prompt. A program of the user's own stays in memory.
    pub fn go_to_basic(&mut self) -> Result<()> {
        if self.is_in_use() && !is_at_prompt(self.atom()) {
            if !self.is_own_work() {
                return self.start(&Program::none(), None);
            }
            self.interfere().press(Key::ESC);
        }
        self.clock.is_paused = false;
        self.show_shelf(false);
        Ok(())
    }

    /// Changes the tape in the deck, and leaves the machine as it is.
    pub fn insert_tape(&mut self, path: &Path) -> Result<()> {
        let tape = OpenedTape::open(path)?;
        self.warn_of(&tape);
        self.remember_folder_of(path);
        tape.insert(self.interfere());
        self.history.clear();
        Ok(())
    }

    pub fn eject_tape(&mut self) {
        self.interfere().eject_tape();
        self.history.clear();
    }

    /// Keeps the session, and goes over to another machine if `replace` succeeds.
    pub(super) fn replace_machine(
        &mut self,
        program: Program,
        replace: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.end_recording(Kind::Play);
        self.keep_session_before_leaving()?;
        replace(self)?;
        if program.source != self.program.source {
            self.watcher = None;
        }
        if self.program.listens() && self.args.microphone != Some(None) {
            // It was opened for that program alone.
            self.microphone = None;
        }
        (self.program, self.commands, self.keeping) = (program, Commands::default(), super::Keeping::default());
        self.clock.is_paused = false;
        self.history.clear();
        self.controls.reset();
        self.connect_own_sound();
        self.show_shelf(false);
        Ok(())
    }

    /// Asks whether a program that listens is to hear the microphone, unless the flags have said what it hears.
    pub(super) fn offer_microphone(&mut self) {
        if self.program.listens() && self.microphone.is_none() && self.args.microphone.is_none() {
            self.request = Some(Request::AskAboutMicrophone);
        }
    }

    pub(super) fn note_opening(&mut self, tape: &OpenedTape) {
        self.warn_of(tape);
        if tape.built_in.is_none() {
            self.remember(&tape.path);
        }
    }

    fn warn_of(&mut self, tape: &OpenedTape) {
        tape.warnings().for_each(|warning| self.messages.warn(warning));
    }

    /// Notes a file or a folder for the shelf's recent files, and for the next dialog to start from.
    fn remember(&mut self, path: &Path) {
        self.remember_folder_of(path);
        // The list is a convenience, not worth a warning each time that it cannot be written.
        recent::add(&self.folders, path).ok();
    }

    fn remember_folder_of(&mut self, file: &Path) {
        if let Some(folder) = fs::canonicalize(file).ok().as_deref().and_then(Path::parent) {
            self.last_folder = folder.into();
        }
    }

    pub fn last_folder(&self) -> &Path {
        &self.last_folder
    }
}
