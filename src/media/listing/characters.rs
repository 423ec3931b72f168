//! Undoes what editors and word processors do to text: curly quotes, dashes and the like.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use super::rows::{Report, split_number};
use super::shape;
use crate::media::text::{decode_text, is_printable};

/// The characters that a word processor puts into Windows-1252 text. Other high bytes are more likely to be graphics.
const WINDOWS_PUNCTUATION: &str = "…‘’“”–—\u{A0}£";

pub fn is_text_byte(byte: u8) -> bool {
    byte >= 0x80 || is_printable(byte) || byte.is_ascii_whitespace()
}

/// Whether `bytes` is all ASCII, with no control codes but those of layout.
pub fn is_plain_text(bytes: &[u8]) -> bool {
    let is_ascii_text = |&byte: &u8| byte.is_ascii() && is_text_byte(byte);
    !bytes.is_empty() && bytes.iter().all(is_ascii_text)
}

/// What an Atom owner would have typed for a character.
fn atom_spelling(character: char) -> Option<&'static str> {
    Some(match character {
        '“' | '”' | '„' | '‟' | '″' => "\"",
        '‘' | '’' | '‚' | '‛' | '′' | '´' => "'",
        // British printers had the pound sign in the place of the hash.
        '£' => "#",
        '↑' => "^",
        '←' => "_",
        '‐' | '‑' | '‒' | '–' | '—' | '−' => "-",
        '×' => "*",
        '÷' => "/",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "<>",
        '…' => "...",
        '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => " ",
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => "",
        _ => return None,
    })
}

/// Replaces typographic characters. Bytes above 126 that are not such characters are graphics, and stay.
pub fn repair(rows: &mut [Vec<u8>], report: &mut Report) {
    let is_utf8 = rows.iter().all(|row| str::from_utf8(row).is_ok());
    let is_windows = !is_utf8 && rows.iter().any(|row| needs_windows_characters(row));
    for (index, row) in rows.iter_mut().enumerate().filter(|(_, row)| !row.is_ascii()) {
        let (respelt, replaced) = match str::from_utf8(row) {
            Ok(text) if is_utf8 => respell_unicode(text),
            _ if is_windows => respell_windows(row),
            _ => continue,
        };
        for character in replaced {
            let spelling = atom_spelling(character).unwrap_or_default();
            report.row(index + 1, format_args!("replaced {} with '{spelling}'", describe(character)));
        }
        if let Some(other) = str::from_utf8(&respelt).ok().and_then(|text| text.chars().find(|c| !c.is_ascii()))
            && split_number(&respelt).is_some()
        {
            report.row(index + 1, format_args!("the Atom has no {}; its bytes are kept", describe(other)));
        }
        *row = respelt;
    }
}

/// For each byte of a row that [`repair`] has changed, and for its end, the offset that it had before.
pub fn origins(row: &[u8], is_utf8: bool) -> Vec<usize> {
    let lengths: Vec<(usize, usize)> = match str::from_utf8(row) {
        Ok(text) if is_utf8 => {
            text.char_indices().map(|(at, c)| (at, atom_spelling(c).map_or(c.len_utf8(), str::len))).collect()
        }
        _ => row.chunks(1).map(|byte| respell_windows(byte).0.len()).enumerate().collect(),
    };
    lengths.into_iter().flat_map(|(at, length)| repeat_n(at, length)).chain([row.len()]).collect()
}

fn describe(character: char) -> String {
    format!("'{}' (U+{:04X})", character.escape_debug(), u32::from(character))
}

fn respell_unicode(text: &str) -> (Vec<u8>, BTreeSet<char>) {
    let respelt: String = text.chars().map(|c| atom_spelling(c).map_or_else(|| c.to_string(), str::to_owned)).collect();
    (respelt.into_bytes(), text.chars().filter(|&c| atom_spelling(c).is_some()).collect())
}

fn respell_windows(row: &[u8]) -> (Vec<u8>, BTreeSet<char>) {
    let character =
        |byte: &u8| decode_text(&[*byte]).chars().next().filter(|&found| WINDOWS_PUNCTUATION.contains(found));
    let spelling = |byte| character(byte).and_then(atom_spelling).map_or(std::slice::from_ref(byte), str::as_bytes);
    (row.iter().flat_map(spelling).copied().collect(), row.iter().filter_map(character).collect())
}

/// Whether a row is BASIC only when its high bytes are read as Windows-1252.
fn needs_windows_characters(row: &[u8]) -> bool {
    let is_basic = |row: &[u8]| split_number(row).is_some_and(|(_, text)| shape::is_basic(text));
    !row.is_ascii() && !is_basic(row) && is_basic(&respell_windows(row).0)
}
