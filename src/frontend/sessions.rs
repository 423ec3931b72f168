//! Sessions: each machine that the user has touched is saved in the data folder, so that it can be resumed.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::data_folder::{DataFolder, SESSIONS, split_number};
use super::notifications::Notifications;
use super::program::{NO_PROGRAM, Program};
use crate::basic::addresses::{DIRECT_LINE, INPUT_LINE};
use crate::emulator::Emulator;
use crate::media::internal::STATE_EXTENSION;

/// Older sessions are deleted. The two kinds are counted apart, so that playing games never costs a typed program.
const MOST_PLAYS: usize = 48;
const MOST_OWN_WORKS: usize = 200;

/// A process can be ended without warning. So the machine is saved this long after the user's last input...
const SAVE_AFTER_INPUT: Duration = Duration::from_secs(2);
/// ...and this long after a line is entered, even if the typing goes on.
const SAVE_AFTER_LINE: Duration = Duration::from_secs(1);
/// The firmware has read a key, and echoed it, within this time.
const TIME_TO_READ_INPUT: Duration = Duration::from_millis(500);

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
    /// The time of the latest tick.
    now: Duration,
    /// The time of the user's last input, if the file does not yet hold its effect.
    unsaved_input: Option<Duration>,
    /// The times of the first and the last of the entered lines that the file does not yet hold.
    unsaved_lines: Option<(Duration, Duration)>,
    has_refused_to_leave: bool,
}

impl Autosave {
    pub fn new(data: &DataFolder, program: &Program) -> Self {
        let (data, name, is_own_work) = (data.clone(), program.name.clone(), program.is_none());
        let (file, is_touched, now, unsaved_input, unsaved_lines, has_refused_to_leave) = Default::default();
        Self { data, name, is_own_work, file, is_touched, now, unsaved_input, unsaved_lines, has_refused_to_leave }
    }

    pub fn is_own_work(&self) -> bool {
        self.is_own_work
    }

    pub fn has_unsaved_input(&self) -> bool {
        self.unsaved_input.is_some()
    }

    /// Where the machine has been saved, if it has been.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether this is the session of the running machine.
    pub fn is_saving_to(&self, session: &Session) -> bool {
        self.file.as_ref() == Some(&session.file)
    }

    /// Notes input from the user. A numbered line that is typed at the prompt makes the machine their own work.
    pub fn touch(&mut self, atom: &Emulator) {
        (self.is_touched, self.unsaved_input) = (true, Some(self.now));
        let first_typed = || (DIRECT_LINE..INPUT_LINE).map(|address| atom.peek(address)).find(|&code| code != b' ');
        if !self.is_own_work && atom.is_at_prompt() && first_typed().is_some_and(|code| code.is_ascii_digit()) {
            self.mark_as_own_work();
        }
    }

    /// RETURN is being read, or text has been pasted.
    pub fn note_entered_line(&mut self) {
        self.unsaved_lines = Some((self.unsaved_lines.map_or(self.now, |(first, _)| first), self.now));
        self.has_refused_to_leave = false;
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
        self.now = now;
        let is_due = self.unsaved_input.is_some_and(|last| now > last + SAVE_AFTER_INPUT)
            || self.unsaved_lines.is_some_and(|(first, _)| now > first + SAVE_AFTER_LINE);
        if is_due && (is_at_rest || self.is_own_work) { self.save(atom) } else { Ok(()) }
    }

    /// If own work cannot be saved, the first attempt to leave it fails. Any other failure is only a warning.
    pub fn save_before_leaving(&mut self, atom: &Emulator, notifications: &mut Notifications) -> Result<()> {
        let saved = self.save(atom);
        if saved.is_err() && self.is_own_work && !std::mem::replace(&mut self.has_refused_to_leave, true) {
            // A further attempt would put its own warning in the place of this one.
            (self.unsaved_input, self.unsaved_lines) = (None, None);
            return saved.context("what you typed cannot be kept; do that again to go on without it");
        }
        notifications.report(saved);
        Ok(())
    }

    /// Saves the machine, if the user has ever touched it.
    pub fn save(&mut self, atom: &Emulator) -> Result<()> {
        // What has only just been typed may not have had its effect, and so is saved again.
        let is_fresh = |time: &Duration| self.now < *time + TIME_TO_READ_INPUT;
        self.unsaved_input = self.unsaved_input.filter(is_fresh);
        self.unsaved_lines = self.unsaved_lines.map(|(_, last)| last).filter(is_fresh).map(|last| (last, last));
        if !self.is_touched {
            return Ok(());
        }
        let state = state_with_keys_up(atom);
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

/// A saved state to go on from later, when nobody will be holding the keys down.
pub(super) fn state_with_keys_up(atom: &Emulator) -> Vec<u8> {
    let mut copy = atom.read_only_copy();
    copy.release_all();
    copy.save_state()
}
