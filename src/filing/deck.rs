//! The cassette deck: its transport, and the motor that starts and stops it by itself.
//!
//! A real Atom has no motor control, so its owner pressed PLAY and STOP at the right moments. Here the deck plays while
//! the machine listens, until a person takes over.

use std::sync::Arc;

use super::cassette::{Cassette, TapeFile};
use super::microphone::Microphone;
use super::notice::Notice;
use crate::chips::saved_fields;
use crate::machine::clock::{self, SECOND, TONE_HALF_CYCLE};
use crate::machine::{Board, Machine, Options};
use crate::media::SignalPosition;

const FRAMES_BETWEEN_TRIALS: u64 = 30;
/// Longer than a bit at 300 baud.
const TRIAL_CYCLES: u64 = 4_000;
/// How long the tape plays with nothing listening before it is stopped and wound back.
const PATIENCE: u64 = 2 * SECOND;
/// The tone that is played before a byte that is being waited for.
const LEAD_IN: u64 = SECOND / 4;

#[derive(Clone, Default)]
pub struct Deck {
    pub cassette: Option<Arc<Cassette>>,
    /// Whether the tape's files load as a signal through the cassette input, and not at once.
    pub is_real_tape: bool,
    pub transport: Transport,
    /// It has the cassette input while the tape is stopped.
    pub microphone: Microphone,
}

/// Places on the tape are in microseconds from its start.
#[derive(Clone, Default)]
pub struct Transport {
    stopped_at: u64,
    playing: Option<Playing>,
    /// Whether a person has pressed the buttons, so that the motor must leave them alone.
    is_manual: bool,
    /// Where the tape was when the machine was last found listening.
    last_heard: u64,
}

saved_fields!(Transport { stopped_at, playing, is_manual, last_heard });

#[derive(Clone, Copy)]
struct Playing {
    /// The first pulse that the board has not been given, and the cycle in which it starts.
    position: SignalPosition,
    next_edge: u64,
}

saved_fields!(Playing { position, next_edge });

impl Transport {
    /// Whether a deck could be like this in this cycle. It may be up to a frame behind, and plays that gap at once.
    pub fn is_valid_at(&self, now: u64) -> bool {
        self.playing.is_none_or(|playing| playing.next_edge >= now.saturating_sub(SECOND))
    }
}

impl Deck {
    pub fn files(&self) -> &[TapeFile] {
        self.cassette.as_ref().map_or(&[], |cassette| &cassette.files)
    }

    pub fn is_playing(&self) -> bool {
        self.transport.playing.is_some()
    }

    pub fn is_playing_by_hand(&self) -> bool {
        self.transport.is_manual && self.is_playing()
    }

    /// The place on the tape in this cycle.
    pub fn counter(&self, now: u64) -> u64 {
        let heard = |Playing { position, next_edge }| position.micros().saturating_sub(next_edge.saturating_sub(now));
        self.transport.playing.map_or(self.transport.stopped_at, heard)
    }

    /// Whether the firmware may find on the cassette input a file that cannot be served at once.
    pub fn signal_may_have_more(&self) -> bool {
        self.microphone.is_on() || self.is_real_tape && self.cassette.is_some() || self.is_playing_by_hand()
    }

    /// Presses PLAY or STOP as a person does.
    pub fn press(&mut self, play: bool, board: &mut Board) -> Result<(), Notice> {
        self.transport.is_manual = true;
        self.wind(self.counter(board.cycle()), play, board)
    }

    /// Winds to a place, and then plays or stands still. It fails if the tape's signal cannot be made.
    pub fn wind(&mut self, place: u64, play: bool, board: &mut Board) -> Result<(), Notice> {
        self.stop_at(place, board);
        let Some(cassette) = self.cassette.as_ref().filter(|_| play) else { return Ok(()) };
        // The motor must not try again, and give the notice again.
        self.transport.is_manual |= cassette.signal().is_err();
        let signal = cassette.signal().map_err(|error| Notice::Problem(error.to_string()))?;
        self.transport.playing = Some(Playing { position: signal.position_at(place), next_edge: board.cycle() });
        Ok(())
    }

