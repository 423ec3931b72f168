//! The cassette socket: the edges that come in, and the gates that make the output.

use std::collections::VecDeque;

use super::clock::{TONE_HALF_CYCLE, tone_at};
use crate::chips::saved_fields;

#[derive(Clone, Default)]
pub struct CassetteInput {
    /// The level before the first of `edges`.
    level: bool,
    /// The coming cycles in which the level changes.
    edges: VecDeque<u64>,
}

saved_fields!(CassetteInput { level, edges });

impl CassetteInput {
    /// The level in a cycle that is not before the last one given to [`Self::pass`].
    pub fn level_at(&self, cycle: u64) -> bool {
        self.edges.iter().take_while(|&&edge| edge <= cycle).fold(self.level, |level, _| !level)
    }

    pub fn next_edge(&self) -> u64 {
        self.edges.front().copied().unwrap_or(u64::MAX)
    }

    pub fn pass(&mut self, cycle: u64) {
        while self.next_edge() <= cycle {
            self.edges.pop_front();
            self.level = !self.level;
        }
    }

    /// Goes to this level in a coming cycle, after every edge so far. Returns whether that is a change.
    pub fn set_level(&mut self, cycle: u64, level: bool) -> bool {
        let is_change = level != self.level ^ (self.edges.len() % 2 == 1);
        match self.edges.back() {
            _ if !is_change => {}
            // Two edges in one cycle cancel, so that empty pulses take no memory.
            Some(&last) if last >= cycle => _ = self.edges.pop_back(),
            _ => self.edges.push_back(cycle),
        }
        is_change
    }
}

/// Notes the edges of the output while a recorder listens. The level starts low.
#[derive(Clone, Default)]
pub struct CassetteOutput {
    pub edges: Vec<u64>,
    level: bool,
    /// `None` while nothing records.
    recorded_to: Option<u64>,
}

impl CassetteOutput {
    pub fn set_recording(&mut self, is_recording: bool, cycle: u64) {
        self.recorded_to = is_recording.then_some(cycle);
    }

    /// Records up to `cycle`, given that bits 0 and 1 of port C have not changed since the last call.
    pub fn record_to(&mut self, cycle: u64, port_c: u8) {
        while let Some(now) = self.recorded_to.filter(|&now| now < cycle) {
            let level = port_c & 1 != 0 && (port_c & 2 == 0 || tone_at(now));
            if level != self.level {
                self.level = level;
                self.edges.push(now);
            }
            self.recorded_to = Some((now + 1).next_multiple_of(TONE_HALF_CYCLE).min(cycle));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gates_give_low_high_or_the_tone() {
        let mut output = CassetteOutput::default();
        output.set_recording(true, 0);
        for (until, port_c) in [(300, 2), (500, 1), (1100, 3), (1500, 0)] {
            output.record_to(until, port_c);
        }
        assert_eq!(output.edges, [300, 500, 624, 832, 1040, 1100]);
    }
}
