//! The memory map: what the CPU reads at each address, and what lies behind it.
//!
//! Every address has a byte and a set of flags. An access with no flag in its way uses the byte and nothing else, which
//! is what makes the CPU fast. A bank is switched in by copying it over the bytes.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};

pub const ROM_SIZE: usize = 0x1000;
pub const VIDEO_RAM: Range<u16> = 0x8000..0xA000;
/// No Atom has RAM from here up.
pub const RAM_END: u16 = VIDEO_RAM.end;
/// The 8255, repeating every four bytes.
pub const PPI: RangeInclusive<u16> = 0xB000..=0xB3FF;
/// The socket of the 6522.
pub const VIA: RangeInclusive<u16> = 0xB800..=0xBBFF;

/// RAM and the ROM sockets: everything but the block for input and output.
const CHUNK: ChunkId = ChunkId(*b"MEMO", 1);
const IO_BLOCK: Range<usize> = 0xB000..0xC000;
const ADDRESSES: usize = 0x1_0000;
const STACK_END: u16 = 0x0200;

// The flags of an address.
const IS_PPI: u8 = 0x01;
const IS_CLAIMED: u8 = 0x02;
const IS_BANKED: u8 = 0x04;
const IS_NOT_RAM: u8 = 0x08;
const IS_VIDEO: u8 = 0x10;
const MAKES_SNOW: u8 = 0x20;
const IS_WATCHED: u8 = 0x40;
/// An instruction here may need more than plain memory for its own bytes, page zero or the stack.
const NEEDS_DECODING: u8 = 0x80;
const TRAPS_READS: u8 = IS_PPI | IS_CLAIMED | MAKES_SNOW;
const TRAPS_WRITES: u8 = IS_CLAIMED | IS_BANKED | IS_NOT_RAM | IS_VIDEO;

