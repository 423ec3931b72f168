//! Assembles one statement of a `//built` block, written as for the Atom's own assembler.
//!
//! That assembler takes 14 ms an instruction, so the shared routines alone would keep a player waiting for 7 seconds.

use anyhow::{Context, Result, bail, ensure};

/// A mnemonic and its opcodes, for as many of these forms as it has: none or `A`, `@e`, `e` in page zero, `e`,
/// `e,X` in page zero, `e,X`, `e,Y` in page zero, `e,Y`, `(e,X)`, `(e),Y` and `(e)`.
const OPCODES: &str = "
    ORA - 09 05 0D 15 1D - 19 01 11; AND - 29 25 2D 35 3D - 39 21 31; EOR - 49 45 4D 55 5D - 59 41 51;
    ADC - 69 65 6D 75 7D - 79 61 71; STA - -  85 8D 95 9D - 99 81 91; LDA - A9 A5 AD B5 BD - B9 A1 B1;
    CMP - C9 C5 CD D5 DD - D9 C1 D1; SBC - E9 E5 ED F5 FD - F9 E1 F1;
    ASL 0A - 06 0E 16 1E; ROL 2A - 26 2E 36 3E; LSR 4A - 46 4E 56 5E; ROR 6A - 66 6E 76 7E;
    DEC - - C6 CE D6 DE; INC - - E6 EE F6 FE; CPX - E0 E4 EC; CPY - C0 C4 CC; BIT - - 24 2C;
    LDX - A2 A6 AE - - B6 BE; STX - - 86 8E - - 96; LDY - A0 A4 AC B4 BC; STY - - 84 8C 94;
    JMP - - - 4C - - - - - - 6C; JSR - - - 20;
    BRK 00; PHP 08; CLC 18; PLP 28; SEC 38; RTI 40; PHA 48; CLI 58; RTS 60; PLA 68; SEI 78; DEY 88; TXA 8A;
    TYA 98; TXS 9A; TAY A8; TAX AA; CLV B8; TSX BA; INY C8; DEX CA; CLD D8; INX E8; NOP EA; SED F8";
/// In the order of their opcodes, which are #10, #30 and so on.
const BRANCHES: [&str; 8] = ["BPL", "BMI", "BVC", "BVS", "BCC", "BCS", "BNE", "BEQ"];

pub fn assemble(statement: &str, address: usize) -> Result<Vec<u8>> {
    let (mnemonic, operand) = statement.split_once(' ').unwrap_or((statement, ""));
    if mnemonic == "BYTES" {
        return operand.split(',').map(byte).collect();
    }
    if let Some(text) = statement.strip_prefix("TEXT \"").and_then(|text| text.strip_suffix('"')) {
        return Ok(format!("{text}\r").into());
    }
    if let Some(index) = BRANCHES.iter().position(|&branch| branch == mnemonic) {
        let offset = i8::try_from(evaluate(operand)? - address as i32 - 2).ok().context("the branch is too far")?;
        return Ok(vec![0x10 + 0x20 * index as u8, offset as u8]);
    }
    let row = OPCODES.split(';').find_map(|row| row.trim().strip_prefix(mnemonic)?.strip_prefix(' '));
    let row = row.with_context(|| format!("{mnemonic} is no instruction"))?;
    let opcode = |form| {
        let opcode = row.split_whitespace().nth(form).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        opcode.with_context(|| format!("{mnemonic} cannot take {operand}"))
    };
    let between = |before, after| operand.strip_prefix(before)?.strip_suffix(after);
    if operand.is_empty() || operand == "A" {
        return Ok(vec![opcode(0)?]);
    }
    for (form, before, after) in [(1, "@", ""), (8, "(", ",X)"), (9, "(", "),Y")] {
        if let Some(expression) = between(before, after) {
            return Ok(vec![opcode(form)?, byte(expression)?]);
        }
    }
    let (form, expression) = [(10, "(", ")"), (5, "", ",X"), (7, "", ",Y")]
        .into_iter()
        .find_map(|(form, before, after)| Some((form, between(before, after)?)))
        .unwrap_or((3, operand));
    let [low, high] = u16::try_from(evaluate(expression)?)?.to_le_bytes();
    match opcode(form - 1) {
        Ok(in_page_zero) if high == 0 && form != 10 => Ok(vec![in_page_zero, low]),
        _ => Ok(vec![opcode(form)?, low, high]),
    }
}

fn byte(expression: &str) -> Result<u8> {
    let value = evaluate(expression)?;
    ensure!((-128..256).contains(&value), "{expression} does not fit a byte");
    Ok(value as u8)
}

/// Numbers, joined by `+` and `-`, and more tightly by `*`, `/` and `&`.
fn evaluate(expression: &str) -> Result<i32> {
    let expression = expression.trim();
    let Some(at) = expression.rfind(['+', '-']).or_else(|| expression.rfind(['*', '/', '&'])) else {
        let number = expression.strip_prefix('#').map_or(expression.parse(), |digits| i32::from_str_radix(digits, 16));
        return number.with_context(|| format!("\"{expression}\" is no number"));
    };
    let (left, right) = (if at == 0 { 0 } else { evaluate(&expression[..at])? }, evaluate(&expression[at + 1..])?);
    Ok(match &expression[at..=at] {
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "*" => left.wrapping_mul(right),
        "&" => left & right,
        _ if right == 0 => bail!("{expression} divides by zero"),
        _ => left.wrapping_div(right),
    })
}
