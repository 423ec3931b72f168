//! The mixer: it sums any number of voices, each given as the steps in its level, into band-limited samples with no DC.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::chips::saved_fields;

/// Samples in a second of sound.
pub const SAMPLE_RATE: u32 = 48_000;

/// Six samples take exactly 125 cycles, so an edge falls at one of 125 places between two samples.
const SAMPLES: u64 = 6;
const PHASES: u64 = 125;
const TAPS: usize = 32;
/// As a fraction of the sample rate: 19 kHz.
const CUT_OFF: f64 = 0.4;
const STEP_BITS: u32 = 20;
const FINE_STEP_BITS: u32 = 15;
/// The level has this many more bits than a sample.
const FRACTION_BITS: u32 = 10;
/// A step of height 1 is 64 in the samples.
const HEIGHT_BITS: u32 = 6;
/// The level leaks away by this part in each sample, which cuts off at 15 Hz.
const LEAK: i32 = 512;

static STEPS: LazyLock<[[i32; TAPS]; PHASES as usize]> =
    LazyLock::new(|| std::array::from_fn(|phase| band_limited_step(phase, STEP_BITS)));
/// The host multiplies 16-bit numbers twice as fast, which matters for a voice that never stands still.
static FINE_STEPS: LazyLock<[[i16; TAPS]; PHASES as usize]> =
    LazyLock::new(|| std::array::from_fn(|phase| band_limited_step(phase, FINE_STEP_BITS).map(|part| part as i16)));

/// How much of a step of `1 << bits` falls in each sample: a sinc under a Blackman window.
fn band_limited_step(phase: usize, bits: u32) -> [i32; TAPS] {
    let impulse: [f64; TAPS] = std::array::from_fn(|tap| {
        let time = tap as f64 + 1.0 - phase as f64 / PHASES as f64 - TAPS as f64 / 2.0;
        let sinc = if time == 0.0 { 1.0 } else { sine(CUT_OFF * time) / (TAU * CUT_OFF * time) };
        let cosine = sine(time / TAPS as f64 + 0.25);
        sinc * (0.42 + 0.5 * cosine + 0.08 * (2.0 * cosine * cosine - 1.0))
    });
    let scale = f64::from(1 << bits) / impulse.iter().sum::<f64>();
    let mut step = impulse.map(|value| (value * scale).round() as i32);
    step[TAPS / 2] += (1 << bits) - step.iter().sum::<i32>();
    step
}

/// The sine of a number of turns, by its series. Hosts differ in the last bit of `sin`, and saved states must not.
fn sine(turns: f64) -> f64 {
    let angle = TAU * (turns - turns.round());
    angle * (1..=12).rev().fold(1.0, |rest, term| 1.0 - rest * angle * angle / f64::from(2 * term * (2 * term + 1)))
}

#[derive(Clone, Default)]
pub struct Mixer {
    /// If not, time passes in silence and no samples are made.
    pub is_on: bool,
    /// The number, from switch-on, of the next sample to be made.
    next_sample: u64,
    /// The change of level in that sample and those after it.
    changes: Vec<i32>,
    level: i32,
}

saved_fields!(Mixer { changes, level, .. });

impl Mixer {
    /// Moves a voice's level in this cycle by `height`. The full range of a sample is a height of 1,024.
    pub fn add_step(&mut self, cycle: u64, height: i32) {
        if self.is_on {
            self.spread(cycle, &STEPS, |part| (part * height) >> (STEP_BITS - FRACTION_BITS - HEIGHT_BITS));
        }
    }

    /// The same for a height on the scale of the samples.
    #[inline(always)]
    pub fn add_fine_step(&mut self, cycle: u64, height: i16) {
        const SHIFT: u32 = FINE_STEP_BITS - FRACTION_BITS;
        if self.is_on {
            // It rounds, since the errors of so many steps would add up to an offset.
            self.spread(cycle, &FINE_STEPS, |part| (i32::from(part) * i32::from(height) + (1 << SHIFT) / 2) >> SHIFT);
        }
    }

