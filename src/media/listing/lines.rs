//! Finds the program's lines among the rows of a text: skips titles and comments, and joins what is wrapped.

use std::fmt;

use super::characters::is_text_byte;
use super::rows::{BadRow, Line, Report, is_command, is_comment, split_number, without_prompt};
use super::shape;
use super::wrapping::Wrapping;
use crate::media::text::printable;

/// BASIC cannot reach further into a line than this, so nothing more is joined to one.
pub const LONGEST_JOINED: usize = 256;

/// The lines of the program, in the order of the file, and the rows that could not be made lines.
///
/// A *tail* is a row that continues a wrapped line.
pub fn gather(rows: &[Vec<u8>], is_exact: bool, report: &mut Report) -> (Vec<Line>, Vec<BadRow>) {
    let first = if is_exact { 0 } else { first_program_row(rows) };
    let has_prompts = rows.get(first).is_some_and(|row| without_prompt(row).len() < row.len());
    let numbered = |index: usize| split_number(if has_prompts { without_prompt(&rows[index]) } else { &rows[index] });
    let next_number = |index: usize| (index + 1..rows.len()).take(64).find_map(|later| Some(numbered(later)?.0));
    let wrapping = Wrapping::of(&rows[first..]);
    let is_tail = |line: &Line, index: usize| match numbered(index) {
        Some(_) => wrapping.is_numbered_tail(line, &rows[index - 1], &rows[index], next_number(index)),
        None => wrapping.is_tail(line, &rows[index - 1], &rows[index]),
    };

    let (mut lines, mut bad_rows) = (Vec::<Line>::new(), Vec::new());
    // The row after the last one that went into a line.
    let mut may_be_tail = None;
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !is_comment(row)) {
        let place = index + 1;
        let follows_line = may_be_tail == Some(index);
        if let Some(line) = lines.last_mut().filter(|line| follows_line && is_rest_of_code(line, row)) {
            line.breaks.push(line.text.len());
            line.text.extend([b'\n'].iter().chain(row));
            report.line(line, "took a line feed for a byte of the machine code in its remark");
        } else if let Some(line) = lines.last_mut().filter(|line| follows_line && is_tail(line, index)) {
            wrapping.join(line, &rows[index - 1], row, place, report);
        } else if row.trim_ascii().is_empty() {
            continue;
        } else if index < first {
            skip_title(row, place, report);
            continue;
        } else if let Some((number, text)) = numbered(index) {
            let Ok(line) = Line::new(place, number, text.to_vec()).map_err(|bad| bad_rows.push(bad)) else { continue };
            if split_number(row).is_none() {
                report.line(&line, "dropped the prompt before the number");
            }
            lines.push(line);
        } else if is_statement(row) && next_number(index).is_some() {
            let advice = "give it one, or join it to the line above if it was wrapped";
            bad_rows.push(BadRow { row: place, cause: format!("{} has no line number: {advice}", RowStart(row)) });
            continue;
        } else {
            report.row(place, format_args!("skipped {}, which has no line number", RowStart(row)));
            continue;
        }
        let has_room = lines.last().is_some_and(|line| line.text.len() < LONGEST_JOINED);
        may_be_tail = (!is_exact && has_room).then_some(index + 1);
    }
    (lines, bad_rows)
}

/// Machine code that is kept in a remark may have the byte #0A, which ends a row but not a line of BASIC.
fn is_rest_of_code(line: &Line, row: &[u8]) -> bool {
    let is_code = |bytes: &[u8]| !bytes.iter().copied().all(is_text_byte);
    let remark = || line.text.windows(3).position(|word| word == b"REM");
    is_code(row) && split_number(row).is_none() && remark().is_some_and(|start| is_code(&line.text[start..]))
}

pub fn skip_title(row: &[u8], place: usize, report: &mut Report) {
    report.row(place, format_args!("skipped {}, above the program", RowStart(row)));
}

/// Whether a row with no number may still be a part of the program, and not a remark.
pub fn is_statement(row: &[u8]) -> bool {
    !matches!(row.trim_ascii_start(), [b'#' | b';', ..]) && !is_command(row) && shape::is_basic(row)
}

/// Skips a title, even one that begins with a number, as "3D MAZE" does.
fn first_program_row(rows: &[Vec<u8>]) -> usize {
    let mut numbered = rows.iter().enumerate().filter_map(|(at, row)| Some((at, split_number(without_prompt(row))?)));
    let Some((first, (number, text))) = numbered.next() else { return 0 };
    let Some((second, (next_number, next_text))) = numbered.next() else { return first };
    let stands_apart = rows[second - 1].is_empty() && rows.get(second + 1).is_none_or(|row| !row.is_empty());
    let is_words = text.is_ascii() && !text.contains(&b'"') && !text.contains(&b';') && !shape::is_basic(text);
    let is_title = is_words && shape::is_basic(next_text) && (number >= next_number || stands_apart);
    if is_title { second } else { first }
}

/// The start of a row. It is put into words only if its warning is listed, since there may be a million.
struct RowStart<'a>(&'a [u8]);

impl fmt::Display for RowStart<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 30;
        let row = self.0.trim_ascii();
        write!(f, "'{}{}'", printable(&row[..row.len().min(SHOWN)]), if row.len() > SHOWN { "..." } else { "" })
    }
}
