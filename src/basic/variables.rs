//! Where BASIC keeps its variables and arrays. A name is a number: 0 for `@`, and 1 to 26 for `A` to `Z`.

use std::ops::Range;

use super::Memory;
use super::addresses::{DIM_POINTER, TOP};

pub const NAMES: Range<u8> = 0..27;
/// A table has a row for each byte of a value, with an entry for each name.
const ROW: u16 = NAMES.end as u16;
const INTEGERS: u16 = 0x0321;
const ARRAY_BASES: u16 = 0x02EB;
const REALS: u16 = 0x2800;
const REAL_ARRAY_BASES: u16 = 0x2887;
const REAL_SIZE: u16 = 5;
/// No program keeps an array below this.
const LOWEST_ARRAY: u16 = 0x0200;

pub fn letter(name: u8) -> char {
    char::from(b'@' + name % 32)
}

/// The addresses of a variable's bytes, least significant first.
pub fn integer_addresses(name: u8) -> [u16; 4] {
    [0, 1, 2, 3].map(|row| INTEGERS + row * ROW + u16::from(name))
}

pub fn integer(memory: &impl Memory, name: u8) -> i32 {
    i32::from_le_bytes(integer_addresses(name).map(|address| memory.peek(address)))
}

pub fn real_address(name: u8) -> u16 {
    REALS + REAL_SIZE * u16::from(name)
}

/// A real number is an exponent byte, then a mantissa whose top bit, always 1, holds the sign instead.
pub fn decode_real(bytes: [u8; 5]) -> f64 {
    let [exponent, mantissa @ ..] = bytes;
    let size = f64::from(u32::from_be_bytes(mantissa) | 1 << 31) * 2f64.powi(i32::from(exponent) - 160);
    match bytes {
        [0, 0, 0, 0, 0] => 0.0,
        [_, 0x80..=0xFF, ..] => -size,
        _ => size,
    }
}

/// Fails if the number is too large.
pub fn encode_real(number: f64) -> Option<[u8; 5]> {
    // Rounding away 21 of a double's bits leaves the Atom's 32, and carries into the exponent when it must.
    let bits = number.abs().to_bits() + (1 << 20);
    let exponent = (bits >> 52) as i32 - 1022 + 128;
    if exponent < 0 {
        return Some([0; 5]);
    }
    let [a, b, c, d] = ((bits >> 21) as u32 & !(1 << 31) | u32::from(number < 0.0) << 31).to_be_bytes();
    Some([u8::try_from(exponent).ok()?, a, b, c, d])
}

/// The memory that DIM has allocated, as far as can be told: a program may have moved the pointer below its text.
pub fn dimensioned(memory: &impl Memory) -> Range<u16> {
    let [top, pointer] = [TOP, DIM_POINTER].map(|address| memory.peek_word(address));
    if pointer < top { LOWEST_ARRAY..pointer } else { top..pointer }
}

#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{0}{1}{1}", if *is_real { "%" } else { "" }, letter(*name))]
pub struct Array {
    pub name: u8,
    pub is_real: bool,
}

impl Array {
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|is_real| NAMES.map(move |name| Self { name, is_real }))
    }

    pub fn element_address(self, memory: &impl Memory, index: u16) -> u16 {
        self.base(memory).wrapping_add(index.wrapping_mul(self.element_size()))
    }

    /// BASIC does not keep the number of elements. So this counts up to the next thing that DIM has allocated.
    pub fn length(self, memory: &impl Memory) -> Option<u16> {
        let (base, space) = (self.base(memory), dimensioned(memory));
        let starts = Self::all().map(|array| array.base(memory)).chain(NAMES.map(|name| integer(memory, name) as u16));
        let ends_element = |&end: &u16| end > base && (end - base) % self.element_size() == 0;
        let end = starts.filter(ends_element).fold(space.end, u16::min);
        space.contains(&base).then(|| (end - base) / self.element_size())
    }

    fn base(self, memory: &impl Memory) -> u16 {
        let low = if self.is_real { REAL_ARRAY_BASES } else { ARRAY_BASES } + u16::from(self.name);
        u16::from_le_bytes([memory.peek(low), memory.peek(low + ROW)])
    }

    fn element_size(self) -> u16 {
        if self.is_real { REAL_SIZE } else { 4 }
    }
}
