//! Plays the Atom's sound on the host, and reads the host's microphone.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
#[cfg_attr(not(feature = "sound"), path = "no_device.rs")]
mod device;

use atom::frontend::sound::Mixer;

pub use device::Input;
use device::Output;

/// Samples a second from the emulator.
pub const RATE: u32 = atom::emulator::SAMPLE_RATE;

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
        self.idle_ticks = if is_needed || !self.mixer.is_silent() { 0 } else { self.idle_ticks.saturating_add(1) };
        self.output.set_suspended(self.idle_ticks >= TICKS_BEFORE_SUSPENDING);
    }

    pub fn play(&mut self, samples: &[i16], speed: f64, volume: u8) {
        self.mixer.play(samples, speed, volume, |sample| self.output.push(sample));
    }

    pub fn play_silence(&mut self) {
        self.mixer.play_silence(|sample| self.output.push(sample));
    }
}
