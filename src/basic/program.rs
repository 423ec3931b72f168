//! Program text. Each line is a CR, a number (high byte first) and plain ASCII: Atom BASIC has no tokens.
//!
//! A CR and a byte with bit 7 set, the *end mark*, follow the last line. Lines hold no length, so [`walk`] is the only
//! way to find them.

use super::Memory;
use super::addresses::{TEXT_LIMIT, TEXT_PAGE};

pub const CR: u8 = 0x0D;
pub const END_MARK: [u8; 2] = [CR, 0xFF];
pub const HIGHEST_LINE_NUMBER: u16 = 0x7FFF;
/// BASIC indexes a line with one byte.
pub const MAX_LINE_LENGTH: usize = 0xFF;
/// A CR and the number come before a line's text.
pub const LINE_HEADER: usize = 3;
/// BASIC cannot find its way past a line with more text than this.
pub const LONGEST_TEXT: usize = MAX_LINE_LENGTH - LINE_HEADER;
/// BASIC reads no more characters than this at its prompt.
pub const LONGEST_TYPED: usize = 63;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: u16,
    /// The address of its text.
    pub address: u16,
    pub text: Vec<u8>,
}

impl Line {
    /// Whether the address is in its text, or is the CR after it.
    pub fn holds(&self, address: u16) -> bool {
        address.checked_sub(self.address).is_some_and(|offset| usize::from(offset) <= self.text.len())
    }

    /// The address of its first statement, which is after its label.
    pub fn first_statement(&self) -> u16 {
        self.address + u16::from(self.text.first().is_some_and(u8::is_ascii_lowercase))
    }

    pub fn is_remark(&self) -> bool {
        let text = self.text.trim_ascii_start();
        text.is_empty() || text.starts_with(b"REM")
    }
}

/// The whole lines from the CR at `start`, and the address of the end mark if `byte_at` lasts until there is one.
fn walk(start: u16, byte_at: impl Fn(u16) -> Option<u8>) -> (Vec<Line>, Option<u16>) {
    let mut lines = Vec::new();
    let mut find_end = || {
        let mut cr = Some(start).filter(|&start| byte_at(start) == Some(CR))?;
        while let high @ ..0x80 = byte_at(cr.checked_add(1)?)? {
            let address = cr.checked_add(3)?;
            let (number, mut text) = (u16::from_be_bytes([high, byte_at(cr + 2)?]), Vec::new());
            cr = address;
            while byte_at(cr)? != CR {
                text.push(byte_at(cr)?);
                cr = cr.checked_add(1)?;
            }
            lines.push(Line { number, address, text });
        }
        Some(cr)
    };
    let end = find_end();
    (lines, end)
}

/// The lines of a file's data, and the rest of it from the end mark on. Text with no end mark is no program.
pub fn split_lines(data: &[u8]) -> Option<(Vec<Line>, &[u8])> {
    let (lines, end) = walk(0, |offset| data.get(usize::from(offset)).copied());
    Some((lines, &data[end?.into()..]))
}

/// Program text from the number and text of each line, up to but without the end mark.
pub fn join_lines(lines: impl IntoIterator<Item = (u16, impl AsRef<[u8]>)>) -> Vec<u8> {
    lines.into_iter().flat_map(|(number, text)| [&[CR][..], &number.to_be_bytes(), text.as_ref()].concat()).collect()
}

/// The value of TOP for the text that has been loaded at `start`. The search for its end stops short of the ROMs.
pub fn find_top(memory: &impl Memory, start: u16) -> u16 {
    const SEARCH_END: u16 = 0x9FF0;
    // As in BASIC's own search, the first byte is taken to be a CR.
    let byte_at =
        |address| if address == start { Some(CR) } else { (address <= SEARCH_END).then(|| memory.peek(address)) };
    walk(start, byte_at).1.unwrap_or(SEARCH_END) + END_MARK.len() as u16
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub lines: Vec<Line>,
}

