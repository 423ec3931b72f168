//! Keystrokes that wait until a program reads through the OS or scans the keyboard, as those of `--type` do.

use std::collections::VecDeque;

use super::keystroke::Keystroke;
use super::typist::FRAMES_BEFORE_A_KEY;
use crate::chips::saved_fields;
use crate::machine::{Key, KeySet};

/// The OS ignores the keys for the first six frames of a read, so one that went down sooner could be up again by then.
const FRAMES_INTO_A_READ: u64 = 5;
/// A program that has looked only at other keys for this many frames does not want this one, which must not hold up
/// the rest. A scan in BASIC may take a frame for each of the ten rows.
const MOST_LOOKS: u8 = 12;

/// Its methods are given the number of the present frame.
#[derive(Clone, Default)]
pub struct TypeAhead {
    queue: VecDeque<Keystroke>,
    /// The earliest frame for the next keystroke.
    due: u64,
    /// The frames since the last keystroke in which the program has looked at the keyboard.
    looks: u8,
}

saved_fields!(TypeAhead { queue, due, looks });

impl TypeAhead {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn extend(&mut self, keystrokes: Vec<Keystroke>, frame: u64) {
        if self.is_empty() {
            self.leave_gap(frame);
        }
        self.queue.extend(keystrokes);
    }

    /// Another keystroke is being made, or the machine is starting.
    pub fn leave_gap(&mut self, frame: u64) {
        (self.due, self.looks) = (frame + FRAMES_BEFORE_A_KEY, 0);
    }

    /// The OS's read-character routine is being entered.
    pub fn begin_wait(&mut self, frame: u64) {
        self.due = self.due.max(frame + FRAMES_INTO_A_READ);
    }

    /// As a frame begins: the keystroke that must go down now, if one must.
    pub fn take_if_ready(
        &mut self,
        frame: u64,
        is_waiting_for_key: bool,
        would_notice: impl Fn(KeySet) -> bool,
    ) -> Option<Keystroke> {
        let (next, is_due) = (*self.queue.front()?, frame >= self.due);
        let is_ready = if is_waiting_for_key { is_due } else { self.follow_scan(next, is_due, would_notice) };
        if !is_ready {
            return None;
        }
        self.leave_gap(frame);
        self.queue.pop_front()
    }

    /// Counts the coming frame if the program looks at the keyboard in it, and says whether the key must be down for it.
    ///
    /// The first look always finds the key up, as a program that waits for all keys to be let go needs.
    fn follow_scan(&mut self, next: Keystroke, is_due: bool, would_notice: impl Fn(KeySet) -> bool) -> bool {
        let characters = Key::all().filter(|&key| key.row().is_some() && key != Key::ESC);
        if self.looks > 0 && !is_due || !would_notice(characters.chain(next.keys()).collect()) {
            return false;
        }
        self.looks = self.looks.saturating_add(1);
        self.looks > MOST_LOOKS || self.looks > 1 && would_notice(next.keys().collect())
    }
}
