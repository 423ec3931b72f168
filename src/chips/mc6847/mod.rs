//! The MC6847 video display generator, following the beam a byte at a time.
//!
//! Bit 6 of the data drives A/S and INT/EXT and bit 7 drives INV, so text mode has the internal characters and the
//! six-block graphics. The four-block graphics and the external character generator are left out.

mod cells;
mod glyphs;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use cells::{CELL_DOTS, Cell};
pub use cells::{Colour, Mode};

/// Two dots to a clock.
pub const LINE_DOTS: u64 = 456;
pub const FRAME_DOTS: u64 = LINE_DOTS * FRAME_LINES as u64;
/// FS is low from here to the end of the frame.
pub const FLYBACK_DOT: u64 = LINE_DOTS * PICTURE_LINES.end as u64;
pub const VIDEO_RAM_SIZE: usize = 0x2000;

/// The part of the raster that a television shows: the picture, and some of its border.
pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;

const FRAME_LINES: usize = 262;
const LINE_CELLS: usize = LINE_DOTS as usize / CELL_DOTS;
const FRAME_CELLS: u64 = FRAME_DOTS / CELL_DOTS as u64;
const PICTURE_LINES: std::ops::Range<usize> = 38..230;
const VISIBLE_LINES: std::ops::Range<usize> = 14..14 + HEIGHT;
const PICTURE_CELLS: std::ops::Range<usize> = 16..48;
const VISIBLE_CELLS: std::ops::Range<usize> = 12..12 + WIDTH / CELL_DOTS;
const TEXT_ROW_LINES: u8 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mc6847 {
    mode: Mode,
    /// The cells of eight dots that the beam has begun since switch-on.
    cells_drawn: u64,
    /// Where the present line's bytes start. It is a running counter, not a function of the line.
    row_address: u16,
    line_counter: u8,
    /// In the 16-byte modes one byte lasts two cells.
    last_byte: u8,
    #[serde(with = "serde_bytes")]
    drawing: Vec<u8>,
    #[serde(with = "serde_bytes")]
    finished: Vec<u8>,
}

impl Default for Mc6847 {
    fn default() -> Self {
        let blank = vec![Colour::Black as u8; WIDTH * HEIGHT];
        Self {
            mode: Mode::default(),
            cells_drawn: 0,
            row_address: 0,
            line_counter: 0,
            last_byte: 0,
            drawing: blank.clone(),
            finished: blank,
        }
    }
}

impl Mc6847 {
    /// The last whole frame, a [`Colour`] a dot.
    pub fn frame(&self) -> &[u8] {
        &self.finished
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the chip could have got into this state by running up to `dot`.
    pub fn is_sound(&self, dot: u64) -> bool {
        let is_frame = |dots: &[u8]| dots.len() == WIDTH * HEIGHT && dots.iter().all(|&dot| dot < Colour::COUNT);
        is_frame(&self.drawing)
            && is_frame(&self.finished)
            && self.line_counter < TEXT_ROW_LINES
            && (cells_begun(dot).saturating_sub(FRAME_CELLS)..=cells_begun(dot)).contains(&self.cells_drawn)
    }

    /// Changes the pins. Draw up to the present dot first.
    pub fn set_mode(&mut self, mode: Mode) {
        if self.mode.graphics && !mode.graphics {
            self.line_counter = 0;
        }
        self.mode = mode;
    }

    /// Moves the beam to `dot`, counted from switch-on, and draws nothing. The next frame to begin is right again.
    pub fn skip_to(&mut self, dot: u64) {
        self.cells_drawn = cells_begun(dot);
    }

    /// Draws up to `dot`, counted from switch-on. `fetch` gives the byte at an offset into video RAM.
    #[inline]
    pub fn draw_to(&mut self, dot: u64, fetch: impl Fn(usize) -> u8) {
        let target = cells_begun(dot);
        let in_frame = (self.cells_drawn % FRAME_CELLS) as usize;
        let (mut line, mut from) = (in_frame / LINE_CELLS, in_frame % LINE_CELLS);
        while self.cells_drawn < target {
            let to = (from as u64 + target - self.cells_drawn).min(LINE_CELLS as u64) as usize;
            if VISIBLE_LINES.contains(&line) {
                // With constant ends, a whole line compiles to straight code.
                if (from, to) == (0, LINE_CELLS) {
                    self.draw_line(line, 0, LINE_CELLS, &fetch);
                } else {
                    self.draw_line(line, from, to, &fetch);
                }
            }
            self.cells_drawn += (to - from) as u64;
            (line, from) = (if line + 1 == FRAME_LINES { 0 } else { line + 1 }, 0);
        }
    }

    #[inline(always)]
    fn draw_line(&mut self, line: usize, from: usize, to: usize, fetch: &impl Fn(usize) -> u8) {
        let ends_at = |cell: usize| from < cell && cell <= to;
        let clip = |cells: std::ops::Range<usize>| {
            let [start, end] = [from, to].map(|cell| cell.clamp(cells.start, cells.end) - VISIBLE_CELLS.start);
            start..end
        };
        let start = (line - VISIBLE_LINES.start) * WIDTH;
        let cells: &mut [Cell] = self.drawing[start..start + WIDTH].as_chunks_mut().0;
        let border = self.mode.border();

        if PICTURE_LINES.contains(&line) {
            cells[clip(VISIBLE_CELLS.start..PICTURE_CELLS.start)].fill(border);
            cells[clip(PICTURE_CELLS.end..VISIBLE_CELLS.end)].fill(border);
            let picture = clip(PICTURE_CELLS);
            let column = picture.start - (PICTURE_CELLS.start - VISIBLE_CELLS.start);
            let row = self.mode.row_start(self.row_address);
            let byte_at = |offset: usize| fetch(usize::from(row) % VIDEO_RAM_SIZE + offset);
            self.mode.draw(&mut cells[picture], column, self.line_counter, &mut self.last_byte, byte_at);
            if ends_at(PICTURE_CELLS.end) {
                self.line_counter = (self.line_counter + 1) % TEXT_ROW_LINES;
                if self.mode.begins_row(self.line_counter) {
                    self.row_address = row.wrapping_add(self.mode.bytes_a_row());
                }
            }
        } else {
            cells[clip(VISIBLE_CELLS)].fill(border);
            (self.row_address, self.line_counter) = (0, 0);
            if line + 1 == VISIBLE_LINES.end && ends_at(VISIBLE_CELLS.end) {
                std::mem::swap(&mut self.drawing, &mut self.finished);
            }
        }
    }
}

/// The picture begins 127 dots into its line, so cells begin one dot before each multiple of eight.
fn cells_begun(dot: u64) -> u64 {
    (dot + 1) / CELL_DOTS as u64 + 1
}
