//! As much of an AtoMMC memory card as games look for: its status and its joystick port. It holds no files.

use std::ops::RangeInclusive;

use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::machine::keyboard::bits;
use crate::machine::memory::open_bus;

const CHUNK: ChunkId = ChunkId(*b"CARD", 1);
const READY: u8 = 0x3F;

#[derive(Clone)]
pub struct Card;

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    Ok(chunks.take_if_next(CHUNK)?.map(|()| Box::new(Card) as _))
}

impl Device for Card {
    fn addresses(&self) -> RangeInclusive<u16> {
        0xB400..=0xB7FF
    }

    fn peek(&self, address: u16, wires: &Wires) -> u8 {
        let stick = wires.joystick;
        match address & 3 {
            0 => READY,
            1 => !bits([stick.right, stick.left, stick.down, stick.up, stick.fire]),
            _ => open_bus(address),
        }
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, &());
    }
}
