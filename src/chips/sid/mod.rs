//! The SID, as the 8580: three voices, each an oscillator and an envelope, and one filter.
//!
//! The oscillators and envelopes are exact to the cycle, but are never clocked. Between two events, such as an edge of
//! a wave or a step of an envelope, a voice is a straight line, so time passes from event to event. While nothing is
//! heard there are no events.
//!
//! It leaves out the paddles, the external input, and the faults of the analogue parts: distortion, the DC offsets that
//! make the volume click, and the way in which mixed waves pull each other down.

mod envelope;
mod filter;
mod oscillator;
mod output;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use envelope::{Envelope, Stage};
pub use filter::Filter;
pub use oscillator::Oscillator;
use output::{Output, Ramp};

use crate::chips::saved_fields;

// The registers of a voice. The three voices are at 0, 7 and 14.
pub const FREQ_LO: u8 = 0;
pub const FREQ_HI: u8 = 1;
pub const PW_LO: u8 = 2;
pub const PW_HI: u8 = 3;
pub const CONTROL: u8 = 4;
pub const ATTACK_DECAY: u8 = 5;
pub const SUSTAIN_RELEASE: u8 = 6;
pub const VOICE_REGISTERS: u8 = 7;

pub const FC_LO: u8 = 21;
pub const FC_HI: u8 = 22;
pub const RES_FILT: u8 = 23;
pub const MODE_VOL: u8 = 24;
pub const POT_X: u8 = 25;
pub const POT_Y: u8 = 26;
pub const OSC3: u8 = 27;
pub const ENV3: u8 = 28;

/// The bit of the control register that belongs to the envelope. The others are the oscillator's.
const GATE: u8 = 0x01;
/// For how long the data pins keep the last byte written. It differs from chip to chip.
const FADE_CYCLES: u64 = 650_000;
/// The middle of a wave, on the scale of the phase.
const CENTRE: i64 = 0x80_0000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    pub oscillator: Oscillator,
    pub envelope: Envelope,
}

saved_fields!(Voice { oscillator, envelope });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sid {
    pub voices: [Voice; 3],
    pub filter: Filter,
    last_written: u8,
    cycles_to_fade: u64,
    output: Output,
}

saved_fields!(Sid { voices, filter, last_written, cycles_to_fade, output });

impl Sid {
    /// No read has an effect.
    pub fn read(&self, register: u8) -> u8 {
        match register {
            POT_X | POT_Y => 0xFF,
            OSC3 => (self.voices[2].oscillator.wave(self.source(2)) >> 4) as u8,
            ENV3 => self.voices[2].envelope.level,
            _ if self.cycles_to_fade > 0 => self.last_written,
            _ => 0,
        }
    }

    pub fn write(&mut self, register: u8, data: u8) {
        (self.last_written, self.cycles_to_fade) = (data, FADE_CYCLES);
        let filter = &mut self.filter;
        match register {
            ..FC_LO => self.write_voice(usize::from(register / VOICE_REGISTERS), register % VOICE_REGISTERS, data),
            FC_LO => filter.cut_off = filter.cut_off & !7 | u16::from(data & 7),
            FC_HI => filter.cut_off = filter.cut_off & 7 | u16::from(data) << 3,
            RES_FILT => filter.res_filt = data,
            MODE_VOL => filter.mode_vol = data,
            _ => {}
        }
    }

    /// The output is left to fall to rest, so that its steps still add up to nothing.
    pub fn reset(&mut self) {
        *self = Self { output: self.output, ..Self::default() };
    }

    /// Passes time with nobody listening.
    pub fn advance(&mut self, mut cycles: u64) {
        while cycles > 0 {
            self.output = Output::default();
            cycles -= self.advance_to_sync(cycles);
        }
    }

    /// Passes these cycles, and gives each step of the output, with its cycle, on the scale of a 16-bit sample.
    pub fn play(&mut self, mut cycles: Range<u64>, mut step: impl FnMut(u64, i16)) {
        let tuning = self.filter.tuning(output::RATE);
        while !cycles.is_empty() {
            let (paths, steady) = self.sum_voices();
            let start = cycles.start;
            cycles.start += self.advance_to_sync(steady.min(cycles.end - start));
            self.output.play(start..cycles.start, paths, &tuning, &mut step);
        }
    }

    /// Whether a chip could be in this state.
    pub fn is_valid(&self) -> bool {
        let voices = self.voices.iter().all(|voice| voice.oscillator.is_valid() && voice.envelope.is_valid());
        voices && self.filter.is_valid() && self.output.is_valid()
    }

    /// The oscillator that rings or synchronises this voice.
    fn source(&self, voice: usize) -> &Oscillator {
        &self.voices[(voice + 2) % 3].oscillator
    }

    fn write_voice(&mut self, voice: usize, register: u8, data: u8) {
        let wave = self.voices[voice].oscillator.wave(self.source(voice));
        let Voice { oscillator, envelope } = &mut self.voices[voice];
        match register {
            FREQ_LO => oscillator.frequency = oscillator.frequency & 0xFF00 | u16::from(data),
            FREQ_HI => oscillator.frequency = oscillator.frequency & 0xFF | u16::from(data) << 8,
            PW_LO => oscillator.width = oscillator.width & 0xF00 | u16::from(data),
            PW_HI => oscillator.width = oscillator.width & 0xFF | u16::from(data & 0x0F) << 8,
            CONTROL => {
                oscillator.set_control(data, wave);
                envelope.set_gate(data & GATE != 0);
            }
            ATTACK_DECAY => envelope.attack_decay = data,
            _ => envelope.sustain_release = data,
        }
    }

    /// What goes past the filter and what goes into it, and for how many cycles both keep to those lines.
    fn sum_voices(&self) -> ([Ramp; 2], u64) {
        let (mut paths, mut steady) = ([Ramp::default(); 2], u64::MAX);
        for (number, Voice { oscillator, envelope }) in self.voices.iter().enumerate() {
            if !self.filter.is_heard(number) {
                continue;
            }
            steady = steady.min(envelope.cycles_steady());
            if envelope.level > 0 {
                let (line, gain) = (oscillator.line(self.source(number)), i64::from(envelope.level));
                let path = &mut paths[usize::from(self.filter.takes(number))];
                path.level += (i64::from(line.level) - CENTRE) * gain;
                path.slope += i64::from(line.slope) * gain;
                steady = steady.min(line.cycles);
            }
        }
        (paths, steady)
    }

    /// Passes these cycles, or fewer if one oscillator restarts another before then, and says how many.
    fn advance_to_sync(&mut self, cycles: u64) -> u64 {
        let to_sync = [0, 1, 2].map(|voice| self.voices[voice].oscillator.cycles_to_sync(self.source(voice)));
        let cycles = to_sync.into_iter().fold(cycles, u64::min);
        for (voice, to_sync) in self.voices.iter_mut().zip(to_sync) {
            voice.oscillator.advance(cycles, cycles == to_sync);
            voice.envelope.advance(cycles);
        }
        self.cycles_to_fade = self.cycles_to_fade.saturating_sub(cycles);
        cycles
    }
}
