//! The memory map: what the CPU reads at each address, and what lies behind it.
//!
//! Every address has a byte and a set of flags. An access with no flag in its way uses the byte and nothing else, which
//! is what makes the CPU fast. A bank is switched in by copying it over the bytes.

use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use bytemuck::{Zeroable, zeroed_box};
use serde::{Deserialize, Serialize};

use super::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::basic::addresses::{EXPANDED_TEXT, UNEXPANDED_TEXT};
use crate::basic::check::Capacity;

pub const ROM_SIZE: usize = 0x1000;
pub const PAGED_ROM_SIZE: usize = 32 * ROM_SIZE;
pub const VIDEO_RAM: Range<u16> = 0x8000..0xA000;
/// No Atom has RAM from here up.
pub const RAM_END: u16 = VIDEO_RAM.end;
/// The 8255, repeating every four bytes.
pub const PPI: RangeInclusive<u16> = 0xB000..=0xB3FF;
/// The socket of the 6522.
pub const VIA: RangeInclusive<u16> = 0xB800..=0xBBFF;

/// RAM and the ROM sockets: everything but the block for input and output.
const CHUNK: ChunkId = ChunkId(*b"MEMO", 1);
/// It is there only if the machine has one.
const PAGED_ROM_CHUNK: ChunkId = ChunkId(*b"PAGE", 1);
const IO_BLOCK: Range<usize> = 0xB000..0xC000;
const ADDRESSES: usize = 0x1_0000;
const FLAGS: usize = ADDRESSES;
const STACK_END: usize = 0x0200;
const VECTORS: usize = 0xFFFA;

// The flags of an address.
const IS_PPI: u8 = 0x01;
const IS_CLAIMED: u8 = 0x02;
const IS_BANKED: u8 = 0x04;
const IS_NOT_RAM: u8 = 0x08;
const IS_VIDEO: u8 = 0x10;
const MAKES_SNOW: u8 = 0x20;
const IS_WATCHED: u8 = 0x40;
/// An instruction here may need more than plain memory for its own bytes, page zero, the stack or the vectors.
const NEEDS_DECODING: u8 = 0x80;
const TRAPS_READS: u8 = IS_PPI | IS_CLAIMED | MAKES_SNOW;
const TRAPS_WRITES: u8 = TRAPS_READS | IS_BANKED | IS_NOT_RAM | IS_VIDEO;

/// How far the machine is expanded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[non_exhaustive]
#[deny(missing_docs, reason = "it is part of the stable API")]
pub enum Ram {
    /// The Atom as sold: 1K at #0000 and 1K at #8000, with no 6522 and no floating point.
    #[display("2k")]
    Unexpanded,
    /// Every socket filled: 1K at #0000, 5K at #2800 and 6K at #8000.
    #[display("12k")]
    Expanded,
    /// RAM from #0000 to #9FFF, as modern boards give.
    #[default]
    #[display("full")]
    Full,
}

impl Ram {
    fn covers(self, address: u16) -> bool {
        match self {
            Self::Unexpanded => matches!(address, 0..0x0400 | 0x8000..0x8400),
            Self::Expanded => matches!(address, 0..0x0400 | 0x2800..0x3C00 | 0x8000..0x9800),
            Self::Full => address < RAM_END,
        }
    }

