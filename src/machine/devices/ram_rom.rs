//! The RAM/ROM board: 32K of RAM, and one large ROM, parts of which two latches switch in.

use std::ops::{Range, RangeInclusive};

use crate::chips::saved_fields;
use crate::machine::addresses::{BASIC_ROM, UTILITY_ROM};
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::machine::memory::{Bank, ROM_SIZE, open_bus};

const CHUNK: ChunkId = ChunkId(*b"RROM", 1);

const SWITCHES: u16 = 0xBFFD;
const OPTIONS: u16 = 0xBFFE;
const BANK: u16 = 0xBFFF;
/// Each register has four bits. The others are left floating.
const REGISTER_BITS: u8 = 0x0F;

// The bits of OPTIONS.
const BANK_0_IS_RAM: u8 = 0x01;
/// In BBC BASIC mode it puts RAM in place of the filing system instead.
const FLIP_DISC_PAGE: u8 = 0x02;
/// SWITCHES has the switch that it turns over in the same bit.
const FLIP_ROM_SET: u8 = 0x04;
const BBC_MODE: u8 = 0x08;

/// The RAM that also answers at #A000.
const LENT_RAM: Range<u16> = 0x7000..0x8000;
/// Where a disc controller answers.
const DISC_PAGE: Range<u16> = 0x0A00..0x0B00;
const BBC_EXTENSION: u16 = 0x6000;
const BBC_FILING: u16 = 0x7000;

// Where each part lies in the ROM, which starts with the banks.
const BBC_BANKS: usize = 0x0_8000;
const CARD_SET: usize = 0x1_0000;
const DISC_SET: usize = 0x1_4000;
const BBC_FILING_ROM: usize = 0x1_9000;
const BBC_FIRST_4K: usize = 0x1_A000;
const BBC_SET: usize = 0x1_C000;
/// A set is the four ROMs from #C000 up.
const SET_SIZE: usize = 4 * ROM_SIZE;

/// Its ROM is the memory's paged ROM. BREAK does not clear its latches.
#[derive(Clone, Default)]
pub struct RamRom {
    pub bank: u8,
    pub options: u8,
    /// Whether the ROM holds more than banks. If not, the firmware stays in its sockets, and there is no BBC BASIC mode.
    pub has_sets: bool,
    /// The switch that chooses the card's set, and not the disc's.
    pub prefers_card_set: bool,
    /// The link that leaves a page to a disc controller.
    pub leaves_disc_page: bool,
}

saved_fields!(RamRom { bank, options, has_sets, prefers_card_set, leaves_disc_page });

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    let board: Option<RamRom> = chunks.take_if_next(CHUNK)?;
    StateError::check(board.as_ref().is_none_or(|board| board.bank | board.options <= REGISTER_BITS))?;
    Ok(board.map(|board| Box::new(board) as _))
}

impl RamRom {
    pub const BANKS: u8 = 16;

    /// Where its ROM holds what takes the place of a socket: bank 0, or a part of each set.
    pub fn offsets_of(socket: u16) -> Vec<usize> {
        let in_sets = |part: u16| [CARD_SET, DISC_SET].map(|set| set + usize::from(part)).into();
        socket.checked_sub(BASIC_ROM).map_or(vec![0], in_sets)
    }

    pub fn is_in_bbc_mode(&self) -> bool {
        self.has_sets && self.has(BBC_MODE)
    }

    pub fn is_bank_ram(&self) -> bool {
        self.bank == 0 && self.has(BANK_0_IS_RAM)
    }

    pub fn uses_card_set(&self) -> bool {
        self.prefers_card_set != self.has(FLIP_ROM_SET)
    }

    pub fn is_disc_page_ram(&self) -> bool {
        self.is_in_bbc_mode() || self.leaves_disc_page == self.has(FLIP_DISC_PAGE)
    }

    fn has(&self, option: u8) -> bool {
        self.options & option != 0
    }

    fn atom_banks(&self) -> [Option<Bank>; 2] {
        let utility = if self.is_bank_ram() {
            Bank::Mirror { address: UTILITY_ROM, of: LENT_RAM }
        } else {
            rom(UTILITY_ROM, usize::from(self.bank) * ROM_SIZE, ROM_SIZE)
        };
        let set = if self.uses_card_set() { CARD_SET } else { DISC_SET };
        [Some(utility), self.has_sets.then(|| rom(BASIC_ROM, set, SET_SIZE))]
    }

    fn bbc_banks(&self) -> [Option<Bank>; 4] {
        let extension = BBC_BANKS + usize::from(self.bank % 8) * ROM_SIZE;
        [
            (!self.is_bank_ram()).then(|| rom(BBC_EXTENSION, extension, ROM_SIZE)),
            (!self.has(FLIP_DISC_PAGE)).then(|| rom(BBC_FILING, BBC_FILING_ROM, ROM_SIZE)),
            Some(rom(UTILITY_ROM, BBC_FIRST_4K, ROM_SIZE)),
            Some(rom(BASIC_ROM, BBC_SET, SET_SIZE)),
        ]
    }
}

fn rom(address: u16, offset: usize, size: usize) -> Bank {
    Bank::Rom { address, part: offset..offset + size }
}

impl Device for RamRom {
    fn addresses(&self) -> RangeInclusive<u16> {
        SWITCHES..=BANK
    }

    fn ram(&self) -> &'static [RangeInclusive<u16>] {
        &[0x0000..=0x7FFF]
    }

    /// The speed switch, in bit 3 of SWITCHES, is always at 1 MHz.
    fn peek(&self, address: u16, _: &Wires) -> u8 {
        let bits = match address {
            BANK => self.bank,
            OPTIONS => self.options,
            _ if self.prefers_card_set => FLIP_ROM_SET,
            _ => 0,
        };
        open_bus(address) & !REGISTER_BITS | bits
    }

    fn write(&mut self, address: u16, data: u8, _: &mut Wires) {
        match address {
            BANK => self.bank = data & REGISTER_BITS,
            OPTIONS => self.options = data & REGISTER_BITS,
            _ => {}
        }
    }

    fn has_banks(&self) -> bool {
        true
    }

    fn banks(&self, banks: &mut Vec<Bank>) {
        banks.push(if self.is_disc_page_ram() { Bank::Ram(DISC_PAGE) } else { Bank::Empty(DISC_PAGE) });
        if self.is_in_bbc_mode() {
            banks.extend(self.bbc_banks().into_iter().flatten());
        } else {
            banks.extend(self.atom_banks().into_iter().flatten());
        }
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, self);
    }
}
