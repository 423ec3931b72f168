//! The recent past, for rewinding: a stack of snapshots in a fixed amount of memory, which forgets the oldest.
//!
//! Only the newest snapshot is kept whole. Each older one is its difference from the next, deflated.

mod difference;
mod store;

use std::collections::VecDeque;

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use store::Store;

pub const FRAMES_APART: u32 = 6;

/// Two minutes.
const MOST_SNAPSHOTS: usize = 120 * 60 / FRAMES_APART as usize;
const MOST_BYTES: usize = 8 << 20;

/// What each `FRAMES_APART` may cost if the memory is to last for over a minute. Dearer snapshots are taken less often.
const BYTES_AN_INTERVAL: usize = MOST_BYTES / (65 * 60 / FRAMES_APART as usize);

struct Step {
    packed_length: usize,
    snapshot_length: usize,
    intervals: u32,
}

pub struct History {
    newest: Vec<u8>,
    /// The steps back, oldest first, and their packed bytes end to end.
    steps: VecDeque<Step>,
    store: Store,
    /// Intervals of `FRAMES_APART` since the newest snapshot.
    intervals: u32,
    /// The last snapshot from which nothing follows unless the user types, and how many steps have come since.
    rest: Vec<u8>,
    steps_since_rest: Option<usize>,
    packed: Vec<u8>,
    difference: Vec<u8>,
    deflater: Compress,
    inflater: Decompress,
}

impl History {
    pub fn new() -> Self {
        Self {
            newest: Vec::new(),
            steps: VecDeque::with_capacity(MOST_SNAPSHOTS),
            store: Store::new(MOST_BYTES),
            intervals: 0,
            rest: Vec::new(),
            steps_since_rest: None,
            packed: Vec::new(),
            difference: Vec::new(),
            deflater: Compress::new(Compression::new(2), false),
            inflater: Decompress::new(false),
        }
    }

    pub fn clear(&mut self) {
        self.newest.clear();
        self.steps.clear();
        self.store.drop_newest(self.store.len());
        self.steps_since_rest = None;
    }

    /// How many frames back the oldest snapshot is.
    pub fn frames(&self) -> u32 {
        self.steps.iter().map(|step| step.intervals).sum::<u32>() * FRAMES_APART
    }

    /// Counts another `FRAMES_APART`, and says whether a snapshot is to be pushed.
    pub fn is_due(&mut self) -> bool {
        self.intervals += 1;
        self.steps.back().is_none_or(|last| last.packed_length <= self.intervals as usize * BYTES_AN_INTERVAL)
    }

    /// `at_rest` says that the machine is waiting for a key.
    pub fn push(&mut self, snapshot: &[u8], at_rest: bool) {
        if !self.newest.is_empty() {
            difference::take(&self.newest, snapshot, &mut self.difference);
            self.keep_step();
        }
        self.intervals = 0;
        self.newest.clear();
        self.newest.extend_from_slice(snapshot);
        self.steps_since_rest = if at_rest { Some(0) } else { self.steps_since_rest.map(|steps| steps + 1) };
        if at_rest {
            self.rest.clone_from(&self.newest);
        }
    }

    /// Forgets every snapshot that would run on to the present by itself, because that has written to the host.
    pub fn forget_since_rest(&mut self) {
        let Some(steps) = self.steps_since_rest.replace(0) else { return self.clear() };
        let bytes: usize =
            self.steps.drain(self.steps.len().saturating_sub(steps)..).map(|step| step.packed_length).sum();
        self.store.drop_newest(bytes);
        self.newest.clone_from(&self.rest);
    }

