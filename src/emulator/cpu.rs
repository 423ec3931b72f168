//! The stable ways to work the 6502: its registers, single steps, breakpoints and calls.

use super::parts::{Emulator, hooks};
use crate::chips::mos6502;

/// Where a [call](Emulator::call) returns to. It is half of a vector, so no program has an instruction there.
const AFTER_A_CALL: u16 = 0xFFFF;

/// The registers of the 6502.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    /// The program counter.
    pub pc: u16,
    /// The accumulator.
    pub a: u8,
    /// Index register X.
    pub x: u8,
    /// Index register Y.
    pub y: u8,
    /// The stack pointer.
    pub s: u8,
    /// The flags as PHP pushes them, from bit 7 down: N, V, 1, 1, D, I, Z, C.
    pub p: u8,
}

/// # The CPU
impl Emulator {
    /// The registers. In the middle of an instruction, they are as they were when it began.
    pub fn registers(&self) -> Registers {
        let registers = self.machine.cpu.registers;
        let mos6502::Registers { pc, a, x, y, s, .. } = registers;
        Registers { pc, a, x, y, s, p: registers.status() }
    }

    /// Sets the registers. An instruction that is under way is begun again, a CPU that has jammed goes on, and a new
    /// `pc` ends any wait for a key.
    pub fn set_registers(&mut self, Registers { pc, a, x, y, s, p }: Registers) {
        let registers = (pc, [a, x, y, s], p).into();
        let is_jump = pc != self.registers().pc;
        if is_jump {
            self.console.end_wait();
        }
        if is_jump || !self.is_between_instructions() || self.machine.is_jammed() {
            self.machine.jump(registers);
        } else {
            self.machine.cpu.registers = registers;
        }
    }

    /// Runs one instruction, or the rest of the one under way. The entry to an interrupt is a step of its own, and a
    /// CPU that has jammed makes one cycle.
    ///
    /// ```
    /// use atom::emulator::{Emulator, Registers};
    ///
    /// let mut atom = Emulator::default();
    /// atom.poke(0x2800, &[0xA9, 0x2A]); // LDA #$2A
    /// atom.set_registers(Registers { pc: 0x2800, ..atom.registers() });
    /// atom.step();
    /// assert_eq!((atom.registers().a, atom.next_instruction(), atom.cycles()), (42, Some(0x2802), 2));
    /// ```
    pub fn step(&mut self) {
        self.run_cycles(1);
        while !self.is_between_instructions() {
            self.run_cycles(1);
        }
    }

    /// The address of the instruction that begins with the next cycle. There is none in the middle of an instruction,
    /// when an interrupt or a reset comes first, or when the CPU has jammed.
    #[inline]
    pub fn next_instruction(&self) -> Option<u16> {
        let cpu = &self.machine.cpu;
        cpu.is_at_instruction().then_some(cpu.registers.pc)
    }

    /// Has [`run_until`](Self::run_until) ask its condition before each instruction at this address, or no longer.
    ///
    /// Other instructions run at full speed. Breakpoints are no part of a saved state, and stay when one is loaded.
    ///
    /// ```
    /// use atom::emulator::{Emulator, SECOND};
    ///
    /// const OSWRCH: u16 = 0xFFF4;
    /// let mut atom = Emulator::default();
    /// atom.set_breakpoint(OSWRCH, true);
    /// atom.paste("PRINT $33\n");
    /// assert!(atom.run_until(SECOND, |atom| atom.next_instruction() == Some(OSWRCH) && atom.registers().a == b'!'));
    /// ```
    pub fn set_breakpoint(&mut self, address: u16, is_set: bool) {
        self.machine.set_watched(address, is_set || hooks().any(|hook| hook == address));
    }

    /// Calls a subroutine with the `a`, `x`, `y` and `p` of `registers`, and runs for no more than `limit` cycles.
    ///
    /// If it returns, this gives the registers that it has left, and its cycles, with its RTS and with no JSR. The CPU
    /// is then put back, to go on with what it was doing; `pc` and `s` are those that it goes on with. If the routine
    /// does not return, the CPU stays where it has got to. An instruction that is under way is finished first.
    ///
    /// ```
    /// use atom::emulator::{Emulator, Registers, SECOND};
    ///
    /// let mut atom = Emulator::default();
    /// atom.run_until_idle(SECOND);
    /// atom.poke(0x2800, &[0x0A, 0x60]); // ASL A; RTS
    /// let (after, cycles) = atom.call(0x2800, Registers { a: 21, ..atom.registers() }, SECOND).unwrap();
    /// assert_eq!((after.a, cycles), (42, 8));
    /// ```
    pub fn call(&mut self, address: u16, registers: Registers, limit: u64) -> Option<(Registers, u64)> {
        self.call_with(address, registers, |atom, end| {
            atom.set_breakpoint(end, true);
            atom.run_until(limit, |atom| atom.next_instruction() == Some(end));
            atom.set_breakpoint(end, false);
        })
    }
}

impl Emulator {
    /// A [`call`](Self::call) for those who run the machine their own way. `run` is given the address to stop at.
    pub(crate) fn call_with(
        &mut self,
        address: u16,
        Registers { a, x, y, p, .. }: Registers,
        run: impl FnOnce(&mut Self, u16),
    ) -> Option<(Registers, u64)> {
        self.run_to_instruction();
        let (Registers { pc, s, .. }, start) = (self.registers(), self.cycles());
        let (interrupted, reading) = (self.machine.context(), self.console.suspend());
        for (depth, byte) in (0..).zip((AFTER_A_CALL - 1).to_be_bytes()) {
            self.poke(0x100 + u16::from(s.wrapping_sub(depth)), &[byte]);
        }
        self.machine.jump((address, [a, x, y, s.wrapping_sub(2)], p).into());
        run(self, AFTER_A_CALL);

        let has_returned = self.next_instruction() == Some(AFTER_A_CALL);
        let returned = (Registers { pc, s, ..self.registers() }, self.cycles() - start);
        self.console.resume(reading, has_returned);
        if has_returned {
            self.machine.resume(interrupted);
        }
        has_returned.then_some(returned)
    }

    #[inline]
    pub(crate) fn is_between_instructions(&self) -> bool {
        self.machine.cpu.cycles_into_sequence() == 0
    }

    /// Makes the few cycles, if any, until an instruction is about to begin.
    pub(crate) fn run_to_instruction(&mut self) {
        while self.next_instruction().is_none() && !self.machine.is_jammed() {
            self.run_cycles(1);
        }
    }
}
