//! Acorn's disc pack: an 8271 whose interrupt is the CPU's NMI, and the RAM that the DOS needs.

use std::ops::{Range, RangeInclusive};

use crate::chips::i8271::{I8271, STATUS};
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::machine::memory::open_bus;

const CHUNK: ChunkId = ChunkId(*b"8271", 1);

/// Its drives are in [`Wires`].
#[derive(Clone, Default)]
pub struct DiscPack(pub I8271);

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    Ok(chunks.take_if_next(CHUNK)?.map(|chip| Box::new(DiscPack(chip)) as _))
}

impl DiscPack {
    /// The 8271, repeating every eight bytes.
    pub const ADDRESSES: RangeInclusive<u16> = 0x0A00..=0x0AFF;
}

impl Device for DiscPack {
    fn addresses(&self) -> RangeInclusive<u16> {
        Self::ADDRESSES
    }

    fn ram(&self) -> &'static [RangeInclusive<u16>] {
        &[0x2000..=0x27FF, 0x3C00..=0x3FFF]
    }

    fn peek(&self, address: u16, _: &Wires) -> u8 {
        self.0.peek(register(address)).unwrap_or(open_bus(address))
    }

    fn read(&mut self, address: u16, _: &mut Wires) -> u8 {
        self.0.read(register(address)).unwrap_or(open_bus(address))
    }

    fn cycles_steady(&self, address: u16) -> u64 {
        if register(address) == STATUS { self.0.quiet_cycles() } else { 0 }
    }

    fn write(&mut self, address: u16, data: u8, wires: &mut Wires) {
        self.0.write(register(address), data, &mut wires.drives);
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn advance(&mut self, cycles: Range<u64>, wires: &mut Wires) {
        self.0.advance(cycles.end - cycles.start, &mut wires.drives);
    }

    fn cycles_to_next_event(&self) -> u64 {
        self.0.quiet_cycles()
    }

    fn nmi(&self) -> bool {
        self.0.interrupt()
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, &self.0);
    }
}

fn register(address: u16) -> u8 {
    address as u8 & 7
}
