//! The host file formats, a file each. Listings, which need much more care, are in [`super::listing`].

pub mod aiff;
pub mod atm;
pub mod audio;
pub mod binary;
pub mod csw;
pub mod dsk;
pub mod guard;
pub mod inf;
mod pcm;
pub mod samples;
pub mod uef;
pub mod wav;
pub mod wav_writer;

use std::io::{self, Read};

use super::{Error, Signal, Tape};

/// More than the tags or the padding that may follow the contents of a file.
pub const TRAILER_BYTES: u64 = 1 << 20;

/// What a sound, CSW or UEF file holds.
#[derive(Clone, Default)]
pub struct Recording {
    pub tape: Tape,
    /// Present only if it was asked for.
    pub signal: Option<Signal>,
    /// Whether the file ends before it should.
    pub is_cut: bool,
}

/// Reads up to `limit` bytes more into `buffer`. Packed data that stops early is kept, and gives `Ok(false)`.
pub fn read_up_to(input: &mut dyn Read, limit: u64, buffer: &mut Vec<u8>) -> io::Result<bool> {
    match input.take(limit).read_to_end(buffer) {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        Err(error) => Err(error),
    }
}

/// The next `length` bytes, which are part of the header of a file in `format`.
fn read_header(input: &mut dyn Read, length: usize, format: &str) -> Result<Vec<u8>, Error> {
    let mut header = Vec::new();
    read_up_to(input, length as u64, &mut header)?;
    if header.len() == length { Ok(header) } else { Err(cut_in_header(format)) }
}

pub fn cut_in_header(format: &str) -> Error {
    Error::new(format_args!("cut short inside its {format} header"))
}

/// Whether it is a byte with which a copy by sector or by XMODEM fills up its last block.
pub fn is_padding(byte: u8) -> bool {
    matches!(byte, 0 | 0x1A | 0xE5 | 0xFF)
}

/// A number of up to four bytes, low byte first.
fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte))
}
