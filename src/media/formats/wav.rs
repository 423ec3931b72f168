//! Reads WAV recordings as a stream.
//!
//! The RIFF chunks are read here because `symphonia` and `hound` refuse or misread what recorders really leave: lengths
//! that were never filled in, and samples of 24 bits in four bytes.

use std::io::{self, Read};

use super::samples::SampleReader;
use super::{Recording, cut_in_header, is_unfinished_length, little_endian, read_header, read_up_to};
use crate::media::error::fail;
use crate::media::{Error, limits};

const PCM: u32 = 1;
const FLOAT: u32 = 3;
const EXTENSIBLE: u32 = 0xFFFE;
const CHUNK_BYTES: usize = 0x1_0000;

pub fn is_wav(head: &[u8]) -> bool {
    (head.starts_with(b"RIFF") || head.starts_with(b"RF64")) && head.get(8..12) == Some(b"WAVE")
}

struct SampleLayout {
    rate: u32,
    channels: usize,
    sample_bytes: usize,
    is_float: bool,
    /// Whether each sample has four bytes and only the low three count, as `arecord -f S24_LE` writes them.
    is_low_24: bool,
}

/// `progress` is called now and then.
pub fn read(input: &mut dyn Read, keep_signal: bool, progress: &dyn Fn()) -> Result<Recording, Error> {
    let (mut layout, claimed) = find_data(input)?;
    let mut reader = SampleReader::new(layout.rate, layout.channels, keep_signal, progress)?;
    let frame_bytes = layout.channels * layout.sample_bytes;
    let chunk_bytes = CHUNK_BYTES.next_multiple_of(frame_bytes);
    let claimed = Some(u64::from(claimed)).filter(|&claimed| !is_unfinished_length(claimed));
    let mut input = input.take(claimed.unwrap_or(u64::MAX));

    let (mut bytes, mut samples) = (Vec::new(), Vec::new());
    loop {
        bytes.clear();
        read_up_to(&mut input, chunk_bytes as u64, &mut bytes)?;
        layout.decode(&bytes[..bytes.len() - bytes.len() % frame_bytes], &mut samples);
        reader.add(&samples)?;
        if bytes.len() < chunk_bytes {
            return reader.finish(claimed.is_some() && input.limit() > 0);
        }
    }
}

/// Reads up to the first sample, and gives the length that the `data` chunk claims.
fn find_data(input: &mut dyn Read) -> Result<(SampleLayout, u32), Error> {
    read_header(input, 12, "WAV")?;
    let mut layout = None;
    let mut header_bytes = 0;
    loop {
        let header = read_header(input, 8, "WAV")?;
        let length = little_endian(&header[4..]);
        let mut to_skip = u64::from(length).next_multiple_of(2);
        match &header[..4] {
            b"data" => return Ok((layout.ok_or_else(|| Error::new("its WAV header has no format"))?, length)),
            b"fmt " => {
                let fields = read_header(input, length.clamp(16, 40) as usize, "WAV")?;
                to_skip = to_skip.saturating_sub(fields.len() as u64);
                layout = Some(SampleLayout::parse(&fields)?);
            }
            _ => {}
        }
        let skipped = io::copy(&mut input.take(to_skip.min(limits::TAG_BYTES)), &mut io::sink())?;
        header_bytes += 8 + skipped;
        limits::check_tags(header_bytes)?;
        if skipped < to_skip {
            return Err(cut_in_header("WAV"));
        }
    }
}

impl SampleLayout {
    fn parse(fields: &[u8]) -> Result<Self, Error> {
        let format = match (little_endian(&fields[..2]), fields.get(24..26)) {
            (EXTENSIBLE, Some(inner)) => little_endian(inner),
            (format, _) => format,
        };
        let [channels, rate, frame_bytes, bits] = [2..4, 4..8, 12..14, 14..16].map(|at| little_endian(&fields[at]));
        let is_low_24 = format == PCM && bits.div_ceil(8) == 3 && frame_bytes == 4 * channels;
        let sample_bytes = if is_low_24 { 4 } else { bits.div_ceil(8) as usize };
        match (format, sample_bytes) {
            (PCM, 1..=4) | (FLOAT, 4 | 8) => {}
            (PCM | FLOAT, _) => fail!("WAV samples of {bits} bits cannot be read"),
            _ => fail!("WAV format #{format:X} is compressed: save the recording as PCM"),
        }
        Ok(Self { rate, channels: channels as usize, sample_bytes, is_float: format == FLOAT, is_low_24 })
    }

    /// Replaces `samples` with those in `bytes`, from −1 to 1.
    fn decode(&mut self, bytes: &[u8], samples: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], samples: &mut Vec<f32>, sample: impl Fn([u8; N]) -> f32) {
            samples.clear();
            samples.extend(bytes.as_chunks().0.iter().copied().map(sample));
        }
        // Other recorders give the same header and use the high three. Then the top byte is more than a sign.
        self.is_low_24 = self.is_low_24 && bytes.iter().skip(3).step_by(4).all(|top| [0, 0xFF].contains(top));
        let scaled = |bytes: [u8; 4]| i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32);
        match (self.sample_bytes, self.is_float) {
            (1, _) => each(bytes, samples, |[byte]| scaled([0, 0, 0, byte ^ 0x80])),
            (2, _) => each(bytes, samples, |[low, high]| scaled([0, 0, low, high])),
            (3, _) => each(bytes, samples, |[low, middle, high]| scaled([0, low, middle, high])),
            (4, _) if self.is_low_24 => each(bytes, samples, |[low, middle, high, _]| scaled([0, low, middle, high])),
            (4, false) => each(bytes, samples, scaled),
            (4, true) => each(bytes, samples, f32::from_le_bytes),
            _ => each(bytes, samples, |bytes| f64::from_le_bytes(bytes) as f32),
        }
    }
}
