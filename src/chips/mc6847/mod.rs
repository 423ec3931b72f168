//! The MC6847 video display generator, following the beam a byte at a time.
//!
//! It makes a picture of colour numbers, not a video signal. A board says how it has wired the pins that choose between
//! letters and blocks, which may change with every byte, by the [`TextCells`] that it gives.

mod cells;
mod glyphs;
#[cfg(test)]
mod tests;

use std::ops::Range;

use cells::{CELL_DOTS, Cell, Row, TEXT_ROW_LINES};
pub use cells::{Colour, Mode, TextCells, Wiring};

use super::saved_fields;

/// Two dots to a clock.
pub const LINE_DOTS: u64 = 456;
pub const FRAME_DOTS: u64 = LINE_DOTS * FRAME_LINES as u64;
/// FS is low from here to the end of the frame.
pub const FLYBACK_DOT: u64 = LINE_DOTS * PICTURE_LINES.end as u64;
pub const PICTURE_LINES: Range<usize> = 38..230;
pub const VIDEO_RAM_SIZE: usize = 0x2000;

/// The part of the raster that a television shows: the picture, and some of its border.
pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;

const FRAME_LINES: usize = 262;
const LINE_CELLS: usize = LINE_DOTS as usize / CELL_DOTS;
const FRAME_CELLS: u64 = FRAME_DOTS / CELL_DOTS as u64;
const VISIBLE_LINES: Range<usize> = 14..14 + HEIGHT;
const PICTURE_CELLS: Range<usize> = 16..48;
const VISIBLE_CELLS: Range<usize> = 12..12 + WIDTH / CELL_DOTS;

#[derive(Clone)]
pub struct Mc6847 {
    text: &'static TextCells,
    mode: Mode,
    counters: Counters,
    /// The cells of eight dots that the beam has begun since switch-on.
    cells_drawn: u64,
    drawing: Frame,
    finished: Frame,
}

/// The chip's own registers, apart from the place of the beam.
#[derive(Clone, Copy, Default)]
pub struct Counters {
    /// Where the present line's bytes start. It is a running counter, not a function of the line.
    row_address: u16,
    line_in_row: u8,
    /// In the 16-byte modes one byte lasts two cells.
    last_byte: u8,
}

saved_fields!(Counters { row_address, line_in_row, last_byte });

/// All that a line's dots depend on: its bytes, and the mode and the line of the row packed into one number.
type Source = (Row, u32);
const NO_SOURCE: Source = ([0; 32], u32::MAX);

#[derive(Clone)]
struct Frame {
    dots: Vec<u8>,
    /// What each line was drawn from, if it was drawn in one piece. A line that would be the same is not drawn again.
    sources: Box<[Source; HEIGHT]>,
}

impl Frame {
    fn new(dots: Vec<u8>) -> Self {
        Self { dots, sources: Box::new([NO_SOURCE; HEIGHT]) }
    }
}

impl Mc6847 {
    pub fn new(text: &'static TextCells) -> Self {
        let blank = Frame::new(vec![Colour::Black as u8; WIDTH * HEIGHT]);
        let (mode, counters) = Default::default();
        Self { text, mode, counters, cells_drawn: 0, drawing: blank.clone(), finished: blank }
    }

    /// A chip that has run up to `dot`, or `None` if none could have these counters and [frames](Self::frames),
    /// which are given end to end.
    pub fn restored(&self, dot: u64, mode: Mode, counters: Counters, frames: &[u8]) -> Option<Self> {
        let is_valid =
            frames.iter().copied().max() < Some(Colour::COUNT) && counters.line_in_row < TEXT_ROW_LINES as u8;
        let [finished, drawing] =
            [0, 1].map(|index| Frame::new(frames[index * WIDTH * HEIGHT..][..WIDTH * HEIGHT].into()));
        is_valid.then_some(Self { text: self.text, mode, counters, cells_drawn: cells_begun(dot), drawing, finished })
    }

    /// The last whole frame, a [`Colour`] a dot.
    pub fn frame(&self) -> &[u8] {
        &self.finished.dots
    }

