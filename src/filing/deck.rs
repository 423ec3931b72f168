//! The cassette player's transport.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cassette, Filing, Report};
use crate::machine::Board;
use crate::media::SignalPosition;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck {
    /// In microseconds from the start of the tape, while it is stopped.
    stopped_at: u64,
    playing: Option<Playing>,
    /// Whether a person has pressed its buttons, so that it must not start and stop by itself.
    pub by_hand: bool,
    /// The counter when the machine was last found listening.
    pub last_heard: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Playing {
    /// The first pulse that the board has not been given, and the cycle in which it starts.
    position: SignalPosition,
    next_edge: u64,
}

impl Deck {
    pub fn is_playing_by_hand(&self) -> bool {
        self.by_hand && self.playing.is_some()
    }
}

impl Filing {
    pub fn insert(&mut self, cassette: Option<Cassette>, board: &mut Board) {
        board.silence_tape();
        self.cassette = cassette.map(Arc::new);
        self.state.deck = Deck::default();
        self.state.saved_names.clear();
        self.program_ends_at = None;
    }

    pub fn is_playing(&self) -> bool {
        self.state.deck.playing.is_some()
    }

    /// Microseconds from the start of the tape.
    pub fn counter(&self, now: u64) -> u64 {
        let heard = |Playing { position, next_edge }| position.micros().saturating_sub(next_edge.saturating_sub(now));
        self.state.deck.playing.map_or(self.state.deck.stopped_at, heard)
    }

    /// Presses PLAY or STOP as a person does.
    pub fn work_by_hand(&mut self, play: bool, board: &mut Board) {
        self.state.deck.by_hand = true;
        self.move_tape(self.counter(board.cycle()), play, board);
    }

    /// Winds to a place, and then plays or stands still.
    pub fn move_tape(&mut self, micros: u64, play: bool, board: &mut Board) {
        let (deck, Some(cassette)) = (&mut self.state.deck, &self.cassette) else { return };
        if deck.playing.take().is_some() {
            board.silence_tape();
        }
        deck.stopped_at = micros.min(cassette.micros);
        if play {
            match cassette.signal() {
                Ok(signal) => {
                    deck.playing = Some(Playing { position: signal.position_at(micros), next_edge: board.cycle() });
                }
                Err(error) => {
                    self.reports.push(Report::Problem(error.to_string()));
                    deck.by_hand = true;
                }
            }
        }
    }

    /// Gives the board every edge before the cycle `until`.
    pub(super) fn feed_tape(&mut self, board: &mut Board, until: u64) {
        let (deck, Some(cassette)) = (&mut self.state.deck, &self.cassette) else { return };
        while let Some(playing) = deck.playing.as_mut().filter(|playing| playing.next_edge < until) {
            let level = playing.position.is_high();
            let pulse = cassette.signal().ok().and_then(|signal| signal.next_pulse(&mut playing.position));
            board.play_level(playing.next_edge, level && pulse.is_some(), true);
            playing.next_edge += u64::from(pulse.unwrap_or(0));
            if pulse.is_none() {
                (deck.stopped_at, deck.playing) = (cassette.micros, None);
            }
        }
    }
}
