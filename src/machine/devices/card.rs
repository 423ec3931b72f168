//! As much of an AtoMMC as games look for when their files come from the host: its status and its joystick port.
//!
//! It holds no files and needs no ROM. The whole device is in `atommc`.

use std::ops::RangeInclusive;

use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::machine::keyboard::bits;
use crate::machine::memory::open_bus;

const CHUNK: ChunkId = ChunkId(*b"CARD", 2);
/// Version 1 holds nothing.
const EMPTY_CHUNK: ChunkId = ChunkId(*b"CARD", 1);

pub(super) const ADDRESSES: RangeInclusive<u16> = 0xB400..=0xB7FF;
const COMMAND_REGISTER: u16 = 0;
const READ_PORT: u8 = 0xA2;
const READY: u8 = 0x3F;

#[derive(Clone, Default)]
pub struct Card {
    /// The joystick as it was when the last command read it, if that is what the last command did.
    answer: Option<u8>,
}

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    let answer = match chunks.take_if_next(EMPTY_CHUNK)? {
        Some(()) => Some(None),
        None => chunks.take_if_next(CHUNK)?,
    };
    Ok(answer.map(|answer| Box::new(Card { answer }) as _))
}

impl Device for Card {
    fn addresses(&self) -> RangeInclusive<u16> {
        ADDRESSES
    }

    /// A real card gives its answer at every address. Here #B401 is the joystick even with no command.
    fn peek(&self, address: u16, wires: &Wires) -> u8 {
        match address & 3 {
            0 => self.answer.unwrap_or(READY),
            1 => joystick_port(wires),
            _ => self.answer.unwrap_or(open_bus(address)),
        }
    }

    fn write(&mut self, address: u16, data: u8, wires: &mut Wires) {
        if address & 7 == COMMAND_REGISTER {
            self.answer = (data == READ_PORT).then(|| joystick_port(wires));
        }
    }

    fn reset(&mut self) {
        self.answer = None;
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, &self.answer);
    }
}

pub(super) fn joystick_port(Wires { joystick: stick, .. }: &Wires) -> u8 {
    !bits([stick.right, stick.left, stick.down, stick.up, stick.fire])
}
