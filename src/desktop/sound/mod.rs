//! Plays the Atom's sound on the host, and reads the host's microphone.
//!
//! The wall clock paces the machine, not the sound device. Samples wait in a ring buffer, and the device's thread
//! adjusts its resampling ratio to keep that at a steady level. So a missing or slow device never stalls the machine.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
#[cfg_attr(not(feature = "sound"), path = "no_device.rs")]
mod device;
#[cfg(feature = "sound")]
mod resampler;

use atom::frontend::pace::FRAME;

pub use device::Input;
use device::Output;

/// Samples a second from the emulator.
pub const RATE: u32 = atom::emulator::SAMPLE_RATE;

pub const SAMPLES_PER_TICK: f64 = RATE as f64 * FRAME.as_secs_f64();

/// The coefficient of the one-pole filter that fades to silence or to a new volume, in about 4 ms.
const FADE: f32 = 0.995;

/// An open device costs more than the machine does at its prompt, so it is closed after this many ticks there.
const TICKS_BEFORE_SUSPENDING: u32 = 60;

const NO_DEVICE: &str = "there is no sound device, so the Atom is silent";

pub struct Speaker {
    pub output: Output,
    mixer: Mixer,
    idle_ticks: u32,
}

impl Speaker {
    /// Returns at once; the device is opened in the background.
    pub fn open() -> Self {
        Self { output: Output::open(), mixer: Mixer::default(), idle_ticks: 0 }
    }

    /// Says, once a tick, whether the machine could make a sound before the user next types.
    pub fn set_needed(&mut self, is_needed: bool) {
        self.idle_ticks = if is_needed || self.mixer.last != 0.0 { 0 } else { self.idle_ticks.saturating_add(1) };
        self.output.set_suspended(self.idle_ticks >= TICKS_BEFORE_SUSPENDING);
    }

    /// Plays samples that the machine made at `speed` times true speed, at a volume from 0 to 100.
    pub fn play(&mut self, samples: &[i16], speed: f64, volume: u8) {
        self.mixer.play(samples, speed, volume, |sample| self.output.push(sample));
    }

    /// Plays a tick of silence, which keeps the ring at its level while the machine is not heard.
    pub fn play_silence(&mut self) {
        self.mixer.play_silence(|sample| self.output.push(sample));
    }
}

/// Sets the volume and the pitch, and joins sound to silence without a click.
#[derive(Default)]
struct Mixer {
    gain: f32,
    last: f32,
    /// Output samples that are due. The fraction carries over.
    due: f64,
    sum: f32,
    summed: u32,
}

impl Mixer {
    fn play(&mut self, samples: &[i16], speed: f64, volume: u8, mut out: impl FnMut(f32)) {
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

    fn play_silence(&mut self, mut out: impl FnMut(f32)) {
        self.gain = 0.0;
        self.due += SAMPLES_PER_TICK;
        while self.due >= 1.0 {
            self.due -= 1.0;
            self.last = fade(self.last, 0.0);
            out(self.last);
        }
    }
}

/// One sample's step towards `to`. It snaps to it in the end, because denormal numbers are slow.
fn fade(from: f32, to: f32) -> f32 {
    if (from - to).abs() < 1e-9 { to } else { to + (from - to) * FADE }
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
