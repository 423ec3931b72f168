//! Divides pasted text into listings, which are read as a file is, and the commands round them, such as NEW and RUN.

use std::ops::Range;

use super::lines::{LONGEST_JOINED, is_statement, skip_title};
use super::rows::{Line, Report, is_command, is_comment, split_number, split_rows, without_prompt};
use super::wrapping::Wrapping;
use super::{capitals, characters};
use crate::basic::HIGHEST_LINE_NUMBER;
use crate::media::warnings::Warnings;
use crate::media::{AtomFile, Error, Warning, limits};

/// Text that is taken a part at a time, since what a row means depends on who reads it: after RUN, `50` may answer an
/// INPUT and be no line number.
pub struct PastedText {
    rows: Vec<Vec<u8>>,
    /// The same rows with the Atom's own quotes, dashes and so on. The last is what follows the last line break.
    respelt: Vec<Vec<u8>>,
    next: usize,
}

/// What the prompt is to be given next.
pub enum PastedPart {
    /// To be typed as it is.
    Keys(String),
    /// Numbered lines.
    Listing {
        /// What opening them would give.
        program: AtomFile,
        /// False for one row with no line break, to which more may be typed.
        is_finished: bool,
    },
}

impl PastedText {
    /// Refuses text that is longer than a listing may be.
    pub fn new(text: &str) -> Result<Self, Error> {
        limits::check_size("pasted text", text.len() as u64, limits::LISTING_BYTES)?;
        // A CR at the very end is a line break too.
        let rows = split_rows([text, if text.ends_with('\r') { "\n" } else { "" }].concat().as_bytes());
        let mut respelt = rows.clone();
        characters::repair(&mut respelt, &mut Report::default());
        Ok(Self { rows, respelt, next: 0 })
    }

    /// Whether all has been taken.
    pub fn is_empty(&self) -> bool {
        match &self.respelt[self.next..] {
            [last] => last.is_empty(),
            rows => rows.is_empty(),
        }
    }

    /// Whether any of what is left may be a listing.
    pub fn has_lines(&self) -> bool {
        self.first_line().is_some()
    }

    /// All the rows that are left, as keys.
    pub fn take_all_rows(&mut self) -> String {
        std::iter::from_fn(|| (!self.is_empty()).then(|| self.take_row())).collect()
    }

    /// The next row, for a program that asks for keys.
    pub fn take_row(&mut self) -> String {
        self.keys(self.next, &self.respelt[self.next].clone())
    }

    /// The next command or listing, for BASIC's prompt, and what was repaired or skipped.
    pub fn take_part(&mut self) -> Result<(PastedPart, Vec<Warning>), Error> {
        let mut warnings = Warnings::default();
        let first_line = self.first_line();
        let before = self.next..first_line.unwrap_or(self.next + 1);
        let part = match (before.into_iter().find(|&index| is_direct(&self.respelt[index])), first_line) {
            (Some(command), _) => self.take_command(command, &mut warnings),
            (None, Some(first_line)) => self.take_listing(first_line, &mut warnings)?,
            (None, None) => PastedPart::Keys(self.take_row()),
        };
        Ok((part, warnings.listed().to_vec()))
    }

    fn take_command(&mut self, index: usize, warnings: &mut Warnings) -> PastedPart {
        let mut report = Report::default();
        for above in (self.next..index).filter(|&above| is_filled(&self.respelt[above])) {
            skip_title(&self.respelt[above], above + 1, &mut report);
        }
        *warnings = report.finish();
        let mut text = without_prompt(&self.respelt[index]).to_vec();
        if is_only_for_prompt(&text) {
            text.iter_mut().take_while(|byte| **byte != b'"').for_each(u8::make_ascii_uppercase);
        }
        let mut command = [unnumbered(index, text)];
        capitals::repair(&mut command, &mut Report::default());
        PastedPart::Keys(self.keys(index, &command[0].text))
    }

    fn take_listing(&mut self, first_line: usize, warnings: &mut Warnings) -> Result<PastedPart, Error> {
        let end = self.end_of_listing(first_line);
        // Empty rows stand for what has been taken, so that a warning counts rows from the top.
        let text = [b"\n".repeat(self.next), self.rows[self.next..end].join(&b'\n')].concat();
        let Some((program, _)) = super::read(&text, "pasted.bas", false, warnings)? else {
            return Ok(PastedPart::Keys((self.next..end).map(|_| self.take_row()).collect()));
        };
        self.next = end;
        Ok(PastedPart::Listing { program, is_finished: self.rows.len() > 1 })
    }

