//! The keys that are held, the joystick, and keystrokes that are typed at a person's pace.

use std::collections::VecDeque;

use super::keystroke::Keystroke;
use crate::chips::saved_fields;
use crate::machine::{Board, Joystick, Key, KeySet, clock};

/// The firmware ignores the keys for six frames after it has read one.
pub const FRAMES_BEFORE_A_KEY: u64 = 8;
const FRAMES_DOWN_AT_MOST: u64 = 4;

#[derive(Clone, Default)]
pub struct Typist {
    held: KeySet,
    joystick: Joystick,
    /// The first is the keystroke being made.
    queue: VecDeque<Keystroke>,
    /// Whether that keystroke has its key down.
    pub key_is_down: bool,
    /// The frame at whose start that key goes down or comes up.
    next_move: u64,
}

saved_fields!(Typist { held, joystick, queue, key_is_down, next_move });

impl Typist {
    pub fn is_typing(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn hold(&mut self, key: Key, is_down: bool, board: &mut Board) {
        self.held.set(key, is_down);
        self.update_keys(board);
    }

    pub(super) fn move_joystick(&mut self, joystick: Joystick, board: &mut Board) {
        self.joystick = joystick;
        self.update_keys(board);
    }

    pub(super) fn release_all(&mut self, board: &mut Board) {
        *self = Self::default();
        self.update_keys(board);
    }

    pub(super) fn queue(&mut self, keystroke: Keystroke, board: &Board) {
        self.leave_gap_if_idle(board);
        self.queue.push_back(keystroke);
    }

    /// Puts a keystroke's key down at once. None may be under way.
    pub(super) fn strike(&mut self, keystroke: Keystroke, board: &mut Board) {
        self.queue.push_back(keystroke);
        self.put_key_down(board);
    }

    /// Stands still while a load or a save takes this many cycles, so that no key is lost to it.
    pub(super) fn pause(&mut self, cycles: u64, board: &Board) {
        self.leave_gap_if_idle(board);
        self.next_move = self.next_move.saturating_add(clock::frame_at(cycles));
    }

    fn leave_gap_if_idle(&mut self, board: &Board) {
        if !self.is_typing() {
            self.next_move = self.next_move.max(clock::frame_at(board.cycle()) + FRAMES_BEFORE_A_KEY);
        }
    }

    /// Moves the key if that is due. No keystroke begins while the machine `is_starting`.
    pub(super) fn begin_frame(&mut self, is_starting: bool, board: &mut Board) {
        if !self.is_typing() {
            return;
        }
        let is_due = clock::frame_at(board.cycle()) >= self.next_move;
        if is_starting && !self.key_is_down {
            self.wait(FRAMES_BEFORE_A_KEY, board);
        } else if is_due && self.key_is_down {
            self.end_keystroke(board);
        } else if is_due {
            self.put_key_down(board);
        }
    }

    fn put_key_down(&mut self, board: &mut Board) {
        self.key_is_down = true;
        self.wait(FRAMES_DOWN_AT_MOST, board);
        self.update_keys(board);
    }

    /// Lets the keystroke's key up, if it is down.
    pub(super) fn end_keystroke(&mut self, board: &mut Board) {
        if std::mem::take(&mut self.key_is_down)
            && let Some(keystroke) = self.queue.pop_front()
        {
            self.wait(FRAMES_BEFORE_A_KEY, board);
            self.hold(keystroke.key, false, board);
        }
    }

    fn wait(&mut self, frames: u64, board: &Board) {
        self.next_move = clock::frame_at(board.cycle()) + frames;
    }

    pub(super) fn update_keys(&self, board: &mut Board) {
        let mut keys = self.held;
        if let Some(keystroke) = self.queue.front().filter(|_| self.key_is_down) {
            keystroke.keys().for_each(|key| keys.set(key, true));
        }
        board.set_keys(keys, self.joystick);
    }
}
