//! The Atom's chips. Each knows its own pins and nothing of the board.

pub mod i8255;
pub mod i8271;
pub mod mc6847;
pub mod mos6502;
pub mod mos6522;
mod saved;
pub mod sid;

pub(crate) use saved::saved_fields;
