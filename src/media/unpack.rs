//! The contents of gzip and zip files, as inputs that are unpacked while they are read and can still seek.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use flate2::bufread::GzDecoder;

use super::formats::{TRAILER_BYTES, is_padding, read_up_to};
use super::limits;
use crate::storage::Input;

pub const GZIP_MAGIC: &[u8] = &[0x1F, 0x8B];

/// A handle on an input. Its copies have one position between them, so a decoder can be replaced by a fresh one.
#[derive(Clone, Copy)]
pub struct Shared<'a>(pub &'a Mutex<dyn Input + 'a>);

impl<'a> Shared<'a> {
    fn lock(self) -> MutexGuard<'a, dyn Input + 'a> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Shared<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

impl Seek for Shared<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.lock().seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.lock().stream_position()
    }
}

/// What a decoder gives. It seeks on by skipping and back by starting again, which an M4A file needs: its index is
/// usually at its end.
pub struct Unpacked<'a, R, F> {
    decoder: R,
    /// Makes a decoder that starts at the beginning.
    start: F,
    position: u64,
    /// The bytes that all the archives of a host file have given so far.
    total: &'a AtomicU64,
}

impl<'a, R: Read, F: FnMut() -> io::Result<R>> Unpacked<'a, R, F> {
    pub fn new(total: &'a AtomicU64, mut start: F) -> io::Result<Self> {
        Ok(Self { decoder: start()?, start, position: 0, total })
    }

    fn skip(&mut self, bytes: u64) -> io::Result<u64> {
        io::copy(&mut self.take(bytes), &mut io::sink())
    }
}

impl<R: Read, F> Read for Unpacked<'_, R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.decoder.read(buffer)?;
        self.position += length as u64;
        let total = self.total.fetch_add(length as u64, Relaxed) + length as u64;
        limits::check_size("unpacked data", total, limits::UNPACKED_BYTES).map(|()| length).map_err(io::Error::other)
    }
}

impl<R: Read, F: FnMut() -> io::Result<R>> Seek for Unpacked<'_, R, F> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        let target = match position {
            SeekFrom::Start(target) => target,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.skip(u64::MAX).map(|_| self.position.saturating_add_signed(offset))?,
        };
        // A decoder that has failed is of no more use, even if it has given nothing.
        if target < self.position || target == 0 {
            (self.decoder, self.position) = ((self.start)()?, 0);
        }
        self.skip(target - self.position)?;
        self.position = target;
        Ok(target)
    }
}

/// The members of a gzip file, one after another. Unlike `MultiGzDecoder`, it lets other bytes follow the last.
pub struct Gzip<'a, 'b> {
    /// `None` after the last.
    member: Option<GzDecoder<BufReader<Shared<'a>>>>,
    /// It is set if what follows the last member is more than padding.
    has_leftovers: &'b AtomicBool,
}

impl<'a, 'b> Gzip<'a, 'b> {
    pub fn new(mut input: Shared<'a>, has_leftovers: &'b AtomicBool) -> io::Result<Self> {
        input.rewind()?;
        Ok(Self { member: Some(GzDecoder::new(BufReader::new(input))), has_leftovers })
    }
}

impl Read for Gzip<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let Some(mut input) = self.member.take().map(GzDecoder::into_inner) else { break };
            if input.fill_buf()?.first() == GZIP_MAGIC.first() {
                self.member = Some(GzDecoder::new(input));
            } else {
                let mut rest = Vec::new();
                read_up_to(&mut input, TRAILER_BYTES, &mut rest)?;
                self.has_leftovers.store(!rest.into_iter().all(is_padding), Relaxed);
            }
        }
        Ok(0)
    }
}
