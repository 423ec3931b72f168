//! The numbers of a listing's lines: mends those that a scanner has misread, and checks their order.

use super::rows::{Line, Report, split_number};
use super::shape;
use crate::basic::HIGHEST_LINE_NUMBER;
use crate::basic::check::digit_like;

const MOST_DIGITS: usize = 5;
/// How many rows ahead the next line's number is looked for.
const ROWS_AHEAD: usize = 8;

/// Puts digits for the letters in a number such as `1O0`, if only then does it fit between its neighbours.
pub fn repair(rows: &mut [Vec<u8>], report: &mut Report) {
    let number_of = |row: &Vec<u8>| Some(split_number(row)?.0);
    let mut previous = None;
    for index in 0..rows.len() {
        let later = || rows[index + 1..].iter().take(ROWS_AHEAD).filter_map(number_of);
        let next = || later().find(|&next| Some(next) > previous).unwrap_or(HIGHEST_LINE_NUMBER.into());
        let fits = |row: &Vec<u8>| number_of(row).is_some_and(|number| Some(number) > previous && number < next());
        // Any number fits at the start, so there it must also leave the line no BASIC.
        let is_basic = |row: &[u8]| split_number(row).is_some_and(|(_, text)| shape::is_basic(text));
        let mended = readings(&rows[index]).find(fits);
        if let Some(mended) = mended.filter(|_| (previous.is_none() || !fits(&rows[index])) && !is_basic(&rows[index]))
        {
            rows[index] = mended;
            report.row(index + 1, "put digits for the letters in the line's number");
        }
        previous = number_of(&rows[index]).or(previous);
    }
}

/// The row with digits for more or fewer of the letters that it begins with.
fn readings(row: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let (indent, rest) = row.split_at(row.len() - row.trim_ascii_start().len());
    let as_digit = |&byte: &u8| if byte.is_ascii_digit() { Some(byte) } else { digit_like(byte) };
    let digits: Vec<u8> = rest.iter().take(MOST_DIGITS).map_while(as_digit).collect();
    (1..=digits.len()).rev().filter_map(move |length| {
        let (typed, text) = rest.split_at(length);
        let stands_apart = text.starts_with(b" ") && typed.iter().any(u8::is_ascii_digit);
        let is_likely = || stands_apart || length > 1 && !text.trim_ascii().is_empty() && shape::is_basic(text);
        (*typed != digits[..length] && is_likely()).then(|| [indent, &digits[..length], text].concat())
    })
}

pub fn check_order(lines: &[Line], report: &mut Report) {
    for (previous, line) in lines.iter().map(|line| line.number).zip(lines.iter().skip(1)) {
        if previous == line.number {
            report.line(line, "the number is repeated; both lines are kept");
        } else if previous > line.number {
            report.line(line, format_args!("the number is out of order, after {previous}; the file's order is kept"));
        }
    }
}
