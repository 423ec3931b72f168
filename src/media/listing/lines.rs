//! Finds the program's lines among the rows of a text: skips titles and comments, and joins wrapped lines.

use super::{Line, Report, syntax};
use crate::media::Error;
use crate::media::error::fail;
use crate::media::file::printable;

const HIGHEST_NUMBER: u32 = 0x7FFF;
/// Nothing wraps lines in fewer columns than this.
const NARROWEST_WRAP: usize = 20;
/// The widths of the Atom's screen and of common printers and terminals.
const USUAL_WIDTHS: [usize; 6] = [32, 40, 64, 72, 80, 132];
/// What is typed round a listing, and is no part of it.
const COMMANDS: [&[u8]; 6] = [b"", b"NEW", b"LIST", b"L.", b"RUN", b"OLD"];

/// The rows of a text whose lines end with LF, CR LF or CR.
pub(super) fn rows(text: &[u8]) -> Vec<Vec<u8>> {
    let rows = text.split(|&byte| byte == b'\n').flat_map(|row| {
        let end = row.iter().rposition(|&byte| byte != b'\r').map_or(0, |last| last + 1);
        row[..end].split(|&byte| byte == b'\r')
    });
    rows.map(<[u8]>::to_vec).collect()
}

/// The number that a row begins with, after any spaces and tabs, and all that follows it.
pub fn split_number(row: &[u8]) -> Option<(u32, &[u8])> {
    let row = &row[row.iter().position(|&byte| byte != b' ' && byte != b'\t')?..];
    let (digits, text) = row.split_at(row.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = digits.iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
    (!digits.is_empty()).then_some((number, text))
}

pub(super) fn is_comment(row: &[u8]) -> bool {
    row.trim_ascii_start().starts_with(b"//")
}

/// A row copied from the screen begins with BASIC's prompt.
pub(super) fn without_prompt(row: &[u8]) -> &[u8] {
    row.trim_ascii_start().strip_prefix(b">").unwrap_or(row)
}

/// The lines of the program, in the order of the file.
pub(super) fn gather(rows: &[Vec<u8>], is_exact: bool, report: &mut Report) -> Result<Vec<Line>, Error> {
    let first = if is_exact { 0 } else { first_program_row(rows) };
    let has_prompts = rows.get(first).is_some_and(|row| without_prompt(row).len() < row.len());
    let gatherer = Gatherer { rows, has_prompts, is_exact, cut_width: cut_width(&rows[first..]) };
    let mut lines: Vec<Line> = Vec::new();
    // Whether the row before belongs to the last line.
    let mut may_continue = false;
    for (index, row) in rows.iter().enumerate() {
        let follows_line = std::mem::take(&mut may_continue);
        if row.trim_ascii().is_empty() || is_comment(row) {
            continue;
        }
        if index < first {
            report.row(index + 1, format_args!("skipped {}, above the program", excerpt(row)));
        } else if let Some(line) = lines.last_mut().filter(|line| follows_line && gatherer.continues(line, index)) {
            gatherer.join(line, index, report);
            may_continue = true;
        } else if let Some((number, text)) = gatherer.numbered(index) {
            if number > HIGHEST_NUMBER {
                fail!("line {}: the line number is above {HIGHEST_NUMBER}, the highest that BASIC allows", index + 1);
            }
            let line = Line { row: index + 1, number: number as u16, text: text.to_vec() };
            if split_number(row).is_none() {
                report.line(&line, "dropped the prompt before the number");
            }
            check_order(lines.last(), &line, report);
            lines.push(line);
            may_continue = true;
        } else {
            gatherer.skip(index, report)?;
        }
    }
    Ok(lines)
}

/// Passes a title, even one that begins with a number, as "3D MAZE" does.
fn first_program_row(rows: &[Vec<u8>]) -> usize {
    let mut numbered = rows.iter().enumerate().filter_map(|(at, row)| Some((at, split_number(without_prompt(row))?)));
    match (numbered.next(), numbered.next()) {
        (Some((_, (number, text))), Some((second, (next_number, next_text))))
            if !syntax::is_basic(text)
                && syntax::is_basic(next_text)
                && text.is_ascii()
                && (number >= next_number
                    || rows[second - 1].is_empty() && rows[second + 1..].iter().take(1).all(|row| !row.is_empty()))
                && !syntax::has_open_string(text) =>
        {
            second
        }
        (first, _) => first.map_or(0, |(at, _)| at),
    }
}

/// The column at which lines were cut whatever stood there, as on a screen: every row that goes on is that wide.
fn cut_width(rows: &[Vec<u8>]) -> Option<usize> {
    let width = rows.iter().filter(|row| !is_comment(row)).map(Vec::len).max()?;
    let is_tail = |row: &[u8]| !row.trim_ascii().is_empty() && !is_comment(row) && split_number(row).is_none();
    let wrapped = rows.windows(2).filter(|pair| is_tail(&pair[1]) && !pair[0].is_empty() && !is_command(&pair[1]));
    let widths: Vec<usize> = wrapped.map(|pair| pair[0].len()).collect();
    let full = widths.iter().filter(|&&wrapped| wrapped == width).count();
    // An editor may have trimmed the spaces from some of the rows.
    let all_full = widths.iter().all(|&wrapped| wrapped + 1 >= width) && full * 3 >= widths.len() * 2;
    (width >= NARROWEST_WRAP && all_full && (full > 1 || USUAL_WIDTHS.contains(&width))).then_some(width)
}

fn is_command(row: &[u8]) -> bool {
    COMMANDS.iter().any(|command| without_prompt(row).trim_ascii().eq_ignore_ascii_case(command))
}

fn check_order(previous: Option<&Line>, line: &Line, report: &mut Report) {
    match previous.map(|previous| previous.number) {
        Some(previous) if previous == line.number => report.line(line, "the number is repeated; both lines are kept"),
        Some(previous) if previous > line.number => {
            report.line(line, format_args!("the number is out of order, after {previous}; the file's order is kept"));
        }
        _ => {}
    }
}

fn excerpt(row: &[u8]) -> String {
    const SHOWN: usize = 30;
    let row = row.trim_ascii();
    format!("'{}{}'", printable(&row[..row.len().min(SHOWN)]), if row.len() > SHOWN { "..." } else { "" })
}

struct Gatherer<'a> {
    rows: &'a [Vec<u8>],
    has_prompts: bool,
    is_exact: bool,
    cut_width: Option<usize>,
}

