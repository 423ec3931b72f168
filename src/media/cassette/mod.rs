//! The Atom's cassette encoding, a variant of the Kansas City standard. Each stage is a file.
//!
//! Out: files → [`layout`] → segments → [`modulate`] → pulses.
//! In: samples → [`edges`] → pulses → [`demodulate`] → bytes → [`decode`] → [`blocks`] → [`assemble`] → files.

mod assemble;
mod blocks;
mod decode;
mod demodulate;
mod edges;
mod framer;
mod layout;
mod modulate;

pub(super) use decode::FileDecoder;
pub(super) use demodulate::Demodulator;
pub use edges::EdgeDetector;
pub(super) use framer::Framer;
pub use layout::tape_name;
pub(super) use layout::{Segment, byte_segments, file_segments};
pub(super) use modulate::{Framing, Modulator, signal_of};

/// Half a cycle of the 2400 Hz tone, in microseconds.
pub(super) const TONE_PULSE: u32 = 208;

const BLOCK_BYTES: usize = 256;
const SYNC: &[u8; 4] = b"****";
const FLAG_MORE_FOLLOW: u8 = 0x80;
const FLAG_HAS_DATA: u8 = 0x40;
const FLAG_NOT_FIRST: u8 = 0x20;

/// A byte on a tape, and when it is heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TapeByte {
    /// The eight data bits.
    pub value: u8,
    /// Where its start bit begins, in microseconds from the start of the signal.
    pub start: u64,
    /// Where its stop bit ends.
    pub end: u64,
}

impl TapeByte {
    /// Whether it is at 1200 baud, where it takes 8 ms and not 33.
    fn is_fast(&self) -> bool {
        self.end.saturating_sub(self.start) < 16_000
    }
}

/// The two rates of recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Baud {
    /// 300 baud, which every Atom reads.
    Standard,
    /// 1200 baud, which utility ROMs add.
    Fast,
}

impl Baud {
    /// The cycles of tone in a 1 bit. A 0 bit has half as many, each twice as long.
    fn cycles_a_bit(self) -> u32 {
        if self == Self::Fast { 2 } else { 8 }
    }

    /// The half-cycles in a 1 bit, or in a 0 bit.
    pub fn pulses_a_bit(self, is_one: bool) -> u32 {
        self.cycles_a_bit() * if is_one { 2 } else { 1 }
    }
}

fn checksum(bytes: impl IntoIterator<Item = u8>) -> u8 {
    bytes.into_iter().fold(0, u8::wrapping_add)
}
