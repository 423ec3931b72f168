//! RAM, ROM and the empty addresses, in one array.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub const ROM_SIZE: usize = 0x1000;
pub const VIDEO_RAM: Range<u16> = 0x8000..0xA000;
/// No Atom has RAM from here up.
pub const RAM_END: u16 = VIDEO_RAM.end;
/// Every Atom has RAM below this.
const BLOCK_ZERO_END: u16 = 0x0400;

/// How far the machine is expanded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[deny(missing_docs, reason = "the front door exports it")]
pub enum Ram {
    /// The Atom as sold: 1K at #0000 and 1K at #8000, with no 6522 and no floating point.
    Unexpanded,
    /// Every socket filled: 1K at #0000, 5K at #2800 and 6K at #8000.
    Expanded,
    /// RAM from #0000 to #9FFF, as modern boards give.
    #[default]
    Full,
}

impl Ram {
    #[doc(hidden)]
    pub fn covers(self, address: u16) -> bool {
        match self {
            Self::Unexpanded => matches!(address, 0..0x0400 | 0x8000..0x8400),
            Self::Expanded => matches!(address, 0..0x0400 | 0x2800..0x3C00 | 0x8000..0x9800),
            Self::Full => address < RAM_END,
        }
    }
}

impl std::str::FromStr for Ram {
    type Err = &'static str;

    /// Reads `2k`, `12k` or `full`.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "2k" => Ok(Self::Unexpanded),
            "12k" => Ok(Self::Expanded),
            "full" => Ok(Self::Full),
            _ => Err("the sizes are 2k, 12k and full"),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[repr(C)]
pub struct Memory {
    #[serde(with = "serde_bytes")]
    bytes: [u8; 0x1_0000],
    pub ram: Ram,
    /// Below this a write needs no thought.
    plain_end: u16,
}

impl Memory {
    pub fn new(ram: Ram) -> Self {
        let byte = |address: u16| if ram.covers(address) { 0 } else { open_bus(address) };
        let plain_end = if ram == Ram::Full { VIDEO_RAM.start } else { BLOCK_ZERO_END };
        Self { bytes: std::array::from_fn(|address| byte(address as u16)), ram, plain_end }
    }

    #[inline(always)]
    pub fn read(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    #[inline(always)]
    pub fn starting_at(&self, address: u16) -> &[u8] {
        &self.bytes[usize::from(address)..]
    }

    /// Writes RAM that the display cannot see, and says whether the address was such.
    #[inline(always)]
    pub fn write_plain(&mut self, address: u16, data: u8) -> bool {
        // The first test is settled at compile time for page zero and the stack.
        let plain = address < BLOCK_ZERO_END || address < self.plain_end;
        if plain {
            self.bytes[usize::from(address)] = data;
        }
        plain
    }

    #[inline]
    pub fn write(&mut self, address: u16, data: u8) {
        if self.ram.covers(address) {
            self.bytes[usize::from(address)] = data;
        }
    }

    pub fn fit_rom(&mut self, address: u16, image: &[u8]) {
        self.bytes[usize::from(address)..][..image.len()].copy_from_slice(image);
    }
}

/// With nothing driving it the bus keeps its last byte, which is nearly always the address's high byte.
pub fn open_bus(address: u16) -> u8 {
    address.to_be_bytes()[0]
}
