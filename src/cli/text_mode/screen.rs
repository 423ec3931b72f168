//! Draws the Atom's screen with a terminal's characters.
//!
//! Each of the Atom's codes is looked up as one character. None is passed on, so no program can reach the terminal.

use std::io::{self, Write};

use atom::chips::mc6847::Colour;
use atom::emulator::{Emulator, Monitor, Picture};
use atom::frontend::image::DISPLAY;
use atom::machine::addresses::SCREEN;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Color, ContentStyle, Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType};

use super::captions::{self, Captions};
use crate::host::terminal::escape_controls;

/// The size of the text screen in characters.
const TEXT: (u16, u16) = (32, 16);
/// A terminal that does not know its own size is taken to have this one.
const USUAL_SIZE: (u16, u16) = (80, 24);

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    character: char,
    /// An index into the monitor's palette.
    ink: u8,
    is_inverse: bool,
}

/// The rows that the terminal is showing, so that only changes are sent.
pub struct Screen {
    pub width: usize,
    rows: Vec<Option<String>>,
}

impl Screen {
    /// To be made again when the terminal's size changes.
    pub fn new() -> Self {
        let (width, height) = terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or(USUAL_SIZE);
        Self { width: width.into(), rows: vec![None; height.into()] }
    }

    /// The captions go beside the picture, and the `messages` under it or over its foot. The `hints` follow if there is
    /// room.
    pub fn draw(
        &mut self,
        atom: &Emulator,
        monitor: Monitor,
        captions: &Captions,
        messages: &[String],
        hints: &str,
    ) -> io::Result<()> {
        let (width, height) = (self.width, self.rows.len());
        let mode = atom.machine().board.video().mode();
        let room = width.saturating_sub(if captions.rows(1).is_empty() { 0 } else { captions::COLUMNS + 1 });
        let cells = if mode.graphics { graphics(atom.picture(), room, height) } else { text(atom, mode.css) };
        let captions =
            captions.rows(cells.len()).into_iter().map(|row| format!(" {row}")).chain(std::iter::repeat(String::new()));
        let mut rows: Vec<String> =
            cells.iter().zip(captions).map(|(row, caption)| styled(row, monitor) + &caption).collect();

        let wrapped = |text: &str| -> Vec<String> {
            textwrap::wrap(&escape_controls(text), width).into_iter().map(Into::into).collect()
        };
        let messages: Vec<String> = messages.iter().flat_map(|message| wrapped(message)).collect();
        rows.truncate(height.saturating_sub(messages.len()));
        rows.extend(messages);
        rows.extend(wrapped(hints).into_iter().map(|row| row.dim().to_string()));
        rows.resize(height, String::new());

        let mut out = Vec::new();
        for ((y, row), shown) in
            (0..).zip(rows).zip(&mut self.rows).filter(|((_, row), shown)| shown.as_ref() != Some(row))
        {
            queue!(out, MoveTo(0, y), Clear(ClearType::CurrentLine), Print(shown.insert(row)))?;
        }
        io::stdout().write_all(&out).and_then(|()| io::stdout().flush())
    }
}

/// The row with a margin at each side, as the Atom's border gives.
fn styled(row: &[Cell], monitor: Monitor) -> String {
    // Every terminal that has colours has this cube of 6 x 6 x 6, whose levels are 0, 95, 135, 175, 215 and 255.
    let colour = |index: u8| {
        let [red, green, blue] = monitor.palette()[usize::from(index)].map(|level| level.saturating_sub(35) / 40);
        Color::AnsiValue(16 + 36 * red + 6 * green + blue)
    };
    let margin = [Cell { character: ' ', is_inverse: false, ..row[0] }];
    let row = [&margin, row, &margin].concat();
    let runs = row.chunk_by(|a, b| (a.ink, a.is_inverse) == (b.ink, b.is_inverse)).map(|run| {
        let style = ContentStyle::new().with(colour(run[0].ink)).on(colour(Colour::Black as u8));
        let style = if run[0].is_inverse { style.reverse() } else { style };
        style.apply(run.iter().map(|cell| cell.character).collect::<String>()).to_string()
    });
    runs.collect()
}

