//! The NMOS 6502, right on every bus cycle, with its undocumented opcodes. RDY and SO are left out.
//!
//! Each instruction is described once, as straight code in which every bus call is one cycle. [`Cpu::run`] runs those
//! descriptions whole. [`Cpu::step`] gets a single cycle from the same code by replaying the instruction so far, so the
//! CPU can stop between any two cycles and its state is still plain data.

mod alu;
mod execution;
mod opcodes;
mod registers;
mod replay;

use serde::{Deserialize, Serialize};

use execution::{Cycles, Execution};
pub use registers::Registers;
use replay::{History, Replay};

const BRK: u8 = 0x00;
/// The cycle of an interrupt sequence after which its vector is chosen. The next two cycles belong to that choice.
const VECTOR_CHOICE: usize = 3;

/// What the CPU's pins are wired to. Each read or write is one cycle.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;

    fn write(&mut self, address: u16, data: u8);

    /// Whether IRQ was low at the end of the last cycle.
    fn irq(&mut self) -> bool;

    /// Whether NMI was low at the end of the last cycle. Only [`Cpu::step`] looks.
    fn nmi(&mut self) -> bool {
        false
    }

    /// A read of one of the three bytes from an instruction's own address, which a bus may have a quicker way to.
    #[inline(always)]
    fn read_program(&mut self, address: u16) -> u8 {
        self.read(address)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// A read with SYNC high: an opcode fetch, or the discarded one that begins an interrupt.
    Fetch,
    Read,
    Write,
}

/// What was on the pins in one cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BusCycle {
    pub access: Access,
    pub address: u16,
    pub data: u8,
}

/// A run of cycles that the CPU makes as a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sequence {
    #[default]
    Instruction,
    Interrupt,
    Reset,
    /// The endless read after a jam opcode.
    Jammed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cpu {
    /// As they were when the present sequence began.
    pub registers: Registers,
    sequence: Sequence,
    history: History,
    nmi_low: bool,
    nmi_pending: bool,
}

impl Cpu {
    /// Abandons the present instruction and begins the reset sequence.
    pub fn reset(&mut self) {
        self.sequence = Sequence::Reset;
        self.history = History::default();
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

    /// Makes one bus cycle.
    pub fn step(&mut self, bus: &mut impl Bus) -> BusCycle {
        let index = self.history.len();
        let mut replay = Replay::new(&self.history, bus);
        let mut execution = Execution::new(self.registers, &mut replay);
        execution.sequence(self.sequence);
        let (registers, next) = execution.finish();
        let (mut cycle, finished) = replay.finish();
        if index == 0 && self.sequence != Sequence::Jammed {
            cycle.access = Access::Fetch;
        }

        self.sample_nmi(index, bus.nmi());
        if finished {
            (self.registers, self.sequence, self.history) = (registers, next, History::default());
        } else {
            self.history.push(cycle.data, bus.irq(), self.nmi_pending);
        }
        cycle
    }

    /// Runs whole instructions, and the IRQs between them, for as long as `may_begin` allows the next.
    /// It does nothing in the middle of a sequence, or for a reset, a jam or an NMI: those need [`Cpu::step`].
    #[inline(always)]
    pub fn run<B: Bus>(&mut self, bus: &mut B, may_begin: impl Fn(&B, &Registers) -> bool) {
        if self.history.len() != 0 || self.nmi_pending {
            return;
        }
        let mut direct = Direct(bus);
        let mut execution = Execution::new(self.registers, &mut direct);
        execution.next = self.sequence;
        'run: while may_begin(execution.bus.0, &execution.registers) {
            match execution.next {
                // A loop of its own, so that the compiler can settle the test of `next` inside each instruction.
                Sequence::Instruction => loop {
                    execution.next = Sequence::Instruction;
                    execution.instruction();
                    if execution.next != Sequence::Instruction {
                        break;
                    }
                    if !may_begin(execution.bus.0, &execution.registers) {
                        break 'run;
                    }
                },
                Sequence::Interrupt => execution.sequence(Sequence::Interrupt),
                Sequence::Reset | Sequence::Jammed => break,
            }
        }
        (self.registers, self.sequence) = execution.finish();
    }

    fn sample_nmi(&mut self, index: usize, low: bool) {
        let is_brk = self.sequence == Sequence::Instruction && index > 0 && self.history.data(0) == BRK;
        let choosing =
            (is_brk || self.sequence == Sequence::Interrupt) && index > VECTOR_CHOICE && index <= VECTOR_CHOICE + 2;
        let serving = choosing && self.history.nmi_pending(VECTOR_CHOICE);
        if serving || !choosing {
            self.nmi_pending |= low && !self.nmi_low;
            self.nmi_low = low;
        }
        if serving && index == VECTOR_CHOICE + 2 {
            self.nmi_pending = false;
        }
    }
}

/// Passes every cycle straight to the bus.
struct Direct<'a, B>(&'a mut B);

impl<B: Bus> Cycles for Direct<'_, B> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.0.read(address)
    }

    #[inline(always)]
    fn read_program(&mut self, address: u16) -> u8 {
        self.0.read_program(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8) {
        self.0.write(address, data);
    }

    #[inline(always)]
    fn irq(&mut self) -> bool {
        self.0.irq()
    }

    #[inline(always)]
    fn nmi_pending(&self) -> bool {
        false
    }
}
