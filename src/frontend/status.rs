//! What the machine is doing, and the words for it.

use std::fmt::Arguments;

/// What a status line says, as values that can be compared to see whether it must be redrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub motion: Motion,
    pub speed_percent: u32,
    /// The position and the length, while a tape plays.
    pub tape: Option<(Counter, Counter)>,
    pub is_recording: bool,
    pub has_microphone: bool,
}

impl Status {
    /// Gives each thing that is worth saying, the most lasting first. It allocates nothing.
    pub fn for_each_label(self, is_muted: bool, mut show: impl FnMut(Tone, Arguments)) {
        if is_muted {
            show(Tone::Quiet, format_args!("Muted"));
        }
        if self.has_microphone {
            show(Tone::Recording, format_args!("● Microphone"));
        }
        if self.is_recording {
            show(Tone::Recording, format_args!("● Recording"));
        }
        if let Some((place, length)) = self.tape {
            show(Tone::Plain, format_args!("Tape {place} / {length}"));
        }
        match self.motion {
            Motion::Running if self.speed_percent == 100 => {}
            Motion::Running => show(Tone::Motion, format_args!("{}%", self.speed_percent)),
            Motion::Paused => show(Tone::Motion, format_args!("❚❚ Paused")),
            Motion::Rewinding { left } => show(Tone::Motion, format_args!("◀◀ {left}")),
            Motion::FastForward => show(Tone::Motion, format_args!("▶▶ Fast")),
            Motion::Pasting => show(Tone::Motion, format_args!("Pasting")),
        }
    }
}

/// What decides a label's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Recording,
    Motion,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}:{:02}", _0 / 60, _0 % 60)]
pub struct Counter(pub u32);

impl Counter {
    pub fn at(micros: u64) -> Self {
        Self((micros / 1_000_000) as u32)
    }
}
