//! Assembles instructions that are written in the syntax of the Atom's own assembler. It has no labels or directives.

use super::error::{Error, Result};
use super::expression::Value;
use super::instruction::OPERAND_FORMS;
use crate::chips::mos6502::{Mode, OPCODES};

/// The machine code for `address` of instructions that are separated by semicolons.
pub fn assemble(source: &str, address: u16, evaluate: impl Fn(&str) -> Result<Value>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for text in source.split(';').map(str::trim).filter(|text| !text.is_empty()) {
        bytes.extend(assemble_one(text, address.wrapping_add(bytes.len() as u16), &evaluate)?);
    }
    Ok(bytes)
}

fn assemble_one(text: &str, address: u16, evaluate: impl Fn(&str) -> Result<Value>) -> Result<Vec<u8>> {
    let (mnemonic, operand) = text.split_at_checked(3).unwrap_or((text, ""));
    // Capitals sort first, and so the documented opcode is chosen.
    let mut forms: Vec<_> = OPCODES.iter().zip(0..=u8::MAX).collect();
    forms.retain(|(form, _)| form.mnemonic.eq_ignore_ascii_case(mnemonic));
    forms.sort_by_key(|(form, _)| form.mnemonic);
    if forms.is_empty() {
        return Err(Error::Syntax(format!("{text:?} does not begin with a mnemonic")));
    }

    let operand: String = operand.split_whitespace().collect();
    let wrong_form = || Error::Syntax(format!("{} does not take that operand", mnemonic.to_uppercase()));
    let opcode_for = |mode: Mode| forms.iter().find(|(form, _)| form.mode == mode).map(|(_, opcode)| *opcode);
    let (modes, expression) = modes_of(&operand, opcode_for(Mode::Accumulator).is_some());
    let value = if modes[0].length() == 1 { Value::Integer(0) } else { evaluate(expression)? };
    // Four hexadecimal digits force absolute addressing, even in page zero.
    let is_short =
        value.address().is_ok_and(|value| value < 0x100) && !(expression.starts_with("#00") && expression.len() == 5);
    let is_zero_page = |mode| matches!(mode, Mode::ZeroPage | Mode::ZeroPageX | Mode::ZeroPageY);
    let mut modes = modes.iter().copied().filter(|&mode| is_short || !is_zero_page(mode));
    let (mode, opcode) = modes.find_map(|mode| Some((mode, opcode_for(mode)?))).ok_or_else(wrong_form)?;

    Ok(match (mode, mode.length()) {
        (Mode::Relative, _) => {
            let distance = value.address()?.wrapping_sub(address.wrapping_add(2)) as i16;
            let too_far = |_| Error::Syntax(format!("{expression} is too far for a branch"));
            vec![opcode, i8::try_from(distance).map_err(too_far)? as u8]
        }
        (_, 1) => vec![opcode],
        (_, 2) => vec![opcode, value.byte()?],
        _ => [&[opcode][..], &value.address()?.to_le_bytes()].concat(),
    })
}

/// The addressing modes that an operand's form allows, in order of preference, and the expression in it.
fn modes_of(operand: &str, takes_accumulator: bool) -> (&'static [Mode], &str) {
    let between = |before: &str, after: &str| {
        let rest = operand.strip_prefix(before)?;
        let (inside, ending) = rest.split_at_checked(rest.len().checked_sub(after.len())?)?;
        ending.eq_ignore_ascii_case(after).then_some(inside)
    };
    let has_none = operand.is_empty() || takes_accumulator && operand.eq_ignore_ascii_case("A");
    let form = OPERAND_FORMS.into_iter().find_map(|(before, after, modes)| Some((modes, between(before, after)?)));
    form.filter(|_| !has_none).unwrap_or((&[Mode::Implied, Mode::Accumulator], ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chips::mos6502::Opcode;
    use crate::debug::engine::expression::{Expression, Scope};
    use crate::debug::engine::tracker::Tracker;
    use crate::debug::engine::{Instruction, Symbols};
    use crate::emulator::Emulator;

    const HERE: u16 = 0x3000;

    fn bytes_of(atom: &Emulator, text: &str) -> Result<Vec<u8>> {
        let tracker = Tracker::default();
        let scope = Scope::new(atom, &tracker);
        assemble(text, HERE, |text| Expression::parse(text, &Symbols::default())?.root.evaluate(scope))
    }

    #[test]
    fn what_is_disassembled_assembles_to_the_same_instruction() {
        let mut atom = Emulator::default();
        for (opcode, &Opcode { mnemonic, mode }) in (0..=u8::MAX).zip(OPCODES.iter()) {
            for operand in [[0x00, 0x00], [0x80, 0x00], [0x7F, 0xFF]] {
                let bytes = &[opcode, operand[0], operand[1]][..mode.length().into()];
                atom.poke(HERE, bytes);
                let text = Instruction::at(&atom, HERE).text(&Symbols::default());
                let again = bytes_of(&atom, &text).unwrap();
                let Opcode { mnemonic: name, mode: same_mode } = OPCODES[usize::from(again[0])];
                assert!(name.eq_ignore_ascii_case(mnemonic) && same_mode == mode && again[1..] == bytes[1..], "{text}");
                assert!(again[0] == opcode || mnemonic.to_lowercase() == mnemonic, "{text}");
            }
        }
    }

    /// The lengths of the addressing modes are checked against the CPU, which has its own bus vectors.
    #[test]
    fn each_instruction_is_as_long_as_the_cpu_takes_it_to_be() {
        for (opcode, &Opcode { mnemonic, mode }) in (0..=u8::MAX).zip(OPCODES.iter()) {
            if !["BRK", "JMP", "JSR", "RTI", "RTS", "jam"].contains(&mnemonic) {
                let mut atom = Emulator::default();
                atom.poke(HERE, &[opcode, 0, 0]);
                atom.jump_to(HERE);
                atom.run_by_cycles(10, |atom, _| atom.machine().cpu.is_at_instruction());
                assert_eq!(atom.machine().cpu.registers.pc, HERE + mode.length(), "{opcode:02X}");
            }
        }
    }

    #[test]
    fn a_mistake_is_named() {
        let atom = Emulator::default();
        for (text, cause) in [
            ("LDZ 1", "mnemonic"),
            ("é€", "mnemonic"),
            ("STA @1", "does not take"),
            ("LDA", "does not take"),
            ("STX #1234,Y", "does not take"),
            ("LDA @256", "byte"),
            ("LDA (#100),Y", "byte"),
            ("BNE #3082", "too far"),
        ] {
            assert!(bytes_of(&atom, text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
