//! What the user is told, and for how long: one message at a time, and BASIC's latest error. The front end draws them.

use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::basic::{CR, Diagnosis};
use crate::emulator::{Emulator, Jam, Notice};
use crate::machine::StrayJump;
use crate::media::internal::capitalised;

/// A message stays for this long, and a little longer for each of its characters.
const READING_TIME: Duration = Duration::from_secs(3);
const TIME_A_CHARACTER: Duration = Duration::from_millis(60);
/// A warning stays for this long even if other messages are waiting. Any other message gives way at once.
const SHORTEST_WARNING: Duration = Duration::from_millis(2500);
const MOST_WAITING: usize = 4;

/// What the cassette system prints before it waits for a key, and what a user with no recorder should do.
const TAPE_PROMPTS: [(&str, &str); 2] = [
    ("PLAY TAPE", "Press a key: the tape plays by itself"),
    ("RECORD TAPE", "Press a key: the recording is made by itself"),
];
const LONGEST_PROMPT: usize = 16;

pub struct Message {
    pub text: String,
    pub is_warning: bool,
}

pub struct Notifications {
    /// The message, and when it appeared.
    showing: Option<(Message, Duration)>,
    waiting: VecDeque<Message>,
    /// BASIC's latest error, and whether the prompt has come back since.
    error: Option<(Diagnosis, bool)>,
    now: Duration,
    revision: u32,
    latest_output: Vec<u8>,
    /// The jam that the user has been told of.
    jam: Option<Jam>,
    stray_jump: Option<StrayJump>,
    log: fn(&str),
    show_path: fn(&Path) -> String,
}

impl Notifications {
    /// `log` is given each warning as it arises. `show_path` writes a path as the host's users know it.
    pub fn new(log: fn(&str), show_path: fn(&Path) -> String) -> Self {
        let (showing, waiting, error, now, revision, latest_output, jam) = Default::default();
        Self { showing, waiting, error, now, revision, latest_output, jam, stray_jump: None, log, show_path }
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(Message { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, fault: impl Display) {
        let text = format!("{fault:#}");
        (self.log)(&text);
        self.add(Message { text, is_warning: true });
    }

    /// Turns a failure into a warning.
    pub fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.warn(error)).ok()
    }

    /// Says where a file has been saved, or why it could not be.
    pub fn report_saved(&mut self, saved: Result<PathBuf, impl Display>) {
        if let Some(path) = self.report(saved) {
            self.add_notice(Notice::Saved { path, backup: None });
        }
    }

    /// Passes on a notice from the emulator. The Atom shows a BASIC error itself, and the player explains it.
    pub fn add_notice(&mut self, notice: Notice) {
        match notice {
            Notice::BasicError { .. } => {}
            Notice::Saved { .. } | Notice::Deleted { .. } => self.tell(capitalised(&notice.describe(self.show_path))),
            _ => self.warn(notice),
        }
    }

    /// Shows a warning at once, while what it explains is on the screen.
    fn explain(&mut self, text: String) {
        self.showing = Some((Message { text, is_warning: true }, self.now));
        self.revision += 1;
    }

    /// Says why the machine stands still, at once and then whenever there is nothing else to say.
    pub(super) fn follow_jam(&mut self, jam: Option<Jam>) {
        let is_new = std::mem::replace(&mut self.jam, jam) != jam;
        let Some(jam) = jam.filter(|_| is_new || self.showing.is_none()) else { return };
        let text = format!("{jam}; press BREAK, or rewind");
        if is_new {
            (self.log)(&text);
        }
        self.explain(text);
    }

    /// Warns of it once.
    pub(super) fn follow_stray_jump(&mut self, jump: Option<StrayJump>) {
        if std::mem::replace(&mut self.stray_jump, jump) != jump
            && let Some(jump) = jump
        {
            self.warn(jump);
        }
    }

    /// Takes a frame's error and output. An error in a program stays on show until another line is entered, so that it
    /// can be read while it is mended. One in a typed line is only a message.
    pub(super) fn follow_error(&mut self, error: Option<Diagnosis>, is_waiting_for_key: bool, output: &[u8]) {
        if let Some(error) = error {
            match error.line() {
                Some(_) => (self.log)(&error.headline()),
                None => self.explain(error.to_string()),
            }
            (self.error, self.revision) = (Some((error, false)), self.revision + 1);
        } else if let Some((_, has_prompted)) = &mut self.error {
            if *has_prompted && output.contains(&CR) {
                return self.forget_error();
            }
            *has_prompted |= is_waiting_for_key;
        }
    }

    pub(super) fn forget_error(&mut self) {
        self.revision += u32::from(self.error.take().is_some());
    }

    /// The error that BASIC has just given.
    pub fn error(&self) -> Option<&Diagnosis> {
        self.error.as_ref().map(|error| &error.0)
    }

    /// The same, if it has stopped a program. The front end shows its line with the place marked.
    pub fn stop(&self) -> Option<&Diagnosis> {
        self.error().filter(|error| error.line().is_some())
    }

    /// Takes a frame's output, and says what to do if the machine has stopped at a prompt of the cassette system.
    pub(super) fn explain_tape_prompt(&mut self, atom: &Emulator, output: &[u8]) {
        self.latest_output.extend(output);
        self.latest_output.drain(..self.latest_output.len().saturating_sub(LONGEST_PROMPT));
        if atom.is_waiting_for_key() && !atom.is_pasting() {
            let prompt = TAPE_PROMPTS.iter().find(|each| self.latest_output.ends_with(each.0.as_bytes()));
            if let Some((_, advice)) = prompt {
                self.tell(*advice);
            }
            self.latest_output.clear();
        }
    }

    fn add(&mut self, message: Message) {
        self.waiting.retain(|waiting| waiting.is_warning);
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    /// Takes away any message with this text, since what it is about has gone.
    pub fn withdraw(&mut self, text: &str) {
        self.waiting.retain(|waiting| waiting.text != text);
        self.revision += u32::from(self.showing.take_if(|(showing, _)| showing.text == text).is_some());
    }

    /// Takes away a message that has had its time, and shows the next.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        let is_over = |(message, since): &mut (Message, Duration)| {
            let time = match (self.waiting.is_empty(), message.is_warning) {
                (true, _) => READING_TIME + TIME_A_CHARACTER * message.text.len() as u32,
                (false, true) => SHORTEST_WARNING,
                (false, false) => Duration::ZERO,
            };
            now >= *since + time
        };
        if self.showing.take_if(is_over).is_some() || self.showing.is_none() && !self.waiting.is_empty() {
            self.showing = self.waiting.pop_front().map(|message| (message, now));
            self.revision += 1;
        }
    }

    pub fn showing(&self) -> Option<&Message> {
        self.showing.as_ref().map(|showing| &showing.0)
    }

    /// Goes up whenever [`Self::showing`] or [`Self::error`] changes.
    pub fn revision(&self) -> u32 {
        self.revision
    }
}
