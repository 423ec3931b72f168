//! Reads WAV recordings.

use std::io::Read;

use super::pcm::{Container, Number, SampleLayout};
use super::{Recording, little_endian};
use crate::media::Error;
use crate::media::error::fail;

const PCM: u32 = 1;
const FLOAT: u32 = 3;
const EXTENSIBLE: u32 = 0xFFFE;

const WAV: Container = Container {
    format: "WAV",
    length: u32::from_le_bytes,
    layout_chunk: b"fmt ",
    layout,
    least_field_bytes: 16,
    sound_chunk: b"data",
};

pub fn is_wav(head: &[u8]) -> bool {
    (head.starts_with(b"RIFF") || head.starts_with(b"RF64")) && head.get(8..12) == Some(b"WAVE")
}

/// `progress` is called now and then.
pub fn read(input: &mut dyn Read, keep_signal: bool, progress: &dyn Fn()) -> Result<Recording, Error> {
    let (layout, claimed) = WAV.find_sound(input)?;
    layout.read(input, claimed, keep_signal, progress)
}

fn layout(fields: &[u8]) -> Result<SampleLayout, Error> {
    let format = match (little_endian(&fields[..2]), fields.get(24..26)) {
        (EXTENSIBLE, Some(inner)) => little_endian(inner),
        (format, _) => format,
    };
    let [channels, rate, frame_bytes, bits] = [2..4, 4..8, 12..14, 14..16].map(|at| little_endian(&fields[at]));
    let (number, sample_bytes) = match (format, bits.div_ceil(8) as usize) {
        (PCM, 1) => (Number::Unsigned, 1),
        (PCM, 3) if frame_bytes == 4 * channels => (Number::Low24, 4),
        (PCM, bytes @ 2..=4) => (Number::Signed, bytes),
        (FLOAT, bytes @ (4 | 8)) => (Number::Float, bytes),
        (PCM | FLOAT, _) => fail!("WAV samples of {bits} bits cannot be read"),
        _ => fail!("WAV format #{format:X} is compressed: save the recording as PCM"),
    };
    Ok(SampleLayout { rate, channels: channels as usize, sample_bytes, number, is_big_endian: false })
}