    /// That frame, and the one that is being drawn.
    pub fn frames(&self) -> [&[u8]; 2] {
        [&self.finished.dots, &self.drawing.dots]
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The offset into video RAM from which the rest of this frame will be fetched.
    pub fn row_address(&self) -> u16 {
        self.counters.row_address & !31
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Changes the pins. Draw up to the present dot first.
    pub fn set_mode(&mut self, mode: Mode) {
        if self.mode.graphics && !mode.graphics {
            self.counters.line_in_row = 0;
        }
        self.mode = mode;
    }

    /// Moves the beam to `dot`, counted from switch-on, and draws nothing. The next frame to begin is right again.
    pub fn skip_to(&mut self, dot: u64) {
        self.cells_drawn = cells_begun(dot);
    }

    /// Draws up to `dot`, counted from switch-on. `fetch` gives the bytes from an offset into video RAM.
    #[inline]
    pub fn draw_to(&mut self, dot: u64, fetch: impl Fn(usize) -> Row) {
        let in_frame = (self.cells_drawn % FRAME_CELLS) as usize;
        let (mut line, mut from) = (in_frame / LINE_CELLS, in_frame % LINE_CELLS);
        let mut cells_left = cells_begun(dot).saturating_sub(self.cells_drawn);
        self.cells_drawn += cells_left;
        while cells_left > 0 {
            let to = (from as u64 + cells_left).min(LINE_CELLS as u64) as usize;
            if !VISIBLE_LINES.contains(&line) {
                // Nothing is drawn in the vertical blanking.
            } else if from <= VISIBLE_CELLS.start && to >= VISIBLE_CELLS.end {
                // With constant ends, a whole line compiles to straight code.
                self.draw_line(line, VISIBLE_CELLS, &fetch);
            } else if from < VISIBLE_CELLS.end && to > VISIBLE_CELLS.start {
                self.draw_line(line, from..to, &fetch);
            }
            cells_left -= (to - from) as u64;
            (line, from) = (if line + 1 == FRAME_LINES { 0 } else { line + 1 }, 0);
        }
    }

    /// Draws the cells of a line that are in `span`.
    #[inline(always)]
    fn draw_line(&mut self, line: usize, span: Range<usize>, fetch: &impl Fn(usize) -> Row) {
        let (mode, counters) = (self.mode, &mut self.counters);
        let is_picture = PICTURE_LINES.contains(&line);
        let row_start = mode.row_start(counters.row_address);
        let row = if is_picture { fetch(usize::from(row_start) % VIDEO_RAM_SIZE) } else { Row::default() };

        let index = line - VISIBLE_LINES.start;
        let source = (row, u32::from_le_bytes([counters.line_in_row, mode.gm, mode.graphics.into(), mode.css.into()]));
        if span != VISIBLE_CELLS || source != self.drawing.sources[index] {
            self.drawing.sources[index] = if span == VISIBLE_CELLS { source } else { NO_SOURCE };
            let cells: &mut [Cell] = self.drawing.dots[index * WIDTH..][..WIDTH].as_chunks_mut().0;
            let clip = |part: Range<usize>| {
                let [start, end] = [span.start, span.end].map(|cell| cell.clamp(part.start, part.end));
                start - VISIBLE_CELLS.start..end - VISIBLE_CELLS.start
            };
            if is_picture {
                cells[clip(VISIBLE_CELLS.start..PICTURE_CELLS.start)].fill(mode.border());
                cells[clip(PICTURE_CELLS.end..VISIBLE_CELLS.end)].fill(mode.border());
                let column = span.start.clamp(PICTURE_CELLS.start, PICTURE_CELLS.end) - PICTURE_CELLS.start;
                let text = &self.text.0[usize::from(mode.css)][usize::from(counters.line_in_row)];
                mode.draw(&mut cells[clip(PICTURE_CELLS)], column, &row, text, &mut counters.last_byte);
            } else {
                cells[clip(VISIBLE_CELLS)].fill(mode.border());
            }
        } else if is_picture && mode.bytes_a_row() == 16 {
            counters.last_byte = row[15];
        }

        if !is_picture {
            (counters.row_address, counters.line_in_row) = (0, 0);
            if line + 1 == VISIBLE_LINES.end && span.contains(&(VISIBLE_CELLS.end - 1)) {
                std::mem::swap(&mut self.drawing, &mut self.finished);
            }
        } else if span.contains(&(PICTURE_CELLS.end - 1)) {
            counters.line_in_row = (counters.line_in_row + 1) % TEXT_ROW_LINES as u8;
            if mode.begins_row(counters.line_in_row) {
                counters.row_address = row_start.wrapping_add(mode.bytes_a_row());
            }
        }
    }
}

/// The picture begins 127 dots into its line, so cells begin one dot before each multiple of eight.
fn cells_begun(dot: u64) -> u64 {
    (dot + 1) / CELL_DOTS as u64 + 1
}
