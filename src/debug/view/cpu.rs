//! The registers, the instructions and the stack.

use super::hexadecimal;
use crate::chips::mos6502::{Access, Sequence};
use crate::debug::instruction::Instruction;
use crate::debug::opcodes::JSR;
use crate::debug::symbols::Symbols;
use crate::debug::tracker::{Tracker, is_between_instructions};
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::media::internal::printable;

const STACK: u16 = 0x100;

/// All but the program counter. A flag that is clear is a dot.
pub fn registers(atom: &Emulator) -> String {
    let registers = &atom.machine().cpu.registers;
    let flag = |(bit, name): (u8, char)| if registers.status() >> bit & 1 == 1 { name } else { '.' };
    let flags: String = [7, 6, 3, 2, 1, 0].into_iter().zip("nvdizc".chars()).map(flag).collect();
    format!("a={:02X} x={:02X} y={:02X} s={:02X} {flags}", registers.a, registers.x, registers.y, registers.s)
}

/// What the CPU is doing or is about to do, and its registers before that.
pub fn next_step(atom: &Emulator, symbols: &Symbols) -> String {
    let cpu = &atom.machine().cpu;
    let pc = cpu.registers.pc;
    let step = match cpu.sequence() {
        Sequence::Instruction => instruction(atom, Instruction::at(atom, pc), symbols),
        Sequence::Interrupt => format!("{pc:04X}  (an interrupt)"),
        Sequence::Reset => format!("{pc:04X}  (reset)"),
        Sequence::Jammed => format!("{pc:04X}  (jammed)"),
    };
    let place = symbols.place(pc).map(|place| format!("  {place}")).unwrap_or_default();
    format!("{step:37} {}{place}", registers(atom))
}

/// [`next_step`] with an arrow and, in the middle of an instruction, the cycles that it has made.
pub fn cpu_place(atom: &Emulator, tracker: &Tracker, symbols: &Symbols) -> Vec<String> {
    let mut lines = vec![format!("=> {}", next_step(atom, symbols))];
    if !is_between_instructions(atom) {
        lines.push(format!("   so far: {}", bus_cycles(tracker)));
    }
    lines
}

/// The cycles of the instruction that is under way, or has just ended.
pub fn bus_cycles(tracker: &Tracker) -> String {
    let cycles = tracker.cycles().map(|made| {
        let verb = match made.access {
            Access::Fetch => "fetch",
            Access::Read => "read",
            Access::Write => "write",
        };
        format!("{verb} {:04X}={:02X}", made.address, made.data)
    });
    cycles.collect::<Vec<_>>().join(", ")
}

/// The lines for one instruction: its label, itself, and any text that it prints.
pub fn disassembly(atom: &Emulator, address: u16, symbols: &Symbols) -> Vec<String> {
    let found = Instruction::at(atom, address);
    let arrow = if address == atom.machine().cpu.registers.pc { "=>" } else { "  " };
    let mut lines: Vec<String> = symbols.name_at(address).map(|name| format!("{name}:")).into_iter().collect();
    lines.push(format!("{arrow} {}", instruction(atom, found, symbols)));
    let text = found.inline_text(atom);
    if !text.is_empty() {
        lines.push(format!("   {:04X}            \"{}\"", address.wrapping_add(3), printable(&text)));
    }
    lines
}

/// The stack from its top. Two bytes that point at the end of a JSR are taken for a call.
pub fn calls(atom: &Emulator, symbols: &Symbols) -> Vec<String> {
    let (mut lines, mut address) = (Vec::new(), STACK + u16::from(atom.machine().cpu.registers.s) + 1);
    while address < 2 * STACK {
        let caller = atom.machine().board.peek_word(address).wrapping_sub(2);
        let is_call = address + 1 < 2 * STACK && atom.peek(caller) == JSR;
        let length = if is_call { 2 } else { 1 };
        let bytes = format!("{address:04X}  {}", hexadecimal((address..address + length).map(|at| atom.peek(at))));
        let place = symbols.place(caller).map(|place| format!(", {place}")).unwrap_or_default();
        let call = format!("  {} at #{caller:04X}{place}", Instruction::at(atom, caller).text(symbols));
        lines.push(if is_call { bytes + &call } else { bytes });
        address += length;
    }
    lines
}

fn instruction(atom: &Emulator, instruction: Instruction, symbols: &Symbols) -> String {
    let bytes = hexadecimal(instruction.addresses().map(|address| atom.peek(address)));
    format!("{:04X}  {bytes:8}  {}", instruction.address, instruction.text(symbols))
}