impl Gatherer<'_> {
    fn numbered(&self, index: usize) -> Option<(u32, &[u8])> {
        split_number(if self.has_prompts { without_prompt(&self.rows[index]) } else { &self.rows[index] })
    }

    fn next_number(&self, index: usize) -> Option<u32> {
        (index + 1..self.rows.len()).take(64).find_map(|later| Some(self.numbered(later)?.0))
    }

    /// Whether the row at `index` is the rest of `line`, which ends on the row before.
    fn continues(&self, line: &Line, index: usize) -> bool {
        if self.is_exact {
            return false;
        }
        let (before, row) = (&self.rows[index - 1], &self.rows[index]);
        let was_cut = self.cut_width.is_some_and(|width| before.len() + 1 >= width);
        let is_unfinished = || syntax::is_unfinished(&line.text);
        if let Some((number, text)) = self.numbered(index) {
            // A tail may begin with a number too, but not with one that fits the order and is followed by BASIC.
            let previous = u32::from(line.number);
            let fits = (previous + 1..=HIGHEST_NUMBER).contains(&number)
                && self.next_number(index).is_none_or(|next| next > number || next <= previous);
            let is_empty = text.trim_ascii().is_empty();
            let could_be_line = (syntax::is_basic(text) && !is_empty && text[0] != b';') || (fits && !is_empty);
            let joins_up = || syntax::is_basic(&[&line.text[..], b" ", row].concat());
            let is_likely = is_unfinished() || (was_cut && !fits);
            return !could_be_line && before.len() >= NARROWEST_WRAP && is_likely && joins_up();
        }
        let is_remark = matches!(row.trim_ascii_start(), [b'#' | b';', b' ' | b'#' | b';' | b'!', ..] | [b'#' | b';']);
        let first_word = row.trim_ascii().split(|&byte| byte == b' ').next().unwrap_or_default();
        let widest = self.rows.iter().take(index + 64).skip(index.saturating_sub(64)).map(Vec::len).max().unwrap_or(0);
        let had_no_room = before.len() + 1 + first_word.len() > widest.max(NARROWEST_WRAP);
        was_cut || is_unfinished() || (!is_remark && !is_command(row) && (had_no_room || row[0].is_ascii_whitespace()))
    }

    fn join(&self, line: &mut Line, index: usize, report: &mut Report) {
        let (before, row) = (&self.rows[index - 1], &self.rows[index]);
        let (gap, tail) = match self.cut_width {
            Some(width) if before.len() + 1 >= width && !row.starts_with(b"  ") => {
                (width.saturating_sub(before.len()), &row[..])
            }
            Some(width) if before.len() == width => (0, row.trim_ascii_start()),
            _ => (usize::from(!before.ends_with(b" ")), row.trim_ascii_start()),
        };
        let spaced = [&line.text[..], b" ", tail].concat();
        let closed = [&line.text[..], tail].concat();
        let splits_word = gap == 1 && !syntax::is_basic(&spaced) && syntax::is_basic(&closed);
        let is_guess = gap == 1 && !splits_word && syntax::has_open_string(&line.text);
        let (text, how) = if gap == 0 || splits_word { (closed, "") } else { (spaced, ", with a space between") };
        line.text = text;
        let doubt = if is_guess { "; the break is inside a string, so check its spacing" } else { "" };
        let number = line.number;
        report.row(index + 1, format_args!("joined this wrapped line to BASIC line {number}{how}{doubt}"));
    }

    /// Passes a row with no number, unless it may be a part of the program.
    fn skip(&self, index: usize, report: &mut Report) -> Result<(), Error> {
        let row = &self.rows[index];
        let is_remark = matches!(row.trim_ascii_start(), [b'#' | b';', ..]);
        if !is_remark && !is_command(row) && syntax::is_basic(row) && self.next_number(index).is_some() {
            fail!(
                "line {}: {} has no line number: give it one, or join it to the line above if it was wrapped",
                index + 1,
                excerpt(row)
            );
        }
        report.row(index + 1, format_args!("skipped {}, which has no line number", excerpt(row)));
        Ok(())
    }
}