impl Program {
    /// The lines that BASIC could run of the text at `start`: those before any damage.
    pub fn read(start: u16, byte_at: impl Fn(u16) -> Option<u8>) -> Self {
        Self {
            lines: walk(start, byte_at).0.into_iter().take_while(|line| line.text.len() <= MAX_LINE_LENGTH).collect(),
        }
    }

    pub fn in_page(memory: &impl Memory, page: u8) -> Self {
        Self::read(u16::from(page) << 8, |address| text_byte(memory, address))
    }

    /// The program that LIST would show.
    pub fn current(memory: &impl Memory) -> Self {
        Self::in_page(memory, memory.peek(TEXT_PAGE))
    }

    /// The current program if it has an end mark, and otherwise an empty one.
    pub fn current_if_whole(memory: &impl Memory) -> Self {
        let (lines, end) = walk(Self::start(memory), |address| text_byte(memory, address));
        end.map(|_| Self { lines }).unwrap_or_default()
    }

    /// The program that OLD would bring back. BREAK and NEW overwrite only the high byte of the first line's number.
    pub fn old(memory: &impl Memory) -> Self {
        let high_byte = Self::start(memory) + 1;
        let program = Self::current_if_whole(&|address| if address == high_byte { 0 } else { memory.peek(address) });
        let was_typed =
            program.lines.first().is_some_and(|line| line.text.iter().all(|byte| matches!(byte, b' '..=b'~')));
        if was_typed { program } else { Self::default() }
    }

    /// The program that has this address in a line. One may run outside the current page.
    pub fn around(memory: &impl Memory, address: u16) -> Option<Self> {
        let pages = [memory.peek(TEXT_PAGE)].into_iter().chain((2..=address.to_be_bytes()[0]).rev());
        pages.map(|page| Self::in_page(memory, page)).find(|program| program.line_at(address).is_some())
    }

    /// The address of the current program.
    pub fn start(memory: &impl Memory) -> u16 {
        u16::from(memory.peek(TEXT_PAGE)) << 8
    }

    pub fn line_at(&self, address: u16) -> Option<&Line> {
        self.lines.iter().find(|line| line.holds(address))
    }
}

fn text_byte(memory: &impl Memory, address: u16) -> Option<u8> {
    (address < TEXT_LIMIT).then(|| memory.peek(address))
}

/// The bytes from this address up to a CR, or as many as BASIC could index.
pub fn text_at(memory: &impl Memory, address: u16) -> Vec<u8> {
    (address..=u16::MAX)
        .take(MAX_LINE_LENGTH)
        .map(|address| memory.peek(address))
        .take_while(|&byte| byte != CR)
        .collect()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Memory that holds this text as its current program, and zeros.
    pub fn memory_with(text: &[u8]) -> impl Memory {
        |address: u16| match address {
            TEXT_PAGE => 0x29,
            _ => text.get(usize::from(address.wrapping_sub(0x2900))).copied().unwrap_or(0),
        }
    }

    #[test]
    fn a_line_number_may_hold_a_cr_and_a_cut_line_is_dropped() {
        let text = b"\r\x00\x0DA=1\r\x0D\x0DEND\r\x7F\x00CUT";
        let memory = memory_with(text);
        let program = Program::current(&memory);
        let lines: Vec<_> = program.lines.iter().map(|line| (line.number, line.address, &line.text[..])).collect();
        assert_eq!(lines, [(13, 0x2903, &b"A=1"[..]), (3341, 0x2909, b"END")]);
        assert_eq!((split_lines(text), Program::current_if_whole(&memory)), (None, Program::default()));
        assert_eq!(find_top(&memory, 0x2900), 0x9FF2);
    }

    #[test]
    fn a_line_too_long_to_run_is_still_part_of_the_text() {
        let text = [join_lines([(1, &b"A=1"[..]), (2, &[b' '; 256]), (3, b"END")]), END_MARK.into()].concat();
        let memory = memory_with(&text);
        assert_eq!([Program::current(&memory), Program::current_if_whole(&memory)].map(|it| it.lines.len()), [1, 3]);
        assert_eq!(usize::from(find_top(&memory, 0x2900)), 0x2900 + text.len());
    }
}
