//! Going back in time: checkpoints, and running again from them.
//!
//! The machine is deterministic, so any moment can be made again from the checkpoint before it, as long as nothing came
//! from outside in between. So there is a checkpoint wherever something did: a key, a poke, a file from the host. Those
//! after the present are kept until the machine is changed, and running forwards through them is a silent replay too.

use std::collections::VecDeque;

use super::tracker::Tracker;
use crate::emulator::history::History;
use crate::emulator::internal::Internals;
use crate::emulator::{Emulator, SECOND};

const USUAL_GAP: u64 = SECOND / 5;
const LONGEST_PAST: u64 = 60 * SECOND;
const MOST_BYTES: usize = 64 << 20;

pub struct Timeline {
    history: History<Tracker>,
    /// The machine as it was last left: its cycle and its tape's length, and its snapshot.
    left: Option<(u64, Option<u64>)>,
    left_snapshot: Vec<u8>,
    snapshot: Vec<u8>,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { history: History::new(MOST_BYTES, 0), left: None, left_snapshot: Vec::new(), snapshot: Vec::new() }
    }
}

impl Timeline {
    /// Takes account of what has been done to the machine since it was left. Returns whether it is another machine.
    pub fn rejoin(&mut self, atom: &mut Emulator, tracker: &mut Tracker) -> bool {
        let is_other = self.left.is_none_or(|(cycle, _)| cycle != atom.cycles());
        if is_other {
            *tracker = Tracker::default();
        }
        // A snapshot does not hold the tape.
        if self.left != Some(identity(atom)) {
            self.history.truncate(0);
        }
        atom.snapshot_into(&mut self.snapshot);
        if self.history.checkpoints().is_empty() || self.snapshot != self.left_snapshot {
            self.mark(atom, tracker);
            self.leave(atom);
        }
        is_other
    }

    /// To be called before anything else may touch the machine.
    pub fn leave(&mut self, atom: &mut Emulator) {
        let is_in_past = self.next_checkpoint(atom).is_some();
        atom.parts_mut().set_replaying(is_in_past);
        atom.snapshot_into(&mut self.left_snapshot);
        self.left = Some(identity(atom));
    }

    /// The cycle of the next checkpoint. There is one only while the machine is in its past.
    pub fn next_checkpoint(&self, atom: &Emulator) -> Option<u64> {
        self.history.checkpoints().get(self.history.count_before(atom.cycles() + 1)).map(|checkpoint| checkpoint.cycle)
    }

    pub fn is_mark_due(&self, atom: &Emulator) -> bool {
        self.history.checkpoints().back().is_none_or(|last| atom.cycles() >= last.cycle + USUAL_GAP)
    }

    /// Makes a checkpoint of the present, and forgets any future.
    pub fn mark(&mut self, atom: &Emulator, tracker: &Tracker) {
        self.history.record(atom, *tracker);
        while self.history.checkpoints().get(1).is_some_and(|second| second.cycle + LONGEST_PAST < atom.cycles()) {
            self.history.forget_oldest();
        }
    }

    /// Goes back to the `count`th last moment in which a finder finds something, and gives that. If there are too few,
    /// it goes as far back as it can. A new finder is made for each pass over the past.
    pub fn go_back<T, F: FnMut(&Emulator, &Tracker) -> Option<T>>(
        &mut self,
        atom: &mut Emulator,
        tracker: &mut Tracker,
        count: usize,
        new_finder: impl Fn() -> F,
    ) -> Option<T> {
        if self.next_checkpoint(atom).is_none() {
            atom.flush_files();
            self.mark(atom, tracker);
        }
        let (now, mut reach) = (atom.cycles(), 1);
        let found = loop {
            let first = self.history.count_before(now).saturating_sub(reach);
            let (mut finder, mut finds) = (new_finder(), VecDeque::new());
            self.replay(atom, tracker, first, now.saturating_sub(1), |atom, tracker| {
                finds.extend(finder(atom, tracker).map(|find| (atom.cycles(), find)));
                if finds.len() > count {
                    finds.pop_front();
                }
            });
            let is_enough = finds.len() == count;
            if is_enough || first == 0 {
                break finds.pop_front().filter(|_| is_enough);
            }
            reach *= 4;
        };
        self.go_to(atom, tracker, found.as_ref().map_or(0, |found| found.0));
        self.leave(atom);
        found.map(|found| found.1)
    }

    /// Goes to a cycle that has been made before or, if that is forgotten, to the first that is not.
    pub fn go_to(&mut self, atom: &mut Emulator, tracker: &mut Tracker, cycle: u64) {
        self.replay(atom, tracker, self.history.count_before(cycle + 1).saturating_sub(1), cycle, |_, _| {});
    }

    /// Runs from checkpoint number `first` to the cycle `end`, and shows `visit` each moment on the way.
    fn replay(
        &mut self,
        atom: &mut Emulator,
        tracker: &mut Tracker,
        first: usize,
        end: u64,
        mut visit: impl FnMut(&Emulator, &Tracker),
    ) {
        atom.replay_silently(|atom| {
            for index in first..self.history.count_before(end + 1).max(first + 1) {
                *tracker = *self.history.restore(index, atom);

                let end = self.history.checkpoints().get(index + 1).map_or(end, |next| next.cycle.min(end));
                while atom.cycles() < end {
                    atom.run_by_cycles(u64::MAX, |atom, made| {
                        tracker.see(atom, made);
                        visit(atom, tracker);
                        atom.cycles() >= end
                    });
                }
            }
        });
    }
}

fn identity(atom: &Emulator) -> (u64, Option<u64>) {
    (atom.cycles(), atom.tape_status().map(|tape| tape.length))
}
