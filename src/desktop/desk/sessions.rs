//! Keeping each machine that the user has touched, so that it can be resumed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use atom::frontend::controls::is_at_prompt;

use super::Desk;
use crate::desktop::folders::{self, STATE_EXTENSION};
use crate::desktop::program::{NO_PROGRAM, Program};

/// Older sessions than these are deleted. The two kinds are counted apart, so that playing never costs a typed program.
const MOST_PLAYS: usize = 48;
const MOST_OWN_WORKS: usize = 200;

/// A session is kept once the user has left the waiting machine alone for this long.
const KEEP_AFTER: Duration = Duration::from_secs(2);

/// Where BASIC's prompt puts the line that is being typed.
const DIRECT_LINE: u16 = 0x100;

/// A machine that was kept as it was closed or replaced.
pub struct PastSession {
    pub path: PathBuf,
    pub title: String,
    pub time: SystemTime,
    /// It began at the prompt, or had lines typed into its program.
    pub is_own_work: bool,
}

/// How far the present machine has been kept.
#[derive(Default)]
pub(super) struct Keeping {
    /// When the user last gave the machine something that its file does not yet hold.
    pub unkept_since: Option<Instant>,
    file: Option<PathBuf>,
    is_touched: bool,
    has_typed_lines: bool,
    has_been_warned: bool,
}

impl Keeping {
    /// Leaves what has been kept as it is. Nothing more is kept until the machine is touched again.
    pub fn start_another_file(&mut self) {
        (self.file, self.is_touched) = (None, false);
    }
}

impl Desk {
    pub fn resume(&mut self, session: &Path) -> Result<()> {
        let program = folders::split_number(session).map_or_else(Program::none, |(name, _)| Program::named(name));
        self.replace_machine(program, |desk| desk.load_state(session))
    }

    /// The sessions that can be resumed, newest first.
    pub fn past_sessions(&self) -> Vec<PastSession> {
        let describe = |entry: fs::DirEntry| {
            let (path, time) = (entry.path(), entry.metadata().ok()?.modified().ok()?);
            let title = Program::named(folders::split_number(&path)?.0).title;
            let is_own_work = title.is_empty();
            let title = if is_own_work { "BASIC".into() } else { title };
            (path.extension()? == STATE_EXTENSION).then_some(PastSession { path, title, time, is_own_work })
        };
        let mut sessions: Vec<_> =
            fs::read_dir(self.folders.sessions()).into_iter().flatten().flatten().filter_map(describe).collect();
        sessions.sort_by_key(|session| std::cmp::Reverse(session.time));
        sessions
    }

    /// Whether this is the file in which the present machine is being kept.
    pub fn is_present_session(&self, session: &PastSession) -> bool {
        self.keeping.file.as_ref() == Some(&session.path)
    }

    pub(super) fn is_own_work(&self) -> bool {
        self.program.title.is_empty() || self.keeping.has_typed_lines
    }

    /// Notes that the user has given the machine something.
    pub(super) fn touch(&mut self) {
        (self.keeping.is_touched, self.keeping.unkept_since) = (true, Some(Instant::now()));
        if !self.is_own_work() && is_at_prompt(self.atom()) && self.atom().peek(DIRECT_LINE).is_ascii_digit() {
            self.call_own_work();
        }
    }

    /// From now on the machine is kept as the user's own work, whatever program it began with.
    pub(super) fn call_own_work(&mut self) {
        if !self.is_own_work() {
            (self.keeping.has_typed_lines, self.keeping.file) = (true, None);
        }
    }

    /// The window can be lost without warning, as when the display goes or the Mac's Command-Q is pressed.
    pub(super) fn keep_session_if_due(&mut self, now: Instant) {
        let is_due = self.keeping.unkept_since.is_some_and(|since| now > since + KEEP_AFTER);
        if is_due && (self.atom().is_idle() || self.is_own_work() || self.shows_shelf()) {
            let kept = self.keep_session();
            self.report(kept);
        }
    }

    /// If the user's own work cannot be kept, the first attempt to leave it fails.
    pub(super) fn keep_session_before_leaving(&mut self) -> Result<()> {
        let kept = self.keep_session();
        if kept.is_err() && self.is_own_work() && !std::mem::replace(&mut self.keeping.has_been_warned, true) {
            return kept.context("what you typed cannot be kept; do that again to go on without it");
        }
        self.report(kept);
        Ok(())
    }

    /// Saves the machine to be resumed, if the user has ever touched it.
    pub(super) fn keep_session(&mut self) -> Result<()> {
        self.keeping.unkept_since = None;
        if !self.keeping.is_touched {
            return Ok(());
        }
        let path = self.keeping.file.clone().unwrap_or_else(|| self.make_room_for_session());
        self.save_state(&path)?;
        self.keeping.file = Some(path);
        Ok(())
    }

    /// Returns the path for a new one.
    fn make_room_for_session(&self) -> PathBuf {
        let is_own_work = self.is_own_work();
        let (name, most) = if is_own_work { (NO_PROGRAM, MOST_OWN_WORKS) } else { (&*self.program.name, MOST_PLAYS) };
        for old in self.past_sessions().iter().filter(|old| old.is_own_work == is_own_work).skip(most - 1) {
            fs::remove_file(&old.path).ok();
        }
        folders::next_numbered(&self.folders.sessions(), name, STATE_EXTENSION)
    }
}
