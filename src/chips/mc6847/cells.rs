//! Turns bytes of video RAM into dots, eight at a time.

use Colour::{Black, Blue, BrightOrange, Buff, Cyan, DarkGreen, DarkOrange, Green, Magenta, Orange, Red, Yellow};

use super::glyphs::GLYPHS;

pub const TEXT_ROW_LINES: usize = 12;
pub const CELL_DOTS: usize = 8;
pub type Cell = [u8; CELL_DOTS];
/// The bytes that a line shows. A 16-byte mode uses the first half.
pub type Row = [u8; 32];

/// The two colour sets, of which CSS chooses one.
const SETS: [[Colour; 4]; 2] = [[Green, Yellow, Blue, Red], [Buff, Cyan, Magenta, Orange]];

/// Pictures and saved states number the colours in this order.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        if self.graphics { SETS[usize::from(self.css)][0] } else { Black }.solid().to_le_bytes()
    }

    /// Draws part of a picture line, from cell number `column`. `text` has the dots of each byte on this line.
    #[inline(always)]
    pub(super) fn draw(self, cells: &mut [Cell], column: usize, row: &Row, text: &[u64; 256], last_byte: &mut u8) {
        let (css, gm0) = (usize::from(self.css), usize::from(self.gm & 1));
        if self.bytes_a_row() == 32 {
            let dots = if self.graphics { &NARROW_CELLS[css][gm0] } else { text };
            cells
                .iter_mut()
                .zip(&row[column..])
                .for_each(|(cell, &byte)| *cell = dots[usize::from(byte)].to_le_bytes());
            return;
        }
        for (cell, column) in cells.iter_mut().zip(column..) {
            let half = if column % 2 == 0 {
                *last_byte = row[column / 2];
                *last_byte >> 4
            } else {
                *last_byte & 0x0F
            };
            *cell = WIDE_CELLS[css][gm0][usize::from(half)].to_le_bytes();
        }
    }
}

/// For each pin that chooses a kind of character, the mask of the data line that drives it, or 0 if it is tied low.
#[derive(Clone, Copy)]
pub struct Wiring {
    pub a_s: u8,
    pub int_ext: u8,
    pub inv: u8,
}

/// The dots of text mode on one board: by CSS, the line within the character, and the byte.
pub struct TextCells(pub(super) [[[u64; 256]; TEXT_ROW_LINES]; 2]);

impl TextCells {
    #[allow(clippy::large_stack_arrays, reason = "it runs at compile time")]
    pub const fn new(wiring: Wiring) -> Self {
        let mut cells = [[[0; 256]; TEXT_ROW_LINES]; 2];
        let mut index = 0;
        while index < 2 * TEXT_ROW_LINES * 256 {
            let (css, line, byte) = (index / 256 / TEXT_ROW_LINES, index / 256 % TEXT_ROW_LINES, index % 256);
            cells[css][line][byte] = text_cell(wiring, css == 1, line, byte);
            index += 1;
        }
        Self(cells)
    }
}

/// By CSS, GM0 (set for two colours), and the byte.
static NARROW_CELLS: [[[u64; 256]; 2]; 2] = [graphics_cells(false), graphics_cells(true)];
/// The same for half a byte in the 16-byte modes.
static WIDE_CELLS: [[[u64; 16]; 2]; 2] = [graphics_cells(false), graphics_cells(true)];

const fn text_cell(wiring: Wiring, css: bool, line: usize, byte: usize) -> u64 {
    let (ink, paper) = if css { (BrightOrange, DarkOrange) } else { (Green, DarkGreen) };
    let letter = if byte as u8 & wiring.inv == 0 { [paper, ink] } else { [ink, paper] };
    match (byte as u8 & wiring.a_s != 0, byte as u8 & wiring.int_ext != 0) {
        (false, false) if line < 3 || line >= 10 => spread(0, 8, 1, &letter),
        (false, false) => spread((GLYPHS[byte & 0x3F][line - 3] as usize) << 1, 8, 1, &letter),
        // An external character generator puts the dots themselves on the data lines.
        (false, true) => spread(byte, 8, 1, &letter),
        // Semigraphics 4, and then 6.
        (true, false) => spread(byte >> (2 - line / 6 * 2), 2, 1, &[Black, SETS[byte >> 6 & 1][byte >> 4 & 3]]),
        (true, true) => spread(byte >> (4 - line / 4 * 2), 2, 1, &[Black, SETS[css as usize][byte >> 6]]),
    }
}

const fn graphics_cells<const VALUES: usize>(css: bool) -> [[u64; VALUES]; 2] {
    let set = SETS[css as usize];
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
