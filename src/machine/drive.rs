//! A disc drive, at the end of the disc pack's cable.

use std::io::Read;

use super::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::chips::i8271::{self, TRACK_BYTES};
use crate::media::internal::{Disc, SIDE_BYTES};

/// The track, the disc's sides or 0 for no disc, the two flags, and then the image.
const CHUNKS: [ChunkId; 2] = [ChunkId(*b"DRV0", 1), ChunkId(*b"DRV1", 1)];

#[derive(Clone, Default, PartialEq)]
pub struct Drive {
    disc: Option<Disc>,
    pub is_protected: bool,
    track: u8,
    /// A disc has been taken out since the 8271 last read the drive's status.
    was_opened: bool,
    /// Set by each write, for whoever keeps the disc's file to clear. It is not saved.
    pub is_written: bool,
}

impl Drive {
    pub fn disc(&self) -> Option<&Disc> {
        self.disc.as_ref()
    }

    /// Changes the disc, or takes it out.
    pub fn insert(&mut self, disc: Option<Disc>) {
        self.was_opened |= self.disc.is_some();
        (self.disc, self.is_protected, self.is_written) = (disc, false, false);
    }

    /// A drive that has never been used has no chunk.
    pub(super) fn save_both(drives: &[Self; 2], chunks: &mut ChunkWriter) {
        for (drive, id) in drives.iter().zip(CHUNKS).filter(|(drive, _)| **drive != Self::default()) {
            let (sides, image) = drive.disc().map_or((0, &[][..]), |disc| (disc.sides() as u8, disc.image()));
            chunks.put_raw(id, &[&[drive.track, sides, drive.is_protected.into(), drive.was_opened.into()], image]);
        }
    }

    pub(super) fn load_both(chunks: &mut ChunkReader) -> Result<[Self; 2], StateError> {
        let mut load = |id| chunks.stream_if_next(id, |input| Self::load(input)).map(Option::unwrap_or_default);
        Ok([load(CHUNKS[0])?, load(CHUNKS[1])?])
    }

    fn load(input: &mut impl Read) -> Result<Self, StateError> {
        let (mut header, mut image) = ([0; 4], Vec::new());
        input.read_exact(&mut header)?;
        input.take(2 * SIDE_BYTES as u64).read_to_end(&mut image)?;
        let [track, sides, is_protected, was_opened] = header;
        let disc = (sides > 0).then(|| Disc::new(image, sides.into()).ok_or(StateError::Damaged)).transpose()?;
        Ok(Self { disc, is_protected: is_protected != 0, track, was_opened: was_opened != 0, is_written: false })
    }

    /// How far into its side a byte of the present track is.
    fn position(&self, offset: usize) -> Option<usize> {
        (offset < TRACK_BYTES).then(|| usize::from(self.track) * TRACK_BYTES + offset)
    }
}

impl i8271::Drive for Drive {
    fn is_loaded(&self) -> bool {
        self.disc.is_some() && !self.was_opened
    }

    fn acknowledge(&mut self) {
        self.was_opened = false;
    }

    fn is_protected(&self) -> bool {
        self.is_protected
    }

    fn track(&self) -> u8 {
        self.track
    }

    fn move_head(&mut self, track: u8) {
        self.track = track;
    }

    fn read(&self, side: usize, offset: usize) -> Option<u8> {
        self.disc()?.read(side, self.position(offset)?)
    }

    fn write(&mut self, side: usize, offset: usize, data: u8) {
        if let Some((position, disc)) = self.position(offset).zip(self.disc.as_mut()) {
            disc.write(side, position, data);
            self.is_written = true;
        }
    }
}
