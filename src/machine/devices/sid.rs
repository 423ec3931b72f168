//! A SID at #BDC0, which shares the Atom's clock and is mixed with its speaker.

use std::ops::{Range, RangeInclusive};

use crate::chips::sid::Sid;
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::device::{Device, Wires};

const CHUNK: ChunkId = ChunkId(*b"8580", 1);

#[derive(Clone, Default)]
pub struct SidSocket(pub Sid);

pub fn load(chunks: &mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError> {
    let sid: Option<Sid> = chunks.take_if_next(CHUNK)?;
    StateError::check(sid.as_ref().is_none_or(Sid::is_valid))?;
    Ok(sid.map(|sid| Box::new(SidSocket(sid)) as _))
}

impl Device for SidSocket {
    fn addresses(&self) -> RangeInclusive<u16> {
        0xBDC0..=0xBDDF
    }

    fn peek(&self, address: u16, _: &Wires) -> u8 {
        self.0.read(register(address))
    }

    fn write(&mut self, address: u16, data: u8, _: &mut Wires) {
        self.0.write(register(address), data);
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn advance(&mut self, cycles: Range<u64>, Wires { mixer, .. }: &mut Wires) {
        if mixer.is_on {
            self.0.play(
                cycles,
                // The web page is built for size, and would otherwise make a call for each step.
                #[cfg_attr(target_family = "wasm", inline(always))]
                |cycle, height| mixer.add_fine_step(cycle, height),
            );
        } else {
            self.0.advance(cycles.end - cycles.start);
        }
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(CHUNK, &self.0);
    }
}

fn register(address: u16) -> u8 {
    address as u8 & 0x1F
}