    /// Drops the newest snapshot and returns the one before it. The oldest is never dropped.
    pub fn step_back(&mut self) -> Option<&[u8]> {
        if let Some(step) = self.steps.pop_back() {
            self.steps_since_rest = self.steps_since_rest.and_then(|steps| steps.checked_sub(1));
            self.difference.clear();
            self.difference.reserve(difference::longest(step.snapshot_length));
            self.inflater.reset(false);
            let packed = self.store.newest(step.packed_length);
            let inflated = self.inflater.decompress_vec(packed, &mut self.difference, FlushDecompress::Finish);
            self.store.drop_newest(step.packed_length);
            inflated.ok()?;
            difference::undo(&self.difference, &self.newest, step.snapshot_length, &mut self.packed);
            std::mem::swap(&mut self.packed, &mut self.newest);
        }
        Some(self.newest.as_slice()).filter(|snapshot| !snapshot.is_empty())
    }

    /// Stores `difference`, which leads back to `newest`.
    fn keep_step(&mut self) {
        self.packed.clear();
        // More than deflate ever needs, and a power of two so that it seldom changes.
        self.packed.reserve((difference::longest(self.newest.len()) * 9 / 8 + 64).next_power_of_two());
        self.deflater.reset();
        let status = self.deflater.compress_vec(&self.difference, &mut self.packed, FlushCompress::Finish);
        if !matches!(status, Ok(Status::StreamEnd)) {
            return self.clear();
        }
        while self.steps.len() == MOST_SNAPSHOTS || self.store.len() + self.packed.len() > MOST_BYTES {
            let Some(oldest) = self.steps.pop_front() else { return };
            self.store.drop_oldest(oldest.packed_length);
        }
        self.store.push(&self.packed);
        self.steps.push_back(Step {
            packed_length: self.packed.len(),
            snapshot_length: self.newest.len(),
            intervals: self.intervals,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(seed: usize, length: usize) -> Vec<u8> {
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        std::iter::successors(Some(seed as u64), next).skip(2).take(length).map(|state| (state >> 56) as u8).collect()
    }

    #[test]
    fn snapshots_of_any_length_come_back_in_reverse() {
        let snapshot = |number: usize| noise(number / 3, 500 + number * 37 % 101);
        let mut history = History::new();
        assert_eq!(history.step_back(), None);
        (0..50).for_each(|number| history.push(&snapshot(number), false));
        for number in (0..49).rev().chain([0, 0]) {
            assert_eq!(history.step_back().unwrap(), snapshot(number));
        }
    }

    #[test]
    fn a_write_to_the_host_removes_the_moments_that_led_to_it() {
        let mut history = History::new();
        (0..6).for_each(|number| history.push(&[number], number == 2));
        history.forget_since_rest();
        (6..8).for_each(|number| history.push(&[number], false));
        assert_eq!([(); 4].map(|()| history.step_back().unwrap()[0]), [6, 2, 1, 0]);
        history.forget_since_rest();
        assert_eq!(history.step_back(), None);
    }

    #[test]
    fn a_minute_of_the_whole_screen_changing_at_random_fits() {
        let mut atom = atom::emulator::Emulator::default();
        atom.paste("CLEAR 4;DO UNTIL 0\n");
        atom.run_frames(60);
        atom.poke(0x0400, &noise(0, 0x7C00));
        let (mut history, mut snapshot) = (History::new(), Vec::new());
        for number in 0..=60 {
            atom.poke(0x8000, &noise(number, 0x1800));
            atom.run_frames(FRAMES_APART);
            if history.is_due() {
                atom.snapshot_into(&mut snapshot);
                history.push(&snapshot, false);
            }
        }
        let bytes_a_minute = history.store.len() * 3600 / history.frames() as usize;
        assert!(bytes_a_minute < MOST_BYTES, "{bytes_a_minute}");
    }

    #[test]
    fn the_oldest_go_when_memory_is_full() {
        let mut history = History::new();
        (0..20).for_each(|number| history.push(&noise(number, 1 << 20), false));
        assert_eq!(history.steps.len(), 7);
        for number in (12..19).rev().chain([12]) {
            assert!(history.step_back().unwrap() == noise(number, 1 << 20));
        }
    }
}
