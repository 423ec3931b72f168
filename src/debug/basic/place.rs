//! A statement, and the line that it is in.

use std::ops::Range;

use super::{Line, Program, is_direct, text_at};
use crate::emulator::Emulator;
use crate::machine::addresses::COMMAND_LINE;

pub struct Place {
    /// Text that was typed at the prompt has none, nor has an error handler in a string.
    pub number: Option<u16>,
    line: Line,
    address: u16,
}

impl Place {
    pub fn at(atom: &Emulator, address: u16) -> Self {
        let program = if is_direct(address) { None } else { Program::around(atom, address) };
        if let Some(line) = program.as_ref().and_then(|program| program.line_at(address)) {
            return Self { number: Some(line.number), line: line.clone(), address };
        }
        let start = if is_direct(address) { COMMAND_LINE } else { address };
        Self { number: None, line: Line { number: 0, address: start, text: text_at(atom, start) }, address }
    }

    /// As a sentence would name it.
    pub fn name(&self) -> String {
        match self.number {
            Some(number) => format!("line {number}"),
            None if is_direct(self.address) => "the typed line".to_owned(),
            None => format!("the text at #{:04X}", self.address),
        }
    }

    pub fn statement(&self) -> String {
        readable(&self.line.text[self.extent()])
    }

    /// Whether it is no statement at all, but inside a string.
    pub fn is_quoted(&self) -> bool {
        let before = self.line.text.iter().take((self.address - self.line.address).into());
        before.fold(false, |is_quoted, &byte| is_quoted ^ (byte == b'"'))
    }

    /// The line with an arrow and, if it has several statements, a second line that marks this one.
    pub fn show(&self, margin: char) -> Vec<String> {
        let number = self.number.map_or_else(|| ">".to_owned(), |number| number.to_string());
        let (text, extent) = (&self.line.text, self.extent());
        let head = format!("=>{margin}{number:>5}");
        let mut lines = vec![format!("{head}{}", readable(text))];
        let before = &text[..extent.start];
        if before.iter().skip(1).any(|&byte| byte != b' ') || extent.end < text.trim_ascii_end().len() {
            let indent = " ".repeat(head.len() + readable(before).len());
            lines.push(indent + &"^".repeat(self.statement().len().max(1)));
        }
        lines
    }

    /// Where the statement is in the line's text, less the spaces round it.
    fn extent(&self) -> Range<usize> {
        let text = &self.line.text;
        let rest = text.get(usize::from(self.address - self.line.address)..).unwrap_or_default().trim_ascii_start();
        let mut is_quoted = false;
        let ends = |&byte: &u8| {
            is_quoted ^= byte == b'"';
            byte == b';' && !is_quoted
        };
        let length = rest.iter().position(ends).filter(|_| !rest.starts_with(b"REM")).unwrap_or(rest.len());
        let start = text.len() - rest.len();
        start..start + rest[..length].trim_ascii_end().len()
    }
}

/// The Atom's text, with each code that is not printable ASCII as `{XX}`.
pub fn readable(text: &[u8]) -> String {
    let show =
        |&code: &u8| if matches!(code, b' '..=b'~') { char::from(code).into() } else { format!("{{{code:02X}}}") };
    text.iter().map(show).collect()
}
