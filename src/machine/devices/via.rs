//! The 6522 in its socket, with a printer on port A that is never busy.

use std::ops::{Range, RangeInclusive};

use crate::chips::mos6522::{IFR, T2C_H, T2C_L, Via};
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::machine::memory::VIA;

const CHUNK: ChunkId = ChunkId(*b"6522", 1);
/// PA7 is the printer's BUSY.
const PRINTER_DATA: u8 = 0x7F;

#[derive(Clone)]
pub struct ViaSocket(pub Via);

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    Ok(chunks.take_if_next(CHUNK)?.map(|via| Box::new(ViaSocket(via)) as _))
}

impl Default for ViaSocket {
    fn default() -> Self {
        let mut via = Via::default();
        via.drive_port_a(PRINTER_DATA);
        Self(via)
    }
}

impl ViaSocket {
    /// Makes an access. The printer takes a character if that makes CA2 fall.
    fn access<T>(&mut self, wires: &mut Wires, access: impl FnOnce(&mut Via) -> T) -> T {
        let strobe = self.0.ca2();
        let result = access(&mut self.0);
        if strobe && !self.0.ca2() {
            wires.printed.push(self.0.port_a() & PRINTER_DATA);
        }
        result
    }
}

impl Device for ViaSocket {
    fn addresses(&self) -> RangeInclusive<u16> {
        VIA
    }

    fn peek(&self, address: u16, _: &Wires) -> u8 {
        self.0.peek(register(address))
    }

    fn read(&mut self, address: u16, wires: &mut Wires) -> u8 {
        self.access(wires, |via| via.read(register(address)))
    }

    fn cycles_steady(&self, address: u16) -> u64 {
        match register(address) {
            IFR => self.0.quiet_cycles(),
            T2C_H => self.0.quiet_cycles().min(self.0.peek(T2C_L).into()),
            _ => 0,
        }
    }

    fn write(&mut self, address: u16, data: u8, wires: &mut Wires) {
        self.access(wires, |via| via.write(register(address), data));
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn advance(&mut self, cycles: Range<u64>, _: &mut Wires) {
        self.0.advance(cycles.end - cycles.start);
    }

    fn cycles_to_next_event(&self) -> u64 {
        // Once IRQ is low, only an access can release it.
        if self.0.irq() { u64::MAX } else { self.0.cycles_without_irq() }
    }

    fn irq(&self) -> bool {
        self.0.irq()
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, &self.0);
    }
}

fn register(address: u16) -> u8 {
    address as u8 & 0x0F
}
