//! A CPU that has stopped on one of the twelve opcodes that jam a 6502. Only a reset starts it again.

use std::fmt;

use crate::basic::crash_cause;
use crate::machine::Machine;

/// It prints as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jam {
    opcode: u8,
    pub(crate) address: u16,
    cause: Option<&'static str>,
}

impl Jam {
    pub(super) fn of(machine: &Machine) -> Option<Self> {
        let address = machine.is_jammed().then(|| machine.cpu.registers.pc.wrapping_sub(1))?;
        Some(Self { opcode: machine.board.peek(address), address, cause: crash_cause(&machine.board, address) })
    }
}

impl fmt::Display for Jam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the CPU has jammed on opcode #{:02X} at #{:04X}", self.opcode, self.address)?;
        self.cause.map_or(Ok(()), |cause| write!(f, " ({cause})"))
    }
}
