//! The machine's recent past, for the window's rewind and for the debugger: checkpoints in a fixed amount of memory.
//!
//! Only one snapshot is kept whole. Each checkpoint holds its deflated difference from the one before, which leads
//! either way, so any other is reached by walking to it. When to make a checkpoint is for the user of this to choose.

mod difference;

use std::collections::VecDeque;
use std::ops::Range;

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress};

use super::parts::Emulator;

/// Bytes that have been forgotten stay in place until there are this many, which spreads the cost of moving the rest.
/// A ring would need no moves, but would in time touch all of its memory, however little it held.
const SLACK: usize = 512 << 10;

pub struct Checkpoint<Note> {
    pub cycle: u64,
    pub note: Note,
    snapshot_length: usize,
    /// Where its difference lies in [`History::packed`].
    packed: Range<usize>,
}

impl<Note> Checkpoint<Note> {
    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.packed.len()
    }
}

/// `Note` is what its user keeps with each checkpoint. A snapshot leaves out the tape, so clear this when that changes.
pub struct History<Note> {
    /// In order of time, with no two in one cycle.
    checkpoints: VecDeque<Checkpoint<Note>>,
    packed: Vec<u8>,
    most_bytes: usize,
    /// The snapshot of checkpoint number `position`.
    snapshot: Vec<u8>,
    position: usize,
    // These are kept so that nothing is allocated once the history is under way.
    incoming: Vec<u8>,
    difference: Vec<u8>,
    deflater: Compress,
    inflater: Decompress,
}

impl<Note> History<Note> {
    /// The oldest checkpoints are forgotten to keep within `most_bytes`. It has room for `expected` without growing.
    pub fn new(most_bytes: usize, expected: usize) -> Self {
        Self {
            checkpoints: VecDeque::with_capacity(expected),
            packed: Vec::with_capacity(most_bytes + 2 * SLACK),
            most_bytes,
            snapshot: Vec::new(),
            position: 0,
            incoming: Vec::new(),
            difference: Vec::new(),
            deflater: Compress::new(Compression::new(2), false),
            inflater: Decompress::new(false),
        }
    }

    /// Oldest first.
    pub fn checkpoints(&self) -> &VecDeque<Checkpoint<Note>> {
        &self.checkpoints
    }

    /// How many checkpoints come before this cycle.
    pub fn count_before(&self, cycle: u64) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.cycle < cycle)
    }

    /// Makes a checkpoint of the present, in place of any future.
    pub fn record(&mut self, atom: &Emulator, note: Note) {
        atom.snapshot_into(&mut self.incoming);
        self.push(atom.cycles(), note);
    }

    /// Takes the machine to a checkpoint. Those after it are kept.
    pub fn restore(&mut self, index: usize, atom: &mut Emulator) -> &Note {
        self.walk_to(index);
        atom.restore(&self.snapshot).expect("the snapshot was taken here");
        &self.checkpoints[index].note
    }

    /// Forgets all but the oldest `count`.
    pub fn truncate(&mut self, count: usize) {
        if count == 0 {
            self.position = 0;
        } else if count <= self.checkpoints.len() {
            self.walk_to(count - 1);
        }
        self.checkpoints.truncate(count);
        self.packed.truncate(self.checkpoints.back().map_or(0, |newest| newest.packed.end));
    }

    /// The newest is never forgotten.
    pub fn forget_oldest(&mut self) {
        if self.checkpoints.len() < 2 {
            return;
        }
        self.walk_to(self.position.max(1));
        self.checkpoints.pop_front();
        self.position -= 1;
        let forgotten = self.checkpoints[0].packed.end;
        self.checkpoints[0].packed.start = forgotten;
        if forgotten > SLACK {
            self.packed.drain(..forgotten);
            for Checkpoint { packed, .. } in &mut self.checkpoints {
                *packed = packed.start - forgotten..packed.end - forgotten;
            }
        }
    }

    /// Makes a checkpoint of `incoming`.
    fn push(&mut self, cycle: u64, note: Note) {
        self.truncate(self.count_before(cycle));
        let (start, snapshot_length) = (self.packed.len(), self.incoming.len());
        if !self.checkpoints.is_empty() {
            let length = snapshot_length.max(self.snapshot.len());
            self.prepare(length);
            self.incoming.resize(length, 0);
            difference::append(&self.snapshot, &self.incoming, &mut self.difference);
            self.incoming.truncate(snapshot_length);
            // This is more than deflate ever needs.
            self.packed.reserve(self.difference.len() * 9 / 8 + 64);
            self.deflater.reset();
            let deflated = self.deflater.compress_vec(&self.difference, &mut self.packed, FlushCompress::Finish);
            deflated.expect("any bytes can be deflated");
        }
        std::mem::swap(&mut self.snapshot, &mut self.incoming);
        self.position = self.checkpoints.len();
        self.checkpoints.push_back(Checkpoint { cycle, note, snapshot_length, packed: start..self.packed.len() });
        while self.packed.len() - self.checkpoints[0].packed.end > self.most_bytes {
            self.forget_oldest();
        }
    }

    fn walk_to(&mut self, index: usize) {
        while self.position != index {
            let next = if index < self.position { self.position - 1 } else { self.position + 1 };
            let next_length = self.checkpoints[next].snapshot_length;
            self.prepare(next_length.max(self.snapshot.len()));
            self.inflater.reset(false);
            let packed = &self.packed[self.checkpoints[next.max(self.position)].packed.clone()];
            let inflated = self.inflater.decompress_vec(packed, &mut self.difference, FlushDecompress::Finish);
            inflated.expect("it was deflated here");
            difference::apply(&self.difference, &mut self.snapshot);
            self.snapshot.truncate(next_length);
            self.position = next;
        }
    }

    /// Makes room for a difference between snapshots that are padded with zeros to this length.
    fn prepare(&mut self, length: usize) {
        self.snapshot.resize(length, 0);
        self.difference.clear();
        // A power of two, so that it seldom changes.
        self.difference.reserve(difference::longest(length).next_power_of_two());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(seed: usize, length: usize) -> Vec<u8> {
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        std::iter::successors(Some(seed as u64), next).skip(2).take(length).map(|state| (state >> 56) as u8).collect()
    }

    fn push(history: &mut History<usize>, number: usize, snapshot: Vec<u8>) {
        history.incoming = snapshot;
        history.push(number as u64, number);
    }

    #[test]
    fn snapshots_of_any_length_come_back_in_any_order() {
        let snapshot = |number: usize| noise(number / 3, 2000 + number * 37 % 101);
        let mut history = History::new(1 << 20, 0);
        (0..60).for_each(|number| push(&mut history, number, noise(number, 3000)));
        (0..50).for_each(|number| push(&mut history, number, snapshot(number)));
        assert_eq!(history.checkpoints.len(), 50, "a checkpoint takes the place of the future");
        for number in (0..50).map(|turn| turn * 17 % 50) {
            history.walk_to(number);
            assert_eq!(history.snapshot, snapshot(number));
        }
    }

    #[test]
    fn the_oldest_go_when_memory_is_full() {
        let mut history = History::new(50_000, 0);
        for number in 0..200 {
            push(&mut history, number, noise(number, 8000));
            assert!(history.packed.len() <= 50_000 + SLACK);
        }
        assert_eq!(history.checkpoints.len(), 7);
        history.walk_to(0);
        assert_eq!((history.checkpoints[0].note, history.snapshot), (193, noise(193, 8000)));
    }
}
