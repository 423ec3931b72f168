//! The cassette socket: the edges that come in, and the gates that make the output.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::clock::{TONE_HALF_CYCLE, tone_at};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CassetteInput {
    level: bool,
    /// The coming cycles in which the level changes.
    edges: VecDeque<u64>,
}

impl CassetteInput {
    /// The level in a cycle that is not before the last one given to [`Self::pass`].
    #[inline(always)]
    pub fn level_at(&self, cycle: u64) -> bool {
        self.edges.iter().take_while(|&&edge| edge <= cycle).fold(self.level, |level, _| !level)
    }

    /// Whether no edge is to come.
    #[inline]
    pub fn is_steady(&self) -> bool {
        self.edges.is_empty()
    }

    #[inline]
    pub fn pass(&mut self, cycle: u64) {
        while self.edges.front().is_some_and(|&edge| edge <= cycle) {
            self.edges.pop_front();
            self.level = !self.level;
        }
    }

    /// The level after every edge so far.
    pub fn last_level(&self) -> bool {
        self.level ^ (self.edges.len() % 2 == 1)
    }

    pub fn push(&mut self, cycle: u64) {
        self.edges.push_back(cycle.max(self.edges.back().copied().unwrap_or(0)));
    }
}

/// Notes the edges of the output while a recorder listens. The level starts low.
#[derive(Clone, Default)]
pub struct CassetteOutput {
    pub edges: Vec<u64>,
    level: bool,
    recorded_to: u64,
}

impl CassetteOutput {
    /// Records up to `cycle`, given that bits 0 and 1 of port C have not changed since the last call.
    pub fn record_to(&mut self, cycle: u64, port_c: u8) {
        while self.recorded_to < cycle {
            let now = self.recorded_to;
            let level = port_c & 1 != 0 && (port_c & 2 == 0 || tone_at(now));
            if level != self.level {
                self.level = level;
                self.edges.push(now);
            }
            self.recorded_to = (now + 1).next_multiple_of(TONE_HALF_CYCLE).min(cycle);
        }
    }

    pub fn skip_to(&mut self, cycle: u64) {
        self.recorded_to = cycle;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gates_give_low_high_or_the_tone() {
        let mut output = CassetteOutput::default();
        for (until, port_c) in [(300, 2), (500, 1), (1100, 3), (1500, 0)] {
            output.record_to(until, port_c);
        }
        assert_eq!(output.edges, [300, 500, 624, 832, 1040, 1100]);
    }
}
