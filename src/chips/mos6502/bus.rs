//! The CPU's pins: the bus that a machine supplies, and the latch behind the NMI input.

use crate::chips::saved_fields;

/// What the CPU's pins are wired to. Each read or write is one cycle. The methods with bodies are for speed alone.
pub trait Bus {
    fn read(&mut self, address: u16) -> u8;

    fn write(&mut self, address: u16, data: u8);

    /// Whether IRQ was low at the end of the last cycle.
    fn irq(&mut self) -> bool;

    /// Whether NMI was low at the end of the last cycle.
    fn nmi(&mut self) -> bool;

    /// False if both lines are sure to be high, so that the CPU need not look at them.
    #[inline(always)]
    fn may_interrupt(&self) -> bool {
        true
    }

    /// A read of page zero, the stack or the instruction's own bytes, which a bus may know to be plain memory.
    #[inline(always)]
    fn read_near(&mut self, address: u16) -> u8 {
        self.read(address)
    }

    /// A write to page zero or the stack.
    #[inline(always)]
    fn write_near(&mut self, address: u16, data: u8) {
        self.write(address, data);
    }

    /// An instruction has left this in S. A bus that watches S here need not do so after every other instruction.
    #[inline(always)]
    fn stack_moved(&mut self, _s: u8) {}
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
    fn sample(&mut self, is_low: bool, phase: NmiPhase) {
        if phase != NmiPhase::Blind {
            self.is_pending = phase == NmiPhase::Sampling && (self.is_pending || is_low && !self.was_low);
            self.was_low = is_low;
        }
    }
}

/// The bus as an instruction sees it. The interrupt inputs are as they were at the end of the last cycle.
pub trait Cycles {
    /// `is_near` chooses [`Bus::read_near`], and is a constant wherever this is inlined.
    fn read(&mut self, address: u16, is_near: bool) -> u8;
    fn write(&mut self, address: u16, data: u8, is_near: bool);
    fn irq(&mut self) -> bool;
    fn is_nmi_pending(&self) -> bool;
    fn set_nmi_phase(&mut self, phase: NmiPhase);
    fn stack_moved(&mut self, s: u8);
}

/// Passes every cycle straight to the bus.
pub struct Direct<'a, B> {
    pub bus: &'a mut B,
    nmi: &'a mut NmiLatch,
    phase: NmiPhase,
}

impl<'a, B: Bus> Direct<'a, B> {
    #[inline(always)]
    pub fn new(bus: &'a mut B, nmi: &'a mut NmiLatch) -> Self {
        Self { bus, nmi, phase: NmiPhase::Sampling }
    }

    #[inline(always)]
    fn end_cycle(&mut self) {
        if self.bus.may_interrupt() {
            self.nmi.sample(self.bus.nmi(), self.phase);
        }
    }
}

impl<B: Bus> Cycles for Direct<'_, B> {
    #[inline(always)]
    fn read(&mut self, address: u16, is_near: bool) -> u8 {
        let data = if is_near { self.bus.read_near(address) } else { self.bus.read(address) };
        self.end_cycle();
        data
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8, is_near: bool) {
        if is_near {
            self.bus.write_near(address, data);
        } else {
            self.bus.write(address, data);
        }
        self.end_cycle();
    }

    #[inline(always)]
    fn irq(&mut self) -> bool {
        self.bus.may_interrupt() && self.bus.irq()
    }

    #[inline(always)]
    fn is_nmi_pending(&self) -> bool {
        self.bus.may_interrupt() && self.nmi.is_pending
    }

    #[inline(always)]
    fn set_nmi_phase(&mut self, phase: NmiPhase) {
        self.phase = phase;
    }

    #[inline(always)]
    fn stack_moved(&mut self, s: u8) {
        self.bus.stack_moved(s);
    }
}
