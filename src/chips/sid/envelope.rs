//! A voice's envelope: an 8-bit level that moves by one at a time.

use serde::{Deserialize, Serialize};

use crate::chips::saved_fields;

/// The cycles in a step, at each rate.
const PERIODS: [u64; 16] = [9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1_954, 3_126, 3_907, 11_720, 19_532, 31_251];
const COUNTER_RANGE: u64 = 1 << 15;
/// Sustain value 15 is level 255.
const SUSTAIN_SCALE: u8 = 17;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Attack,
    /// This includes the sustain, at which it stops.
    Decay,
    #[default]
    Release,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Envelope {
    pub attack_decay: u8,
    pub sustain_release: u8,
    pub stage: Stage,
    pub level: u8,
    /// The cycles since the last step.
    counter: u64,
    /// The steps made towards the next fall.
    steps: u64,
}

saved_fields!(Envelope { attack_decay, sustain_release, stage, level, counter, steps });

impl Envelope {
    pub(super) fn set_gate(&mut self, is_on: bool) {
        if !is_on {
            self.stage = Stage::Release;
        } else if self.stage == Stage::Release {
            self.stage = Stage::Attack;
        }
    }

    /// The cycles until the level next moves.
    pub(super) fn cycles_steady(&self) -> u64 {
        match self.stage {
            Stage::Attack => self.cycles_to_step(),
            _ if self.is_at_rest() => u64::MAX,
            _ => self.cycles_to_step() + (self.steps_in_a_fall() - 1 - self.steps) * self.period(),
        }
    }

    pub(super) fn advance(&mut self, mut cycles: u64) {
        while let Some(left) = cycles.checked_sub(self.cycles_to_step()) {
            (cycles, self.counter) = (left, 0);
            if self.is_at_rest() {
                self.steps = (self.steps + 1 + cycles / self.period()) % self.steps_in_a_fall();
                cycles %= self.period();
            } else {
                self.step();
            }
        }
        self.counter = (self.counter + cycles) % COUNTER_RANGE;
    }

    pub(super) fn is_valid(&self) -> bool {
        self.counter < COUNTER_RANGE && self.steps < self.steps_in_a_fall()
    }

    fn step(&mut self) {
        if self.stage == Stage::Attack {
            (self.level, self.steps) = (self.level.saturating_add(1), 0);
            self.stage = if self.level == u8::MAX { Stage::Decay } else { Stage::Attack };
        } else if self.steps + 1 == self.steps_in_a_fall() {
            (self.level, self.steps) = (self.level - 1, 0);
        } else {
            self.steps += 1;
        }
    }

    #[inline(always)]
    fn is_at_rest(&self) -> bool {
        match self.stage {
            Stage::Attack => false,
            Stage::Decay => self.level == 0 || self.level == (self.sustain_release >> 4) * SUSTAIN_SCALE,
            Stage::Release => self.level == 0,
        }
    }

    #[inline(always)]
    fn period(&self) -> u64 {
        PERIODS[usize::from(match self.stage {
            Stage::Attack => self.attack_decay >> 4,
            Stage::Decay => self.attack_decay & 0x0F,
            Stage::Release => self.sustain_release & 0x0F,
        })]
    }

    /// A step needs the counter to equal the period. After a change to a faster rate it may be past that, and must go
    /// all the way round: tunes are written around this delay.
    #[inline(always)]
    fn cycles_to_step(&self) -> u64 {
        (self.period() + COUNTER_RANGE - 1 - self.counter) % COUNTER_RANGE + 1
    }

    /// Falls get slower as the level drops, which is roughly exponential.
    fn steps_in_a_fall(&self) -> u64 {
        match self.level {
            0 | 94.. => 1,
            55.. => 2,
            27.. => 4,
            15.. => 8,
            7.. => 16,
            1.. => 30,
        }
    }
}
