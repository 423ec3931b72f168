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
