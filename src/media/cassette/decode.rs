//! Finds the files in a tape's bytes, and counts the bytes that are in none.

use super::TapeByte;
use super::assemble::Assembler;
use super::blocks::{FEWEST_LOOSE_BYTES, PAUSE, read_block, read_unnamed};
use super::demodulate::Demodulator;
use super::layout::FIRST_LEADER;
use crate::media::signal::clock_time;
use crate::media::{Error, Tape, limits};

/// An unnamed file is known only by its length, so the longest must be buffered before it is looked for.
const LOOK_AHEAD: usize = 0x1_0100;
const BUFFER: usize = LOOK_AHEAD + 0x4000;

/// Reads files from a stream of edges or of bytes, keeping only as many bytes as one file can have.
#[derive(Default)]
pub struct FileDecoder {
    demodulator: Demodulator,
    bytes: Vec<TapeByte>,
    /// The end of the last byte that has been decoded.
    heard_until: Option<u64>,
    /// When the loose bytes since the last block began, and their number.
    loose: Option<(u64, usize)>,
    loose_bytes: usize,
    assembler: Assembler,
}

impl FileDecoder {
    pub fn edge(&mut self, micros: f64) {
        self.demodulator.edge(micros, &mut self.bytes);
        self.read_if_full();
    }

    pub fn byte(&mut self, byte: TapeByte) {
        self.bytes.push(byte);
        self.read_if_full();
    }

    /// `micros` is the length of the recording.
    pub fn finish(mut self, micros: u64) -> Result<Tape, Error> {
        self.demodulator.finish(&mut self.bytes);
        self.read_until(self.bytes.len());
        let only_loose_bytes = self.assembler.file_count() == 0;
        self.end_loose_bytes(if only_loose_bytes { 1 } else { FEWEST_LOOSE_BYTES });
        limits::check_files(self.assembler.file_count())?;
        Ok(Tape { loose_bytes: self.loose_bytes, micros, ..self.assembler.finish() })
    }

    fn read_if_full(&mut self) {
        if self.bytes.len() >= BUFFER {
            self.read_until(self.bytes.len() - LOOK_AHEAD);
        }
    }

    fn read_until(&mut self, end: usize) {
        let mut bytes = std::mem::take(&mut self.bytes);
        let mut next = 0;
        while next < end && self.assembler.file_count() <= limits::FILES {
            next += self.read_one(&bytes[next..]);
            self.heard_until = Some(bytes[next - 1].end);
        }
        bytes.drain(..next.max(end));
        self.bytes = bytes;
    }

    /// Decodes the block, the unnamed file or the loose byte that `bytes` begins with, and returns its length.
    fn read_one(&mut self, bytes: &[TapeByte]) -> usize {
        let start = bytes[0].start;
        let leader = start.saturating_sub(FIRST_LEADER).max(self.heard_until.unwrap_or(0)).min(start);
        if let Some((block, length)) = read_block(bytes, leader) {
            self.end_loose_bytes(FEWEST_LOOSE_BYTES);
            self.assembler.add_block(block);
            return length;
        }
        if (start - leader >= PAUSE || self.heard_until.is_none())
            && let Some((file, length)) = read_unnamed(bytes)
        {
            self.end_loose_bytes(FEWEST_LOOSE_BYTES);
            self.assembler.add_unnamed(file, leader..bytes[length - 1].end, bytes[0].is_fast());
            return length;
        }
        self.loose.get_or_insert((start, 0)).1 += 1;
        1
    }

    fn end_loose_bytes(&mut self, fewest: usize) {
        if let Some((start, count)) = self.loose.take().filter(|&(_, count)| count >= fewest) {
            self.loose_bytes += count;
            let (bytes, time) = (if count == 1 { "byte" } else { "bytes" }, clock_time(start));
            let cause = "bare data, or a block whose header is lost";
            self.assembler.warn(format_args!("{count} {bytes} at {time} in no file: {cause}"));
        }
    }
}
