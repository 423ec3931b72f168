//! The cassette player's transport. The Atom has no motor control, so it plays until it is stopped.

use serde::{Deserialize, Serialize};

use crate::machine::Board;
use crate::media::{Signal, SignalPosition};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck {
    /// The first pulse that the board has not been given.
    position: SignalPosition,
    /// While it plays: the cycle in which that pulse starts.
    next_edge: Option<u64>,
}

impl Deck {
    pub fn is_playing(&self) -> bool {
        self.next_edge.is_some()
    }

    /// Microseconds from the start of the tape.
    pub fn counter(&self, now: u64) -> u64 {
        self.position.micros().saturating_sub(self.next_edge.map_or(0, |edge| edge.saturating_sub(now)))
    }

    pub fn play(&mut self, now: u64) {
        self.next_edge.get_or_insert(now);
    }

    pub fn stop(&mut self, signal: &Signal, board: &mut Board) {
        self.wind_to(self.counter(board.cycle()), signal, board);
        self.next_edge = None;
    }

    pub fn wind_to(&mut self, micros: u64, signal: &Signal, board: &mut Board) {
        board.silence_tape();
        self.position = signal.position_at(micros);
        self.next_edge = self.next_edge.map(|_| board.cycle());
    }

    /// Gives the board every edge before the cycle `until`.
    pub fn feed(&mut self, signal: &Signal, board: &mut Board, until: u64) {
        while let Some(edge) = self.next_edge.filter(|&edge| edge < until) {
            let level = self.position.is_high();
            let pulse = signal.next_pulse(&mut self.position);
            board.play_level(edge, level && pulse.is_some(), true);
            self.next_edge = pulse.map(|length| edge + u64::from(length));
        }
    }
}
