//! The microphone on the cassette input: the host's own, or a recording that is played in a loop in its place.

use crate::machine::Board;
use crate::media::{Signal, SignalPosition};

#[derive(Clone, Default)]
pub struct Microphone {
    /// Whether the host feeds the cassette input itself. The recording is then not played.
    pub is_live: bool,
    /// It loops from switch-on, so its position follows from the cycle count and need not be saved.
    recording: Option<Signal>,
    position: SignalPosition,
    next_edge: u64,
    fed_until: u64,
}

impl Microphone {
    pub fn is_on(&self) -> bool {
        self.is_live || self.recording.is_some()
    }

    pub fn recording(&self) -> Option<&Signal> {
        self.recording.as_ref()
    }

    /// A recording with no length counts as none.
    pub fn set_recording(&mut self, recording: Option<Signal>) {
        let recording = recording.filter(|signal| signal.micros() > 0);
        *self = Self { is_live: self.is_live, recording, ..Self::default() };
    }

    /// Gives the board every edge of the recording before the cycle `until`.
    pub(super) fn feed(&mut self, board: &mut Board, until: u64) {
        let Some(signal) = self.recording.as_ref().filter(|_| !self.is_live) else { return };
        let now = board.cycle();
        let time_has_jumped = now > self.fed_until || until < self.fed_until;
        if time_has_jumped {
            let place = now % signal.micros();
            self.position = signal.position_at(place);
            self.next_edge = now - place + self.position.micros();
            board.silence_tape();
        }
        while self.next_edge < until {
            let level = self.position.is_high();
            match signal.next_pulse(&mut self.position) {
                Some(length) => {
                    board.play_level(self.next_edge, level, false);
                    self.next_edge += u64::from(length);
                }
                None => self.position = SignalPosition::default(),
            }
        }
        self.fed_until = until;
    }
}
