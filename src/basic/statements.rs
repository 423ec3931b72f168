//! Where the interpreter is: at its prompt, or at which statement of which line.

use std::ops::Range;

use super::Memory;
use super::addresses::{
    DIRECT_LINE, ERROR_HANDLER, INPUT_LINE, RETURN_TO_PROMPT, STANDARD_ERROR_HANDLER, TEXT_LIMIT, TEXT_OFFSET,
    TEXT_POINTER,
};
use super::grammar::has_open_string;
use super::program::{CR, Line, Program, text_at};

/// A statement, and the line that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Text that was typed at the prompt has none, nor has an error handler in a string.
    pub number: Option<u16>,
    pub line: Line,
    pub address: u16,
}

impl Place {
    pub fn at(memory: &impl Memory, address: u16) -> Self {
        let program = if is_direct(address) { None } else { Program::around(memory, address) };
        if let Some(line) = program.as_ref().and_then(|program| program.line_at(address)) {
            return Self { number: Some(line.number), line: line.clone(), address };
        }
        let start = if is_direct(address) { DIRECT_LINE } else { address };
        Self { number: None, line: Line { number: 0, address: start, text: text_at(memory, start) }, address }
    }

    /// The last statement of a program to begin before this address.
    pub fn before(program: &Program, address: u16) -> Option<Self> {
        let line = program.lines.iter().rfind(|line| line.first_statement() < address)?;
        let at = |address| Self { number: Some(line.number), line: line.clone(), address };
        let next = |place: &Self| {
            let end = place.extent().end;
            let semicolon = end + line.text[end..].iter().position(|&byte| byte == b';')?;
            Some(line.address + semicolon as u16 + 1).filter(|&next| next < address).map(at)
        };
        std::iter::successors(Some(at(line.first_statement())), next).last()
    }

    /// What a message calls its line.
    pub fn name(&self) -> String {
        match self.number {
            Some(number) => format!("line {number}"),
            None if is_direct(self.address) => "the typed line".to_owned(),
            None => format!("the text at #{:04X}", self.address),
        }
    }

    pub fn statement(&self) -> &[u8] {
        &self.line.text[self.extent()]
    }

    /// Where the statement is in the line's text, without the spaces round it.
    pub fn extent(&self) -> Range<usize> {
        let rest = self.split_line().1.trim_ascii_start();
        let ends_at = |&at: &usize| rest[at] == b';' && !has_open_string(&rest[..at]);
        let length = (0..rest.len()).find(ends_at).filter(|_| !rest.starts_with(b"REM")).unwrap_or(rest.len());
        let start = self.line.text.len() - rest.len();
        start..start + rest[..length].trim_ascii_end().len()
    }

    /// The line's text before the address.
    pub(super) fn text_before(&self) -> &[u8] {
        self.split_line().0
    }

    /// The line's text before the address, and from it on.
    fn split_line(&self) -> (&[u8], &[u8]) {
        self.line.text.split_at(self.line.text.len().min((self.address - self.line.address).into()))
    }
}

/// Whether a machine that is waiting for a key does so for BASIC's prompt, and not for a program.
pub fn is_at_prompt(memory: &impl Memory, stack_pointer: u8) -> bool {
    (0x101 + u16::from(stack_pointer)..0x1FF).any(|address| memory.peek_word(address) == RETURN_TO_PROMPT)
}

/// Whether the program has put text of its own in place of that which reports an error.
pub fn has_error_handler(memory: &impl Memory) -> bool {
    memory.peek_word(ERROR_HANDLER) != STANDARD_ERROR_HANDLER
}

/// Whether the address is in the line that was typed at the prompt.
pub fn is_direct(address: u16) -> bool {
    (DIRECT_LINE..INPUT_LINE).contains(&address)
}

/// The address of the text that BASIC will read next.
pub fn text_position(memory: &impl Memory) -> u16 {
    memory.peek_word(TEXT_POINTER).wrapping_add(memory.peek(TEXT_OFFSET).into())
}

/// The number of the line, if this statement is its first.
pub fn line_begun_by(memory: &impl Memory, statement: u16) -> Option<u16> {
    // Most statements can be ruled out without reading the program.
    [3, 4].into_iter().find(|&back| memory.peek(statement.wrapping_sub(back)) == CR)?;
    let program = Program::around(memory, statement)?;
    program.line_at(statement).filter(|line| statement <= line.first_statement()).map(|line| line.number)
}

/// Whether BASIC is set to begin a statement at this address in RAM.
///
/// Between statements it moves the text pointer to the byte before the next, and sets the offset to 1. A firmware may
/// also do that within a statement, so the text there must be a place where one can begin.
pub fn is_next_statement(memory: &impl Memory, address: u16) -> bool {
    // The reply to INPUT is evaluated as program text is, but is no statement.
    if address != text_position(memory) || address >= TEXT_LIMIT || (INPUT_LINE..INPUT_LINE + 0x40).contains(&address) {
        return false;
    }
    match memory.peek(TEXT_OFFSET) {
        0 => address == DIRECT_LINE || address == memory.peek_word(ERROR_HANDLER),
        1 => can_begin_statement(memory, address),
        _ => false,
    }
}

/// Whether the address is at the start of a line, or after its label, a semicolon or DO.
fn can_begin_statement(memory: &impl Memory, address: u16) -> bool {
    match [4, 3, 2, 1].map(|back| memory.peek(address.wrapping_sub(back))) {
        // This CR ends an empty line, unless it is the low byte of a line number.
        [_, CR, _, CR] => Program::around(memory, address).is_some(),
        [_, CR, ..] | [CR, .., b'a'..=b'z'] | [.., b'D', b'O' | b'.'] => true,
        [.., b'"', b';'] => !has_open_string(Place::at(memory, address).text_before()),
        [.., last] => last == b';',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::program::tests::memory_with;

    #[test]
    fn a_statement_begins_only_where_the_text_allows() {
        let text = b"\r\0\x22aDO $S=\";X\";GOTO a\r\0\x28[LDA @1;]\r\xFF";
        let starts = (0x2900..).zip(text).filter(|(address, _)| can_begin_statement(&memory_with(text), *address));
        assert_eq!(starts.map(|(_, &first)| char::from(first)).collect::<String>(), "aD G[]");
    }
}
