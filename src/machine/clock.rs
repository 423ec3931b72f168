//! The two crystals. The CPU's cycle count is the machine's time; the display's dots are worked out from it.

use crate::chips::mc6847::{FLYBACK_DOT, FRAME_DOTS, LINE_DOTS};

/// CPU cycles in a second.
pub const SECOND: u64 = 1_000_000;

/// In this many cycles the display's crystal of 3.579545 MHz makes a whole number of dots.
const COMMON_CYCLES: u64 = 100_000;
const COMMON_DOTS: u64 = 715_909;

/// The cassette tone is the CPU's crystal divided by 1,664.
pub const TONE_HALF_CYCLE: u64 = 208;

/// The dots that have passed when this cycle begins.
#[inline]
pub fn dot_at(cycle: u64) -> u64 {
    cycle / COMMON_CYCLES * COMMON_DOTS + cycle % COMMON_CYCLES * COMMON_DOTS / COMMON_CYCLES
}

fn first_cycle_at(dot: u64) -> u64 {
    dot / COMMON_DOTS * COMMON_CYCLES + (dot % COMMON_DOTS * COMMON_CYCLES).div_ceil(COMMON_DOTS)
}

/// The number, from 0, of the frame that this cycle is in.
pub fn frame_at(cycle: u64) -> u64 {
    dot_at(cycle) / FRAME_DOTS
}

/// The first cycle of a frame.
pub fn frame_start(frame: u64) -> u64 {
    first_cycle_at(frame * FRAME_DOTS)
}

/// The line of the frame, and the dot of that line.
pub fn beam_at(cycle: u64) -> (u64, u64) {
    let dot = dot_at(cycle) % FRAME_DOTS;
    (dot / LINE_DOTS, dot % LINE_DOTS)
}

/// The display's FS pin, which is low during flyback.
#[derive(Clone, Copy)]
pub struct FieldSync {
    pub is_high: bool,
    /// The cycle in which it next changes.
    pub next_change: u64,
}

impl FieldSync {
    pub fn at(cycle: u64) -> Self {
        let dot = dot_at(cycle);
        let is_high = dot % FRAME_DOTS < FLYBACK_DOT;
        let change = dot - dot % FRAME_DOTS + if is_high { FLYBACK_DOT } else { FRAME_DOTS };
        Self { is_high, next_change: first_cycle_at(change) }
    }
}

pub fn tone_at(cycle: u64) -> bool {
    cycle / TONE_HALF_CYCLE % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_carrying_the_fraction_on_every_cycle() {
        let (mut fraction, mut line) = (0, 0);
        for cycle in 0..300_000 {
            assert_eq!((frame_at(cycle), beam_at(cycle).0), (line / 262, line % 262));
            assert_eq!(FieldSync::at(cycle).is_high, line % 262 < 230);
            assert!((frame_start(line / 262)..frame_start(line / 262 + 1)).contains(&cycle));
            fraction += 3_579_545;
            line += fraction / 228_000_000;
            fraction %= 228_000_000;
        }
    }
}
