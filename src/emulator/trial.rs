//! Tells whether a program is looking at the keyboard, by trying its next frame on copies of the machine.
//!
//! Reads of the keyboard's port cannot tell that, since BASIC makes one after every statement to look for ESC.

use super::parts::Emulator;
use crate::machine::{Joystick, Key, KeySet, Options, RAM_END, clock};

impl Emulator {
    /// Whether these keys would change what the program does in the coming frame, short of asking the OS for a key.
    pub(super) fn would_notice(&self, keys: KeySet) -> bool {
        // A program that looks only at these, as a card's listing does to pause, has not read the character.
        let modifiers = [Key::SHIFT, Key::CTRL].into_iter().filter(|&key| keys.contains(key)).collect();
        let [with, without] = [keys, modifiers].map(|keys| self.after_frame_with(keys));
        // The other registers do not count, since the look for ESC passes through them.
        let place = |atom: &Self| (atom.cycles(), atom.machine.cpu.registers.pc);
        place(&with) != place(&without)
            || with.machine.board.bytes_below(RAM_END) != without.machine.board.bytes_below(RAM_END)
    }

    fn after_frame_with(&self, keys: KeySet) -> Self {
        let mut copy = self.read_only_copy();
        let board = &mut copy.machine.board;
        board.set_options(Options { record_tape: board.options().record_tape, ..Options::default() });
        board.set_keys(keys, Joystick::default());
        let end = clock::frame_start(self.frame() + 1);
        copy.run_until(end - self.cycles(), Self::is_waiting_for_key);
        copy
    }
}
