//! The commands that show and change memory, as bytes or as instructions.

use std::ops::RangeInclusive;

use super::{Call, NOTHING, Outcome, Reply, lines_or};
use crate::debug::instruction::Instruction;
use crate::debug::{assembler, view};
use crate::emulator::internal::Internals;

const BYTES_SHOWN: u16 = 0x80;
const INSTRUCTIONS_SHOWN: usize = 16;
const FINDS_A_LINE: usize = 12;
const MOST_FINDS: usize = 10 * FINDS_A_LINE;

pub fn show(call: &mut Call<'_>) -> Outcome {
    let range = call.address().and_then(|first| call.range_from(first, BYTES_SHOWN))?;
    call.end()?;
    call.debugger.sequel = format!("memory #{:04X}", range.end().wrapping_add(1));
    Ok(Reply::Lines(view::memory(call.atom, range)))
}

pub fn poke(call: &mut Call<'_>) -> Outcome {
    let (address, bytes) = (call.address()?, call.bytes()?);
    call.store(address, &bytes).and(NOTHING)
}

pub fn fill(call: &mut Call<'_>) -> Outcome {
    let (range, pattern) = range_and_bytes(call)?;
    let bytes: Vec<u8> = pattern.into_iter().cycle().take(range.len()).collect();
    call.store(*range.start(), &bytes).and(NOTHING)
}

pub fn search(call: &mut Call<'_>) -> Outcome {
    let (range, wanted) = range_and_bytes(call)?;
    let bytes: Vec<u8> = range.clone().map(|address| call.atom.peek(address)).collect();
    let finds = range.zip(bytes.windows(wanted.len())).filter(|(_, bytes)| *bytes == wanted);
    let finds: Vec<String> = finds.map(|(address, _)| format!("#{address:04X}")).collect();
    let mut lines: Vec<String> =
        finds[..finds.len().min(MOST_FINDS)].chunks(FINDS_A_LINE).map(|row| row.join(" ")).collect();
    if finds.len() > MOST_FINDS {
        lines.push(format!("and {} more", finds.len() - MOST_FINDS));
    }
    lines_or(lines, "It is not there.")
}

pub fn disassemble(call: &mut Call<'_>) -> Outcome {
    let first = call.optional(Call::address)?.unwrap_or(call.atom.machine().cpu.registers.pc);
    let next = |&address: &u16| address.checked_add(Instruction::at(call.atom, address).extent(call.atom));
    let usual_last = std::iter::successors(Some(first), next).take(INSTRUCTIONS_SHOWN).last().unwrap_or(first);
    let range = call.range_from(first, usual_last - first + 1)?;
    call.end()?;
    Ok(Reply::Lines(instructions(call, &range)))
}

pub fn assemble(call: &mut Call<'_>) -> Outcome {
    let (first, mut bytes) = (call.address()?, Vec::new());
    for text in call.rest.split(';').filter(|text| !text.trim().is_empty()) {
        let address = first.wrapping_add(bytes.len() as u16);
        bytes.extend(assembler::assemble(text, address, |operand| call.evaluate(operand))?);
    }
    let last = bytes.len().checked_sub(1).ok_or_else(|| call.misuse("the code is missing"))?;
    call.store(first, &bytes)?;
    Ok(Reply::Lines(instructions(call, &(first..=first + last as u16))))
}

/// Those that begin in the range. An empty line will then show those after it.
fn instructions(call: &mut Call<'_>, range: &RangeInclusive<u16>) -> Vec<String> {
    let (mut lines, mut address) = (Vec::new(), u32::from(*range.start()));
    while address <= u32::from(*range.end()) {
        lines.extend(view::disassembly(call.atom, address as u16, &call.debugger.symbols));
        address += u32::from(Instruction::at(call.atom, address as u16).extent(call.atom));
    }
    call.debugger.sequel = format!("disassemble #{:04X}", address as u16);
    lines
}

fn range_and_bytes(call: &mut Call<'_>) -> Result<(RangeInclusive<u16>, Vec<u8>), String> {
    let first = call.address()?;
    Ok((call.range_from(first, 1)?, call.bytes()?))
}
