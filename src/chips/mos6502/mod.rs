//! The NMOS 6502, right on every bus cycle, with its undocumented opcodes. RDY and SO are left out.
//!
//! Each instruction is described once, as straight code in which every bus call is one cycle. [`Cpu::run`] runs those
//! descriptions whole. [`Cpu::step`] gets a single cycle from the same code by replaying the instruction so far, so the
//! CPU can stop between any two cycles and its state is still plain data.

mod alu;
mod bus;
mod execution;
mod opcodes;
mod registers;
mod replay;

use bus::NmiLatch;
pub use bus::{Access, Bus, BusCycle};
use execution::Execution;
pub use execution::{Mode, Sequence};
pub use opcodes::{BRK, JSR, OPCODES, Opcode, TXS};
pub use registers::Registers;
use replay::{History, Replay};

use super::saved_fields;

/// The bytes of the longest instruction.
pub const LONGEST_INSTRUCTION: u16 = 3;
/// The cycles of the longest instruction.
pub const LONGEST_SEQUENCE: u64 = replay::LONGEST_SEQUENCE as u64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cpu {
    /// As they were when the present sequence began.
    pub registers: Registers,
    sequence: Sequence,
    history: History,
    /// As it was when the present sequence began.
    nmi: NmiLatch,
}

saved_fields!(Cpu { registers, sequence, history, nmi });

impl Cpu {
    /// Abandons the present instruction and begins the reset sequence.
    pub fn reset(&mut self) {
        (self.sequence, self.history) = (Sequence::Reset, History::default());
    }

    /// Abandons the present sequence, and fetches next with these registers. An NMI that is pending stays so.
    pub fn jump(&mut self, registers: Registers) {
        *self = Self { registers, nmi: self.nmi, ..Self::default() };
    }

    /// The sequence under way or, between two, the one that comes next.
    pub fn sequence(&self) -> Sequence {
        self.sequence
    }

    /// How many cycles of the present sequence have been made.
    pub fn cycles_into_sequence(&self) -> usize {
        self.history.len()
    }

    /// Whether the next cycle fetches an opcode that will be obeyed.
    pub fn is_at_instruction(&self) -> bool {
        self.sequence == Sequence::Instruction && self.history.len() == 0
    }

    /// Whether NMI is neither low nor pending. Only then may it run on a bus without [`Bus::CAN_INTERRUPT`].
    pub fn is_nmi_idle(&self) -> bool {
        self.nmi == NmiLatch::default()
    }

    /// Makes one bus cycle.
    pub fn step(&mut self, bus: &mut impl Bus) -> BusCycle {
        let (mut registers, mut nmi) = (self.registers, self.nmi);
        let mut replay = Replay::new(&mut self.history, bus);
        let mut execution = Execution::new(&mut registers, &mut nmi, &mut replay);
        match self.sequence {
            Sequence::Instruction => _ = opcodes::obey(&mut execution),
            other => execution.special_sequence(other),
        }
        let next = execution.finish();
        let (mut cycle, is_last) = replay.finish();
        if self.history.len() == 1 && self.sequence != Sequence::Jammed {
            cycle.access = Access::Fetch;
        }
        if is_last {
            *self = Self { registers, sequence: next, history: History::default(), nmi };
        }
        cycle
    }

    /// Runs the next sequence whole. If that is an instruction, goes on to more until `go_on` refuses or an interrupt
    /// is due. No sequence may be under way. It gives `None` if the bus has declined the last one.
    #[inline(always)]
    pub fn run<B: Bus>(&mut self, bus: &mut B, go_on: impl Fn(&mut B, u16, &Registers) -> bool) -> Option<()> {
        debug_assert_eq!(self.history.len(), 0);
        let mut execution = Execution::new(&mut self.registers, &mut self.nmi, bus);
        if self.sequence == Sequence::Instruction {
            loop {
                let pc = execution.pc;
                if opcodes::obey(&mut execution).is_none() {
                    execution.pc = pc;
                    execution.finish();
                    return None;
                }
                if execution.next != Sequence::Instruction || !go_on(execution.bus, execution.pc, execution.registers) {
                    break;
                }
            }
        } else {
            execution.special_sequence(self.sequence);
        }
        self.sequence = execution.finish();
        Some(())
    }
}
