//! Places in a text as editors count them, and the offsets of its bytes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Position {
    /// From 0. A row ends with LF, CR LF or CR.
    pub row: u32,
    /// From 0, in UTF-16 code units.
    pub column: u32,
}

/// A text that knows where its rows are.
pub struct Rows {
    pub text: String,
    starts: Vec<usize>,
}

impl Rows {
    pub fn new(text: String) -> Self {
        let ends = text.match_indices(['\r', '\n']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect(), text }
    }

    /// A row, without its ending.
    fn row(&self, row: usize) -> &str {
        let end = self.starts.get(row + 1).map_or(self.text.len(), |&next| next);
        self.text[self.starts[row]..end].trim_end_matches(['\r', '\n'])
    }

    fn characters(&self, row: usize) -> impl Iterator<Item = (usize, u32)> {
        self.row(row).char_indices().map(move |(at, each)| (self.starts[row] + at, each.len_utf16() as u32))
    }

    pub fn position(&self, offset: usize) -> Position {
        let row = self.starts.partition_point(|&start| start <= offset) - 1;
        let before = self.characters(row).take_while(|&(at, _)| at < offset);
        Position { row: row as u32, column: before.map(|(_, units)| units).sum() }
    }

    /// A position past the end of its row, or of the text, stands for that end.
    pub fn offset(&self, Position { row, column }: Position) -> usize {
        let row = row as usize;
        let Some(start) = self.starts.get(row) else { return self.text.len() };
        let mut passed = 0;
        let found = self.characters(row).find(|(_, units)| {
            passed += units;
            passed > column
        });
        found.map_or(start + self.row(row).len(), |(at, _)| at)
    }

    /// A range cut into one for each row that it has characters in.
    pub fn by_row(&self, Range { start, end }: Range<Position>) -> impl Iterator<Item = Range<Position>> {
        let part = move |row| {
            let last = || Position { row, column: self.row(row as usize).encode_utf16().count() as u32 };
            start.max(Position { row, column: 0 })..if row == end.row { end } else { last() }
        };
        (start.row..=end.row).map(part).filter(|part| !part.is_empty())
    }
}
