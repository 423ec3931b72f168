//! The commands that show and change memory, as bytes or as instructions.

use std::ops::RangeInclusive;

use crate::debug::console::call::{Call, NO_OUTPUT, Outcome, Reply, lines_or};
use crate::debug::console::view;
use crate::debug::engine::{self, Instruction};
use crate::media::internal::{is_printable, printable};

const DEFAULT_BYTES: u16 = 0x80;
const BYTES_PER_LINE: usize = 16;
const DEFAULT_INSTRUCTIONS: usize = 16;
const MATCHES_PER_LINE: usize = 12;
const MAX_MATCHES: usize = 10 * MATCHES_PER_LINE;

pub fn dump(call: &mut Call) -> Outcome {
    let range = call.last(|call| call.range(DEFAULT_BYTES))?;
    *call.repeat_command = format!("memory #{:04X}", range.end().wrapping_add(1));
    let row = |addresses: &[u16]| {
        let bytes = addresses.iter().map(|&address| call.atom.peek(address));
        let text: String = bytes.map(|byte| if is_printable(byte) { byte.into() } else { '.' }).collect();
        format!("{:04X}  {:47}  {text}", addresses[0], view::hex_bytes(call.inspect(), addresses.iter().copied()))
    };
    Ok(Reply::Lines(range.collect::<Vec<_>>().chunks(BYTES_PER_LINE).map(row).collect()))
}

pub fn poke(call: &mut Call) -> Outcome {
    let (address, bytes) = (call.address()?, call.bytes()?);
    call.debugger.write_memory(call.atom, address, &bytes)?;
    NO_OUTPUT
}

pub fn fill(call: &mut Call) -> Outcome {
    let (range, pattern) = (call.range(1)?, call.bytes()?);
    let bytes: Vec<u8> = pattern.into_iter().cycle().take(range.len()).collect();
    call.debugger.write_memory(call.atom, *range.start(), &bytes)?;
    NO_OUTPUT
}

pub fn search(call: &mut Call) -> Outcome {
    let (range, wanted) = (call.range(1)?, call.bytes()?);
    let bytes: Vec<u8> = range.clone().map(|address| call.atom.peek(address)).collect();
    let matches = range.zip(bytes.windows(wanted.len())).filter(|(_, bytes)| *bytes == wanted);
    let matches: Vec<String> = matches.map(|(address, _)| format!("#{address:04X}")).collect();
    let (shown, others) = matches.split_at(matches.len().min(MAX_MATCHES));
    let rows = shown.chunks(MATCHES_PER_LINE).map(|row| row.join(" "));
    let more = (!others.is_empty()).then(|| format!("and {} more", others.len()));
    lines_or(rows.chain(more).collect(), "It is not there.")
}

pub fn disassemble(call: &mut Call) -> Outcome {
    let first = call.optional(Call::address)?.unwrap_or(call.inspect().cpu().registers.pc);
    let default_last = Instruction::all_in(call.atom, first..=u16::MAX).take(DEFAULT_INSTRUCTIONS).last();
    let range = call.last(|call| call.range_from(first, default_last.map_or(first, |last| last.address)))?;
    Ok(disassembly(call, range))
}

pub fn assemble(call: &mut Call) -> Outcome {
    let first = call.address()?;
    let bytes = engine::assemble(call.rest, first, |operand| call.inspect().evaluate_text(operand))?;
    let last = bytes.len().checked_sub(1).ok_or_else(|| call.usage_error("the code is missing"))?;
    call.debugger.write_memory(call.atom, first, &bytes)?;
    Ok(disassembly(call, first..=first + last as u16))
}

/// Each instruction that begins in the range, with its label and any inline text. An empty line will show more.
fn disassembly(call: &mut Call, range: RangeInclusive<u16>) -> Reply {
    let (now, mut lines) = (call.debugger.inspect(call.atom), Vec::new());
    for instruction in Instruction::all_in(now.atom, range) {
        let (address, text) = (instruction.address, instruction.inline_text(now.atom));
        let arrow = if address == now.cpu().registers.pc { "=>" } else { "  " };
        lines.extend(now.symbols.name_at(address).map(|name| format!("{name}:")));
        lines.push(format!("{arrow} {}", view::instruction(now, instruction)));
        if !text.is_empty() {
            lines.push(format!("   {:04X}            \"{}\"", address.wrapping_add(3), printable(&text)));
        }
        *call.repeat_command = format!("disassemble #{:04X}", address.wrapping_add(instruction.total_length(now.atom)));
    }
    Reply::Lines(lines)
}
