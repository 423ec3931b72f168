//! How a listing holds what plain text cannot: `{#XX}` for an odd byte, and `//atom` lines for the rest of the file.
//!
//! Other converters skip lines that begin with `//`, so they still get the BASIC text.

use std::fmt;
use std::ops::Range;

use super::rows::BadRow;
use crate::media::text::{is_printable, printable};

const DIRECTIVE: &str = "//atom ";
const BYTES_A_LINE: usize = 16;

/// What the `//atom` lines of a listing say.
#[derive(Default)]
pub struct Directives {
    pub is_present: bool,
    /// No repairs are to be made.
    pub is_exact: bool,
    pub name: Option<Vec<u8>>,
    /// Stray bytes after the name in an ATM header.
    pub padding: Vec<u8>,
    pub load: Option<u16>,
    pub exec: Option<u16>,
    /// What follows the last line, in place of the usual end mark.
    pub data: Option<Vec<u8>>,
}

impl Directives {
    pub fn read(rows: &[Vec<u8>]) -> Result<Self, BadRow> {
        let mut directives = Self::default();
        for (index, row) in rows.iter().enumerate() {
            let Some(rest) = row.trim_ascii().strip_prefix(DIRECTIVE.as_bytes()) else { continue };
            let (word, argument) = rest.split_at(rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len()));
            if directives.set(word, argument.trim_ascii()).is_none() {
                let cause = format!("cannot read what follows {DIRECTIVE}{}", printable(word));
                return Err(BadRow { row: index + 1, cause });
            }
        }
        Ok(directives)
    }

    /// Fails if the argument is wrong. An unknown word makes the line an ordinary comment.
    fn set(&mut self, word: &[u8], argument: &[u8]) -> Option<()> {
        let address = || u16::from_str_radix(str::from_utf8(argument).ok()?.trim_start_matches('#'), 16).ok();
        let bytes = || -> Option<Vec<u8>> {
            argument.split(u8::is_ascii_whitespace).filter(|digits| !digits.is_empty()).map(hex_byte).collect()
        };
        match word {
            b"exact" => self.is_exact = true,
            b"name" => self.name = Some(unescape(argument.strip_prefix(b"\"")?.strip_suffix(b"\"")?)),
            b"load" => self.load = Some(address()?),
            b"exec" => self.exec = Some(address()?),
            b"padding" => self.padding = bytes()?,
            b"data" => self.data.get_or_insert_default().extend(bytes()?),
            _ => return Some(()),
        }
        self.is_present = true;
        Some(())
    }
}

impl fmt::Display for Directives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!(" {byte:02X}")).collect::<Vec<_>>().concat();
        let settings = [
            self.is_exact.then(|| "exact".to_owned()),
            self.name.as_ref().map(|name| format!("name \"{}\"", escape(name, false))),
            (!self.padding.is_empty()).then(|| format!("padding{}", hex(&self.padding))),
            self.load.map(|load| format!("load #{load:04X}")),
            self.exec.map(|exec| format!("exec #{exec:04X}")),
            self.data.as_ref().is_some_and(Vec::is_empty).then(|| "data".to_owned()),
        ];
        let data = self.data.iter().flat_map(|data| data.chunks(BYTES_A_LINE)).map(|row| format!("data{}", hex(row)));
        settings.into_iter().flatten().chain(data).try_for_each(|line| writeln!(f, "{DIRECTIVE}{line}"))
    }
}

fn hex_byte(digits: &[u8]) -> Option<u8> {
    let &[high, low] = digits else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

/// The byte that `text` begins with an escape for.
fn escaped_byte(text: &[u8]) -> Option<u8> {
    match *text {
        [b'{', b'#', high, low, b'}', ..] => hex_byte(&[high, low]),
        _ => None,
    }
}

/// A line as a listing has it.
pub fn spell(number: u16, text: &[u8]) -> String {
    format!("{number}{}", escape(text, true))
}

/// The text in printable ASCII. A digit that `follows_number` is escaped too, or it would be read as part of that.
pub fn escape(text: &[u8], follows_number: bool) -> String {
    let write = |(index, &byte): (usize, &u8)| {
        let joins_number = follows_number && index == 0 && byte.is_ascii_digit();
        if is_printable(byte) && !joins_number && escaped_byte(&text[index..]).is_none() {
            char::from(byte).to_string()
        } else {
            format!("{{#{byte:02X}}}")
        }
    };
    text.iter().enumerate().map(write).collect()
}

pub fn unescape(text: &[u8]) -> Vec<u8> {
    unescaped(text).map(|(byte, _)| byte).collect()
}

/// Each byte that the text stands for, with the span that spells it.
pub fn unescaped(text: &[u8]) -> impl Iterator<Item = (u8, Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (byte, length) = escaped_byte(&text[at..]).map_or((*text.get(at)?, 1), |byte| (byte, "{#XX}".len()));
        at += length;
        Some((byte, at - length..at))
    })
}
