//! Reads AIFF recordings, and those of AIFF-C that are not compressed.

use std::io::Read;

use super::pcm::{Container, Number, SampleLayout};
use super::{Recording, read_header};
use crate::media::Error;
use crate::media::error::fail;
use crate::media::text::printable;

const AIFF: Container = Container {
    format: "AIFF",
    length: u32::from_be_bytes,
    layout_chunk: b"COMM",
    layout,
    least_field_bytes: 18,
    sound_chunk: b"SSND",
};
/// The sound chunk begins with the length of some padding, and a block size that is of no use to a reader.
const PREAMBLE_BYTES: u32 = 8;

pub fn is_aiff(head: &[u8]) -> bool {
    head.starts_with(b"FORM") && matches!(head.get(8..12), Some(b"AIFF" | b"AIFC"))
}

/// `progress` is called now and then.
pub fn read(input: &mut dyn Read, keep_signal: bool, progress: &dyn Fn()) -> Result<Recording, Error> {
    let (layout, claimed) = AIFF.find_sound(input)?;
    let padding = big_endian(&read_header(input, PREAMBLE_BYTES as usize, AIFF.format)?[..4]);
    AIFF.skip(input, padding.into())?;
    layout.read(input, claimed.saturating_sub(PREAMBLE_BYTES + padding), keep_signal, progress)
}

fn layout(fields: &[u8]) -> Result<SampleLayout, Error> {
    let [channels, bits, exponent, mantissa] = [0..2, 6..8, 8..10, 10..14].map(|at| big_endian(&fields[at]));
    // The rate is a float of 80 bits. Its exponent has a bias of 16,383, and these 32 bits have one before the point.
    let rate = mantissa.checked_shr((16_383 + 31_u32).saturating_sub(exponent)).unwrap_or(0);
    let codec = fields.get(18..22).unwrap_or(b"none");
    let (number, sample_bytes, is_big_endian) = match (&codec.to_ascii_lowercase()[..], bits.div_ceil(8) as usize) {
        (b"none" | b"twos" | b"in24" | b"in32", bytes @ 1..=4) => (Number::Signed, bytes, true),
        (b"sowt" | b"23ni", bytes @ 1..=4) => (Number::Signed, bytes, false),
        (b"raw ", 1) => (Number::Unsigned, 1, true),
        (b"fl32", _) => (Number::Float, 4, true),
        (b"fl64", _) => (Number::Float, 8, true),
        _ => fail!("AIFF samples of {bits} bits in \"{}\" cannot be read: save the recording as PCM", printable(codec)),
    };
    Ok(SampleLayout { rate, channels: channels as usize, sample_bytes, number, is_big_endian })
}

fn big_endian(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}
