//! What cannot be read from the machine, but only learnt by following its bus: what it has just done.

use super::basic::StatementFinder;
use super::opcodes::TXS;
use crate::basic::addresses::{BASIC_BRK, PROMPT};
use crate::chips::mos6502::{Access, BusCycle, Registers, Sequence};
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::machine::RAM_END;

#[derive(Clone, Copy, Default)]
pub struct Tracker {
    /// The registers before the instruction that is under way, or has just ended.
    pub before: Registers,
    /// The opcode of that instruction. An interrupt has none.
    pub opcode: Option<u8>,
    cycles: [Option<BusCycle>; 8],
    count: usize,

    finder: StatementFinder,
    /// The statement that BASIC is in. At the prompt there is none.
    pub statement: Option<u16>,
    /// The one before it, or the last before the prompt.
    pub previous_statement: Option<u16>,
    has_begun_statement: bool,
    /// Whether the CPU has run code in RAM since BASIC last began a statement.
    pub is_in_machine_code: bool,
}

impl Tracker {
    /// To be called after each cycle.
    #[inline]
    pub fn see(&mut self, atom: &Emulator, made: BusCycle) {
        let cpu = &atom.machine().cpu;
        if made.access == Access::Fetch {
            (self.before, self.count, self.has_begun_statement) = (cpu.registers, 0, false);
            self.opcode = (cpu.sequence() == Sequence::Instruction).then_some(made.data);
        }
        if let Some(cycle) = self.cycles.get_mut(self.count) {
            *cycle = Some(made);
            self.count += 1;
        }
        if let Some(statement) = self.finder.see(atom, made) {
            self.previous_statement = self.statement.replace(statement);
            (self.has_begun_statement, self.is_in_machine_code) = (true, false);
        }
        match next_instruction(atom) {
            Some(PROMPT) => (self.previous_statement, self.is_in_machine_code) = (self.statement.take(), false),
            Some(..RAM_END) => self.is_in_machine_code = true,
            _ => {}
        }
    }

    /// The cycles of the instruction that is under way, or has just ended.
    pub fn cycles(&self) -> impl DoubleEndedIterator<Item = BusCycle> {
        self.cycles[..self.count].iter().flatten().copied()
    }

    /// The statement that has begun with the instruction that has just ended.
    #[inline]
    pub fn begun_statement(&self, atom: &Emulator) -> Option<u16> {
        self.statement.filter(|_| self.has_begun_statement && is_between_instructions(atom))
    }

    /// Whether a routine has just returned: by RTS, by RTI, or because the host has done its work.
    pub fn has_returned(&self, atom: &Emulator) -> bool {
        let rise = atom.machine().cpu.registers.s.wrapping_sub(self.before.s);
        is_between_instructions(atom) && matches!(rise, 2 | 3) && self.opcode != Some(TXS)
    }
}

#[inline]
pub fn is_between_instructions(atom: &Emulator) -> bool {
    atom.machine().cpu.cycles_into_sequence() == 0
}

/// The address whose opcode the next cycle fetches and obeys.
#[inline]
pub fn next_instruction(atom: &Emulator) -> Option<u16> {
    let cpu = &atom.machine().cpu;
    cpu.is_at_instruction().then_some(cpu.registers.pc)
}

pub fn is_interrupt_next(atom: &Emulator) -> bool {
    is_between_instructions(atom) && atom.machine().cpu.sequence() == Sequence::Interrupt
}

/// The number of the error that BASIC is about to handle. It has yet to empty its stacks.
pub fn error_number(atom: &Emulator) -> Option<u8> {
    let machine = atom.machine();
    (next_instruction(atom) == Some(BASIC_BRK)).then(|| machine.stack_byte(machine.cpu.registers.s, 2))
}
