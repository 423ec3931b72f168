//! Opening programs and tapes, and saving and loading states.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atom::emulator::{Emulator, Picture};
use atom::media::read_file;

use super::{Desk, config};
use crate::desktop::capture::Kind;
use crate::desktop::folders::{self, STATE_EXTENSION};
use crate::desktop::program::Program;
use crate::desktop::scaler;
use crate::desktop::ui::Image;
use crate::session::OpenedTape;

pub const SLOTS: usize = 8;

/// Older sessions than these are deleted.
const MOST_SESSIONS: usize = 48;

/// A machine that was kept as it was closed or replaced.
pub struct PastSession {
    pub path: PathBuf,
    pub title: String,
}

impl Desk {
    /// Runs a file or a built-in tape on a new machine, or loads a saved state.
    pub fn open(&mut self, source: &Path) -> Result<()> {
        if source.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(STATE_EXTENSION)) {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            return self.replace_machine(Program::named(&name), |desk| desk.load_state(source));
        }
        self.start(OpenedTape::open(source)?, None)
    }

    /// Runs a file of a tape on a new machine: the first, or the one with this name or number.
    pub fn start(&mut self, tape: OpenedTape, file: Option<&str>) -> Result<()> {
        let (source, warnings) = (tape.path.clone(), tape.warnings().collect::<Vec<_>>());
        let config = config(&self.args)?;
        self.replace_machine(Program::from_source(&source, file), |desk| {
            desk.session.switch_on(&config, Some(tape), file)
        })?;
        for warning in warnings {
            self.messages.warn(warning);
        }
        self.remember_folder_of(&source);
        Ok(())
    }

    /// Changes the tape in the deck, and leaves the machine as it is.
    pub fn insert_tape(&mut self, path: &Path) -> Result<()> {
        let opened = OpenedTape::open(path)?;
        opened.warnings().for_each(|warning| self.messages.warn(warning));
        self.remember_folder_of(path);
        let folder = self.last_folder.clone();
        self.interfere().insert_tape(opened.tape, Some(&folder));
        self.history.clear();
        Ok(())
    }

    pub fn eject_tape(&mut self) {
        self.interfere().eject_tape();
        self.history.clear();
    }

    pub fn resume(&mut self, session: &Path) -> Result<()> {
        let program = folders::split_number(session).map_or_else(Program::none, |(name, _)| Program::named(name));
        self.replace_machine(program, |desk| desk.load_state(session))
    }

    pub fn switch_on(&mut self) -> Result<()> {
        self.replace_machine(Program::none(), |desk| desk.session.switch_on(&config(&desk.args)?, None, None))
    }

    pub(super) fn run_again(&mut self) -> Result<()> {
        let source = self.program.source.clone().context("no file is open")?;
        self.start(OpenedTape::open(&source)?, self.program.file.clone().as_deref())
    }

    /// Keeps the session, and goes over to another machine if `replace` succeeds.
    fn replace_machine(&mut self, program: Program, replace: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.end_recording(Kind::Play);
        let kept = self.keep_session();
        self.report(kept);
        replace(self)?;
        if program.source != self.program.source {
            self.watcher = None;
        }
        (self.program, self.session_file, self.unkept_since) = (program, None, None);
        self.clock.is_paused = false;
        self.history.clear();
        self.controls.follow_new_machine();
        self.revision += 1;
        Ok(())
    }

    pub(super) fn remember_folder_of(&mut self, file: &Path) {
        if let Some(folder) = fs::canonicalize(file).ok().as_deref().and_then(Path::parent) {
            self.last_folder = folder.into();
        }
    }

    pub fn last_folder(&self) -> &Path {
        &self.last_folder
    }

    /// The folder for states that the user names, which is made so that it can be browsed.
    pub(super) fn states_folder(&self) -> PathBuf {
        let folder = self.folders.states();
        if fs::create_dir_all(&folder).is_ok() { folder } else { self.last_folder.clone() }
    }

    pub fn save_state(&mut self, path: &Path) -> Result<()> {
        folders::write(path, &self.atom().save_state())
    }

    fn load_state(&mut self, path: &Path) -> Result<()> {
        self.interfere().load_state(&read_file(path)?).with_context(|| path.display().to_string())?;
        self.controls.follow_new_machine();
        Ok(())
    }

    pub fn picture_in_state(&self, path: &Path) -> Option<Image> {
        let mut atom = Emulator::default();
        atom.load_state(&read_file(path).ok()?).ok()?;
        let palette = scaler::palette(self.settings.monitor);
        let pixels = atom.picture().dots().iter().map(|&dot| palette[usize::from(dot & 15)]).collect();
        Some(Image { width: Picture::WIDTH, height: Picture::HEIGHT, pixels })
    }

    /// Each program has slots of its own.
    pub fn slot_path(&self, slot: usize) -> PathBuf {
        self.folders.states().join(&self.program.name).join(format!("slot-{}.{STATE_EXTENSION}", slot + 1))
    }

    pub fn save_slot(&mut self, slot: usize) -> Result<()> {
        self.save_state(&self.slot_path(slot))?;
        self.slot = slot;
        self.messages.tell(format!("Saved in slot {}", slot + 1));
        Ok(())
    }

    pub fn load_slot(&mut self, slot: usize) -> Result<()> {
        let path = self.slot_path(slot);
        ensure!(path.exists(), "slot {} is empty", slot + 1);
        // A slip of the finger must not cost a typed-in program.
        let kept = self.keep_session();
        self.report(kept);
        self.load_state(&path)?;
        if self.program.title.is_empty() {
            self.session_file = None;
        }
        self.history.clear();
        self.slot = slot;
        self.messages.tell(format!("Loaded slot {}", slot + 1));
        Ok(())
    }

    /// The sessions that can be resumed, newest first.
    pub fn past_sessions(&self) -> Vec<PastSession> {
        let describe = |entry: fs::DirEntry| {
            let (path, time) = (entry.path(), entry.metadata().ok()?.modified().ok()?);
            let title = Program::named(folders::split_number(&path)?.0).title;
            let title = if title.is_empty() { "BASIC".into() } else { title };
            (path.extension()? == STATE_EXTENSION).then_some((time, PastSession { path, title }))
        };
        let mut sessions: Vec<_> =
            fs::read_dir(self.folders.sessions()).into_iter().flatten().flatten().filter_map(describe).collect();
        sessions.sort_by_key(|session| std::cmp::Reverse(session.0));
        sessions.into_iter().map(|session| session.1).collect()
    }

    /// Saves the machine to be resumed, if the user has ever touched it.
    pub(super) fn keep_session(&mut self) -> Result<()> {
        if self.unkept_since.take().is_none() && self.session_file.is_none() {
            return Ok(());
        }
        if self.session_file.is_none() {
            for old in self.past_sessions().iter().skip(MOST_SESSIONS - 1) {
                fs::remove_file(&old.path).ok();
            }
        }
        let new_file = || folders::next_numbered(&self.folders.sessions(), &self.program.name, STATE_EXTENSION);
        let path = self.session_file.get_or_insert_with(new_file).clone();
        self.save_state(&path)
    }
}
