//! Turns tone, bytes and silence into pulses.

use super::layout::{Segment, file_segments};
use super::{Baud, TONE_PULSE, TapeByte};
use crate::media::signal::{MICROSECONDS, Signal, SignalBuilder};
use crate::media::{AtomFile, Error, limits};

/// The bits that are sent for a byte, after its start bit.
#[derive(Clone, Copy)]
pub struct Framing {
    pub data_bits: u8,
    /// The parity bit of a byte with an even number of ones, if there is a parity bit.
    pub parity: Option<bool>,
    pub stop_bits: u8,
    pub extra_cycle: bool,
}

impl Framing {
    pub const ATOM: Self = Self { data_bits: 8, parity: None, stop_bits: 1, extra_cycle: true };
}

/// Adds up the length of the segments that it is given and, if asked to, builds their signal.
pub struct Modulator {
    /// Half a cycle of the tone, in microseconds.
    pub tone_pulse: u32,
    pub(in crate::media) baud: Baud,
    micros: u64,
    pulse_count: u64,
    /// Silence becomes part of the next pulse.
    silence: u64,
    signal: Option<SignalBuilder>,
}

impl Modulator {
    pub fn new(keep_signal: bool) -> Self {
        let signal = keep_signal.then(|| SignalBuilder::new(MICROSECONDS));
        Self { tone_pulse: TONE_PULSE, baud: Baud::Standard, micros: 0, pulse_count: 0, silence: 0, signal }
    }

    pub fn micros(&self) -> u64 {
        self.micros
    }

    /// Adds the segments, and returns when the last byte among them ends.
    pub fn play(&mut self, segments: &[Segment]) -> u64 {
        let mut end = self.micros;
        for segment in segments {
            match segment {
                Segment::Tone { cycles } => self.cycles(true, *cycles),
                Segment::Silence { micros } => self.silence(*micros),
                Segment::Bytes(bytes) => {
                    for &byte in bytes {
                        end = self.byte(byte, Framing::ATOM).end;
                    }
                }
            }
        }
        end
    }

    pub fn silence(&mut self, micros: u64) {
        self.micros = self.micros.saturating_add(micros);
        self.silence = self.silence.saturating_add(micros);
    }

    pub fn byte(&mut self, value: u8, framing: Framing) -> TapeByte {
        let start = self.micros;
        let value = value & (0xFF >> (8 - framing.data_bits));
        self.bit(false);
        for bit in 0..framing.data_bits {
            self.bit(value >> bit & 1 == 1);
        }
        if let Some(parity) = framing.parity {
            self.bit(parity ^ (value.count_ones() % 2 == 1));
        }
        self.cycles(true, u32::from(framing.stop_bits) * self.baud.cycles_a_bit());
        let end = self.micros;
        self.cycles(true, framing.extra_cycle.into());
        TapeByte { value, start, end }
    }

    fn bit(&mut self, one: bool) {
        self.pulses(one, self.baud.pulses_a_bit(one));
    }

    /// Adds whole cycles, low half first: of the tone if `short`, or else of half its frequency.
    pub fn cycles(&mut self, short: bool, count: u32) {
        self.pulses(short, 2 * count);
    }

    /// The same for half-cycles.
    pub fn pulses(&mut self, short: bool, count: u32) {
        if count == 0 {
            return;
        }
        let pulse = self.tone_pulse * if short { 1 } else { 2 };
        self.micros = self.micros.saturating_add(u64::from(pulse) * u64::from(count));
        self.pulse_count += u64::from(count);
        let silence = std::mem::take(&mut self.silence);
        if let Some(signal) = &mut self.signal {
            signal.push(silence + u64::from(pulse));
            signal.push_run(pulse, count - 1);
        }
    }

    /// Fails once the signal is too long.
    pub fn check_limits(&self) -> Result<(), Error> {
        limits::check_length(self.micros)?;
        limits::check_pulses(self.pulse_count, limits::PULSES)
    }

    pub fn finish(self) -> Option<Signal> {
        let mut signal = self.signal?;
        signal.push(self.silence);
        Some(signal.finish())
    }
}

/// The signal of files as an Atom would save them.
pub fn signal_of<'a>(files: impl IntoIterator<Item = &'a AtomFile>) -> Result<Signal, Error> {
    let mut modulator = Modulator::new(true);
    for file in files {
        modulator.play(&file_segments(file));
        modulator.check_limits()?;
    }
    Ok(modulator.finish().expect("the modulator keeps its signal"))
}
