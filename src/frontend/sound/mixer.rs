//! The machine's samples as they are to be heard.

use super::fade::fade;
use crate::emulator::SAMPLE_RATE;
use crate::frontend::pace::FRAME;

pub const SAMPLES_PER_TICK: f64 = SAMPLE_RATE as f64 * FRAME.as_secs_f64();

/// Sets the volume and the pitch, and joins sound to silence without a click.
#[derive(Default)]
pub struct Mixer {
    gain: f32,
    last: f32,
    /// Output samples that are due. The fraction carries over.
    due: f64,
    sum: f32,
    summed: u32,
}

impl Mixer {
    /// Whether the last sound has died away.
    pub fn is_silent(&self) -> bool {
        self.last == 0.0
    }

    /// Takes samples that the machine made at `speed` times true speed, and a volume from 0 to 100.
    pub fn play(&mut self, samples: &[i16], speed: f64, volume: u8, mut out: impl FnMut(f32)) {
        // Loudness goes roughly with the square root of the level.
        let target = (f32::from(volume) / 100.0).powi(2) / 32768.0;
        for &sample in samples {
            self.sum += f32::from(sample);
            self.summed += 1;
            self.due += 1.0 / speed;
            if self.due >= 1.0 {
                let mean = std::mem::take(&mut self.sum) / std::mem::take(&mut self.summed) as f32;
                while self.due >= 1.0 {
                    self.due -= 1.0;
                    self.gain = fade(self.gain, target);
                    self.last = mean * self.gain;
                    out(self.last);
                }
            }
        }
    }

    /// Gives a tick of silence, which keeps the ring at its level while the machine is not heard.
    pub fn play_silence(&mut self, mut out: impl FnMut(f32)) {
        self.gain = 0.0;
        self.due += SAMPLES_PER_TICK;
        while self.due >= 1.0 {
            self.due -= 1.0;
            self.last = fade(self.last, 0.0);
            out(self.last);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_speed_fills_the_same_time() {
        for speed in [0.25, 1.0, 1.5, 8.0] {
            let mut count = 0;
            Mixer::default().play(&vec![0; (48_000.0 * speed) as usize], speed, 100, |_| count += 1);
            assert!((47_999..=48_000).contains(&count), "{speed}: {count}");
        }
    }

    #[test]
    fn starting_muting_and_pausing_make_no_click() {
        let (mut mixer, mut heard) = (Mixer::default(), vec![0.0]);
        for volume in [100, 0, 100] {
            mixer.play(&[16_384; 2_000], 1.0, volume, |sample| heard.push(sample));
        }
        mixer.play_silence(|sample| heard.push(sample));
        assert!(heard[2_000] > 0.49 && heard[4_000] < 0.001);
        assert!(heard.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.003));
    }
}
