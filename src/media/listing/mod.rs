//! BASIC listings: plain text, as people type it, to a program and back.
//!
//! A clean listing is stored exactly as it is. Anything else is repaired in steps, each of which reports what it
//! changes: [`characters`] and [`numbers`], then [`lines`] and [`wrapping`], then [`capitals`]. What text cannot hold is
//! written with [`escapes`]. A [`Document`] is a listing that is read in order to be checked or edited, and
//! [`PastedText`] may have commands round its listings.

mod capitals;
mod characters;
mod document;
mod escapes;
mod findings;
mod lines;
mod numbers;
mod pasted;
mod rows;
mod shape;
mod wrapping;

pub use characters::is_plain_text;
pub use document::{Document, Position, TextEdit};
use escapes::Directives;
pub use findings::{Finding, Fix};
pub use pasted::{PastedPart, PastedText};
use rows::{Line, Report, is_comment, split_number, split_rows, without_prompt};

use super::error::fail;
use super::formats::atm;
use super::identify::strip_extension;
use super::text::text_bytes;
use super::warnings::Warnings;
use super::{AtomFile, Error, limits};
use crate::basic::addresses::{EXPANDED_TEXT, NEW_PROGRAM};
use crate::basic::{self, END_MARK, LONGEST_TEXT, join_lines, split_lines};

/// The program in a host file called `host_name` and the padding of its ATM name, or `None` if that is not a listing.
///
/// `is_strict` asks for more evidence, where other text with numbered lines is likely, as among the notes in a zip.
pub fn read(
    bytes: &[u8],
    host_name: &str,
    is_strict: bool,
    warnings: &mut Warnings,
) -> Result<Option<(AtomFile, Vec<u8>)>, Error> {
    let text = text_bytes(&bytes[..bytes.len().min(limits::LISTING_BYTES as usize)]);
    let mut rows = split_rows(&text);
    let directives = Directives::read(&rows)?;
    let mut report = Report::default();
    if !directives.is_exact {
        characters::repair(&mut rows, &mut report);
    }
    if !directives.is_present && !is_listing(&text, &rows, strip_extension(host_name, "bas").is_some(), is_strict) {
        return Ok(None);
    }
    limits::check_size("a listing", bytes.len() as u64, limits::LISTING_BYTES)?;

    if !directives.is_exact {
        numbers::repair(&mut rows, &mut report);
    }
    let (mut lines, bad_rows) = lines::gather(&rows, directives.is_exact, &mut report);
    if let Some(first) = bad_rows.into_iter().next() {
        return Err(first.into());
    }
    numbers::check_order(&lines, &mut report);
    if !directives.is_exact {
        capitals::repair(&mut lines, &mut report);
    }
    for line in &mut lines {
        if line.text.iter().find(|&&byte| byte != b' ') == Some(&b'\t') {
            report.line(line, "the tab after the number is kept, but BASIC will stop at it: use spaces");
        }
        line.text = escapes::unescape(&line.text);
        if line.text.len() > LONGEST_TEXT {
            report.line(line, format_args!("BASIC hangs at a line of more than {LONGEST_TEXT} characters: split it"));
        }
    }
    let padding = directives.padding.clone();
    let file = into_file(&lines, directives, host_name)?;
    warnings.append("", &report.finish());
    Ok(Some((file, padding)))
}

/// The program in a listing, decoded as `read` does but with no repairs: a row with no number is skipped, and each
/// line is stored as it follows its number.
pub fn plain_listing(bytes: &[u8]) -> Result<AtomFile, Error> {
    limits::check_size("a listing", bytes.len() as u64, limits::LISTING_BYTES)?;
    let text = text_bytes(bytes);
    let rows = split_rows(&text);
    let directives = Directives::read(&rows)?;
    let mut lines = Vec::new();
    for (row, (number, text)) in (1..).zip(&rows).filter_map(|(place, row)| Some((place, split_number(row)?))) {
        lines.push(Line::new(row, number, escapes::unescape(text))?);
    }
    let is_blank = text.trim_ascii().is_empty();
    if !directives.is_present && !is_blank && (lines.is_empty() || !is_listing(&text, &rows, true, false)) {
        fail!("it is not a listing: text whose lines begin with their numbers");
    }
    into_file(&lines, directives, "")
}

