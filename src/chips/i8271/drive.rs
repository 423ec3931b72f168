//! A disc drive, as the 8271 sees it down the cable.

pub const SECTOR_BYTES: usize = 256;
pub const TRACK_SECTORS: usize = 10;
pub const TRACK_BYTES: usize = TRACK_SECTORS * SECTOR_BYTES;

/// A `side` is 0 or 1, and an `offset` counts the bytes of the sectors on the track under the head.
pub trait Drive {
    /// Whether it would be ready if it were selected and its motor ran.
    fn is_loaded(&self) -> bool;

    /// The drive's status has been read. Until then, one whose door has been opened must not count as loaded: that is
    /// how a program learns that the disc has been changed.
    fn acknowledge(&mut self);

    fn is_protected(&self) -> bool;

    /// The track that the head is on.
    fn track(&self) -> u8;

    fn move_head(&mut self, track: u8);

    /// Gives `None` where the disc has no sector.
    fn read(&self, side: usize, offset: usize) -> Option<u8>;

    fn write(&mut self, side: usize, offset: usize, data: u8);
}
