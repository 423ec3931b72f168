//! The latest lines that a program has printed in a graphics mode. Its own lettering is too small to read in Braille.

use std::collections::VecDeque;

use crate::host::vdu::{CLEAR_SCREEN, LF, Vdu, edit_line};

/// They are wrapped to the width of the Atom's screen.
pub const COLUMNS: usize = 32;
const MOST_LINES: usize = 48;
const LONGEST_LINE: usize = 4 * COLUMNS;

#[derive(Default)]
pub struct Captions {
    vdu: Vdu,
    ended: VecDeque<String>,
    line: String,
}

impl Captions {
    /// Takes a frame's output. The text screen shows its own.
    pub fn add(&mut self, codes: &[u8], is_in_graphics: bool) {
        for code in self.vdu.shown(codes) {
            edit_line(&mut self.line, code);
            if matches!(code, LF | CLEAR_SCREEN) || self.line.len() >= LONGEST_LINE {
                self.ended.extend(Some(std::mem::take(&mut self.line)).filter(|line| !line.trim().is_empty()));
            }
        }
        self.ended.drain(..self.ended.len().saturating_sub(MOST_LINES));
        if !is_in_graphics {
            self.ended.clear();
            self.line.clear();
        }
    }

    /// The last rows, and no more than so many. They are printable ASCII.
    pub fn rows(&self, most: usize) -> Vec<String> {
        let lines = self.ended.iter().chain(Some(&self.line).filter(|line| !line.trim().is_empty()));
        let mut rows: Vec<String> = lines.flat_map(|line| textwrap::wrap(line, COLUMNS)).map(Into::into).collect();
        rows.split_off(rows.len().saturating_sub(most))
    }
}
