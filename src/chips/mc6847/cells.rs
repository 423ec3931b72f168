//! Turns bytes of video RAM into dots, eight at a time.

use serde::{Deserialize, Serialize};

use super::glyphs::GLYPHS;

pub const CELL_DOTS: usize = 8;
pub type Cell = [u8; CELL_DOTS];

/// The first eight are the chip's two colour sets, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Yellow,
    Blue,
    Red,
    Buff,
    Cyan,
    Magenta,
    Orange,
    BrightOrange,
    Black,
    DarkGreen,
    DarkOrange,
}

impl Colour {
    pub const COUNT: u8 = 12;

    /// Eight dots of the colour, a byte each.
    const fn solid(self) -> u64 {
        self as u64 * 0x0101_0101_0101_0101
    }
}

/// The levels of the chip's mode pins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode {
    /// A/G.
    pub graphics: bool,
    /// GM2, GM1 and GM0.
    pub gm: u8,
    pub css: bool,
}

impl Mode {
    pub(super) fn bytes_a_row(self) -> u16 {
        if self.graphics && matches!(self.gm, 0 | 1 | 3 | 5) { 16 } else { 32 }
    }

    /// Whether a line with this count shows new bytes.
    pub(super) fn begins_row(self, line_counter: u8) -> bool {
        match self.gm {
            _ if !self.graphics => line_counter == 0,
            0..=2 => line_counter.is_multiple_of(3),
            3 | 4 => line_counter.is_multiple_of(2),
            _ => true,
        }
    }

    /// A 32-byte mode takes bit 4 of the address as 0.
    pub(super) fn row_start(self, address: u16) -> u16 {
        address & !(self.bytes_a_row() - 1)
    }

    pub(super) fn border(self) -> Cell {
        if self.graphics { self.first_colour() } else { Colour::Black }.solid().to_le_bytes()
    }

    fn first_colour(self) -> Colour {
        if self.css { Colour::Buff } else { Colour::Green }
    }

    /// Draws part of a picture line, from cell number `column`.
    #[inline(always)]
    pub(super) fn draw(
        self,
        cells: &mut [Cell],
        column: usize,
        line_counter: u8,
        last_byte: &mut u8,
        byte_at: impl Fn(usize) -> u8,
    ) {
        let columns = cells.iter_mut().zip(column..);
        if !self.graphics {
            let dots = &TEXT_CELLS[usize::from(self.css)][usize::from(line_counter)];
            columns.for_each(|(cell, column)| *cell = dots[usize::from(byte_at(column))].to_le_bytes());
        } else if self.bytes_a_row() == 32 {
            let dots = &NARROW_CELLS[usize::from(self.css)][usize::from(self.gm & 1)];
            columns.for_each(|(cell, column)| *cell = dots[usize::from(byte_at(column))].to_le_bytes());
        } else {
            let dots = &WIDE_CELLS[usize::from(self.css)][usize::from(self.gm & 1)];
            for (cell, column) in columns {
                let half = if column % 2 == 0 {
                    *last_byte = byte_at(column / 2);
                    *last_byte >> 4
                } else {
                    *last_byte & 0x0F
                };
                *cell = dots[usize::from(half)].to_le_bytes();
            }
        }
    }
}

/// By CSS, the line within the character cell, and the byte.
static TEXT_CELLS: [[[u64; 256]; 12]; 2] = [text_cells(false), text_cells(true)];
/// By CSS, GM0 (set for two colours), and the byte.
static NARROW_CELLS: [[[u64; 256]; 2]; 2] = [graphics_cells(false), graphics_cells(true)];
/// The same for half a byte in the 16-byte modes.
static WIDE_CELLS: [[[u64; 16]; 2]; 2] = [graphics_cells(false), graphics_cells(true)];

#[allow(clippy::large_stack_arrays, reason = "it runs at compile time")]
const fn text_cells(css: bool) -> [[u64; 256]; 12] {
    let (ink, paper) =
        if css { (Colour::BrightOrange, Colour::DarkOrange) } else { (Colour::Green, Colour::DarkGreen) };
    let blocks = if css { [Colour::Cyan, Colour::Orange] } else { [Colour::Yellow, Colour::Red] };
    let mut cells = [[0; 256]; 12];
    let mut index = 0;
    while index < 12 * 256 {
        let (line, byte) = (index / 256, index % 256);
        cells[line][byte] = if byte & 0x40 == 0 {
            let glyph = if line >= 3 && line < 10 { GLYPHS[byte & 0x3F][line - 3] as usize } else { 0 };
            spread(glyph << 1, 8, 1, &if byte < 0x80 { [paper, ink] } else { [ink, paper] })
        } else {
            spread(byte >> (4 - line / 4 * 2), 2, 1, &[Colour::Black, blocks[byte >> 7]])
        };
        index += 1;
    }
    cells
}

const fn graphics_cells<const VALUES: usize>(css: bool) -> [[u64; VALUES]; 2] {
    use Colour::{Black, Blue, Buff, Cyan, Green, Magenta, Orange, Red, Yellow};
    let set = if css { [Buff, Cyan, Magenta, Orange] } else { [Green, Yellow, Blue, Red] };
    let bits = VALUES.ilog2() as usize;
    let mut cells = [[0; VALUES]; 2];
    let mut value = 0;
    while value < VALUES {
        cells[0][value] = spread(value, bits / 2, 2, &set);
        cells[1][value] = spread(value, bits, 1, &[Black, set[0]]);
        value += 1;
    }
    cells
}

/// Stretches the low pixels of `value`, highest on the left, across a cell.
const fn spread(value: usize, pixels: usize, bits_a_pixel: usize, colours: &[Colour]) -> u64 {
    let mut cell = [0; CELL_DOTS];
    let mut dot = 0;
    while dot < CELL_DOTS {
        let from_right = pixels - 1 - dot * pixels / CELL_DOTS;
        cell[dot] = colours[(value >> (from_right * bits_a_pixel)) % colours.len()] as u8;
        dot += 1;
    }
    u64::from_le_bytes(cell)
}
