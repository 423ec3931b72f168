//! The lines of a program in memory.

use crate::emulator::Emulator;
use crate::machine::RAM_END;
use crate::machine::addresses::TEXT_PAGE;

pub const CR: u8 = 0x0D;
/// BASIC indexes a line with one byte.
const LONGEST_LINE: usize = 0xFF;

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub lines: Vec<Line>,
}

impl Program {
    /// The text that starts with the CR at `start`. It ends where `byte_at` does, or where it stops making sense.
    pub fn read(start: u16, byte_at: impl Fn(u16) -> Option<u8>) -> Self {
        let line_after = |cr: u16| {
            let high = byte_at(cr.checked_add(1)?).filter(|&high| high < 0x80 && byte_at(cr) == Some(CR))?;
            let address = cr.checked_add(3)?;
            let following = (address..u16::MAX).take(LONGEST_LINE + 1).map_while(&byte_at);
            let length = following.clone().position(|byte| byte == CR)?;
            let number = u16::from_be_bytes([high, byte_at(cr + 2)?]);
            Some(Line { number, address, text: following.take(length).collect() })
        };
        let next = |line: &Line| line_after(line.address + line.text.len() as u16);
        Self { lines: std::iter::successors(line_after(start), next).collect() }
    }

    pub fn in_page(atom: &Emulator, page: u8) -> Self {
        Self::read(u16::from(page) << 8, |address| (address < RAM_END).then(|| atom.peek(address)))
    }

    /// The one that LIST would show.
    pub fn current(atom: &Emulator) -> Self {
        Self::in_page(atom, atom.peek(TEXT_PAGE))
    }

    /// The one that has this address in a line. A program may run outside the current page.
    pub fn around(atom: &Emulator, address: u16) -> Option<Self> {
        let pages = [atom.peek(TEXT_PAGE)].into_iter().chain((2..=address.to_be_bytes()[0]).rev());
        pages.map(|page| Self::in_page(atom, page)).find(|program| program.line_at(address).is_some())
    }

    pub fn line_at(&self, address: u16) -> Option<&Line> {
        self.lines.iter().find(|line| line.holds(address))
    }
}

/// The bytes from this address up to a CR, or as many as BASIC could index.
pub fn text_at(atom: &Emulator, address: u16) -> Vec<u8> {
    (address..=u16::MAX).take(LONGEST_LINE).map(|address| atom.peek(address)).take_while(|&byte| byte != CR).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_number_may_hold_a_cr_and_a_cut_line_is_dropped() {
        let text = b"\r\x00\x0DA=1\r\x0D\x0DEND\r\x7F\x00CUT";
        let program = Program::read(0x2900, |address| text.get(usize::from(address - 0x2900)).copied());
        let lines: Vec<_> = program.lines.iter().map(|line| (line.number, line.address, &line.text[..])).collect();
        assert_eq!(lines, [(13, 0x2903, &b"A=1"[..]), (3341, 0x2909, b"END")]);
    }
}
