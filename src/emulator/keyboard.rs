//! Holding keys, and typing on them as a person would.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Emulator, Error, Joystick, Key, Keystroke};
use crate::machine::{KeySet, clock};

/// The firmware ignores the keys for six frames after it has read one.
const FRAMES_BEFORE_A_KEY: u64 = 8;
const FRAMES_DOWN_AT_MOST: u64 = 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Typist {
    held: KeySet,
    joystick: Joystick,
    /// The first is the keystroke being made.
    queue: VecDeque<Keystroke>,
    key_is_down: bool,
    /// The frame at whose start that key goes down or comes up.
    next_move: u64,
}

impl Emulator {
    /// Puts a key down until it is released.
    pub fn hold(&mut self, key: Key) {
        self.state.typist.held.set(key, true);
        self.update_keys();
    }

    /// Lets a held key go.
    pub fn release(&mut self, key: Key) {
        self.state.typist.held.set(key, false);
        self.update_keys();
    }

    /// Moves the joystick. Programs find it on row 0 of the keyboard and, if there is a card, at #B401.
    pub fn set_joystick(&mut self, joystick: Joystick) {
        self.state.typist.joystick = joystick;
        self.update_keys();
    }

    /// Queues a keystroke, which is made as the machine runs.
    ///
    /// The key goes down after 8 frames, and comes up when it has been read or after 4 more. Games that scan the
    /// keyboard see it; a key that nothing reads is lost, as on the real machine. Keystrokes wait for the machine
    /// to come up, for a program to be started, and for pasted text.
    pub fn press(&mut self, keystroke: impl Into<Keystroke>) {
        if !self.is_typing() {
            self.state.typist.next_move = self.frame() + FRAMES_BEFORE_A_KEY;
        }
        self.state.typist.queue.push_back(keystroke.into());
    }

    /// Queues a keystroke for each character, or none at all if there is one that no key gives. `\n` is RETURN.
    pub fn type_text(&mut self, text: &str) -> Result<(), Error> {
        for keystroke in Keystroke::for_text(text)? {
            self.press(keystroke);
        }
        Ok(())
    }

    /// Whether any keystroke is still to be made or finished.
    pub fn is_typing(&self) -> bool {
        !self.state.typist.queue.is_empty()
    }

    /// Whether a keystroke has its key down.
    #[doc(hidden)]
    pub fn is_pressing(&self) -> bool {
        self.state.typist.key_is_down
    }

    /// Lets go of every key and the joystick, and forgets the keystrokes that are queued.
    pub fn release_all(&mut self) {
        self.state.typist = Typist::default();
        self.update_keys();
    }

    /// A bit for each keyboard row that has been read since the last call.
    #[doc(hidden)]
    pub fn take_scanned_rows(&mut self) -> u16 {
        std::mem::take(&mut self.state.machine.board.scanned_rows)
    }

    pub(super) fn move_typist(&mut self) {
        if self.is_typing() && !self.is_pressing() && self.is_starting() {
            self.state.typist.next_move = self.frame() + FRAMES_BEFORE_A_KEY;
        } else if self.is_typing() && self.frame() >= self.state.typist.next_move {
            if self.is_pressing() {
                self.end_keystroke();
            } else {
                self.state.typist.key_is_down = true;
                self.state.typist.next_move = self.frame() + FRAMES_DOWN_AT_MOST;
                self.update_keys();
            }
        }
    }

    pub(super) fn end_keystroke(&mut self) {
        if std::mem::take(&mut self.state.typist.key_is_down)
            && let Some(keystroke) = self.state.typist.queue.pop_front()
        {
            self.state.typist.next_move = self.frame() + FRAMES_BEFORE_A_KEY;
            self.release(keystroke.key);
        }
    }

    pub(super) fn frame(&self) -> u64 {
        clock::frame_at(self.cycles())
    }

    fn update_keys(&mut self) {
        let typist = &self.state.typist;
        let mut keys = typist.held;
        if let Some(keystroke) = typist.queue.front().filter(|_| typist.key_is_down) {
            keystroke.keys().for_each(|key| keys.set(key, true));
        }
        self.state.machine.board.set_keys(keys, typist.joystick);
    }
}
