//! The microphone on the cassette input, and a recording that stands in for it.

use super::Filing;
use crate::machine::Board;
use crate::media::{Signal, SignalPosition};

/// A sound that has been going round since the machine was switched on, so the cycle says where it is.
#[derive(Clone)]
pub struct StandIn {
    pub signal: Signal,
    position: SignalPosition,
    next_edge: u64,
    fed_until: u64,
}

impl StandIn {
    /// A sound with no length is none.
    pub fn new(signal: Signal) -> Option<Self> {
        let position = SignalPosition::default();
        (signal.micros() > 0).then_some(Self { signal, position, next_edge: 0, fed_until: 0 })
    }

    fn feed(&mut self, board: &mut Board, until: u64) {
        let now = board.cycle();
        let time_has_jumped = now > self.fed_until || until < self.fed_until;
        if time_has_jumped {
            let place = now % self.signal.micros();
            self.position = self.signal.position_at(place);
            self.next_edge = now - place + self.position.micros();
            board.silence_tape();
        }
        while self.next_edge < until {
            let level = self.position.is_high();
            match self.signal.next_pulse(&mut self.position) {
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

impl Filing {
    pub(super) fn has_microphone(&self) -> bool {
        self.live_input || self.stand_in.is_some()
    }

    /// Gives the board every edge before the cycle `until`. A tape that plays is heard in place of the microphone.
    pub fn feed_input(&mut self, board: &mut Board, until: u64) {
        if self.is_playing() {
            self.feed_tape(board, until);
        } else if let Some(stand_in) = self.stand_in.as_mut().filter(|_| !self.live_input) {
            stand_in.feed(board, until);
        }
    }
}
