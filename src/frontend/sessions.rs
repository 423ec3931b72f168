//! Sessions: each machine that the user has touched is saved in the data folder, so that it can be resumed.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::data_folder::{DataFolder, SESSIONS, split_number};
use super::notifications::Notifications;
use super::program::{NO_PROGRAM, Program};
use crate::basic::addresses::DIRECT_LINE;
use crate::emulator::Emulator;
use crate::media::internal::STATE_EXTENSION;

/// Older sessions are deleted. The two kinds are counted apart, so that playing games never costs a typed program.
const MOST_PLAYS: usize = 48;
const MOST_OWN_WORKS: usize = 200;

/// The machine is saved this long after the user's last input, because a process can be ended without warning.
const SAVE_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Session {
    /// Its saved state, in the data folder.
    pub file: PathBuf,
    pub program: Program,
    pub time: SystemTime,
}

impl Session {
    /// All that can be resumed, newest first.
    pub fn list(data: &DataFolder) -> Vec<Self> {
        let describe = |file: PathBuf| {
            let (program, time) = (Program::named(split_number(&file)?.0), data.modified(&file)?);
            (file.extension()? == STATE_EXTENSION).then_some(Self { file, program, time })
        };
        let mut sessions: Vec<_> = data.files_in(SESSIONS).filter_map(describe).collect();
        sessions.sort_by_key(|session| std::cmp::Reverse(session.time));
        sessions
    }

    /// Whether it began at the prompt, or had lines typed into its program.
    pub fn is_own_work(&self) -> bool {
        self.program.is_none()
    }
}

/// Keeps the running machine as a session.
pub struct Autosave {
    data: DataFolder,
    /// What its file is named after.
    name: String,
    is_own_work: bool,
    file: Option<PathBuf>,
    is_touched: bool,
    /// The time of the user's last input, if the file does not yet hold its effect.
    unsaved_since: Option<Duration>,
    /// There has been input in this tick, which has yet to be given its time.
    has_new_input: bool,
    has_refused_to_leave: bool,
}

impl Autosave {
    pub fn new(data: &DataFolder, program: &Program) -> Self {
        let (data, name, is_own_work) = (data.clone(), program.name.clone(), program.is_none());
        let (file, is_touched, unsaved_since, has_new_input, has_refused_to_leave) = Default::default();
        Self { data, name, is_own_work, file, is_touched, unsaved_since, has_new_input, has_refused_to_leave }
    }

    pub fn is_own_work(&self) -> bool {
        self.is_own_work
    }

    pub fn has_unsaved_input(&self) -> bool {
        self.has_new_input || self.unsaved_since.is_some()
    }

    /// Whether this is the session of the running machine.
    pub fn is_saving_to(&self, session: &Session) -> bool {
        self.file.as_ref() == Some(&session.file)
    }

    /// Notes input from the user. A numbered line that is typed at the prompt makes the machine their own work.
    pub fn touch(&mut self, atom: &Emulator) {
        (self.is_touched, self.has_new_input) = (true, true);
        if !self.is_own_work && atom.is_at_prompt() && atom.peek(DIRECT_LINE).is_ascii_digit() {
            self.mark_as_own_work();
        }
    }

    pub fn mark_as_own_work(&mut self) {
        if !self.is_own_work {
            (self.is_own_work, self.name, self.file) = (true, NO_PROGRAM.into(), None);
        }
    }

    /// A state has been loaded. Own work that has been saved stays as it is, and further input starts another session.
    pub fn follow_loaded_state(&mut self) {
        if self.is_own_work {
            (self.file, self.is_touched) = (None, false);
        }
    }

    /// To be called once a tick. A game is not saved in mid-play, but only when it `is_at_rest`.
    pub fn save_if_due(&mut self, atom: &Emulator, now: Duration, is_at_rest: bool) -> Result<()> {
        self.unsaved_since = std::mem::take(&mut self.has_new_input).then_some(now).or(self.unsaved_since);
        let is_due = self.unsaved_since.is_some_and(|since| now > since + SAVE_AFTER);
        if is_due && (is_at_rest || self.is_own_work) { self.save(atom) } else { Ok(()) }
    }

    /// If own work cannot be saved, the first attempt to leave it fails. Any other failure is only a warning.
    pub fn save_before_leaving(&mut self, atom: &Emulator, notifications: &mut Notifications) -> Result<()> {
        let saved = self.save(atom);
        if saved.is_err() && self.is_own_work && !std::mem::replace(&mut self.has_refused_to_leave, true) {
            return saved.context("what you typed cannot be kept; do that again to go on without it");
        }
        notifications.report(saved);
        Ok(())
    }

    /// Saves the machine, if the user has ever touched it.
    pub fn save(&mut self, atom: &Emulator) -> Result<()> {
        (self.unsaved_since, self.has_new_input) = (None, false);
        if !self.is_touched {
            return Ok(());
        }
        let state = atom.save_state();
        if let Some(file) = &self.file {
            return self.data.write(file, &state);
        }
        self.file = Some(self.data.write_numbered(SESSIONS, &self.name, STATE_EXTENSION, &state)?);
        self.delete_oldest();
        Ok(())
    }

    fn delete_oldest(&self) {
        let most = if self.is_own_work { MOST_OWN_WORKS } else { MOST_PLAYS };
        let is_rival = |other: &&Session| other.is_own_work() == self.is_own_work && !self.is_saving_to(other);
        for old in Session::list(&self.data).iter().filter(is_rival).skip(most - 1) {
            self.data.0.remove(&old.file).ok();
        }
    }
}