/// How far the machine is expanded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[deny(missing_docs, reason = "it is part of the stable API")]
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
    pub(crate) fn covers(self, address: u16) -> bool {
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

/// What an access selects.
#[derive(Clone, Copy, PartialEq)]
pub enum Select {
    Memory,
    /// This register of the 8255.
    Ppi(usize),
    Device,
}

#[derive(Clone)]
pub struct Memory {
    /// The bytes and then the flags, in one block so that one host register points to both.
    table: Box<[u8; 2 * ADDRESSES]>,
    ram: Ram,
    /// Where each bank that is switched in starts, and the bytes that it hides.
    hidden: Vec<(usize, Vec<u8>)>,
}

impl Memory {
    /// RAM all zero, and empty sockets.
    pub fn new(ram: Ram) -> Self {
        let mut memory =
            Self { table: vec![0; 2 * ADDRESSES].try_into().expect("it has that length"), ram, hidden: Vec::new() };
        for page in (0..=0xFF00).step_by(0x100).filter(|&page| !ram.covers(page)) {
            memory.fit_rom(page, &[open_bus(page); 0x100]);
            memory.flag(page..=page | 0xFF, IS_NOT_RAM);
        }
        memory.flag(VIDEO_RAM.start..=VIDEO_RAM.end - 1, IS_VIDEO);
        memory.flag(PPI, IS_PPI);
        memory
    }

    pub fn ram(&self) -> Ram {
        self.ram
    }

    /// The one place where an address is decoded. A device comes before anything else, and gets writes to its banks.
    #[inline(always)]
    pub fn decode(&self, address: u16, is_write: bool) -> Select {
        match self.flags(address) {
            flags if flags & (IS_CLAIMED | if is_write { IS_BANKED } else { 0 }) != 0 => Select::Device,
            flags if flags & IS_PPI != 0 => Select::Ppi(usize::from(address & 3)),
            _ => Select::Memory,
        }
    }

    /// Whether a read is no more than [`Self::get`].
    #[inline(always)]
    pub fn is_plain_read(&self, address: u16) -> bool {
        self.flags(address) & TRAPS_READS == 0
    }

    /// Whether a write is no more than [`Self::set`].
    #[inline(always)]
    pub fn is_plain_write(&self, address: u16) -> bool {
        self.flags(address) & TRAPS_WRITES == 0
    }

    /// Whether an instruction here may take its own bytes, page zero and the stack to be plain.
    #[inline(always)]
    pub fn is_plain_code(&self, address: u16) -> bool {
        self.flags(address) & NEEDS_DECODING == 0
    }

    #[inline(always)]
    pub fn is_plain_and_unwatched_code(&self, address: u16) -> bool {
        self.flags(address) & (NEEDS_DECODING | IS_WATCHED) == 0
    }

    #[inline(always)]
    pub fn is_watched(&self, address: u16) -> bool {
        self.flags(address) & IS_WATCHED != 0
    }

    #[inline(always)]
    pub fn get(&self, address: u16) -> u8 {
        self.table[usize::from(address)]
    }

    /// The bytes from this address up.
    #[inline(always)]
    pub fn bytes_from(&self, address: u16) -> &[u8] {
        &self.table[usize::from(address)..ADDRESSES]
    }

    #[inline(always)]
    pub fn set(&mut self, address: u16, data: u8) {
        self.table[usize::from(address)] = data;
    }

    /// Writes RAM, and drops a byte for any other address.
    #[inline]
    pub fn write(&mut self, address: u16, data: u8) {
        if self.flags(address) & (IS_NOT_RAM | IS_BANKED) == 0 {
            self.set(address, data);
        }
    }

    pub fn fit_rom(&mut self, address: u16, image: &[u8]) {
        self.table[usize::from(address)..ADDRESSES][..image.len()].copy_from_slice(image);
    }

    /// Sends every access of these addresses to the devices.
    pub fn claim(&mut self, addresses: RangeInclusive<u16>) {
        self.flag(addresses, IS_CLAIMED);
    }

    /// Has the board see reads of video RAM as well as writes, as it must to show snow.
    pub fn trap_video_ram(&mut self) {
        self.flag(VIDEO_RAM.start..=VIDEO_RAM.end - 1, MAKES_SNOW);
    }

    pub fn switch_bank_in(&mut self, address: u16, bytes: &[u8]) {
        self.hidden.push((address.into(), self.bytes_from(address)[..bytes.len()].to_vec()));
        self.fit_rom(address, bytes);
        self.flag(address..=address + (bytes.len() - 1) as u16, IS_BANKED);
    }

    pub fn switch_banks_out(&mut self) {
        while let Some((start, bytes)) = self.hidden.pop() {
            self.table[start..][..bytes.len()].copy_from_slice(&bytes);
            self.table[ADDRESSES + start..][..bytes.len()].iter_mut().for_each(|flags| *flags &= !IS_BANKED);
        }
    }

    pub fn set_watched(&mut self, address: u16, is_watched: bool) {
        let flags = &mut self.table[ADDRESSES + usize::from(address)];
        *flags = *flags & !IS_WATCHED | if is_watched { IS_WATCHED } else { 0 };
    }

    /// A bank is left to its device to save.
    pub fn save(&self, chunks: &mut ChunkWriter) {
        if self.hidden.is_empty() {
            return chunks.put_raw(CHUNK, &[&self.table[..IO_BLOCK.start], &self.table[IO_BLOCK.end..ADDRESSES]]);
        }
        let mut bare = self.clone();
        bare.switch_banks_out();
        bare.save(chunks);
    }

    /// The saved bytes, for [`Self::restored`].
    pub fn take_chunk(chunks: &mut ChunkReader) -> Result<Vec<u8>, StateError> {
        chunks.take_raw(CHUNK, ADDRESSES - IO_BLOCK.len())
    }

    /// A memory with those bytes and this one's watched addresses.
    pub fn restored(&self, ram: Ram, saved: &[u8]) -> Self {
        let mut memory = Self::new(ram);
        let (below, above) = saved.split_at(IO_BLOCK.start);
        memory.fit_rom(0, below);
        memory.fit_rom(IO_BLOCK.end as u16, above);
        let flags = memory.table[ADDRESSES..].iter_mut().zip(&self.table[ADDRESSES..]);
        flags.for_each(|(new, old)| *new |= old & IS_WATCHED);
        memory
    }

    #[inline(always)]
    fn flags(&self, address: u16) -> u8 {
        self.table[ADDRESSES + usize::from(address)]
    }

    fn flag(&mut self, addresses: RangeInclusive<u16>, flag: u8) {
        let (first, last) = (usize::from(*addresses.start()), usize::from(*addresses.end()));
        let mut add =
            |span: RangeInclusive<usize>, flag| self.table[ADDRESSES..][span].iter_mut().for_each(|old| *old |= flag);
        add(first..=last, flag);
        if *addresses.start() < STACK_END {
            add(0..=ADDRESSES - 1, NEEDS_DECODING);
        } else if flag & TRAPS_READS != 0 {
            add(first - 2..=last, NEEDS_DECODING);
        }
    }
}

/// With nothing driving it the bus keeps its last byte, which is nearly always the address's high byte.
pub fn open_bus(address: u16) -> u8 {
    /// Resistors pull these data lines low at the 6522's socket, so that a missing chip reads as "printer off".
    const PULLED_DOWN: u8 = 0x0E;
    address.to_be_bytes()[0] & if VIA.contains(&address) { !PULLED_DOWN } else { 0xFF }
}
