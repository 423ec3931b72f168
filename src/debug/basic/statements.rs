//! Telling from the bus when BASIC begins a statement, whichever firmware it is.
//!
//! Between statements the text pointer is moved to the byte before the next one, and its offset is set to 1. So a
//! statement begins when, after such a move, the CPU reads that next byte through the pointer. A firmware may also move
//! the pointer within a statement, so the text there must be a place where one can begin. What follows a true IF is
//! part of the IF, since the pointer stays still.

use super::program::CR;
use super::{Place, Program};
use crate::chips::mos6502::{Access, BusCycle};
use crate::emulator::Emulator;
use crate::machine::RAM_END;
use crate::machine::addresses::{COMMAND_LINE, ERROR_HANDLER};

const TEXT_OFFSET: u16 = 0x03;
const TEXT_POINTER: u16 = 0x05;
const TEXT_POINTER_HIGH: u16 = TEXT_POINTER + 1;
/// The reply to INPUT is evaluated here, but is no statement.
const REPLY: u16 = COMMAND_LINE + 0x40;

#[derive(Clone, Copy, Default)]
pub struct StatementFinder {
    pointer_has_moved: bool,
    /// Whether the present instruction has read the pointer.
    uses_pointer: bool,
}

impl StatementFinder {
    /// Given every cycle, it gives the address of a statement in RAM as that begins.
    #[inline]
    pub fn see(&mut self, atom: &Emulator, made: BusCycle) -> Option<u16> {
        match (made.access, made.address) {
            (Access::Fetch, _) => self.uses_pointer = false,
            (Access::Write, TEXT_POINTER | TEXT_POINTER_HIGH) => self.pointer_has_moved = true,
            (Access::Read, TEXT_POINTER_HIGH) => self.uses_pointer = true,
            (Access::Read, address) if self.pointer_has_moved && self.uses_pointer && is_statement(atom, address) => {
                self.pointer_has_moved = false;
                return Some(address);
            }
            _ => {}
        }
        None
    }
}

/// The number of the line, if this statement is its first.
pub fn line_begun_by(atom: &Emulator, statement: u16) -> Option<u16> {
    // Most statements can be ruled out without reading the program.
    [3, 4].into_iter().find(|&back| atom.peek(statement.wrapping_sub(back)) == CR)?;
    let program = Program::around(atom, statement)?;
    program.line_at(statement).filter(|line| statement <= line.first_statement()).map(|line| line.number)
}

/// BASIC's place in the text.
pub fn text_position(atom: &Emulator) -> u16 {
    atom.machine().board.peek_word(TEXT_POINTER).wrapping_add(atom.peek(TEXT_OFFSET).into())
}

/// Whether the address is in the line that was typed at the prompt.
pub fn is_direct(address: u16) -> bool {
    (COMMAND_LINE..REPLY).contains(&address)
}

fn is_statement(atom: &Emulator, address: u16) -> bool {
    if address != text_position(atom) || address >= RAM_END || (REPLY..REPLY + 0x40).contains(&address) {
        return false;
    }
    match atom.peek(TEXT_OFFSET) {
        0 => address == COMMAND_LINE || address == atom.machine().board.peek_word(ERROR_HANDLER),
        1 => can_begin_statement(atom, address),
        _ => false,
    }
}

/// Whether the address is at the start of a line, or after its label, a semicolon or DO.
fn can_begin_statement(atom: &Emulator, address: u16) -> bool {
    match [4, 3, 2, 1].map(|back| atom.peek(address.wrapping_sub(back))) {
        [_, CR, ..] => !ends_line(atom, address.wrapping_sub(1)),
        [.., b'"', b';'] => !Place::at(atom, address).is_quoted(),
        [CR, .., b'a'..=b'z'] | [.., b';'] | [.., b'D', b'O' | b'.'] => true,
        _ => false,
    }
}

/// A CR may also be the low byte of a line number.
fn ends_line(atom: &Emulator, address: u16) -> bool {
    let is_number = || atom.peek(address.wrapping_sub(2)) == CR && Program::around(atom, address + 1).is_some();
    atom.peek(address) == CR && !is_number()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_begins_only_where_the_text_allows() {
        let text = b"\r\0\x22aDO $S=\";X\";GOTO a\r\0\x28[LDA @1;]\r\xFF";
        let mut atom = Emulator::default();
        atom.poke(0x2900, text);
        let starts = (0x2900..).zip(text).filter(|(address, _)| can_begin_statement(&atom, *address));
        assert_eq!(starts.map(|(_, &first)| char::from(first)).collect::<String>(), "aD G[]");
    }
}
