//! The lines that the repairs work on, and the warnings that they give.

use std::fmt::Display;

use crate::media::Warning;

/// A line of the program.
pub struct Line {
    /// The row of the text file on which it starts, from 1.
    pub row: usize,
    pub number: u16,
    pub text: Vec<u8>,
}

/// The repairs and doubts so far, each with its row.
#[derive(Default)]
pub struct Report(Vec<(usize, Warning)>);

impl Report {
    pub fn row(&mut self, row: usize, message: impl Display) {
        self.0.push((row, Warning::new(format_args!("line {row}: {message}"))));
    }

    pub fn line(&mut self, &Line { row, number, .. }: &Line, message: impl Display) {
        self.0.push((row, Warning::new(format_args!("line {row} (BASIC line {number}): {message}"))));
    }

    /// The warnings, in the order of the file.
    pub fn finish(mut self) -> impl Iterator<Item = Warning> {
        self.0.sort_by_key(|(row, _)| *row);
        self.0.into_iter().map(|(_, warning)| warning)
    }
}
