//! Watches the bus to learn what the machine's state does not hold: the last instruction, and BASIC's statement.

use crate::basic::addresses::{BASIC_BRK, PROMPT, TEXT_POINTER};
use crate::basic::is_next_statement;
use crate::chips::mos6502::{Access, BusCycle, Registers, Sequence, TXS};
use crate::emulator::Emulator;
use crate::machine::RAM_END;

const TEXT_POINTER_HIGH: u16 = TEXT_POINTER + 1;

#[derive(Clone, Copy, Default)]
pub struct Tracker {
    /// The registers before the instruction that is under way, or has just ended.
    pub registers_before: Registers,
    /// The opcode of that instruction. An interrupt has none.
    pub opcode: Option<u8>,
    cycles: [Option<BusCycle>; 8],
    cycle_count: usize,

    finder: StatementFinder,
    /// The address of the statement that BASIC is running. At the prompt there is none.
    pub statement: Option<u16>,
    /// The statement before it, or the last one before the prompt.
    pub previous_statement: Option<u16>,
    has_begun_statement: bool,
    /// Whether the CPU has run code in RAM since BASIC last began a statement.
    pub is_in_machine_code: bool,
}

impl Tracker {
    /// Call after each cycle.
    #[inline]
    pub fn observe(&mut self, atom: &Emulator, cycle: BusCycle) {
        let cpu = &atom.machine().cpu;
        if cycle.access == Access::Fetch {
            (self.registers_before, self.cycle_count, self.has_begun_statement) = (cpu.registers, 0, false);
            self.opcode = (cpu.sequence() == Sequence::Instruction).then_some(cycle.data);
        }
        if let Some(slot) = self.cycles.get_mut(self.cycle_count) {
            *slot = Some(cycle);
            self.cycle_count += 1;
        }
        if let Some(statement) = self.finder.observe(atom, cycle) {
            self.previous_statement = self.statement.replace(statement);
            (self.has_begun_statement, self.is_in_machine_code) = (true, false);
        }
        match atom.next_instruction() {
            Some(PROMPT) => (self.previous_statement, self.is_in_machine_code) = (self.statement.take(), false),
            Some(..RAM_END) if !atom.is_transferring() => self.is_in_machine_code = true,
            _ => {}
        }
    }

    /// The cycles of the instruction that is under way, or has just ended.
    pub fn cycles(&self) -> impl DoubleEndedIterator<Item = BusCycle> {
        self.cycles[..self.cycle_count].iter().flatten().copied()
    }

    /// The statement that began during the instruction that has just ended.
    #[inline]
    pub fn begun_statement(&self, atom: &Emulator) -> Option<u16> {
        self.statement.filter(|_| self.has_begun_statement && atom.is_between_instructions())
    }

    /// Whether a routine has just returned: by RTS, by RTI, or because a host hook has done its work.
    pub fn has_returned(&self, atom: &Emulator) -> bool {
        let bytes_pulled = atom.machine().cpu.registers.s.wrapping_sub(self.registers_before.s);
        atom.is_between_instructions() && (2..0x80).contains(&bytes_pulled) && self.opcode != Some(TXS)
    }
}

/// Detects the start of a BASIC statement on any firmware: after the text pointer has moved, the CPU reads the
/// statement's first byte through it. What follows a true IF is part of the IF, because the pointer does not move.
#[derive(Clone, Copy, Default)]
pub struct StatementFinder {
    pointer_has_moved: bool,
    /// Whether the present instruction has read the pointer.
    uses_pointer: bool,
}

impl StatementFinder {
    /// Call after each cycle. Returns the address of a statement in RAM when it begins.
    #[inline]
    pub fn observe(&mut self, atom: &Emulator, cycle: BusCycle) -> Option<u16> {
        match (cycle.access, cycle.address) {
            (Access::Fetch, _) => self.uses_pointer = false,
            (Access::Write, TEXT_POINTER | TEXT_POINTER_HIGH) => self.pointer_has_moved = true,
            (Access::Read, TEXT_POINTER_HIGH) => self.uses_pointer = true,
            (Access::Read, at) if self.pointer_has_moved && self.uses_pointer && is_next_statement(atom, at) => {
                self.pointer_has_moved = false;
                return Some(at);
            }
            _ => {}
        }
        None
    }
}

pub fn is_interrupt_next(atom: &Emulator) -> bool {
    atom.is_between_instructions() && atom.machine().cpu.sequence() == Sequence::Interrupt
}

/// The number of the error that BASIC is about to handle. Its stacks are still intact at this point.
pub fn error_number(atom: &Emulator) -> Option<u8> {
    let machine = atom.machine();
    (atom.next_instruction() == Some(BASIC_BRK)).then(|| machine.stack_byte(machine.cpu.registers.s, 2))
}
