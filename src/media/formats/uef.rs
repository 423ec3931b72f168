//! UEF images: chunks that stand for tone, bytes and silence.

use std::collections::BTreeMap;

use super::{Recording, cut_in_header, is_padding, little_endian};
use crate::media::cassette::{Baud, FileDecoder, Framer, Framing, Modulator, Segment};
use crate::media::text::counted;
use crate::media::{Error, Warning};

pub const MAGIC: &[u8] = b"UEF File!\0";
const VERSION: [u8; 2] = [10, 0];

const ORIGIN: u16 = 0x0000;
const BYTES: u16 = 0x0100;
const BITS: u16 = 0x0102;
const FRAMED_BYTES: u16 = 0x0104;
const TONE: u16 = 0x0110;
const TONE_WITH_BYTE: u16 = 0x0111;
const SILENT_CYCLES: u16 = 0x0112;
const BASE_FREQUENCY: u16 = 0x0113;
const CYCLES: u16 = 0x0114;
const PHASE: u16 = 0x0115;
const SILENT_SECONDS: u16 = 0x0116;
const BAUD: u16 = 0x0117;
const POSITION_MARKER: u16 = 0x0120;
const TAPE_SET: u16 = 0x0130;
const TAPE_SIDE: u16 = 0x0131;

const PLAIN: Framing = Framing { extra_cycle: false, ..Framing::ATOM };
/// Eight bits, no parity, and one stop bit with an extra cycle.
const ATOM_FRAMING: [u8; 3] = [8, b'N', 0xFF];
/// A real tape has a few odd cycles where the recorder was started. More pulses than this stand for data.
const MOST_ODD_PULSES: usize = 1000;

pub fn read(bytes: &[u8], keep_signal: bool) -> Result<Recording, Error> {
    let mut rest = bytes.get(MAGIC.len() + VERSION.len()..).ok_or_else(|| cut_in_header("UEF"))?;
    let padding = rest.iter().rev().take_while(|&&byte| is_padding(byte)).count();
    let (decoder, framer) = Default::default();
    let mut player = Player { modulator: Modulator::new(keep_signal), decoder, framer };
    let (mut is_cut, mut skipped) = (false, BTreeMap::new());
    while rest.len() > padding
        && let Some((header, after)) = rest.split_at_checked(6)
    {
        let (kind, length) = (little_endian(&header[..2]) as u16, little_endian(&header[2..]) as usize);
        is_cut = length > after.len();
        let body;
        (body, rest) = after.split_at(length.min(after.len()));
        if !player.play(kind, body)? && !body.is_empty() && !is_cut {
            *skipped.entry(kind).or_insert(0) += body.len();
        }
        player.modulator.check_limits()?;
    }
    let mut tape = player.decoder.finish(player.modulator.micros())?;
    tape.warnings.extend(skipped.into_iter().map(|(kind, length)| {
        let bytes = counted(length, "byte");
        Warning::new(format_args!("skipped {bytes} of UEF chunk &{kind:04X}, which cannot be read"))
    }));
    Ok(Recording { tape, signal: player.modulator.finish(), is_cut: is_cut || rest.len() > padding })
}

/// Turns chunks into a signal, and their bytes into files.
struct Player {
    modulator: Modulator,
    decoder: FileDecoder,
    framer: Framer,
}

