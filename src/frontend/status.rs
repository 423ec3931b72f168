//! What a status line says about the machine, as values that can be compared to see whether it must be redrawn.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub motion: Motion,
    pub speed_percent: u32,
    /// The position and the length, while a tape plays.
    pub tape: Option<(Counter, Counter)>,
    pub is_recording: bool,
    pub has_microphone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Running,
    Paused,
    Rewinding { left: Counter },
    FastForward,
    Pasting,
}

/// Seconds, shown as on a tape counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter(pub u32);

impl Counter {
    pub fn at(micros: u64) -> Self {
        Self((micros / 1_000_000) as u32)
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}
