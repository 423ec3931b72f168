//! Follows the firmware's read-character routine, to know when the machine waits for a key and to hand it pasted ones.

use std::collections::VecDeque;

use crate::basic::addresses::LINE_NUMBER;
use crate::basic::{Memory, has_error_handler};
use crate::chips::mos6502::{Registers, Sequence};
use crate::chips::saved_fields;
use crate::filing::Notice;
use crate::machine::Machine;
use crate::machine::addresses::BASIC_ROM;
use crate::machine::clock::SECOND;

const LONGEST_BOOT: u64 = 2 * SECOND;

#[derive(Clone, Default)]
pub struct Console {
    wait: Option<Wait>,
    pasted: VecDeque<u8>,
    /// Whether the machine has ever waited for a key.
    pub(super) has_prompted: bool,
}

saved_fields!(Console { wait, pasted, has_prompted });

/// The registers and the keyboard row when the routine was entered, which a pasted character returns with.
#[derive(Clone, Copy)]
struct Wait {
    registers: Registers,
    row: u8,
}

saved_fields!(Wait { registers, row });

impl Console {
    pub fn is_waiting(&self) -> bool {
        self.wait.is_some()
    }

    /// A firmware that never asks for a key counts as up after a time.
    pub fn is_booting(&self, now: u64) -> bool {
        !self.has_prompted && now < LONGEST_BOOT
    }

    /// How many pasted characters are still to be read.
    pub fn pasted_left(&self) -> usize {
        self.pasted.len()
    }

    pub(super) fn paste(&mut self, text: &str, machine: &mut Machine) {
        self.pasted.extend(text.replace("\r\n", "\n").bytes().filter_map(|byte| match byte {
            b'\n' | b'\r' => Some(b'\r'),
            b'\t' => Some(b' '),
            b' '..=b'~' => Some(byte),
            _ => None,
        }));
        self.hand_over_pasted(machine);
    }

    pub(super) fn take_pasted(&mut self) -> Option<u8> {
        self.pasted.pop_front()
    }

    pub(super) fn cancel_paste(&mut self) {
        self.pasted.clear();
    }

    /// The routine is being entered. `command` is to be read before any pasted text.
    pub(super) fn begin_wait(&mut self, command: &[u8], machine: &mut Machine) {
        self.wait.get_or_insert(Wait { registers: machine.cpu.registers, row: machine.board.ports.port_a() });
        self.has_prompted = true;
        command.iter().rev().for_each(|&code| self.pasted.push_front(code));
        self.hand_over_pasted(machine);
    }

    /// The stack pointer when the wait began. The routine has returned once it is above that.
    pub(super) fn stack_mark(&self) -> Option<u8> {
        self.wait.map(|wait| wait.registers.s)
    }

    pub(super) fn end_wait(&mut self) {
        self.wait = None;
    }

    /// Sets aside the wait and the pasted text, which are not meant for a routine that is called from outside.
    pub(super) fn suspend(&mut self) -> Self {
        std::mem::replace(self, Self { has_prompted: self.has_prompted, ..Self::default() })
    }

    /// Takes them up again. The wait goes on only if that routine has returned to it.
    pub(super) fn resume(&mut self, suspended: Self, has_returned: bool) {
        self.pasted = suspended.pasted;
        if has_returned {
            self.wait = suspended.wait;
        }
    }

    /// Ends a wait with the next pasted character, unless an interrupt routine has the CPU.
    pub(super) fn hand_over_pasted(&mut self, machine: &mut Machine) {
        let Some(Wait { mut registers, row }) = self.wait else { return };
        let now = machine.cpu.registers;
        let is_in_routine = machine.cpu.sequence() == Sequence::Instruction
            && now.pc >= BASIC_ROM
            && now.interrupts_disabled() == registers.interrupts_disabled();
        if is_in_routine && let Some(code) = self.pasted.pop_front() {
            registers.a = code;
            machine.board.ports.select_row(row);
            machine.return_with(registers);
            self.end_wait();
        }
    }
}

/// The error for which BASIC's BRK routine is being entered, unless the program has a handler of its own.
pub fn unhandled_error(machine: &Machine) -> Option<Notice> {
    let (number, line) = (machine.stack_byte(machine.cpu.registers.s, 2), machine.board.peek_word(LINE_NUMBER));
    (!has_error_handler(&machine.board)).then_some(Notice::BasicError { number, line })
}
