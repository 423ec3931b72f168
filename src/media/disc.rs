//! A floppy disc: its sectors, in the order of an image file. What they mean is in [`super::formats::dsk`].

use std::sync::Arc;

use crate::chips::i8271::{SECTOR_BYTES, TRACK_BYTES};

/// Any disc can be read and written this far. Its catalogue says how much of it the DOS may use.
pub const TRACKS: usize = 80;
/// The most that a side holds.
pub const SIDE_BYTES: usize = TRACKS * TRACK_BYTES;

/// Its clones share their bytes until one is written.
#[derive(Clone, PartialEq, Eq, derive_more::Debug)]
#[debug("Disc {{ sides: {sides}, .. }}")]
pub struct Disc {
    /// With two sides, their tracks take turns. It may end early: the rest of the disc is zeros.
    image: Arc<Vec<u8>>,
    sides: usize,
}

impl Disc {
    /// Gives `None` unless there are one or two sides, and they hold the image.
    pub fn new(image: Vec<u8>, sides: usize) -> Option<Self> {
        ((1..=2).contains(&sides) && image.len() <= sides * SIDE_BYTES).then(|| Self { image: image.into(), sides })
    }

    /// The bytes of its image file.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    /// 1 or 2.
    pub fn sides(&self) -> usize {
        self.sides
    }

    /// The extension for a file that holds its image.
    pub fn extension(&self) -> &'static str {
        if self.sides() == 2 { "dsd" } else { "dsk" }
    }

    /// The byte that is this far into a side, if the disc has one there.
    pub fn read(&self, side: usize, position: usize) -> Option<u8> {
        Some(self.image.get(self.index(side, position)?).copied().unwrap_or(0))
    }

    /// The image grows by whole sectors as need be. A byte for a place that the disc does not have is dropped.
    pub fn write(&mut self, side: usize, position: usize, data: u8) {
        if let Some(index) = self.index(side, position) {
            let image = Arc::make_mut(&mut self.image);
            image.resize(image.len().max((index + 1).next_multiple_of(SECTOR_BYTES)), 0);
            image[index] = data;
        }
    }

    /// Whether the image goes on as far as this byte.
    pub(super) fn is_stored(&self, side: usize, position: usize) -> bool {
        self.index(side, position).is_some_and(|index| index < self.image.len())
    }

    fn index(&self, side: usize, position: usize) -> Option<usize> {
        let (track, offset) = (position / TRACK_BYTES, position % TRACK_BYTES);
        (side < self.sides && track < TRACKS).then(|| (track * self.sides + side) * TRACK_BYTES + offset)
    }
}

/// Where a file is on a disc, and what the catalogue says of it that a tape cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The whole disc.
    pub disc: Disc,
    /// 0 or 1.
    pub side: usize,
    /// A character that is part of the file's name, like a folder. It is usually a space.
    pub qualifier: u8,
    /// Whether the DOS refuses to delete or replace it.
    pub is_locked: bool,
}
