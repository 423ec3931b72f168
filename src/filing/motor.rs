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
/// This much at the end of a tape is only the silence after its last file.
const RUN_OUT: u64 = 5 * SECOND / 2;

impl Filing {
    /// Called as each frame begins.
    pub fn work_motor(&mut self, machine: &mut Machine, is_waiting_for_key: bool) {
        let Some(cassette) = &self.cassette else { return };
        let counter = self.counter(machine.cycle());
        let last_file_end = cassette.files.last().map_or(0, |last| last.span.end);
        let has_more =
            counter < last_file_end || counter + if last_file_end > 0 { RUN_OUT } else { 0 } < cassette.micros;
        let is_due = clock::frame_at(machine.cycle()).is_multiple_of(FRAMES_BETWEEN_TRIALS);
        if !is_due || self.state.deck.by_hand || self.live_input || !(has_more || self.is_playing()) {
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
