//! What the rest of the crate and the program need of an emulator: its parts, and the two run loops.
//!
//! It is no part of the stable API.

use super::error::Error;
use super::parts::Parts;
use super::state;
use crate::chips::mos6502::BusCycle;
use crate::filing::{self, Deck};
use crate::machine::Machine;

pub trait Internals: Clone {
    fn parts(&self) -> &Parts;

    fn parts_mut(&mut self) -> &mut Parts;

    fn machine(&self) -> &Machine {
        &self.parts().machine
    }

    fn machine_mut(&mut self) -> &mut Machine {
        &mut self.parts_mut().machine
    }

    fn deck(&self) -> &Deck {
        &self.parts().filing.files.deck
    }

    fn deck_mut(&mut self) -> &mut Deck {
        &mut self.parts_mut().filing.files.deck
    }

    /// The usual run loop. It runs until `done`, but for no more than `limit` cycles, and returns whether it is done.
    ///
    /// `done` is asked at once, as each frame begins, and before the CPU enters a hook or a breakpoint.
    fn run_until(&mut self, limit: u64, mut done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.machine().cycle().saturating_add(limit);
        while !done(self) {
            if self.machine().cycle() >= end {
                return false;
            }
            self.parts_mut().run_slice(end);
        }
        true
    }

    /// The debugger's run loop, which is slower. It asks `done` after every cycle, and says what that cycle did.
    ///
    /// The lazy chips may be behind when `done` is asked, but the hooks have been served. It also ends after a hook
    /// that may have used the storage, and returns whether it has: such a moment cannot be made again by running.
    fn run_by_cycles(&mut self, limit: u64, mut done: impl FnMut(&Self, BusCycle) -> bool) -> bool {
        let end = self.machine().cycle().saturating_add(limit);
        let (mut next_frame, mut made, mut has_used_storage) = (self.parts_mut().begin_slice(), None, false);
        loop {
            let has_time = self.machine().cycle() < end;
            while has_time && let Some(hook) = self.parts_mut().serve_if_watched() {
                has_used_storage |= filing::may_use_storage(hook);
            }
            if made.is_some_and(|made| done(self, made)) || has_used_storage || !has_time {
                break;
            }
            let parts = self.parts_mut();
            made = Some(parts.machine.make_cycle());
            if parts.machine.cycle() == next_frame {
                parts.machine.board.catch_up();
                parts.end_slice(next_frame);
                next_frame = parts.begin_slice();
            }
        }
        self.machine_mut().board.catch_up();
        self.parts_mut().end_slice(next_frame);
        has_used_storage
    }

    /// Replaces the contents of `buffer` with a state for [`Self::restore`]: quick, not packed, and without the tape.
    fn snapshot_into(&self, buffer: &mut Vec<u8>) {
        state::snapshot_into(self.parts(), buffer);
    }

    /// Goes back to a snapshot that was taken with the same tape in the deck.
    fn restore(&mut self, snapshot: &[u8]) -> Result<(), Error> {
        state::restore(self.parts_mut(), snapshot).map_err(Error::new)
    }

    /// Does `work` with saves writing nothing, and throws away all that the machine gives out meanwhile.
    fn replay_silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (given_out, was_replaying) = (self.parts_mut().take_outputs(), self.parts_mut().set_replaying(true));
        let result = work(self);
        self.parts_mut().set_replaying(was_replaying);
        self.parts_mut().put_back(given_out);
        result
    }

    /// A copy for a preview or a trial. It reads the same files, and never writes one.
    #[must_use]
    fn read_only_copy(&self) -> Self {
        let mut copy = self.clone();
        copy.parts_mut().set_replaying(true);
        copy
    }
}
