//! Finds where a program reads a table or code out of Acorn's ROMs. Our firmware has other bytes there.
//!
//! It looks at the program and not at its run, as watching every read would slow the CPU's loop.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::basic::check::CheckedLine;
use crate::basic::entry_points::{is_fixed_data, is_in_firmware};
use crate::basic::grammar::{Statement, Token, TokenKind};
use crate::chips::mos6502::{Mode, OPCODES};
use crate::media::AtomFile;

const READERS: [&str; 12] = ["LDA", "LDX", "LDY", "ADC", "SBC", "AND", "ORA", "EOR", "CMP", "CPX", "CPY", "BIT"];
/// Where programs look for Acorn's keywords, mnemonics and classes of key, each up to the next fixed routine. Only these
/// count for an instruction: any other operand up there is noise for a tune, a placeholder that the program overwrites,
/// or a chip of the computer that it was converted from.
const TABLES: [Range<u16>; 3] = [0xC000..0xC231, 0xF155..0xF291, 0xFEE3..0xFEF5];

/// The first such address in these statements, or in the files' machine code from any of its entries.
pub fn first_read<'a>(
    statements: impl Iterator<Item = (&'a CheckedLine, &'a Statement)>,
    files: &[&AtomFile],
    entries: &[u16],
) -> Option<u16> {
    let by_basic = statements.flat_map(|(line, statement)| reads_in_statement(line, statement));
    let by_code = files.iter().flat_map(|file| reads_in_code(file, entries));
    // A program that only wants noise, for a sound or an explosion, takes it from the start of a page.
    by_basic.chain(by_code).find(|&address| is_in_firmware(address) && !is_fixed_data(address) && address % 256 != 0)
}

fn is_table_read(mnemonic: &str, address: u16) -> bool {
    READERS.contains(&mnemonic) && TABLES.iter().any(|table| table.contains(&address))
}

/// The hexadecimal numbers that come straight after `?` or `!`, or after a mnemonic that reads a table.
fn reads_in_statement<'a>(line: &'a CheckedLine, statement: &Statement) -> impl Iterator<Item = u16> + use<'a> {
    let text = |token: &Token| line.text.get(token.span.clone()).unwrap_or_default();
    line.parse.tokens_in(&statement.span).windows(2).filter_map(move |pair| {
        let digits = str::from_utf8(text(&pair[1]).strip_prefix(b"#")?).ok()?;
        u16::from_str_radix(digits, 16).ok().filter(|&address| match pair[0].kind {
            TokenKind::Mnemonic(mnemonic) => is_table_read(mnemonic, address),
            _ => matches!(text(&pair[0]), b"?" | b"!"),
        })
    })
}

/// Follows every jump, call and branch inside the file, so that its data is not taken for instructions.
fn reads_in_code(file: &AtomFile, entries: &[u16]) -> BTreeSet<u16> {
    let (mut to_visit, mut visited, mut reads) = ([entries, &[file.exec]].concat(), BTreeSet::new(), BTreeSet::new());
    while let Some(address) = to_visit.pop() {
        let bytes = file.data.get(usize::from(address.wrapping_sub(file.load))..).and_then(<[u8]>::first_chunk);
        let Some(&[code, low, high]) = bytes.filter(|_| visited.insert(address)) else { continue };
        let (opcode, operand) = (OPCODES[usize::from(code)], u16::from_le_bytes([low, high]));
        let next = address.wrapping_add(opcode.mode.length());
        match (opcode.mnemonic, opcode.mode) {
            ("JMP", Mode::Absolute) => to_visit.push(operand),
            ("JMP" | "RTS" | "RTI" | "BRK", _) => {}
            (undocumented, _) if undocumented.starts_with(char::is_lowercase) => {}
            ("JSR", _) => to_visit.extend([operand, next]),
            (_, Mode::Relative) => to_visit.extend([next.wrapping_add_signed((low as i8).into()), next]),
            (mnemonic, Mode::Absolute | Mode::AbsoluteX | Mode::AbsoluteY) if is_table_read(mnemonic, operand) => {
                reads.insert(operand);
                to_visit.push(next);
            }
            _ => to_visit.push(next),
        }
    }
    reads
}
