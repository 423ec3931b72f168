//! Telling from the bus when BASIC begins a statement, whichever firmware it is.
//!
//! A statement begins when, after a move of the text pointer, the CPU reads its first byte through that pointer. What
//! follows a true IF is part of the IF, since the pointer stays still.

use crate::basic::addresses::TEXT_POINTER;
use crate::basic::is_next_statement;
use crate::chips::mos6502::{Access, BusCycle};
use crate::emulator::Emulator;

const TEXT_POINTER_HIGH: u16 = TEXT_POINTER + 1;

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
            (Access::Read, address)
                if self.pointer_has_moved && self.uses_pointer && is_next_statement(atom, address) =>
            {
                self.pointer_has_moved = false;
                return Some(address);
            }
            _ => {}
        }
        None
    }
}
