//! The tagged chunks in which each part saves itself.
//!
//! A chunk is a tag of four letters, a version (1 byte), a length (4 bytes, low first) and that many bytes. Those are
//! either raw, or values in postcard's encoding. Parts are loaded in the order in which they were saved, and a part
//! that is not there has no chunk, so a new device adds a chunk and changes no other.

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;

const HEADER_BYTES: usize = 9;
/// The usual limit for a chunk of values, which can take twenty times its length once they are decoded.
const LONGEST_VALUES: u64 = 1 << 20;

/// What a chunk holds, and the version of its layout.
#[derive(Clone, Copy, PartialEq)]
pub struct ChunkId(pub [u8; 4], pub u8);

/// Why a saved state was refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum StateError {
    #[error("not a saved state")]
    Foreign,
    #[error("the state is damaged or cut short")]
    Damaged,
    #[error("the state is from a newer release: it has {0}")]
    Newer(String),
}

impl StateError {
    /// Refuses values that no part could have saved.
    pub fn check(is_valid: bool) -> Result<(), Self> {
        if is_valid { Ok(()) } else { Err(Self::Damaged) }
    }
}

impl From<io::Error> for StateError {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

/// Appends chunks to a buffer.
pub struct ChunkWriter<'a>(pub &'a mut Vec<u8>);

impl ChunkWriter<'_> {
    pub fn put(&mut self, id: ChunkId, values: &impl Serialize) {
        self.put_with(id, |buffer| _ = postcard::to_io(values, buffer).expect("a state is plain data"));
    }

    /// Writes these slices end to end, as they are.
    pub fn put_raw(&mut self, id: ChunkId, slices: &[&[u8]]) {
        self.put_with(id, |buffer| slices.iter().for_each(|slice| buffer.extend_from_slice(slice)));
    }

    /// The end of the chunk that has just been written, to be amended.
    pub fn last_bytes(&mut self, count: usize) -> &mut [u8] {
        let start = self.0.len() - count;
        &mut self.0[start..]
    }

    fn put_with(&mut self, ChunkId(tag, version): ChunkId, fill: impl FnOnce(&mut Vec<u8>)) {
        self.0.extend(tag.into_iter().chain([version, 0, 0, 0, 0]));
        let start = self.0.len();
        fill(self.0);
        let length = (self.0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&length.to_le_bytes());
    }
}

/// Reads chunks from a stream, one at a time, so that a bad state is refused before the rest is unpacked.
pub struct ChunkReader<'a> {
    input: &'a mut dyn Read,
    /// The header of the next chunk, if it has been read.
    next: Option<(ChunkId, u32)>,
    is_snapshot: bool,
}

impl<'a> ChunkReader<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input, next: None, is_snapshot: false }
    }

    /// For chunks that this run has saved. No limit applies to them, so that going back in time cannot fail.
    pub fn of_snapshot(input: &'a mut dyn Read) -> Self {
        Self { is_snapshot: true, ..Self::new(input) }
    }

    /// Refuses a file whose values would cost too much memory or time.
    pub fn check_limit(&self, is_within: bool) -> Result<(), StateError> {
        StateError::check(is_within || self.is_snapshot)
    }

    pub fn take<T: DeserializeOwned>(&mut self, id: ChunkId) -> Result<T, StateError> {
        self.take_within(id, LONGEST_VALUES)
    }

    pub fn take_within<T: DeserializeOwned>(&mut self, id: ChunkId, limit: u64) -> Result<T, StateError> {
        self.take_next_within(id, limit)?.ok_or_else(|| self.unexpected_chunk())
    }

    pub fn take_if_next<T: DeserializeOwned>(&mut self, id: ChunkId) -> Result<Option<T>, StateError> {
        self.take_next_within(id, LONGEST_VALUES)
    }

    /// Takes this chunk if it comes next, and refuses it if it has more than `limit` bytes.
    pub fn take_next_within<T: DeserializeOwned>(&mut self, id: ChunkId, limit: u64) -> Result<Option<T>, StateError> {
        let is_snapshot = self.is_snapshot;
        self.stream_if_next(id, |input| {
            StateError::check(input.limit() <= limit || is_snapshot)?;
            let mut bytes = Vec::new();
            input.read_to_end(&mut bytes)?;
            match postcard::take_from_bytes(&bytes) {
                Ok((values, [])) => Ok(values),
                _ => Err(StateError::Damaged),
            }
        })
    }

    /// The bytes of a raw chunk, which must have just this length.
    pub fn take_raw(&mut self, id: ChunkId, length: usize) -> Result<Vec<u8>, StateError> {
        let mut bytes = vec![0; length];
        let filled = self.stream_if_next(id, |input| Ok(input.read_exact(&mut bytes)?))?;
        filled.map(|()| bytes).ok_or_else(|| self.unexpected_chunk())
    }

    /// If this chunk comes next, has `read` read all of it.
    pub fn stream_if_next<T>(
        &mut self,
        id: ChunkId,
        read: impl FnOnce(&mut io::Take<&mut dyn Read>) -> Result<T, StateError>,
    ) -> Result<Option<T>, StateError> {
        self.read_header()?;
        let Some((_, length)) = self.next.take_if(|(next, _)| *next == id) else { return Ok(None) };
        let mut input = Read::take(&mut *self.input as &mut dyn Read, length.into());
        let contents = read(&mut input)?;
        StateError::check(input.limit() == 0)?;
        Ok(Some(contents))
    }

    /// Refuses a state with a chunk that no part has taken.
    pub fn finish(mut self) -> Result<(), StateError> {
        self.read_header()?;
        if self.next.is_some() { Err(self.unexpected_chunk()) } else { Ok(()) }
    }

    fn read_header(&mut self) -> Result<(), StateError> {
        let mut header = [0; HEADER_BYTES];
        if self.next.is_none() && self.input.read(&mut header[..1])? > 0 {
            self.input.read_exact(&mut header[1..])?;
            let [tag @ .., version, _, _, _, _] = header;
            let [_, _, _, _, _, length @ ..] = header;
            StateError::check(tag.iter().all(u8::is_ascii_alphanumeric) && version > 0)?;
            self.next = Some((ChunkId(tag, version), u32::from_le_bytes(length)));
        }
        Ok(())
    }

    fn unexpected_chunk(&self) -> StateError {
        self.next.map_or(StateError::Damaged, |(ChunkId(tag, version), _)| {
            StateError::Newer(format!("version {version} of a part called {}", tag.escape_ascii()))
        })
    }
}
