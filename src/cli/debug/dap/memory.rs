//! Memory as bytes, and as instructions.

use anyhow::{Context, Result};
use atom::debug::console::view;
use atom::debug::engine::{Debugger, Inspector, Instruction};
use atom::emulator::Emulator;
use base64::prelude::{BASE64_STANDARD, Engine};
use emmy_dap_types::requests::{DisassembleArguments, ReadMemoryArguments, WriteMemoryArguments};
use emmy_dap_types::responses::{DisassembleResponse, ReadMemoryResponse, WriteMemoryResponse};
use emmy_dap_types::types::DisassembledInstruction;

use super::sources;

const SIZE: i64 = 0x10000;

/// An address as the protocol writes it.
pub fn reference(address: u16) -> String {
    format!("0x{address:04X}")
}

/// A reference may be any value, since an editor may let its user type one.
pub fn address(reference: &str, offset: Option<i64>, now: Inspector) -> Result<u16> {
    let address = now.evaluate_text(reference)?.integer()?.saturating_add(offset.unwrap_or(0));
    address.try_into().ok().with_context(|| format!("{address} is not an address from 0 to #FFFF"))
}

pub fn read(arguments: &ReadMemoryArguments, now: Inspector) -> Result<ReadMemoryResponse> {
    let start = i64::from(address(&arguments.memory_reference, None, now)?);
    let start = start.saturating_add(arguments.offset.unwrap_or(0));
    // An editor asks for whole pages, which may reach past either end.
    let [first, end] = [start, start.saturating_add(arguments.count)].map(|address| address.clamp(0, SIZE));
    let bytes: Vec<u8> = (first..end).map(|address| now.atom.peek(address as u16)).collect();
    let (address, data) = (format!("0x{first:04X}"), Some(BASE64_STANDARD.encode(bytes)));
    Ok(ReadMemoryResponse { address, data, unreadable_bytes: None })
}

pub fn write(
    arguments: &WriteMemoryArguments,
    debugger: &mut Debugger,
    atom: &mut Emulator,
) -> Result<WriteMemoryResponse> {
    let address = address(&arguments.memory_reference, arguments.offset, debugger.inspect(atom))?;
    let bytes = BASE64_STANDARD.decode(&arguments.data).context("the data is not base64")?;
    debugger.write_memory(atom, address, &bytes)?;
    Ok(WriteMemoryResponse { offset: None, bytes_written: Some(bytes.len() as i64) })
}

pub fn disassemble(arguments: &DisassembleArguments, now: Inspector) -> Result<DisassembleResponse> {
    let wanted = address(&arguments.memory_reference, arguments.offset, now)?;
    let is_anchor = |address| {
        [wanted, now.cpu().registers.pc].contains(&address)
            || now.source.at(address).is_some_and(|instruction| instruction.address == address)
    };
    let all = Instruction::all_with_anchors(now.atom, is_anchor);
    let first = all.partition_point(|&(address, _)| address < wanted) as i64;
    let first = first.saturating_add(arguments.instruction_offset.unwrap_or(0));

    // The protocol wants as many as were asked for, even past the ends of memory.
    let filler = || DisassembledInstruction { address: "-1".into(), ..DisassembledInstruction::default() };
    let row =
        |index| usize::try_from(index).ok().and_then(|index| all.get(index)).map_or_else(filler, |&it| row(it, now));
    let end = first.saturating_add(arguments.instruction_count.min(SIZE));
    Ok(DisassembleResponse { instructions: (first..end).map(row).collect() })
}

fn row((address, instruction): (u16, Option<Instruction>), now: Inspector) -> DisassembledInstruction {
    let length = instruction.map_or(1, |instruction| instruction.mode.length());
    let (location, line) = sources::line_of(address, now).unzip();
    DisassembledInstruction {
        address: reference(address),
        instruction_bytes: Some(view::hex_bytes(now, (0..length).map(|offset| address.wrapping_add(offset)))),
        instruction: instruction.map(|instruction| instruction.text(now.symbols)).unwrap_or_default(),
        symbol: now.symbols.name_at(address).map(Into::into),
        location,
        line,
        ..DisassembledInstruction::default()
    }
}
