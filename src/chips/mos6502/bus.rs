//! The CPU's pins: the bus that a machine supplies, and the latch behind the NMI input.

use crate::chips::saved_fields;

/// What the CPU's pins are wired to. Each read or write is one cycle. The items with defaults change nothing.
pub trait Bus {
    /// False if no interrupt can be taken, so that the CPU need not look at the lines.
    const CAN_INTERRUPT: bool = true;

    fn read(&mut self, address: u16) -> u8;

    fn write(&mut self, address: u16, data: u8);

    /// Whether IRQ was low at the end of the last cycle.
    fn irq(&mut self) -> bool;

    /// Whether NMI was low at the end of the last cycle.
    fn nmi(&mut self) -> bool;

    /// A read of an address that could be anywhere: not page zero, the stack, a vector or the instruction's own bytes.
    ///
    /// In [`Cpu::run`](super::Cpu::run) a bus may decline it, and the CPU goes back to the start of the instruction.
    #[inline(always)]
    fn try_read(&mut self, address: u16) -> Option<u8> {
        Some(self.read(address))
    }

    /// The same for a write.
    #[inline(always)]
    fn try_write(&mut self, address: u16, data: u8) -> Option<()> {
        self.write(address, data);
        Some(())
    }

    /// An instruction that may clear I is beginning. A bus that hides IRQ while it is masked must decline that.
    #[inline(always)]
    fn try_unmask(&mut self) -> Option<()> {
        Some(())
    }

    /// An instruction has left this in S. A bus that watches S here need not do so after every other instruction.
    #[inline(always)]
    fn stack_moved(&mut self, _s: u8) {}

    /// A JMP or a JSR has gone to `to`. `from` is the address of its last byte. It is for a bus that watches jumps.
    #[inline(always)]
    fn jumped(&mut self, _from: u16, _to: u16, _is_indirect: bool) {}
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

/// NMI acts on a falling edge, which is remembered until the interrupt is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NmiLatch {
    was_low: bool,
    pub is_pending: bool,
}

saved_fields!(NmiLatch { was_low, is_pending });

/// What the latch does at the end of a cycle. It changes only while an interrupt's vector is being fetched.
#[derive(Clone, Copy, PartialEq)]
pub enum NmiPhase {
    Sampling,
    /// The vector of IRQ or BRK has been chosen, and an edge has to wait.
    Blind,
    /// The NMI is being taken, and is pending no longer.
    Clearing,
}

impl NmiLatch {
    #[inline(always)]
    pub fn sample(&mut self, is_low: bool, phase: NmiPhase) {
        if is_low != self.was_low && phase != NmiPhase::Blind {
            (self.was_low, self.is_pending) = (is_low, self.is_pending || is_low);
        }
        self.is_pending &= phase != NmiPhase::Clearing;
    }
}
