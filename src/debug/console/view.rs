//! The text that several commands share: the present statement or instruction, the registers, and values.

use crate::basic::Place;
use crate::chips::mos6502::{Access, Registers, Sequence};
use crate::debug::engine::{Inspector, Instruction, Level, Unit, Value};
use crate::media::internal::printable;

/// Where the machine is, in the terms of this level.
pub fn position(now: Inspector, level: Level) -> Vec<String> {
    if level == Level::Basic {
        return now.statement().map_or_else(|| vec!["BASIC is at its prompt.".into()], |at| marked_line(&at, ' '));
    }
    let mut lines = vec![format!("=> {}", next_instruction(now))];
    if !now.is_at_start_of(Unit::Instruction) {
        lines.push(format!("   so far: {}", bus_cycles(now)));
    }
    lines
}

/// A BASIC line with an arrow and, if it has several statements, a second line that underlines this one.
pub fn marked_line(place: &Place, margin: char) -> Vec<String> {
    let number = place.number.map_or_else(|| ">".to_owned(), |number| number.to_string());
    let (text, extent) = (&place.line.text, place.extent());
    let head = format!("=>{margin}{number:>5}");
    let mut lines = vec![format!("{head}{}", printable(text))];
    let before = &text[..extent.start];
    if before.iter().skip(1).any(|&byte| byte != b' ') || extent.end < text.trim_ascii_end().len() {
        let indent = " ".repeat(head.len() + printable(before).len());
        lines.push(indent + &"^".repeat(printable(place.statement()).len().max(1)));
    }
    lines
}

pub fn statement(place: &Place) -> String {
    format!("{}: {}", place.name(), printable(place.statement()))
}

/// What the CPU is doing or is about to do, with its registers and the name of its routine.
pub fn next_instruction(now: Inspector) -> String {
    let pc = now.cpu().registers.pc;
    let action = match now.cpu().sequence() {
        Sequence::Instruction => instruction(now, Instruction::at(now.atom, pc)),
        Sequence::Interrupt => format!("{pc:04X}  (an interrupt)"),
        Sequence::Reset => format!("{pc:04X}  (reset)"),
        Sequence::Jammed => format!("{pc:04X}  (jammed)"),
    };
    let routine = now.symbols.locate(pc).map(|routine| format!("  {routine}")).unwrap_or_default();
    format!("{action:37} {}{routine}", registers(now.cpu().registers))
}

/// An instruction's address, bytes and assembly language.
pub fn instruction(now: Inspector, instruction: Instruction) -> String {
    let bytes = hex_bytes(now, instruction.addresses());
    format!("{:04X}  {bytes:8}  {}", instruction.address, instruction.text(now.symbols))
}

/// All but the program counter. A flag that is clear is shown as a dot.
pub fn registers(registers: Registers) -> String {
    let flag = |(bit, name): (u8, char)| if registers.status() >> bit & 1 == 1 { name } else { '.' };
    let flags: String = [7, 6, 3, 2, 1, 0].into_iter().zip("nvdizc".chars()).map(flag).collect();
    format!("a={:02X} x={:02X} y={:02X} s={:02X} {flags}", registers.a, registers.x, registers.y, registers.s)
}

pub fn bus_cycles(now: Inspector) -> String {
    let cycles = now.bus_cycles().map(|cycle| {
        let verb = match cycle.access {
            Access::Fetch => "fetch",
            Access::Read => "read",
            Access::Write => "write",
        };
        format!("{verb} {:04X}={:02X}", cycle.address, cycle.data)
    });
    cycles.collect::<Vec<_>>().join(", ")
}

pub fn hex_bytes(now: Inspector, addresses: impl Iterator<Item = u16>) -> String {
    addresses.map(|address| format!("{:02X}", now.atom.peek(address))).collect::<Vec<_>>().join(" ")
}

/// A value, followed by its hexadecimal form if it is an integer that looks different in that.
pub fn value_with_hex(value: &Value) -> String {
    match *value {
        Value::Integer(number @ 10..) => format!("{number} (#{number:X})"),
        Value::Integer(number @ -0x8000_0000..0) => format!("{number} (#{:X})", number as u32),
        _ => value.to_string(),
    }
}