    /// Moves past the row at `index`, for which `text` is typed.
    fn keys(&mut self, index: usize, text: &[u8]) -> String {
        self.next = index + 1;
        String::from_utf8_lossy(text).into_owned() + if self.next < self.rows.len() { "\n" } else { "" }
    }

    fn first_line(&self) -> Option<usize> {
        let first = (self.next..self.rows.len()).find(|&index| numbered(&self.respelt[index]).is_some())?;
        // A number or a sum on its own is more likely meant for a line that is being typed.
        let (number, text) = numbered(&self.respelt[first])?;
        let is_line = number <= HIGHEST_LINE_NUMBER.into() && !text.trim_ascii().is_empty();
        match &self.respelt[..] {
            [_] => is_line && is_direct(text),
            [_, last] if last.is_empty() => is_line,
            _ => true,
        }
        .then_some(first)
    }

    /// The row of the first command after `first_line`. Amid the lines it takes NEW, RUN or the like to end a listing:
    /// any other statement there has lost its number or been wrapped, which is for the listing's reader to judge.
    fn end_of_listing(&self, first_line: usize) -> usize {
        let rows = &self.respelt;
        let wrapping = Wrapping::of(&rows[first_line..]);
        let (mut start, mut has_tails) = (first_line, false);
        while start < rows.len() {
            let end = (start + 1..rows.len()).find(|&index| numbered(&rows[index]).is_some()).unwrap_or(rows.len());
            if let Some(command) = self.first_command(start..end, &wrapping, has_tails)
                && (end == rows.len() || rows[command..end].iter().any(|row| is_only_for_prompt(row)))
            {
                return command;
            }
            has_tails |= rows[start + 1..end].first().is_some_and(|row| is_filled(row));
            start = end;
        }
        rows.len()
    }

    /// The first command in `range`, which is a numbered row and the rows up to the next.
    fn first_command(&self, range: Range<usize>, wrapping: &Wrapping, has_tails: bool) -> Option<usize> {
        let text = numbered(&self.respelt[range.start])?.1.to_vec();
        let mut line = Some(unnumbered(range.start, text));
        range.skip(1).find(|&index| {
            let (before, row) = (&self.respelt[index - 1], &self.respelt[index]);
            let may_be_command = is_direct(row);
            let goes_on = |line: &Line| {
                let is_tail =
                    if may_be_command { wrapping.is_sure_tail(line, before, row, has_tails) } else { is_filled(row) };
                is_tail && line.text.len() < LONGEST_JOINED
            };
            line = line.take().filter(goes_on).map(|line| Line { text: [&line.text[..], row].concat(), ..line });
            may_be_command && line.is_none()
        })
    }
}

fn numbered(row: &[u8]) -> Option<(u32, &[u8])> {
    split_number(without_prompt(row))
}

/// Whether it is more than a comment, a prompt or spaces.
fn is_filled(row: &[u8]) -> bool {
    !without_prompt(row).trim_ascii().is_empty() && !is_comment(row)
}

/// Whether BASIC would obey the row if it were typed at the prompt.
fn is_direct(row: &[u8]) -> bool {
    is_only_for_prompt(row) || is_filled(row) && is_statement(without_prompt(row))
}

/// Whether it is NEW, RUN, OLD, or LIST or LOAD with what they take.
fn is_only_for_prompt(row: &[u8]) -> bool {
    let row = without_prompt(row).trim_ascii();
    let word = row.iter().take_while(|&&byte| byte.is_ascii_alphabetic() || byte == b'.').count();
    match (&row[..word].to_ascii_uppercase()[..], row[word..].trim_ascii_start()) {
        (b"LOAD" | b"LO.", name) => name.starts_with(b"\""),
        (b"LIST" | b"L.", range) => range.iter().all(|byte| byte.is_ascii_digit() || b", ".contains(byte)),
        _ => !row.is_empty() && is_command(row),
    }
}

fn unnumbered(index: usize, text: Vec<u8>) -> Line {
    Line { row: index + 1, number: 0, text, breaks: Vec::new() }
}
