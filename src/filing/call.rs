//! A call from the Atom to its operating system: reading its arguments, and answering it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::basic::Memory;
use crate::chips::mos6502::Registers;
use crate::chips::saved_fields;
use crate::machine::addresses::{BRK_VECTOR, COMMAND, OSWRCH};
use crate::machine::{Board, Machine};

pub type Outcome = Result<Answer, Failure>;

pub enum Answer {
    /// Leaves the call to the firmware.
    PassOn,
    /// Returns to the caller with these registers.
    Return(Registers),
    /// Prints this text, and then returns.
    Print(Vec<u8>),
    /// The CPU has been set to spend this many cycles, and then to make the call again.
    Later(u64),
}

/// A message to print, and the number of the error that follows it.
pub struct Failure(&'static str, u8);

pub const BAD_SUM: Failure = Failure("SUM", 6);
pub const BAD_NAME: Failure = Failure("NAME", 118);
pub const NOT_FOUND: Failure = Failure("NOT FOUND", 165);
pub const CANNOT_SAVE: Failure = Failure("CANNOT SAVE", 199);
pub const END_OF_FILE: Failure = Failure("END OF FILE", 223);

/// Gives an answer to the Atom.
///
/// Text goes through the Atom's own OSWRCH, a call for each character, so that a program can redirect it. Each of
/// those calls returns to the hook at `COMMAND`, which takes the next step.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reply(Option<Printing>);

#[derive(Clone)]
struct Printing {
    text: VecDeque<u8>,
    error: Option<u8>,
    /// Tells a return from OSWRCH from a new command.
    stack_pointer: u8,
}

saved_fields!(Printing { text, error, stack_pointer });

impl Reply {
    pub fn give(&mut self, outcome: Outcome, machine: &mut Machine) {
        let (text, error) = match outcome {
            Ok(Answer::PassOn | Answer::Later(_)) => return,
            Ok(Answer::Return(registers)) => return machine.return_with(registers),
            Ok(Answer::Print(text)) => (text.into(), None),
            Err(Failure(message, number)) => (message.bytes().collect(), Some(number)),
        };
        self.0 = Some(Printing { text, error, stack_pointer: machine.cpu.registers.s });
        self.go_on(machine);
    }

    /// Takes the next step of printing, and says whether there was one to take.
    pub fn go_on(&mut self, machine: &mut Machine) -> bool {
        let mut registers = machine.cpu.registers;
        let Some(mut printing) = self.0.take().filter(|printing| printing.stack_pointer == registers.s) else {
            return false;
        };
        match (printing.text.pop_front(), printing.error) {
            (Some(character), _) => {
                registers.a = character;
                self.0 = Some(printing);
                push_and_jump(machine, registers, &(COMMAND - 1).to_be_bytes(), OSWRCH);
            }
            // As our firmware raises an error: as if a BRK had pushed an address that is the number twice.
            (None, Some(number)) => {
                let handler = machine.board.peek_word(BRK_VECTOR);
                push_and_jump(machine, registers, &[number, number, registers.status()], handler);
            }
            (None, None) => machine.return_with(registers),
        }
        true
    }
}

pub fn push_and_jump(machine: &mut Machine, mut registers: Registers, bytes: &[u8], address: u16) {
    for &byte in bytes {
        machine.board.poke(0x100 | u16::from(registers.s), &[byte]);
        registers.s = registers.s.wrapping_sub(1);
    }
    registers.pc = address;
    machine.jump(registers);
}

/// Bytes from page zero, where addresses wrap round.
pub fn zero_page<const N: usize>(board: &Board, start: u8) -> [u8; N] {
    std::array::from_fn(|offset| board.peek(start.wrapping_add(offset as u8).into()))
}
