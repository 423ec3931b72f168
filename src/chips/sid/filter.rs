//! The filter's registers, and the two-pole state-variable filter that they tune.
//!
//! All of it is in integers, so that a saved state goes on in the same way on every host.

use crate::chips::saved_fields;

// The bits of MODE_VOL.
const VOLUME: u8 = 0x0F;
const LOW_PASS: u8 = 0x10;
const BAND_PASS: u8 = 0x20;
const HIGH_PASS: u8 = 0x40;
const VOICE_3_OFF: u8 = 0x80;

/// The bits after the point in a coefficient.
const POINT: u32 = 20;
const ONE: i64 = 1 << POINT;
const PI: i64 = (std::f64::consts::PI * ONE as f64) as i64;
/// 1/Q in 1,024ths, where Q is 2 to the power (resonance - 4) / 8.
const DAMPING: [i64; 16] = [1448, 1328, 1218, 1117, 1024, 939, 861, 790, 724, 664, 609, 558, 512, 470, 431, 395];
/// A charge that is less than a third of the least step of the output.
const INAUDIBLE: u64 = 1 << 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub cut_off: u16,
    pub res_filt: u8,
    pub mode_vol: u8,
}

saved_fields!(Filter { cut_off, res_filt, mode_vol });

/// The registers, as the numbers that filtering needs.
pub struct Tuning {
    /// The gain of each integrator.
    gain: i64,
    feedback: i64,
    /// What solves the loop through both integrators, which has no delay in it.
    scale: i64,
    /// All ones for each output that is chosen: high, band and low.
    outputs: [i64; 3],
    pub volume: i64,
}

impl Filter {
    /// The data sheet's straight line, from 30 Hz to 12 kHz.
    pub fn hertz(&self) -> i64 {
        30 + i64::from(self.cut_off) * 58 / 10
    }

    pub fn resonance(&self) -> u8 {
        self.res_filt >> 4
    }

    pub fn volume(&self) -> u8 {
        self.mode_vol & VOLUME
    }

    /// Whether this voice, counted from 0, goes through the filter.
    pub fn takes(&self, voice: usize) -> bool {
        self.res_filt >> voice & 1 != 0
    }

    pub(super) fn is_heard(&self, voice: usize) -> bool {
        self.volume() > 0 && (self.takes(voice) || voice != 2 || self.mode_vol & VOICE_3_OFF == 0)
    }

    /// For a filter that is run this many times a second.
    pub(super) fn tuning(&self, rate: i64) -> Tuning {
        let angle = PI * self.hertz() / rate;
        // The angle's tangent, which is small enough for two terms of its series.
        let gain = angle + times(times(angle, angle), angle) / 3;
        let feedback = gain + DAMPING[usize::from(self.resonance())] * (ONE / 1024);
        let outputs = [HIGH_PASS, BAND_PASS, LOW_PASS].map(|bit| -i64::from(self.mode_vol & bit != 0));
        let scale = ONE * ONE / (ONE + times(gain, feedback));
        Tuning { gain, feedback, scale, outputs, volume: self.volume().into() }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.cut_off < 1 << 11
    }
}

/// The charge on the filter's two capacitors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Integrators {
    pub band: i64,
    pub low: i64,
}

saved_fields!(Integrators { band, low });

impl Integrators {
    /// Filters one value by the trapezoidal rule, and gives the sum of the chosen outputs.
    #[inline(always)]
    pub fn filter(&mut self, input: i64, tuning: &Tuning) -> i64 {
        if input == 0 && self.band.unsigned_abs() | self.low.unsigned_abs() < INAUDIBLE {
            // Rounding might otherwise keep it ringing for ever.
            *self = Self::default();
            return 0;
        }
        let high = times(input - times(self.band, tuning.feedback) - self.low, tuning.scale);
        let band = integrate(&mut self.band, times(high, tuning.gain));
        let low = integrate(&mut self.low, times(band, tuning.gain));
        (high & tuning.outputs[0]) + (band & tuning.outputs[1]) + (low & tuning.outputs[2])
    }
}

/// Adds twice `half` to the charge, and gives what it was half way.
fn integrate(charge: &mut i64, half: i64) -> i64 {
    *charge += 2 * half;
    *charge - half
}

fn times(value: i64, coefficient: i64) -> i64 {
    (value * coefficient) >> POINT
}
