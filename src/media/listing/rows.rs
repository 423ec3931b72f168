//! What the repairs work on: the rows of a listing's text, the BASIC lines made of them, and the report of each change.
//!
//! Rows are not always lines: a line may be wrapped, and a row may be a title.

use std::fmt::Display;
use std::ops::Range;

use crate::basic::HIGHEST_LINE_NUMBER;
use crate::media::error::ErrorKind;
use crate::media::limits::WARNINGS;
use crate::media::warnings::Warnings;
use crate::media::{Error, Warning};

/// Commands that are typed before or after a listing, and are no part of it.
const COMMANDS: [&[u8]; 6] = [b"", b"NEW", b"LIST", b"L.", b"RUN", b"OLD"];

/// A line of the program.
pub struct Line {
    /// The row of the text file on which it starts, from 1.
    pub row: usize,
    pub number: u16,
    pub text: Vec<u8>,
    /// If it was wrapped, the offset in `text` at which each of its rows but the last ends.
    pub breaks: Vec<usize>,
}

impl Line {
    pub fn new(row: usize, number: u32, text: Vec<u8>) -> Result<Self, BadRow> {
        if number > HIGHEST_LINE_NUMBER.into() {
            let cause = format!("the line number is above {HIGHEST_LINE_NUMBER}, the highest that BASIC allows");
            return Err(BadRow { row, cause });
        }
        Ok(Self { row, number: number as u16, text, breaks: Vec::new() })
    }
}

/// A row that is meant to be part of the program, and cannot be made so.
#[derive(Clone)]
pub struct BadRow {
    /// From 1.
    pub row: usize,
    pub cause: String,
}

impl From<BadRow> for Error {
    fn from(BadRow { row, cause }: BadRow) -> Self {
        Self::of_kind(ErrorKind::BadListing, format_args!("line {row}: {cause}"))
    }
}

/// A repair that has been made to a row, or a doubt about it.
#[derive(Clone)]
pub struct Note {
    /// From 1.
    pub row: usize,
    /// The number of the BASIC line that it is about.
    line: Option<u16>,
    /// It does not name the row.
    pub message: String,
}

/// The repairs and doubts so far.
#[derive(Default)]
pub struct Report {
    /// As many as a tape lists, in the order of the file.
    pub earliest: Vec<Note>,
    count: usize,
}

impl Report {
    pub fn row(&mut self, row: usize, message: impl Display) {
        self.add(row, None, message);
    }

    pub fn line(&mut self, &Line { row, number, .. }: &Line, message: impl Display) {
        self.add(row, Some(number), message);
    }

    fn add(&mut self, row: usize, line: Option<u16>, message: impl Display) {
        if self.earliest.get(WARNINGS - 1).is_none_or(|last| row < last.row) {
            let place = self.earliest.partition_point(|other| other.row <= row);
            self.earliest.insert(place, Note { row, line, message: message.to_string() });
            self.earliest.truncate(WARNINGS);
        }
        self.count += 1;
    }

    pub fn finish(self) -> Warnings {
        let mut warnings = Warnings::default();
        warnings.extend(self.earliest.into_iter().map(|Note { row, line, message }| match line {
            Some(number) => Warning::new(format_args!("line {row} (BASIC line {number}): {message}")),
            None => Warning::new(format_args!("line {row}: {message}")),
        }));
        warnings.add_unlisted(self.count.saturating_sub(WARNINGS));
        warnings
    }
}

/// The rows of a text whose lines end with LF, CR LF or CR.
pub fn split_rows(text: &[u8]) -> Vec<Vec<u8>> {
    row_spans(text).map(|span| text[span].to_vec()).collect()
}

/// Where each row lies in the text, without its ending.
pub fn row_spans(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let rows = text.split(|&byte| byte == b'\n').flat_map(|row| {
        let end = row.iter().rposition(|&byte| byte != b'\r').map_or(0, |last| last + 1);
        row[..end].split(|&byte| byte == b'\r')
    });
    rows.map(|row| {
        let start = row.as_ptr().addr() - text.as_ptr().addr();
        start..start + row.len()
    })
}

/// The number that a row begins with, after any spaces and tabs, and all that follows it.
pub fn split_number(row: &[u8]) -> Option<(u32, &[u8])> {
    let row = &row[row.iter().position(|&byte| byte != b' ' && byte != b'\t')?..];
    let (digits, text) = row.split_at(row.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    (!digits.is_empty()).then_some((number, text))
}

pub fn is_comment(row: &[u8]) -> bool {
    row.trim_ascii_start().starts_with(b"//")
}

/// A row copied from the screen begins with BASIC's prompt.
pub fn without_prompt(row: &[u8]) -> &[u8] {
    row.trim_ascii_start().strip_prefix(b">").unwrap_or(row)
}

pub fn is_command(row: &[u8]) -> bool {
    COMMANDS.iter().any(|command| without_prompt(row).trim_ascii().eq_ignore_ascii_case(command))
}