    pub fn stop_at(&mut self, place: u64, board: &mut Board) {
        let Some(cassette) = &self.cassette else { return };
        if self.transport.playing.take().is_some() {
            board.silence_tape();
        }
        self.transport.stopped_at = place.min(cassette.micros);
    }

    /// Gives the board every edge of the cassette input before the cycle `until`.
    pub fn feed(&mut self, board: &mut Board, until: u64) {
        if !self.is_playing() {
            return self.microphone.feed(board, until);
        }
        let (transport, Some(cassette)) = (&mut self.transport, &self.cassette) else { return };
        while let Some(playing) = transport.playing.as_mut().filter(|playing| playing.next_edge < until) {
            let level = playing.position.is_high();
            let pulse = cassette.signal().ok().and_then(|signal| signal.next_pulse(&mut playing.position));
            board.play_level(playing.next_edge, level && pulse.is_some(), true);
            playing.next_edge += u64::from(pulse.unwrap_or(0));
            if pulse.is_none() {
                (transport.stopped_at, transport.playing) = (cassette.micros, None);
            }
        }
    }

    /// Whether the deck starts and stops by itself. It gives way to a microphone, unless the tape loads as a signal.
    pub fn has_motor(&self) -> bool {
        !self.transport.is_manual && (self.is_real_tape || !self.microphone.is_on())
    }

    /// A load hands the deck back to the motor, unless a person has it playing.
    pub fn begin_load(&mut self) {
        self.transport.is_manual = self.is_playing_by_hand();
    }

    /// Starts the tape if the machine is listening, or stops it if not. To be called as each frame begins.
    pub fn work_motor(&mut self, machine: &mut Machine, is_waiting_for_key: bool) -> Result<(), Notice> {
        let Some(cassette) = self.cassette.as_ref().filter(|_| self.has_motor()) else { return Ok(()) };
        let (counter, last_heard) = (self.counter(machine.cycle()), self.transport.last_heard);
        let is_due = clock::frame_at(machine.cycle()).is_multiple_of(FRAMES_BETWEEN_TRIALS);
        if !is_due || !(cassette.has_more(counter) || self.is_playing()) {
            return Ok(());
        }
        if !is_waiting_for_key && is_listening(machine) {
            self.transport.last_heard = counter;
            if !self.is_playing() {
                self.wind(counter, true, &mut machine.board)?;
            }
        } else if self.is_playing() && counter.saturating_sub(last_heard) > PATIENCE {
            // If a file has ended since the machine last listened, that file has been read.
            let just_read =
                self.files().iter().map(|each| each.span.end).find(|end| (last_heard..counter).contains(end));
            self.stop_at(just_read.unwrap_or(last_heard), &mut machine.board);
        }
        Ok(())
    }

    /// Starts a stopped tape in the tone before its next byte, since the firmware would read silence as a byte.
    pub fn play_next_byte(&mut self, board: &mut Board) -> Result<(), Notice> {
        let counter = self.counter(board.cycle());
        let stopped =
            self.cassette.as_ref().filter(|tape| self.has_motor() && !self.is_playing() && tape.has_more(counter));
        let Some(byte) = stopped.and_then(|cassette| cassette.next_byte(counter)) else { return Ok(()) };
        self.transport.last_heard = byte;
        self.wind(counter.max(byte.saturating_sub(LEAD_IN)), true, board)
    }
}

/// A loader may be any code at all. So two copies of the machine are run for a moment, one hearing a tone and one
/// silence. If they take different paths, it is listening.
fn is_listening(machine: &Machine) -> bool {
    let [mut in_silence, mut in_tone] = [(); 2].map(|()| {
        let mut copy = machine.clone();
        copy.board.set_options(Options::default());
        copy.board.silence_tape();
        copy
    });
    for edge in 1..TRIAL_CYCLES / TONE_HALF_CYCLE {
        in_tone.board.play_level(machine.cycle() + edge * TONE_HALF_CYCLE, edge % 2 == 1, false);
    }
    (0..TRIAL_CYCLES).any(|_| in_silence.make_cycle().address != in_tone.make_cycle().address)
}
