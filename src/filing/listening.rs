//! Finding out whether the machine is listening to its cassette input.

use crate::machine::clock::TONE_HALF_CYCLE;
use crate::machine::{Machine, Options};

/// Longer than a bit at 300 baud.
const TRIAL_CYCLES: u64 = 4_000;

/// A loader may be any code at all. So two copies of the machine are run for a moment, one hearing a tone and one
/// silence. If they take different paths, it is listening.
pub fn is_listening(machine: &Machine) -> bool {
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
