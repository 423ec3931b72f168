//! Reverse execution, by restoring a checkpoint and running forwards from it.
//!
//! The machine is deterministic, so any cycle can be reached from the checkpoint before it, provided that no input came
//! in between. So there is a checkpoint at every input: a key, a poke, a file from the host. Checkpoints after the
//! present are kept until the machine is changed, and running forwards through them is a silent replay.

use std::collections::VecDeque;

use smart_default::SmartDefault;

use super::tracker::Tracker;
use crate::emulator::history::History;
use crate::emulator::{Emulator, SECOND};

const CHECKPOINT_INTERVAL: u64 = SECOND / 5;
const MAX_AGE: u64 = 60 * SECOND;
const MAX_BYTES: usize = 64 << 20;

/// The cycle count, and what a snapshot does not hold: the length of the tape, and which files the discs came from.
type Identity = (u64, Option<u64>, u32);

#[derive(SmartDefault)]
pub struct Timeline {
    /// Each checkpoint has a copy, so it goes back in time with the machine.
    pub tracker: Tracker,
    #[default(History::new(MAX_BYTES, 0))]
    history: History<Tracker>,
    /// The machine as [`Self::release`] last saw it, so that outside changes can be detected.
    released: Option<Identity>,
    released_snapshot: Vec<u8>,
    /// A buffer, kept to avoid an allocation on each frame.
    snapshot: Vec<u8>,
}

impl Timeline {
    /// Records any outside change since [`Self::release`]. Returns whether the machine has been replaced by another.
    pub fn sync(&mut self, atom: &mut Emulator) -> bool {
        let is_replaced = self.released.is_none_or(|(cycle, ..)| cycle != atom.cycles());
        if is_replaced {
            self.tracker = Tracker::default();
        }
        if self.released != Some(identity(atom)) {
            self.history.truncate(0);
        }
        atom.snapshot_into(&mut self.snapshot);
        if self.history.checkpoints().is_empty() || self.snapshot != self.released_snapshot {
            self.record(atom);
            self.release(atom);
        }
        is_replaced
    }

    /// Call before other code may touch the machine.
    pub fn release(&mut self, atom: &mut Emulator) {
        let is_in_past = self.next_checkpoint(atom).is_some();
        atom.set_replaying(is_in_past);
        atom.snapshot_into(&mut self.released_snapshot);
        self.released = Some(identity(atom));
    }

    /// The cycle of the next checkpoint. There is one only while the machine is in its past.
    pub fn next_checkpoint(&self, atom: &Emulator) -> Option<u64> {
        self.history.checkpoints().get(self.history.count_before(atom.cycles() + 1)).map(|checkpoint| checkpoint.cycle)
    }

    pub fn is_checkpoint_due(&self, atom: &Emulator) -> bool {
        self.history.checkpoints().back().is_none_or(|last| atom.cycles() >= last.cycle + CHECKPOINT_INTERVAL)
    }

    /// Makes a checkpoint of the present, and drops any later ones.
    pub fn record(&mut self, atom: &Emulator) {
        self.history.record(atom, self.tracker);
        while self.history.checkpoints().get(1).is_some_and(|second| second.cycle + MAX_AGE < atom.cycles()) {
            self.history.forget_oldest();
        }
    }

    /// Goes back to the `count`th most recent cycle in which `matcher` returns something, and returns that. If there are
    /// too few, it goes to the start of the history. Each pass searches further back, with a fresh copy of it.
    pub fn go_back<T, F>(&mut self, atom: &mut Emulator, count: usize, matcher: &F) -> Option<T>
    where
        F: FnMut(&Emulator, &Tracker) -> Option<T> + Clone,
    {
        if self.next_checkpoint(atom).is_none() {
            atom.flush_files();
            self.record(atom);
        }
        let (now, mut reach) = (atom.cycles(), 1);
        let found = loop {
            let first = self.history.count_before(now).saturating_sub(reach);
            let (mut matcher, mut matches) = (matcher.clone(), VecDeque::new());
            self.replay(atom, first, now.saturating_sub(1), |atom, tracker| {
                matches.extend(matcher(atom, tracker).map(|found| (atom.cycles(), found)));
                if matches.len() > count {
                    matches.pop_front();
                }
            });
            let is_enough = matches.len() == count;
            if is_enough || first == 0 {
                break matches.pop_front().filter(|_| is_enough);
            }
            reach *= 4;
        };
        self.go_to(atom, found.as_ref().map_or(0, |found| found.0));
        found.map(|found| found.1)
    }

    /// Goes to a cycle in the history, or to the start of the history if the cycle is before that.
    pub fn go_to(&mut self, atom: &mut Emulator, cycle: u64) {
        self.replay(atom, self.history.count_before(cycle + 1).saturating_sub(1), cycle, |_, _| {});
        self.release(atom);
    }

    /// Runs from checkpoint number `first` to the cycle `end`, and calls `visit` after each cycle.
    fn replay(&mut self, atom: &mut Emulator, first: usize, end: u64, mut visit: impl FnMut(&Emulator, &Tracker)) {
        atom.replay_silently(|atom| {
            for index in first..self.history.count_before(end + 1).max(first + 1) {
                self.tracker = *self.history.restore(index, atom);
                let end = self.history.checkpoints().get(index + 1).map_or(end, |next| next.cycle.min(end));
                while atom.cycles() < end {
                    atom.run_by_cycles(u64::MAX, |atom, cycle| {
                        self.tracker.observe(atom, cycle);
                        visit(atom, &self.tracker);
                        atom.cycles() >= end
                    });
                }
            }
        });
    }
}

fn identity(atom: &Emulator) -> Identity {
    (atom.cycles(), atom.tape_status().map(|tape| tape.length), atom.disc_changes())
}
