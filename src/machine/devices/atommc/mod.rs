//! The AtoMMC: a microcontroller with a memory card and a joystick port, as its firmware 2.D behaves.
//!
//! The Atom gives it commands, and passes names and data through a buffer. A real one takes some microseconds over each
//! access and milliseconds over the card; here every command ends within its write. The card itself is in [`Wires`].
//! Left out are the commands for sectors of disc images and for maintenance, and the interrupt at reset.

mod commands;
mod files;

use std::ops::{Range, RangeInclusive};

use smart_default::SmartDefault;

use super::card::{ADDRESSES, joystick_port};
use crate::chips::saved_fields;
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};
use crate::storage::card::Failure;
use commands::{BUFFER_BYTES, Command, DONE, FileSystem, OK, Request};

const CHUNK: ChunkId = ChunkId(*b"AMMC", 1);
/// Four files that are being written, and as much again for a listing.
const LONGEST_CHUNK: u64 = 8 * files::LONGEST_WRITTEN as u64;

// The registers that are written. A read of any address gives the answer.
const COMMAND: u16 = 0;
const VALUE: u16 = 1;
const DATA: u16 = 3;

/// It is the answer for as long as a command gives no other.
const BUSY: u8 = 0x80;
const SD_CARD: u8 = 2;
const FIRMWARE_VERSION: u8 = 0x2D;
const LOADER_VERSION: u8 = 0x29;

#[derive(Clone, SmartDefault)]
pub struct AtoMmc {
    #[default(OK)]
    pub answer: u8,
    /// The argument of the next command.
    pub value: u8,
    /// In rows, since a saved state cannot hold a longer array.
    buffer: [[u8; 32]; BUFFER_BYTES / 32],
    pub index: u8,
    /// Each read moves on to the buffer's next byte.
    pub is_sending: bool,
    /// A 1 makes a pin of the port an input.
    #[default(0xFF)]
    pub directions: u8,
    pub outputs: u8,
    /// They are kept for the ROM, and mean nothing to the device.
    #[default(0xFF)]
    pub options: u8,
    #[default(0xAA)]
    heartbeat: u8,
    pub file_system: FileSystem,
    /// The cycle count that it has been advanced to, which dates its writes.
    now: u64,
}

saved_fields!(AtoMmc {
    answer,
    value,
    buffer,
    index,
    is_sending,
    directions,
    outputs,
    options,
    heartbeat,
    file_system,
    ..
});

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    Ok(chunks.take_next_within::<AtoMmc>(CHUNK, LONGEST_CHUNK)?.map(|device| Box::new(device) as _))
}

impl AtoMmc {
    /// Gives the answer.
    fn obey(&mut self, command: u8, wires: &mut Wires) -> u8 {
        let set = |register: &mut u8, value| {
            *register = value;
            OK
        };
        match command {
            // The buffer is to be read, or else written, from its start. The file's number in bits 2 and 3 is unused.
            0x20 | 0x24 | 0x28 | 0x2C => {
                (self.is_sending, self.index) = (true, 0);
                self.next_byte()
            }
            0x21 | 0x25 | 0x29 | 0x2D => {
                self.index = 0;
                BUSY
            }
            0x80 => wires.card.as_ref().map_or(0, |_| SD_CARD),
            0xA0 => self.directions,
            0xA1 => set(&mut self.directions, self.value),
            0xA2 => joystick_port(wires) & self.directions | self.outputs & !self.directions,
            0xA3 => set(&mut self.outputs, self.value),
            0xE0 => FIRMWARE_VERSION,
            0xE1 => LOADER_VERSION,
            0xF0 => self.options,
            0xF1 => set(&mut self.options, self.value),
            0xFE => {
                self.heartbeat = !self.heartbeat;
                self.heartbeat
            }
            _ => Command::decode(command)
                .map_or(BUSY, |command| self.use_card(command, wires).unwrap_or_else(|failure| DONE + failure as u8)),
        }
    }

    fn use_card(&mut self, command: Command, wires: &mut Wires) -> Result<u8, Failure> {
        let card = wires.card.as_mut().ok_or(Failure::NotReady)?;
        let count = if self.value == 0 { BUFFER_BYTES } else { self.value.into() };
        self.file_system.obey(command, Request { buffer: self.buffer.as_flattened_mut(), count, card, now: self.now })
    }

    /// The buffer's byte at the index, which moves on.
    fn next_place(&mut self) -> &mut u8 {
        let index = usize::from(self.index);
        self.index = self.index.wrapping_add(1);
        &mut self.buffer.as_flattened_mut()[index]
    }

    fn next_byte(&mut self) -> u8 {
        *self.next_place()
    }
}

impl Device for AtoMmc {
    fn addresses(&self) -> RangeInclusive<u16> {
        ADDRESSES
    }

    fn peek(&self, _: u16, _: &Wires) -> u8 {
        self.answer
    }

    fn read(&mut self, _: u16, _: &mut Wires) -> u8 {
        let answer = self.answer;
        if self.is_sending {
            self.answer = self.next_byte();
        }
        answer
    }

    fn write(&mut self, address: u16, data: u8, wires: &mut Wires) {
        self.is_sending = false;
        match address & 7 {
            COMMAND => self.answer = self.obey(data, wires),
            VALUE => (self.value, self.answer) = (data, data),
            DATA => *self.next_place() = data,
            _ => {}
        }
    }

    /// Its files should have been saved first. The port and the options stay as they are.
    fn reset(&mut self) {
        (self.file_system, self.answer, self.is_sending) = (FileSystem::default(), OK, false);
    }

    /// A file that is left open is saved as of the cycle in which that fell due, however late the device catches up.
    fn advance(&mut self, cycles: Range<u64>, wires: &mut Wires) {
        self.now = cycles.end;
        for file in self.file_system.files.iter_mut().flatten() {
            if let Some((due, card)) = file.save_due_by(self.now).zip(wires.card.as_mut()) {
                _ = file.save(card, due);
            }
        }
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, self);
    }
}
