//! Watching the firmware read and write characters, and handing it pasted ones.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Emulator, Notice, SECOND};
use crate::basic::addresses::{ERROR_HANDLER, LINE_NUMBER, STANDARD_ERROR_HANDLER};
use crate::chips::mos6502::{Registers, Sequence};
use crate::machine::addresses::BASIC_ROM;

const KEYBOARD_ROW: u16 = 0xB000;
const LONGEST_BOOT: u64 = 2 * SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Console {
    wait: Option<Wait>,
    pasted: VecDeque<u8>,
    /// Whether the machine has ever waited for a key.
    has_prompted: bool,
}

/// How things stood when the read-character routine was entered.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Wait {
    registers: Registers,
    row: u8,
}

impl Emulator {
    /// Whether the machine is in the firmware's read-character routine. A game that scans the keys is not.
    pub fn is_waiting_for_key(&self) -> bool {
        self.state.console.wait.is_some()
    }

    /// Queues text to be handed to the machine a character each time it asks for one, so that none is lost.
    ///
    /// A line break is RETURN and a tab is a space. Other characters that are not printable ASCII are left out.
    pub fn paste(&mut self, text: &str) {
        let codes = text.replace("\r\n", "\n").into_bytes().into_iter().filter_map(|byte| match byte {
            b'\n' | b'\r' => Some(b'\r'),
            b'\t' => Some(b' '),
            b' '..=b'~' => Some(byte),
            _ => None,
        });
        self.state.console.pasted.extend(codes);
        self.hand_over_pasted();
    }

    /// Whether any pasted text is still to be read.
    pub fn is_pasting(&self) -> bool {
        !self.state.console.pasted.is_empty()
    }

    /// How many pasted characters are still to be read.
    #[doc(hidden)]
    pub fn pasted_left(&self) -> usize {
        self.state.console.pasted.len()
    }

    /// Forgets pasted text that has not been read.
    pub fn cancel_paste(&mut self) {
        self.state.console.pasted.clear();
    }

    pub(super) fn begin_wait(&mut self) {
        if !self.is_waiting_for_key() {
            let wait = Wait { registers: self.state.machine.cpu.registers, row: self.peek(KEYBOARD_ROW) };
            self.state.console.wait = Some(wait);
            self.watch_wait();
        }
        self.state.console.has_prompted = true;
        if let Some(start) = self.state.start.take() {
            let typed = self.filing.start(start, &mut self.state.machine.board);
            typed.into_iter().rev().for_each(|code| self.state.console.pasted.push_front(code));
        }
        self.hand_over_pasted();
    }

    /// Whether the machine is still coming up, or being given the command that starts a program.
    #[doc(hidden)]
    pub fn is_starting(&self) -> bool {
        let is_booting = !self.state.console.has_prompted && self.cycles() < LONGEST_BOOT;
        is_booting || self.state.start.is_some() || self.is_pasting() || self.filing.is_loading_program()
    }

    pub(super) fn end_wait(&mut self) {
        self.state.console.wait = None;
        self.watch_wait();
    }

    pub(super) fn watch_wait(&mut self) {
        self.watch.stack_mark = self.state.console.wait.map(|wait| wait.registers.s);
    }

    /// Ends a wait with the next pasted character, unless an interrupt routine has the CPU.
    pub(super) fn hand_over_pasted(&mut self) {
        let (console, machine) = (&mut self.state.console, &mut self.state.machine);
        let Some(Wait { mut registers, row }) = console.wait else { return };
        let now = machine.cpu.registers;
        let undisturbed = machine.cpu.sequence() == Sequence::Instruction
            && now.pc >= BASIC_ROM
            && now.interrupts_disabled() == registers.interrupts_disabled();
        if undisturbed && let Some(code) = console.pasted.pop_front() {
            registers.a = code;
            machine.board.select_row(row);
            machine.return_with(registers);
            self.end_wait();
        }
    }

    /// BASIC's BRK routine has been entered. An error that a program handles itself is no news.
    pub(super) fn notice_error(&mut self) {
        let machine = &self.state.machine;
        if machine.board.peek_word(ERROR_HANDLER) == STANDARD_ERROR_HANDLER {
            let number = machine.stack_byte(machine.cpu.registers.s, 2);
            let line = machine.board.peek_word(LINE_NUMBER);
            self.collect_reports();
            self.notices.push(Notice::BasicError { number, line });
        }
    }
}