    /// What it offers a BASIC program that belongs at `start`. With no RAM there, the program goes where the Atom
    /// would put one that is typed. It is no part of the stable API.
    #[doc(hidden)]
    pub fn capacity(self, start: u16) -> Capacity {
        let start = [start, EXPANDED_TEXT].into_iter().find(|&start| self.covers(start)).unwrap_or(UNEXPANDED_TEXT);
        let room = (start..RAM_END).take_while(|&address| self.covers(address) && address != VIDEO_RAM.start).count();
        Capacity { room, has_floating_point: self != Self::Unexpanded }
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
pub enum Select {
    /// The byte in the map, and no more.
    Plain,
    /// A write that nothing takes.
    Nothing,
    /// A write that the display can see.
    VideoRam,
    /// Any access of video RAM, while snow is shown.
    Snow,
    /// This register of the 8255.
    Ppi(usize),
    Device,
    /// A write to a [`Bank`], or to RAM that one mirrors.
    Bank,
}

/// What a device has switched in, in place of whatever was there. It is read as fast as RAM. It must not lie over video
/// RAM or the block for input and output.
#[derive(Clone, Debug, PartialEq)]
pub enum Bank {
    /// This part of the paged ROM.
    Rom { address: u16, part: Range<usize> },
    /// RAM that answers here as well as at its own addresses.
    Mirror { address: u16, of: Range<u16> },
    /// The RAM that is there, even where a device has registers.
    Ram(Range<u16>),
    /// Nothing, except where a device has registers.
    Empty(Range<u16>),
}

impl Bank {
    /// The addresses whose bytes it takes the place of.
    fn covers(&self) -> Range<usize> {
        let (address, length) = match self {
            Self::Rom { address, part } => (*address, part.len()),
            Self::Mirror { address, of } => (*address, of.len()),
            Self::Ram(addresses) => (addresses.start, 0),
            Self::Empty(addresses) => (addresses.start, addresses.len()),
        };
        usize::from(address)..usize::from(address) + length
    }
}

/// The bytes and then the flags, in one block, so that one host register points to both.
#[derive(Zeroable)]
pub struct Map([u8; 2 * ADDRESSES]);

impl Map {
    /// The same as decoding to [`Select::Plain`], in one test.
    #[inline(always)]
    pub fn is_plain(&self, address: u16, is_write: bool) -> bool {
        self.traps(address, is_write) == 0
    }

    /// The one place where an address is decoded. A device's registers come before anything else.
    #[inline(always)]
    pub fn decode(&self, address: u16, is_write: bool) -> Select {
        match self.traps(address, is_write) {
            flags if flags & (IS_CLAIMED | IS_PPI) == IS_PPI => Select::Ppi(usize::from(address & 3)),
            0 => Select::Plain,
            flags if flags & IS_CLAIMED != 0 => Select::Device,
            flags if flags & IS_BANKED != 0 => Select::Bank,
            flags if flags & MAKES_SNOW != 0 => Select::Snow,
            IS_VIDEO => Select::VideoRam,
            _ => Select::Nothing,
        }
    }

    /// Whether an instruction here may take its own bytes, page zero, the stack and the vectors to be plain.
    #[inline(always)]
    pub fn is_plain_code(&self, address: u16) -> bool {
        self.0[FLAGS + usize::from(address)] & NEEDS_DECODING == 0
    }

    #[inline(always)]
    pub fn is_plain_and_unwatched_code(&self, address: u16) -> bool {
        self.0[FLAGS + usize::from(address)] & (NEEDS_DECODING | IS_WATCHED) == 0
    }

    #[inline(always)]
    pub fn is_watched(&self, address: u16) -> bool {
        self.0[FLAGS + usize::from(address)] & IS_WATCHED != 0
    }

    pub fn set_watched(&mut self, address: u16, is_watched: bool) {
        let flags = &mut self.0[FLAGS + usize::from(address)];
        *flags = *flags & !IS_WATCHED | if is_watched { IS_WATCHED } else { 0 };
    }

    #[inline(always)]
    pub fn get(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    /// The bytes from this address up.
    pub fn bytes_from(&self, address: u16) -> &[u8] {
        &self.0[usize::from(address)..ADDRESSES]
    }

    #[inline(always)]
    pub fn set(&mut self, address: u16, data: u8) {
        self.0[usize::from(address)] = data;
    }

    /// Puts these bytes from an address up, whether or not it is RAM.
    pub fn place(&mut self, address: u16, bytes: &[u8]) {
        self.0[usize::from(address)..ADDRESSES][..bytes.len()].copy_from_slice(bytes);
    }

    /// Sends every access of these addresses to the devices.
    pub fn claim(&mut self, addresses: RangeInclusive<u16>) {
        self.flag(addresses, IS_CLAIMED);
    }

    /// Makes these addresses RAM, which starts with whatever they read as.
    pub fn add_ram(&mut self, addresses: RangeInclusive<u16>) {
        addresses.for_each(|address| self.0[FLAGS + usize::from(address)] &= !IS_NOT_RAM);
    }

    pub fn set_snow(&mut self, is_shown: bool) {
        if is_shown {
            self.flag(VIDEO_RAM.start..=VIDEO_RAM.end - 1, MAKES_SNOW);
        } else {
            self.flags_mut(indices(&VIDEO_RAM)).for_each(|flags| *flags &= !MAKES_SNOW);
        }
    }

    fn flags_mut(&mut self, addresses: Range<usize>) -> impl Iterator<Item = &mut u8> {
        self.0[FLAGS..][addresses].iter_mut()
    }

    #[inline(always)]
    fn traps(&self, address: u16, is_write: bool) -> u8 {
        self.0[FLAGS + usize::from(address)] & if is_write { TRAPS_WRITES } else { TRAPS_READS }
    }

    fn flag(&mut self, addresses: RangeInclusive<u16>, flag: u8) {
        let (first, last) = (usize::from(*addresses.start()), usize::from(*addresses.end()));
        let mut add = |span: RangeInclusive<usize>, flag| self.0[FLAGS..][span].iter_mut().for_each(|old| *old |= flag);
        add(first..=last, flag);
        if flag & TRAPS_READS != 0 && last >= VECTORS || first < STACK_END {
            add(0..=ADDRESSES - 1, NEEDS_DECODING);
        } else if flag & TRAPS_READS != 0 {
            add(first - 2..=last, NEEDS_DECODING);
        }
    }
}

/// The map, which is too large for the stack, and what its banks hide.
pub struct Memory {
    pub map: Box<Map>,
    pub ram: Ram,
    /// The ROM that banks are parts of. It is empty, or has [`PAGED_ROM_SIZE`] bytes.
    pub paged_rom: Arc<[u8]>,
    /// The banks that are switched in, lowest layer first.
    banks: Vec<Bank>,
    /// The bytes under each, end to end.
    hidden: Vec<u8>,
}

/// A derived clone would copy the map by way of the stack.
impl Clone for Memory {
    fn clone(&self) -> Self {
        let mut map: Box<Map> = zeroed_box();
        map.0.copy_from_slice(&self.map.0);
        Self {
            map,
            ram: self.ram,
            paged_rom: self.paged_rom.clone(),
            banks: self.banks.clone(),
            hidden: self.hidden.clone(),
        }
    }
}

impl Memory {
    /// RAM all zero, and empty sockets.
    pub fn new(ram: Ram) -> Self {
        let mut map: Box<Map> = zeroed_box();
        for page in (0..=0xFF00).step_by(0x100).filter(|&page| !ram.covers(page)) {
            map.place(page, &[open_bus(page); 0x100]);
            map.flag(page..=page | 0xFF, IS_NOT_RAM);
        }
        map.flag(VIDEO_RAM.start..=VIDEO_RAM.end - 1, IS_VIDEO);
        map.flag(PPI, IS_PPI);
        Self { map, ram, paged_rom: Arc::default(), banks: Vec::new(), hidden: Vec::new() }
    }

    pub fn is_ram(&self, address: u16) -> bool {
        self.map.0[FLAGS + usize::from(address)] & (IS_NOT_RAM | IS_BANKED) == 0 || self.twin_of(address).is_some()
    }

    /// Writes RAM, and drops a byte for any other address.
    pub fn write(&mut self, address: u16, data: u8) {
        if self.is_ram(address) {
            self.map.set(address, data);
            self.map.set(self.twin_of(address).unwrap_or(address), data);
        }
    }

    /// The other address of a byte that is mirrored.
    fn twin_of(&self, address: u16) -> Option<u16> {
        self.banks.iter().find_map(|bank| match bank {
            Bank::Mirror { address: start, of } if of.contains(&address) => Some(address - of.start + start),
            Bank::Mirror { address: start, of } if bank.covers().contains(&address.into()) => {
                Some(address - start + of.start)
            }
            _ => None,
        })
    }

    pub fn banks(&self) -> &[Bank] {
        &self.banks
    }

    pub fn switch_bank_in(&mut self, bank: Bank) {
        let (map, covered) = (&mut *self.map, bank.covers());
        self.hidden.extend_from_slice(&map.0[covered.clone()]);
        map.flags_mut(covered.clone()).for_each(|flags| *flags |= IS_BANKED);
        match &bank {
            // Only a damaged state has such a bank and no paged ROM.
            Bank::Rom { address, part } => map.place(*address, self.paged_rom.get(part.clone()).unwrap_or_default()),
            Bank::Mirror { of, .. } => {
                map.0.copy_within(indices(of), covered.start);
                map.flags_mut(indices(of)).for_each(|flags| *flags |= IS_BANKED);
            }
            Bank::Ram(addresses) => map.flags_mut(indices(addresses)).for_each(|flags| *flags &= !IS_CLAIMED),
            Bank::Empty(addresses) => addresses.clone().for_each(|address| map.set(address, open_bus(address))),
        }
        self.banks.push(bank);
    }

    /// Registers that a bank has hidden must then be claimed again.
    pub fn switch_banks_out(&mut self) {
        while let Some(bank) = self.banks.pop() {
            let (covered, start) = (bank.covers(), self.hidden.len() - bank.covers().len());
            self.map.0[covered.clone()].copy_from_slice(&self.hidden[start..]);
            self.hidden.truncate(start);
            self.map.flags_mut(covered).for_each(|flags| *flags &= !IS_BANKED);
            if let Bank::Mirror { of, .. } = bank {
                self.map.flags_mut(indices(&of)).for_each(|flags| *flags &= !IS_BANKED);
            }
        }
    }

    /// Saves what lies under the banks, which their devices switch in again.
    pub fn save(&self, chunks: &mut ChunkWriter) {
        let (below, above) = (&self.map.0[..IO_BLOCK.start], &self.map.0[IO_BLOCK.end..ADDRESSES]);
        chunks.put_raw(CHUNK, &[below, above]);
        let (bytes, mut hidden) = (chunks.last_bytes(below.len() + above.len()), &self.hidden[..]);
        for covered in self.banks.iter().rev().map(Bank::covers) {
            let start = covered.start - if covered.start < IO_BLOCK.start { 0 } else { IO_BLOCK.len() };
            let under;
            (hidden, under) = hidden.split_at(hidden.len() - covered.len());
            bytes[start..][..under.len()].copy_from_slice(under);
        }
        if !self.paged_rom.is_empty() {
            chunks.put_raw(PAGED_ROM_CHUNK, &[&self.paged_rom]);
        }
    }

    /// The saved bytes and the paged ROM, for [`Self::restored`].
    pub fn take_chunks(chunks: &mut ChunkReader) -> Result<[Vec<u8>; 2], StateError> {
        let bytes = chunks.take_raw(CHUNK, ADDRESSES - IO_BLOCK.len())?;
        let paged_rom = chunks.stream_if_next(PAGED_ROM_CHUNK, |input| {
            let mut rom = vec![0; PAGED_ROM_SIZE];
            Ok(input.read_exact(&mut rom).map(|()| rom)?)
        })?;
        Ok([bytes, paged_rom.unwrap_or_default()])
    }

    /// A memory with those bytes and this one's watched addresses.
    pub fn restored(&self, ram: Ram, [bytes, paged_rom]: [Vec<u8>; 2]) -> Self {
        let mut memory = Self { paged_rom: paged_rom.into(), ..Self::new(ram) };
        let (below, above) = bytes.split_at(IO_BLOCK.start);
        memory.map.place(0, below);
        memory.map.place(IO_BLOCK.end as u16, above);
        memory.map.0[FLAGS..].iter_mut().zip(&self.map.0[FLAGS..]).for_each(|(new, old)| *new |= old & IS_WATCHED);
        memory
    }
}

fn indices(addresses: &Range<u16>) -> Range<usize> {
    addresses.start.into()..addresses.end.into()
}

/// With nothing driving it the bus keeps its last byte, which is nearly always the address's high byte.
pub fn open_bus(address: u16) -> u8 {
    /// Resistors pull these data lines low at the 6522's socket, so that a missing chip reads as "printer off".
    const PULLED_DOWN: u8 = 0x0E;
    address.to_be_bytes()[0] & if VIA.contains(&address) { !PULLED_DOWN } else { 0xFF }
}