fn into_file(lines: &[Line], directives: Directives, host_name: &str) -> Result<AtomFile, Error> {
    let mut data = join_lines(lines.iter().map(|line| (line.number, &line.text)));
    data.extend(directives.data.as_deref().unwrap_or(&END_MARK));
    if data.len() > limits::DATA_BYTES {
        fail!("too large: the program has {} bytes, and an Atom file holds {} at most", data.len(), limits::DATA_BYTES);
    }
    Ok(AtomFile {
        name: directives.name.unwrap_or_else(|| atm::program_name(host_name)),
        load: directives.load.unwrap_or(EXPANDED_TEXT),
        exec: directives.exec.unwrap_or(NEW_PROGRAM),
        data,
    })
}

fn is_listing(text: &[u8], rows: &[Vec<u8>], is_named_bas: bool, is_strict: bool) -> bool {
    let filled = || rows.iter().filter(|row| !row.trim_ascii().is_empty() && !is_comment(row));
    let numbered: Vec<&[u8]> = filled().filter_map(|row| Some(split_number(without_prompt(row))?.1)).collect();
    let basic = numbered.iter().filter(|text| shape::is_basic(text)).count();
    let is_mostly_basic = basic * 2 > numbered.len() && numbered.len() * 8 >= filled().count();
    let is_mostly_numbered = numbered.len() * 2 > filled().count();
    let starts_with_number = filled().next().is_some_and(|row| split_number(row).is_some());
    // Strings may hold any bytes, but a file that is full of them is a listing only if it reads as one.
    let is_text = text.iter().filter(|&&byte| !characters::is_text_byte(byte)).count() * 10 <= text.len();
    match (is_text, is_named_bas) {
        (true, true) => !numbered.is_empty(),
        (true, false) => is_mostly_basic || (starts_with_number && is_mostly_numbered && !is_strict),
        (false, _) => is_mostly_numbered && (is_mostly_basic || (is_named_bas && starts_with_number)),
    }
}

/// The listing of a program that has no name or addresses to keep.
pub fn listing_of(lines: &[basic::Line]) -> String {
    let data = [join_lines(lines.iter().map(|line| (line.number, &line.text))), END_MARK.into()].concat();
    let file = AtomFile { name: Vec::new(), load: EXPANDED_TEXT, exec: NEW_PROGRAM, data };
    String::from_utf8_lossy(&write(&file, &[], "")).into_owned()
}

/// The listing of `file`, which reads back as the same file if it is kept in a host file called `host_name`.
pub fn write(file: &AtomFile, padding: &[u8], host_name: &str) -> Vec<u8> {
    let (lines, rest) = split_lines(&file.data).unwrap_or((Vec::new(), &file.data));
    let mut directives = Directives {
        name: (file.name != atm::program_name(host_name)).then(|| file.name.clone()),
        padding: padding.to_vec(),
        load: (file.load != EXPANDED_TEXT).then_some(file.load),
        exec: (file.exec != NEW_PROGRAM).then_some(file.exec),
        data: (rest != END_MARK || lines.is_empty()).then(|| rest.to_vec()),
        ..Directives::default()
    };
    let numbered: String = lines.iter().map(|line| escapes::spell(line.number, &line.text) + "\n").collect();
    let listing = |directives: &Directives| format!("{numbered}{directives}").into_bytes();
    // Lines of data can look like typing mistakes. Only a listing that would be misread is marked as exact.
    let read_back = read(&listing(&directives), host_name, true, &mut Warnings::default());
    directives.is_exact = !matches!(read_back, Ok(Some((same, _))) if same == *file);
    listing(&directives)
}
