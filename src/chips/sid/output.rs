//! The way out: the voices are averaged down from 1 MHz to one value a tick, filtered, and scaled by the volume.

use std::ops::Range;

use super::filter::{Integrators, Tuning};
use crate::chips::saved_fields;

/// The cycles in a tick.
const TICK: u64 = 10;
/// Ticks in a second.
pub const RATE: i64 = 1_000_000 / TICK as i64;
/// An average drops this many bits, to leave room for the filter's products.
const SPARE_BITS: u32 = 12;
/// The span of one voice at its loudest in a 16-bit sample, at which three with resonance still fit.
const VOICE_SPAN: i64 = 7_350;
/// The same before it is scaled: a 24-bit wave, by the envelope, the weights of an average and the volume.
const UNSCALED_SPAN: i64 = (1 << (24 - SPARE_BITS)) * 255 * (TICK * TICK) as i64 * 15;

/// A signal that changes by the same amount in every cycle.
#[derive(Clone, Copy, Default)]
pub struct Ramp {
    pub level: i64,
    pub slope: i64,
}

/// An average over two ticks, whose weights rise and fall in a triangle. That has a double null at each multiple of
/// the tick rate, which is just where harmonics would fold back from into what can be heard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Average {
    /// The weighted sum that ends with this tick, and the one that ends with the next.
    this: i64,
    next: i64,
}

saved_fields!(Average { this, next });

impl Average {
    /// Takes in `count` cycles of a ramp, from cycle `first` of the tick, and moves the ramp on.
    #[inline(always)]
    fn add(&mut self, ramp: &mut Ramp, first: i64, count: i64) {
        // The sums of 0 to count - 1, and of their squares.
        let numbers = count * (count - 1) / 2;
        let squares = numbers * (2 * count - 1) / 3;
        let sum = ramp.level * count + ramp.slope * numbers;
        let rising = sum * first + ramp.level * numbers + ramp.slope * squares;
        self.this += sum * TICK as i64 - rising;
        self.next += rising;
        ramp.level += ramp.slope * count;
    }

    fn end_tick(&mut self) -> i64 {
        let sum = self.this;
        (self.this, self.next) = (self.next, 0);
        sum >> SPARE_BITS
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Output {
    direct: Average,
    filtered: Average,
    integrators: Integrators,
    /// The sum of the steps that have been given out.
    level: i32,
}

saved_fields!(Output { direct, filtered, integrators, level });

impl Output {
    /// `paths` are what goes past the filter and what goes into it, from the first of these cycles.
    pub fn play(&mut self, cycles: Range<u64>, mut paths: [Ramp; 2], tuning: &Tuning, step: &mut impl FnMut(u64, i16)) {
        let Range { start: mut now, end } = cycles;
        let into_tick = now % TICK;
        if into_tick > 0 {
            let count = (TICK - into_tick).min(end - now);
            self.add(&mut paths, into_tick, count);
            now += count;
            if into_tick + count == TICK {
                self.end_tick(now, tuning, step);
            }
        }
        let is_flat = paths[0].slope == 0 && paths[1].slope == 0;
        while end - now >= TICK {
            let before = is_flat.then_some(*self);
            self.add(&mut paths, 0, TICK);
            now += TICK;
            self.end_tick(now, tuning, step);
            if before == Some(*self) {
                // It has settled, so no more ticks of this would change anything.
                now = end - (end - now) % TICK;
            }
        }
        self.add(&mut paths, 0, end - now);
    }

    /// Whether its values are small enough for no sum to overflow. Those of a real run are far smaller.
    pub fn is_valid(&self) -> bool {
        let sums = [self.direct.this, self.direct.next, self.filtered.this, self.filtered.next];
        let mut values =
            sums.map(|sum| sum >> SPARE_BITS).into_iter().chain([self.integrators.band, self.integrators.low]);
        values.all(|value| value.unsigned_abs() < 1 << 36)
    }

    #[inline(always)]
    fn add(&mut self, [direct, filtered]: &mut [Ramp; 2], first: u64, count: u64) {
        self.direct.add(direct, first as i64, count as i64);
        self.filtered.add(filtered, first as i64, count as i64);
    }

    #[inline(always)]
    fn end_tick(&mut self, now: u64, tuning: &Tuning, step: &mut impl FnMut(u64, i16)) {
        let total = self.direct.end_tick() + self.integrators.filter(self.filtered.end_tick(), tuning);
        let level = total * tuning.volume / (UNSCALED_SPAN / VOICE_SPAN);
        let height = (level - i64::from(self.level)).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        if height != 0 {
            self.level += i32::from(height);
            step(now, height);
        }
    }
}