fn text(atom: &Emulator, css: bool) -> Vec<Vec<Cell>> {
    let row = |y| (0..TEXT.0).map(|x| text_cell(atom.peek(SCREEN + y * TEXT.0 + x), css)).collect();
    (0..TEXT.1).map(row).collect()
}

fn text_cell(code: u8, css: bool) -> Cell {
    let [letters, blocks, high_blocks] = if css {
        [Colour::BrightOrange, Colour::Cyan, Colour::Orange]
    } else {
        [Colour::Green, Colour::Yellow, Colour::Red]
    };
    let is_high = code >= 0x80;
    let (character, ink, is_inverse) = match code & 0x7F {
        0x1E => ('↑', letters, is_high),
        0x1F => ('←', letters, is_high),
        low @ ..0x20 => (char::from(low + 0x40), letters, is_high),
        low @ ..0x40 => (char::from(low), letters, is_high),
        _ => (sextant(code), if is_high { high_blocks } else { blocks }, false),
    };
    Cell { character, ink: ink as u8, is_inverse }
}

/// Unicode numbers the six squares the other way round, and leaves out the four blocks that it already had.
fn sextant(code: u8) -> char {
    match u32::from(code.reverse_bits() >> 2) {
        0 => ' ',
        21 => '▌',
        42 => '▐',
        63 => '█',
        // The rest follow U+1FB00 from 1 up, with no gaps for 21 and 42.
        squares => char::from_u32(0x1FB00 + (squares - 1) - squares / 21).unwrap_or(' '),
    }
}

/// The picture as Braille, which has 2 x 4 dots to a character. It shrinks by a whole number until it fits.
fn graphics(picture: Picture, width: usize, height: usize) -> Vec<Vec<Cell>> {
    const BRAILLE_DOTS: [(usize, usize); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
    let size = |shrink: usize| (DISPLAY.0.div_ceil(2 * shrink), DISPLAY.1 / (4 * shrink));
    let shrink = (1..4).find(|&shrink| size(shrink).0 + 2 <= width && size(shrink).1 <= height).unwrap_or(4);
    let (left, top) = ((Picture::WIDTH - DISPLAY.0) / 2, (Picture::HEIGHT - DISPLAY.1) / 2);
    let dot = |x: usize, y: usize| picture.dots()[(top + y) * Picture::WIDTH + left + x.min(DISPLAY.0 - 1)];

    let mut counts = [0; Colour::COUNT as usize];
    (0..DISPLAY.0 * DISPLAY.1).for_each(|at| counts[usize::from(dot(at % DISPLAY.0, at / DISPLAY.0))] += 1);
    let paper = (0..Colour::COUNT).max_by_key(|&colour| counts[usize::from(colour)]).unwrap_or_default();
    // Any ink at all in a shrunken dot shows, so that thin lines are not lost.
    let ink_at = |x: usize, y: usize| {
        (0..shrink * shrink).map(|at| dot(x * shrink + at % shrink, y * shrink + at / shrink)).find(|&ink| ink != paper)
    };
    let cell = |x: usize, y: usize| {
        let inks = BRAILLE_DOTS.map(|(across, down)| ink_at(2 * x + across, 4 * y + down));
        let pattern = inks.iter().rev().fold(0, |bits, ink| bits << 1 | u32::from(ink.is_some()));
        // Black ink, as on a lit screen, would not show on the terminal's black.
        let ink = inks.into_iter().flatten().find(|&ink| ink != Colour::Black as u8).unwrap_or(paper);
        Cell { character: char::from_u32(0x2800 + pattern).unwrap_or(' '), ink, is_inverse: false }
    };
    (0..size(shrink).1).map(|y| (0..size(shrink).0).map(|x| cell(x, y)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_block_has_its_own_character_and_no_code_is_a_control() {
        let blocks: String = (0x40..0x80).map(|code| text_cell(code, false).character).collect();
        assert_eq!(blocks.chars().collect::<std::collections::BTreeSet<_>>().len(), 64);
        // The top left square alone, the bottom right alone, the left column, and all but the top left.
        assert_eq!([32, 1, 42, 31].map(sextant), ['\u{1FB00}', '\u{1FB1E}', '▌', '\u{1FB3B}']);
        assert!((0..=255).all(|code| !text_cell(code, true).character.is_control()));
    }
}
