//! The file that holds a saved state.
//!
//! It is the magic, the number of its format (2 bytes), a CRC-32 of the rest (4 bytes), and a zlib stream. Numbers are
//! low byte first. In the present format the stream holds the [chunks](crate::machine::chunks) in which the parts save
//! themselves. Each older format has a frozen reader that turns it into those chunks.

mod format_1;

use std::io::{BufReader, Read};

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use crate::machine::chunks::StateError;
use crate::media::internal::STATE_MAGIC;

const FORMAT: u16 = 2;

/// The file that holds these chunks.
pub fn pack(chunks: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(chunks, Compression::fast()).read_to_end(&mut packed).expect("memory can be read");
    [STATE_MAGIC, &FORMAT.to_le_bytes(), &crc32fast::hash(&packed).to_le_bytes(), &packed].concat()
}

/// The chunks in a file of any format. They are unpacked only as they are read.
pub fn unpack(file: &[u8]) -> Result<Box<dyn Read + '_>, StateError> {
    let rest = file.strip_prefix(STATE_MAGIC).ok_or(StateError::Foreign)?;
    let (&[low, high, crc @ ..], packed) = rest.split_first_chunk::<6>().ok_or(StateError::Damaged)?;
    let is_intact = crc32fast::hash(packed) == u32::from_le_bytes(crc);
    let contents = BufReader::new(ZlibDecoder::new(packed));
    match u16::from_le_bytes([low, high]) {
        1 if is_intact => Ok(Box::new(format_1::to_chunks(contents).ok_or(StateError::Damaged)?)),
        FORMAT if is_intact => Ok(Box::new(contents)),
        0..=FORMAT => Err(StateError::Damaged),
        format => Err(StateError::Newer(format!("version {format}, and this reads {FORMAT}"))),
    }
}