    /// Adds each part of a step in this cycle, scaled, to the change in its sample.
    #[inline(always)]
    fn spread<T: Copy>(&mut self, cycle: u64, steps: &[[T; TAPS]; PHASES as usize], scale: impl Fn(T) -> i32) {
        let position = cycle * SAMPLES;
        let first = (position / PHASES).saturating_sub(self.next_sample) as usize;
        if self.changes.len() < first + TAPS {
            self.changes.resize(first + TAPS, 0);
        }
        let parts = &steps[(position % PHASES) as usize];
        // From a copy, the host's loop is unrolled, and is a quarter faster. WebAssembly would only pay for the copy.
        #[cfg(not(target_family = "wasm"))]
        let parts = &{ *parts };
        for (change, &part) in self.changes[first..first + TAPS].iter_mut().zip(parts) {
            *change = change.wrapping_add(scale(part));
        }
    }

    /// Adds the samples up to this cycle to `samples`.
    pub fn make_samples(&mut self, cycle: u64, samples: &mut Vec<i16>) {
        let count = (cycle * SAMPLES / PHASES - self.next_sample) as usize;
        self.resume_at(cycle);
        if !self.is_on {
            self.changes.clear();
            self.level = 0;
        } else if self.changes.is_empty() && self.level / LEAK == 0 {
            samples.resize(samples.len() + count, 0);
        } else {
            self.changes.resize(self.changes.len().max(count), 0);
            let mut level = self.level;
            samples.extend(self.changes[..count].iter().map(|&change| {
                level = (level - level / LEAK).wrapping_add(change);
                (level / (1 << FRACTION_BITS)).clamp(i16::MIN.into(), i16::MAX.into()) as i16
            }));
            self.changes.drain(..count);
            self.level = level;
        }
    }

    /// Whether its steps reach no more than a second ahead. The tape, which is fed the earliest, is a frame ahead.
    pub fn is_valid(&self) -> bool {
        self.changes.len() <= SAMPLE_RATE as usize
    }

    /// Takes the samples before this cycle to have been made.
    pub fn resume_at(&mut self, cycle: u64) {
        self.next_sample = cycle * SAMPLES / PHASES;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square_wave(half_cycle: u64) -> Vec<i16> {
        let (mut mixer, mut samples) = (Mixer { is_on: true, ..Mixer::default() }, Vec::new());
        for edge in 0..1_000_000 / half_cycle {
            mixer.add_step(edge * half_cycle, if edge % 2 == 0 { 192 } else { -192 });
        }
        mixer.make_samples(2_000_000, &mut samples);
        samples
    }

    fn strength(samples: &[i16], hertz: f64) -> f64 {
        let (mut sine, mut cosine) = (0.0, 0.0);
        for (index, &sample) in samples[24_000..43_200].iter().enumerate() {
            let angle = TAU * hertz * index as f64 / f64::from(SAMPLE_RATE);
            sine += f64::from(sample) * angle.sin();
            cosine += f64::from(sample) * angle.cos();
        }
        sine.hypot(cosine)
    }

    #[test]
    fn harmonics_above_half_the_sample_rate_do_not_fold_back() {
        // The fifth, seventh and ninth harmonics of 5 kHz would come back at 23, 13 and 3 kHz.
        let samples = square_wave(100);
        for alias in [23_000.0, 13_000.0, 3_000.0] {
            assert!(strength(&samples, alias) < strength(&samples, 5_000.0) / 3_000.0, "{alias} Hz");
        }
    }

    #[test]
    fn fine_steps_are_in_the_units_of_the_samples_and_too_many_are_clipped() {
        let peak = |heights: &[i16]| {
            let (mut mixer, mut samples) = (Mixer { is_on: true, ..Mixer::default() }, Vec::new());
            for &height in heights {
                mixer.add_fine_step(7, height);
            }
            mixer.make_samples(1_000, &mut samples);
            samples[30]
        };
        assert!((960..1_000).contains(&peak(&[1_000])));
        assert_eq!([peak(&[30_000; 2]), peak(&[-30_000; 2])], [i16::MAX, i16::MIN]);
    }

    #[test]
    fn a_level_at_rest_dies_away_to_nothing() {
        let samples = square_wave(1_000_000);
        assert_eq!(samples.len(), 96_000);
        assert!(samples[30] > 11_000);
        assert!(samples[12_000..].iter().all(|&sample| sample == 0));
    }
}
