//! The disassembler. It writes instructions in the syntax of the Atom's own assembler.

use std::ops::RangeInclusive;

use super::symbols::Symbols;
use crate::chips::mos6502::{JSR, Mode, OPCODES};
use crate::emulator::Emulator;

/// The routine that prints the text after its JSR, and goes on at the first byte of #80 or more.
const PRINT_INLINE: u16 = 0xF7D1;

/// The text before and after an operand, and the addressing modes that are written so, in the order that an assembler
/// should try them.
pub const OPERAND_FORMS: [(&str, &str, &[Mode]); 7] = [
    ("@", "", &[Mode::Immediate]),
    ("(", ",X)", &[Mode::IndirectX]),
    ("(", "),Y", &[Mode::IndirectY]),
    ("", ",X", &[Mode::ZeroPageX, Mode::AbsoluteX]),
    ("", ",Y", &[Mode::ZeroPageY, Mode::AbsoluteY]),
    ("(", ")", &[Mode::Indirect]),
    ("", "", &[Mode::Relative, Mode::ZeroPage, Mode::Absolute]),
];

#[derive(Clone, Copy)]
pub struct Instruction {
    pub address: u16,
    pub opcode: u8,
    pub mode: Mode,
    /// For a branch, its target.
    operand: u16,
}

impl Instruction {
    pub fn at(atom: &Emulator, address: u16) -> Self {
        let [opcode, low, high] = [0, 1, 2].map(|offset| atom.peek(address.wrapping_add(offset)));
        let mode = OPCODES[usize::from(opcode)].mode;
        let operand = match mode {
            Mode::Relative => address.wrapping_add(2).wrapping_add_signed((low as i8).into()),
            _ if mode.length() == 3 => u16::from_le_bytes([low, high]),
            _ => low.into(),
        };
        Self { address, opcode, mode, operand }
    }

    /// The consecutive instructions that begin in a range.
    pub fn all_in(atom: &Emulator, range: RangeInclusive<u16>) -> impl Iterator<Item = Self> {
        let next = |last: &Self| Some(Self::at(atom, last.address.checked_add(last.total_length(atom))?));
        std::iter::successors(Some(Self::at(atom, *range.start())), next)
            .take_while(move |it| range.contains(&it.address))
    }

    /// All of memory, by address. So that an instruction begins at each anchor, a byte may be left as data, with none.
    pub fn all_with_anchors(atom: &Emulator, is_anchor: impl Fn(u16) -> bool) -> Vec<(u16, Option<Self>)> {
        let at = |address: u16| {
            let is_whole = |it: &Self| !(1..it.total_length(atom)).any(|byte| is_anchor(address.wrapping_add(byte)));
            (address, Some(Self::at(atom, address)).filter(is_whole))
        };
        let next = |&(address, last): &(u16, Option<Self>)| {
            address.checked_add(last.map_or(1, |last| last.total_length(atom))).map(at)
        };
        std::iter::successors(Some(at(0)), next).collect()
    }

    /// The text that follows it, if it is a call to the routine at #F7D1, which prints such text.
    pub fn inline_text(self, atom: &Emulator) -> Vec<u8> {
        let limit = if (self.opcode, self.operand) == (JSR, PRINT_INLINE) { 0x1000 } else { 0 };
        let following = (3..limit).map(|offset| atom.peek(self.address.wrapping_add(offset)));
        following.take_while(u8::is_ascii).collect()
    }

    /// Its length with any inline text, which is the distance to the next instruction.
    pub fn total_length(self, atom: &Emulator) -> u16 {
        self.mode.length() + self.inline_text(atom).len() as u16
    }

    pub fn text(self, symbols: &Symbols) -> String {
        let Self { address, operand, .. } = self;
        let mnemonic = OPCODES[usize::from(self.opcode)].mnemonic;
        let digits = if self.mode.length() == 3 || self.mode == Mode::Relative { 4 } else { 2 };
        let name = symbols.operand_name(operand, address).filter(|_| self.mode != Mode::Immediate);
        let operand = name.map_or_else(|| format!("#{operand:0digits$X}"), Into::into);
        match OPERAND_FORMS.iter().find(|(.., modes)| modes.contains(&self.mode)) {
            Some((before, after, _)) => format!("{mnemonic} {before}{operand}{after}"),
            None if self.mode == Mode::Accumulator => format!("{mnemonic} A"),
            None => mnemonic.to_owned(),
        }
    }
}
