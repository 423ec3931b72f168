//! Plays the tape while the machine listens to it. The Atom has no motor control, so its owner did this by hand.
//!
//! A loader may be any code at all. So two copies of the machine are run for a moment, one hearing a tone and one
//! silence. If they take different paths, it is listening.

use super::Filing;
use crate::machine::clock::{self, SECOND, TONE_HALF_CYCLE};
use crate::machine::{Machine, Options};

const FRAMES_BETWEEN_TRIALS: u64 = 30;
/// Longer than a bit at 300 baud.
const TRIAL_CYCLES: u64 = 4_000;
/// How long the tape plays to deaf ears before it is stopped and wound back.
const PATIENCE: u64 = 2 * SECOND;
/// The tone that is played before a byte that is being waited for.
const LEAD_IN: u64 = SECOND / 4;

impl Filing {
    /// Called as each frame begins.
    pub fn work_motor(&mut self, machine: &mut Machine, is_waiting_for_key: bool) {
        let counter = self.counter(machine.cycle());
        self.program_ends_at = self.program_ends_at.filter(|&end| counter < end && !is_waiting_for_key);
        let Some(cassette) = self.cassette.as_ref().filter(|_| self.has_motor()) else { return };
        let is_due = clock::frame_at(machine.cycle()).is_multiple_of(FRAMES_BETWEEN_TRIALS);
        if !is_due || !(cassette.has_more(counter) || self.is_playing()) {
            return;
        }

        let last_heard = self.state.deck.last_heard;
        if !is_waiting_for_key && is_listening(machine) {
            self.state.deck.last_heard = counter;
            if !self.is_playing() {
                self.move_tape(counter, true, &mut machine.board);
            }
        } else if self.is_playing() && counter > last_heard + PATIENCE {
            // The last trial came just before the end of the file that was being read.
            let just_read =
                cassette.files.iter().map(|each| each.span.end).find(|end| (last_heard..counter).contains(end));
            self.move_tape(just_read.unwrap_or(last_heard), false, &mut machine.board);
        }
    }

    /// The firmware is about to read a byte, and would make one out of silence. So a stopped tape starts in tone.
    pub(super) fn play_next_byte(&mut self, machine: &mut Machine) {
        let counter = self.counter(machine.cycle());
        let Some(cassette) = self.cassette.as_ref().filter(|_| self.has_motor() && !self.is_playing()) else { return };
        if let Some(byte) = cassette.has_more(counter).then(|| cassette.next_byte(counter)).flatten() {
            self.state.deck.last_heard = byte;
            self.move_tape(counter.max(byte.saturating_sub(LEAD_IN)), true, &mut machine.board);
        }
    }

    /// Whether the deck starts and stops by itself. It leaves the input to a microphone, unless it is to be heard.
    pub(super) fn has_motor(&self) -> bool {
        !self.state.deck.by_hand && (self.state.real_tape || !self.has_microphone())
    }
}

fn is_listening(machine: &Machine) -> bool {
    let [mut in_silence, mut in_tone] = [(); 2].map(|()| {
        let mut copy = Box::new(machine.clone());
        copy.board.set_options(Options::default());
        copy.board.silence_tape();
        copy
    });
    for edge in 1..TRIAL_CYCLES / TONE_HALF_CYCLE {
        in_tone.board.play_level(machine.cycle() + edge * TONE_HALF_CYCLE, edge % 2 == 1, false);
    }
    (0..TRIAL_CYCLES).any(|_| in_silence.make_cycle().address != in_tone.make_cycle().address)
}
