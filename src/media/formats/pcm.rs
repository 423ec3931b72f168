//! Reads plain samples as a stream, from the chunks of a WAV or AIFF file.
//!
//! `symphonia` and `hound` refuse or misread what recorders really leave: lengths that were never filled in, and
//! samples of 24 bits in four bytes.

use std::io::{self, Read};

use super::samples::SampleReader;
use super::{Recording, cut_in_header, read_header, read_up_to};
use crate::media::error::fail;
use crate::media::{Error, limits};

const BLOCK_BYTES: usize = 0x1_0000;
/// More than the fields that describe the samples take in either format.
const MOST_FIELD_BYTES: u32 = 40;

/// What differs between the two formats. Each is a row of chunks: a name, a length, and an even number of bytes.
pub struct Container {
    pub format: &'static str,
    pub length: fn([u8; 4]) -> u32,
    pub layout_chunk: &'static [u8; 4],
    /// It is given at least `least_field_bytes` of that chunk.
    pub layout: fn(&[u8]) -> Result<SampleLayout, Error>,
    pub least_field_bytes: u32,
    pub sound_chunk: &'static [u8; 4],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Signed,
    Unsigned,
    Float,
    /// Of four bytes only the low three count, as `arecord -f S24_LE` writes them.
    Low24,
}

pub struct SampleLayout {
    pub rate: u32,
    pub channels: usize,
    pub sample_bytes: usize,
    pub number: Number,
    pub is_big_endian: bool,
}

impl Container {
    /// Reads up to the contents of the sound chunk, and gives the length that it claims.
    pub fn find_sound(&self, input: &mut dyn Read) -> Result<(SampleLayout, u32), Error> {
        read_header(input, 12, self.format)?;
        let mut layout = None;
        let mut header_bytes = 0;
        loop {
            let header = read_header(input, 8, self.format)?;
            let (name, length) = (&header[..4], (self.length)([header[4], header[5], header[6], header[7]]));
            let mut to_skip = u64::from(length).next_multiple_of(2);
            if name == self.sound_chunk {
                let Some(layout) = layout else { fail!("its {} header has no format", self.format) };
                return Ok((layout, length));
            } else if name == self.layout_chunk {
                let fields = length.clamp(self.least_field_bytes, MOST_FIELD_BYTES);
                to_skip = to_skip.saturating_sub(fields.into());
                layout = Some((self.layout)(&read_header(input, fields as usize, self.format)?)?);
            }
            header_bytes += 8 + to_skip;
            self.skip(input, to_skip)?;
            limits::check_tags(header_bytes)?;
        }
    }

    /// Passes over a part of the header.
    pub fn skip(&self, input: &mut dyn Read, bytes: u64) -> Result<(), Error> {
        let skipped = io::copy(&mut input.take(bytes.min(limits::TAG_BYTES + 1)), &mut io::sink())?;
        limits::check_tags(skipped)?;
        if skipped < bytes { Err(cut_in_header(self.format)) } else { Ok(()) }
    }
}

impl SampleLayout {
    /// `claimed` is the length of the samples in the header. `progress` is called now and then.
    pub fn read(
        mut self,
        input: &mut dyn Read,
        claimed: u32,
        keep_signal: bool,
        progress: &dyn Fn(),
    ) -> Result<Recording, Error> {
        let mut reader = SampleReader::new(self.rate, self.channels, keep_signal, progress)?;
        let frame_bytes = self.channels * self.sample_bytes;
        let block_bytes = BLOCK_BYTES.next_multiple_of(frame_bytes);
        let claimed = Some(claimed).filter(|&claimed| !is_unfinished_length(claimed));
        let mut input = input.take(claimed.map_or(u64::MAX, u64::from));

        let (mut bytes, mut samples) = (Vec::new(), Vec::new());
        loop {
            bytes.clear();
            read_up_to(&mut input, block_bytes as u64, &mut bytes)?;
            let whole_frames = bytes.len() - bytes.len() % frame_bytes;
            self.decode(&mut bytes[..whole_frames], &mut samples);
            reader.add(&samples)?;
            if bytes.len() < block_bytes {
                return reader.finish(claimed.is_some() && input.limit() > 0);
            }
        }
    }

    /// Replaces `samples` with those in `bytes`, from −1 to 1.
    fn decode(&mut self, bytes: &mut [u8], samples: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], samples: &mut Vec<f32>, sample: impl Fn([u8; N]) -> f32) {
            samples.clear();
            samples.extend(bytes.as_chunks().0.iter().copied().map(sample));
        }
        if self.is_big_endian {
            bytes.chunks_mut(self.sample_bytes).for_each(<[u8]>::reverse);
        }
        // Other recorders give the same header and use the high three. Then the top byte is more than a sign.
        if self.number == Number::Low24 && bytes.iter().skip(3).step_by(4).any(|top| ![0, 0xFF].contains(top)) {
            self.number = Number::Signed;
        }
        let scaled = |bytes: [u8; 4]| i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32);
        match (self.sample_bytes, self.number) {
            (1, Number::Unsigned) => each(bytes, samples, |[byte]| scaled([0, 0, 0, byte ^ 0x80])),
            (1, _) => each(bytes, samples, |[byte]| scaled([0, 0, 0, byte])),
            (2, _) => each(bytes, samples, |[low, high]| scaled([0, 0, low, high])),
            (3, _) => each(bytes, samples, |[low, middle, high]| scaled([0, low, middle, high])),
            (4, Number::Low24) => each(bytes, samples, |[low, middle, high, _]| scaled([0, low, middle, high])),
            (4, Number::Float) => each(bytes, samples, f32::from_le_bytes),
            (4, _) => each(bytes, samples, scaled),
            _ => each(bytes, samples, |bytes| f64::from_le_bytes(bytes) as f32),
        }
    }
}

/// Whether a header's length only holds the place of the true one, which a recorder that is stopped or writes to a pipe
/// cannot fill in. Each has its own: 0, or a little under 2 or 4 GiB.
fn is_unfinished_length(bytes: u32) -> bool {
    matches!(bytes, 0 | 0x7EFF_0000..=0x8000_0000 | 0xFFFF_0000..)
}
