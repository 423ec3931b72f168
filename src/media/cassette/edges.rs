//! Finds the edges in sampled sound, as the amplifier behind the Atom's cassette socket does.

use std::f64::consts::FRAC_1_SQRT_2;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, Type};

/// The filters run at about this rate or up to twice it. Slower sound is interpolated and faster sound averaged.
const WORKING_RATE: u32 = 22_050;
/// Any higher, and the filter would shift the phase of 1200 Hz against the tone enough to spoil bits at 1200 baud.
const LOWEST_HZ: f64 = 200.0;
const HIGHEST_HZ: f64 = 3400.0;
/// The two halves of a fourth-order Butterworth filter.
const BUTTERWORTH_Q: [f64; 2] = [0.541_196, 1.306_563];
/// How far past zero the signal must go to make an edge, as a share of its mean size.
const HYSTERESIS: f32 = 0.15;
/// The least hysteresis, as a share of full scale, so that the dither of digital silence makes no edges.
const FLOOR: f32 = 1e-4;
const LEVEL_SECONDS: f64 = 0.01;
/// A faint square wave. Without it the filters would decay in silence into denormal numbers, which are slow.
const ANTI_DENORMAL: [f32; 8] = [1e-9, 1e-9, 1e-9, 1e-9, -1e-9, -1e-9, -1e-9, -1e-9];

/// Turns sound from a recording or a microphone into the edges of a square wave that starts low.
///
/// It copes with offset, hum, hiss and any level, and keeps no more than a few samples.
#[derive(Debug, Clone)]
pub struct EdgeDetector {
    steps_a_sample: u32,
    samples_a_step: u32,
    sum: f32,
    summed: u32,
    filters: [DirectForm2Transposed<f32>; 3],
    step_micros: f64,
    steps: u64,
    previous: f32,
    /// When the filtered sound last crossed zero, in steps.
    crossing: f64,
    level: f32,
    level_gain: f32,
    high: bool,
}

impl EdgeDetector {
    /// A detector for `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        let rate = rate.max(1);
        let (steps_a_sample, samples_a_step) = (WORKING_RATE.div_ceil(rate), (rate / WORKING_RATE).max(1));
        let step_rate = f64::from(rate) * f64::from(steps_a_sample) / f64::from(samples_a_step);
        let [first, second] = BUTTERWORTH_Q.map(|q| section(Type::LowPass, HIGHEST_HZ / step_rate, q));
        Self {
            steps_a_sample,
            samples_a_step,
            sum: 0.0,
            summed: 0,
            filters: [first, second, section(Type::HighPass, LOWEST_HZ / step_rate, FRAC_1_SQRT_2)],
            step_micros: 1e6 / step_rate,
            steps: 0,
            previous: 0.0,
            crossing: 0.0,
            level: 0.0,
            level_gain: (1.0 / (LEVEL_SECONDS * step_rate)) as f32,
            high: false,
        }
    }

    /// Takes the next samples of one channel, from −1 to 1, and calls `edge` at each change of level.
    ///
    /// It is given the time of the change, in microseconds from the first sample ever fed. The first is a rise.
    pub fn feed(&mut self, samples: &[f32], mut edge: impl FnMut(u64)) {
        for &sample in samples {
            // One wild sample would otherwise stay in the filters for good.
            self.sum += if sample.abs() < 1e6 { sample } else { 0.0 };
            self.summed += 1;
            if self.summed == self.samples_a_step {
                // The low-pass filter fills in the steps between samples.
                let mut input = self.sum * self.steps_a_sample as f32 / self.samples_a_step as f32;
                (self.sum, self.summed) = (0.0, 0);
                for _ in 0..self.steps_a_sample {
                    self.step(std::mem::take(&mut input), &mut edge);
                }
            }
        }
    }

    /// How much sound has been fed, in microseconds.
    pub fn micros(&self) -> u64 {
        (self.steps as f64 * self.step_micros) as u64
    }

    /// The level after the last edge.
    pub fn is_high(&self) -> bool {
        self.high
    }

    #[inline]
    fn step(&mut self, input: f32, edge: &mut impl FnMut(u64)) {
        let input = input + ANTI_DENORMAL[self.steps as usize % ANTI_DENORMAL.len()];
        let value = self.filters.iter_mut().fold(input, |value, filter| filter.run(value));
        if (value < 0.0) != (self.previous < 0.0) {
            self.crossing = self.steps as f64 + f64::from(self.previous / (self.previous - value));
        }
        self.steps += 1;
        self.previous = value;
        self.level += (value.abs() - self.level) * self.level_gain;
        if (if self.high { -value } else { value }) > self.level * HYSTERESIS + FLOOR {
            self.high = !self.high;
            edge((self.crossing * self.step_micros) as u64);
        }
    }
}

/// A second-order filter section. The frequency is in cycles a step.
fn section(kind: Type<f64>, frequency: f64, q: f64) -> DirectForm2Transposed<f32> {
    let Coefficients { a1, a2, b0, b1, b2 } =
        Coefficients::from_normalized_params(kind, 2.0 * frequency, q).expect("it is far below the working rate");
    let [a1, a2, b0, b1, b2] = [a1, a2, b0, b1, b2].map(|coefficient| coefficient as f32);
    DirectForm2Transposed::new(Coefficients { a1, a2, b0, b1, b2 })
}
