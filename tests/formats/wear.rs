//! A worn-out cassette recorder: turns a signal into a WAV file with seeded faults.

use std::f64::consts::{SQRT_2, TAU};

use atom::media::Signal;

use crate::support::{WavFormat, edges, wav};

#[derive(Debug, Clone, Copy)]
pub struct Wear {
    pub rate: u32,
    /// The signal's peak, as a share of full scale; negative inverts it. What follows are shares of this.
    pub level: f64,
    pub offset: f64,
    /// How far the level sinks, every three seconds.
    pub fading: f64,
    pub hum: f64,
    /// The root mean square of the hiss, as a share of the tone's.
    pub hiss: f64,
    pub cut_off_hz: f64,
    pub speed: f64,
    pub wow: f64,
    pub flutter: f64,
    /// When, in seconds, the signal is lost for a tenth of a second.
    pub dropout: Option<f64>,
    pub seed: u64,
}

pub const NEW: Wear = Wear {
    rate: 22_050,
    level: 0.3,
    offset: 0.0,
    fading: 0.0,
    hum: 0.0,
    hiss: 0.0,
    cut_off_hz: 3600.0,
    speed: 1.0,
    wow: 0.0,
    flutter: 0.0,
    dropout: None,
    seed: 1,
};

/// 14 dB below the signal.
pub const LOUD_HISS: f64 = 0.2;

impl Wear {
    /// Samples from −1 to 1.
    pub fn play(&self, signal: &Signal) -> Vec<f64> {
        let edges = edges(signal);
        let steps = 96_000_u32.div_ceil(self.rate);
        let step_seconds = 1.0 / f64::from(self.rate * steps);
        let (mut next_edge, mut tape_seconds) = (0, 0.0);
        // A two-pole low-pass filter.
        let (mut low, mut band, gain) = (0.0, 0.0, TAU * self.cut_off_hz * step_seconds);
        let tone = 4.0 / std::f64::consts::PI / (2400.0 / self.cut_off_hz).powi(2).hypot(1.0) / SQRT_2;
        let mut random = self.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
        let mut samples = Vec::new();
        while next_edge < edges.len() {
            let seconds = samples.len() as f64 / f64::from(self.rate);
            let wave = |size: f64, hertz: f64| if size == 0.0 { 0.0 } else { size * (TAU * hertz * seconds).sin() };
            let speed = self.speed * (1.0 + wave(self.wow, 1.3) + wave(self.flutter, 23.0));
            for _ in 0..steps {
                tape_seconds += step_seconds * speed;
                next_edge += edges[next_edge..].iter().take_while(|&&edge| edge as f64 <= tape_seconds * 1e6).count();
                low += gain * band;
                band += gain * (if next_edge % 2 == 1 { 1.0 } else { -1.0 } - low - SQRT_2 * band);
            }
            let is_lost = self.dropout.is_some_and(|start| (start..start + 0.1).contains(&seconds));
            let strength = if is_lost { 0.0 } else { 1.0 - self.fading / 2.0 + wave(self.fading / 2.0, 1.0 / 3.0) };
            let hiss = self.hiss * tone * gaussian(&mut random);
            samples.push(self.level * (low * strength + self.offset + wave(self.hum, 50.0) + hiss));
        }
        samples
    }

    /// A mono WAV file of 16 bits.
    pub fn record(&self, signal: &Signal) -> Vec<u8> {
        let data: Vec<u8> =
            self.play(signal).iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
        wav(WavFormat { tag: 1, channels: 1, rate: self.rate, bits: 16 }, &data)
    }
}

/// The sum of eight uniform bytes from a xorshift generator, scaled to a deviation of 1.
fn gaussian(state: &mut u64) -> f64 {
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    (state.to_le_bytes().map(f64::from).iter().sum::<f64>() - 1020.0) / 209.0
}
