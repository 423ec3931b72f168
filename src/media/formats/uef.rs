//! UEF images: chunks that stand for tone, bytes and silence.

use super::{Recording, cut_in_header, little_endian};
use crate::media::cassette::{Baud, FileDecoder, Framing, Modulator, Segment};
use crate::media::{Error, limits};

pub const MAGIC: &[u8] = b"UEF File!\0";
const VERSION: [u8; 2] = [10, 0];

const ORIGIN: u16 = 0x0000;
const BYTES: u16 = 0x0100;
const FRAMED_BYTES: u16 = 0x0104;
const TONE: u16 = 0x0110;
const TONE_WITH_BYTE: u16 = 0x0111;
const SILENT_CYCLES: u16 = 0x0112;
const BASE_FREQUENCY: u16 = 0x0113;
const SECURITY_CYCLES: u16 = 0x0114;
const SILENT_SECONDS: u16 = 0x0116;
const BAUD: u16 = 0x0117;

const PLAIN: Framing = Framing { extra_cycle: false, ..Framing::ATOM };
/// Eight bits, no parity, and one stop bit with an extra cycle.
const ATOM_FRAMING: [u8; 3] = [8, b'N', 0xFF];

pub fn read(bytes: &[u8], keep_signal: bool) -> Result<Recording, Error> {
    let mut rest = bytes.get(MAGIC.len() + VERSION.len()..).ok_or_else(|| cut_in_header("UEF"))?;
    let (mut modulator, mut decoder) = (Modulator::new(keep_signal), FileDecoder::default());
    let mut is_cut = false;
    while let Some((header, after)) = rest.split_at_checked(6) {
        let length = little_endian(&header[2..]) as usize;
        is_cut = length > after.len();
        let body;
        (body, rest) = after.split_at(length.min(after.len()));
        play(little_endian(&header[..2]) as u16, body, &mut modulator, &mut decoder)?;
        limits::check_length(modulator.micros())?;
    }
    let tape = decoder.finish(modulator.micros())?;
    Ok(Recording { tape, signal: modulator.finish(), is_cut: is_cut || !rest.is_empty() })
}

/// A chunk of an unknown type, or too short for its type, is skipped.
fn play(kind: u16, body: &[u8], modulator: &mut Modulator, decoder: &mut FileDecoder) -> Result<(), Error> {
    let mut play_bytes = |bytes: &[u8], framing| {
        bytes.iter().try_for_each(|&byte| {
            decoder.byte(modulator.byte(byte, framing));
            limits::check_length(modulator.micros())
        })
    };
    let word = |low: u8, high: u8| little_endian(&[low, high]);
    match (kind, body) {
        (BYTES, bytes) => play_bytes(bytes, PLAIN)?,
        (FRAMED_BYTES, &[bits, parity, stop, ref bytes @ ..]) => {
            let stop = stop as i8;
            let parity = b"EO".contains(&parity).then_some(parity == b'O');
            let (stop_bits, extra_cycle) = (stop.unsigned_abs(), stop < 0);
            play_bytes(bytes, Framing { data_bits: bits.clamp(1, 8), parity, stop_bits, extra_cycle })?;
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
        (BASE_FREQUENCY, &[a, b, c, d, ..]) => {
            let hertz = f32::from_le_bytes([a, b, c, d]);
            if (100.0..=10_000.0).contains(&hertz) {
                modulator.tone_pulse = (250_000.0 / hertz).round() as u32;
            }
        }
        (SECURITY_CYCLES, &[a, b, c, _, _, ref bits @ ..]) => {
            let cycles = bits.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1));
            cycles.take(little_endian(&[a, b, c]) as usize).for_each(|short| modulator.cycles(short, 1));
        }
        (BAUD, &[low, high, ..]) => {
            modulator.baud = if word(low, high) == 1200 { Baud::Fast } else { Baud::Standard };
        }
        _ => {}
    }
    Ok(())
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