impl Player {
    /// Returns whether the chunk was understood.
    fn play(&mut self, kind: u16, body: &[u8]) -> Result<bool, Error> {
        let word = |low: u8, high: u8| little_endian(&[low, high]);
        let modulator = &mut self.modulator;
        match (kind, body) {
            (BYTES, bytes) => self.play_bytes(bytes, PLAIN)?,
            (BITS, &[unused, ref bytes @ ..]) => self.play_bits(bytes, unused)?,
            (FRAMED_BYTES, &[bits, parity, stop, ref bytes @ ..]) => {
                let stop = stop as i8;
                let parity = b"EO".contains(&parity).then_some(parity == b'O');
                let (stop_bits, extra_cycle) = (stop.unsigned_abs(), stop < 0);
                self.play_bytes(bytes, Framing { data_bits: bits.clamp(1, 8), parity, stop_bits, extra_cycle })?;
            }
            (TONE, &[low, high, ..]) => modulator.cycles(true, word(low, high)),
            (TONE_WITH_BYTE, &[low, high, after_low, after_high, ..]) => {
                modulator.cycles(true, word(low, high));
                modulator.byte(0xAA, PLAIN);
                modulator.cycles(true, word(after_low, after_high));
            }
            (SILENT_CYCLES, &[low, high, ..]) => {
                modulator.silence(u64::from(word(low, high)) * 2 * u64::from(modulator.tone_pulse));
            }
            (SILENT_SECONDS, &[a, b, c, d, ..]) => {
                modulator.silence((f64::from(f32::from_le_bytes([a, b, c, d])) * 1e6) as u64);
            }
            (BASE_FREQUENCY, &[a, b, c, d, ..]) => match f32::from_le_bytes([a, b, c, d]) {
                hertz @ 100.0..=10_000.0 => modulator.tone_pulse = (250_000.0 / hertz).round() as u32,
                _ => return Ok(false),
            },
            (CYCLES, &[a, b, c, first, last, ref bits @ ..]) => {
                return self.play_cycles(bits, little_endian(&[a, b, c]) as usize, [first, last]);
            }
            (BAUD, &[low, high, ..]) => {
                modulator.baud = if word(low, high) == 1200 { Baud::Fast } else { Baud::Standard };
                return Ok([300, 1200].contains(&word(low, high)));
            }
            // These only describe the tape: its origin, its instructions, its inlay card and so on.
            (..BYTES | PHASE | POSITION_MARKER | TAPE_SET | TAPE_SIDE, _) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn play_bytes(&mut self, bytes: &[u8], framing: Framing) -> Result<(), Error> {
        bytes.iter().try_for_each(|&byte| {
            self.decoder.byte(self.modulator.byte(byte, framing));
            self.modulator.check_limits()
        })
    }

    /// The bits, lowest first, include the start and stop bits. `unused` should count its own eight, but may not.
    fn play_bits(&mut self, bytes: &[u8], unused: u8) -> Result<(), Error> {
        let count = (8 * bytes.len()).saturating_sub(unused.checked_sub(8).unwrap_or(unused).into());
        for index in 0..count {
            let is_one = bytes[index / 8] >> (index % 8) & 1 == 1;
            for _ in 0..self.modulator.baud.pulses_a_bit(is_one) {
                self.play_pulse(is_one)?;
            }
        }
        Ok(())
    }

    /// Each bit, highest first, is a short cycle or a long one. `P` in `ends` leaves out half of the first or the last.
    ///
    /// Returns false if they seem to be data, and hold no bytes.
    fn play_cycles(&mut self, bits: &[u8], count: usize, ends: [u8; 2]) -> Result<bool, Error> {
        let [before, after] = ends.map(|end| usize::from(end == b'P'));
        let (mut long_pulses, mut has_bytes) = (0, false);
        for cycle in (before..(2 * count.min(8 * bits.len())).saturating_sub(after)).map(|pulse| pulse / 2) {
            let is_short = bits[cycle / 8] << (cycle % 8) & 0x80 != 0;
            long_pulses += usize::from(!is_short);
            has_bytes |= self.play_pulse(is_short)?;
        }
        Ok(has_bytes || long_pulses <= MOST_ODD_PULSES)
    }

    /// Returns whether it has completed a byte.
    fn play_pulse(&mut self, is_short: bool) -> Result<bool, Error> {
        let start = self.modulator.micros();
        self.modulator.pulses(is_short, 1);
        self.modulator.check_limits()?;
        let byte = self.framer.pulse(is_short, start..self.modulator.micros(), self.modulator.baud);
        Ok(byte.inspect(|&byte| self.decoder.byte(byte)).is_some())
    }
}

pub fn write(segments: &[Segment]) -> Vec<u8> {
    let mut image = [MAGIC, &VERSION].concat();
    let mut chunk = |kind: u16, body: &[u8]| {
        image.extend(kind.to_le_bytes());
        image.extend((body.len() as u32).to_le_bytes());
        image.extend(body);
    };
    chunk(ORIGIN, b"atom\0");
    chunk(BAUD, &300u16.to_le_bytes());
    for segment in segments {
        match segment {
            Segment::Tone { cycles } => {
                for done in (0..*cycles).step_by(u16::MAX.into()) {
                    chunk(TONE, &u16::try_from(cycles - done).unwrap_or(u16::MAX).to_le_bytes());
                }
            }
            Segment::Bytes(bytes) => chunk(FRAMED_BYTES, &[&ATOM_FRAMING[..], bytes].concat()),
            Segment::Silence { micros } => chunk(SILENT_SECONDS, &(*micros as f32 / 1e6).to_le_bytes()),
        }
    }
    image
}
