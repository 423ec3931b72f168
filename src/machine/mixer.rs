//! The mixer: it sums any number of voices, each given as the steps in its level, into band-limited samples with no DC.

use std::f64::consts::PI;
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
/// The level has this many more bits than a sample.
const FRACTION_BITS: u32 = 10;
/// A step of height 1 is 64 in the samples.
const HEIGHT_BITS: u32 = 6;
/// The level leaks away by this part in each sample, which cuts off at 15 Hz.
const LEAK: i32 = 512;

/// For each phase, how much of a step falls in each sample: a sinc under a Blackman window.
static STEPS: LazyLock<[[i32; TAPS]; PHASES as usize]> = LazyLock::new(|| {
    std::array::from_fn(|phase| {
        let impulse: [f64; TAPS] = std::array::from_fn(|tap| {
            let time = tap as f64 + 1.0 - phase as f64 / PHASES as f64 - TAPS as f64 / 2.0;
            let (angle, turn) = (2.0 * PI * CUT_OFF * time, 2.0 * PI * time / TAPS as f64);
            let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
            sinc * (0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos())
        });
        let scale = f64::from(1 << STEP_BITS) / impulse.iter().sum::<f64>();
        let mut step = impulse.map(|value| (value * scale).round() as i32);
        step[TAPS / 2] += (1 << STEP_BITS) - step.iter().sum::<i32>();
        step
    })
});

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
        if !self.is_on {
            return;
        }
        let position = cycle * SAMPLES;
        let first = (position / PHASES).saturating_sub(self.next_sample) as usize;
        if self.changes.len() < first + TAPS {
            self.changes.resize(first + TAPS, 0);
        }
        for (change, &part) in self.changes[first..].iter_mut().zip(&STEPS[(position % PHASES) as usize]) {
            *change = change.wrapping_add((part * height) >> (STEP_BITS - FRACTION_BITS - HEIGHT_BITS));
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
                (level / (1 << FRACTION_BITS)) as i16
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
            let angle = 2.0 * PI * hertz * index as f64 / f64::from(SAMPLE_RATE);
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
    fn a_level_at_rest_dies_away_to_nothing() {
        let samples = square_wave(1_000_000);
        assert_eq!(samples.len(), 96_000);
        assert!(samples[30] > 11_000);
        assert!(samples[12_000..].iter().all(|&sample| sample == 0));
    }
}
