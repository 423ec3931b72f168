//! The statements between `[` and `]`, as in `roms/assembler`.

use super::parser::{Parser, Result};
use super::problems::Problem;
use super::tree::{Access, Action, Mode, TokenKind, Variable};
use super::value::Value;
use crate::basic::CR;
use crate::chips::mos6502::{Mode as Addressing, OPCODES};

/// The addressing modes that an operand stands for if its value is below 256, and those if it is not.
type Form = (&'static [Addressing], &'static [Addressing]);

const ACCUMULATOR: Form = (&[Addressing::Accumulator], &[]);
const IMMEDIATE: Form = (&[Addressing::Immediate], &[]);
const PLAIN: Form = (&[Addressing::ZeroPage, Addressing::Relative], &[Addressing::Absolute, Addressing::Relative]);
const INDEXED_X: Form = (&[Addressing::ZeroPageX], &[Addressing::AbsoluteX]);
const INDEXED_Y: Form = (&[Addressing::ZeroPageY, Addressing::AbsoluteY], &[Addressing::AbsoluteY]);
const INDIRECT: Form = (&[Addressing::Indirect], &[Addressing::Indirect]);
const INDIRECT_X: Form = (&[Addressing::IndirectX], &[]);
const INDIRECT_Y: Form = (&[Addressing::IndirectY], &[]);

fn has_mode(mnemonic: &str, modes: &[Addressing]) -> bool {
    OPCODES.iter().any(|opcode| modes.contains(&opcode.mode) && opcode.mnemonic == mnemonic)
}

impl Parser<'_> {
    /// `{ : AA f } [mnemonic [operand]] comment`, or a `]` with not even a space before it.
    pub fn assembler_statement(&mut self) -> Result<Action> {
        if self.ahead(0) == b']' {
            self.symbol(b']');
            self.parse.mode = Mode::Basic;
            return Ok(Action::Assemble);
        }
        let action = match self.labels_and_mnemonic()? {
            Some(mnemonic) if !has_mode(mnemonic, &[Addressing::Implied]) => self.operand(mnemonic)?,
            _ => Action::Assemble,
        };
        // Whatever is left is a comment. It needs no marker.
        self.peek();
        self.take(self.run_length(0, |byte| byte != b';' && byte != CR), TokenKind::Comment);
        Ok(action)
    }

    /// The mnemonic is the next three characters that are not spaces. Fewer than three are ignored.
    fn labels_and_mnemonic(&mut self) -> Result<Option<&'static str>> {
        let (mut start, mut name) = (self.at, Vec::new());
        while name.len() < 3 {
            match self.peek() {
                b';' | b'\\' | CR => {
                    self.at = start;
                    return Ok(None);
                }
                b':' => {
                    self.assembler_label()?;
                    (start, name) = (self.at, Vec::new());
                }
                byte => {
                    // Only the low five bits count, so small letters will do.
                    name.push(b'@' + byte % 32);
                    self.at += 1;
                }
            }
        }
        // The table has the undocumented mnemonics, which BASIC does not know, in lower case.
        let Some(opcode) = OPCODES.iter().find(|opcode| opcode.mnemonic.as_bytes() == name) else {
            return self.fail_from(start, Problem::UnknownMnemonic);
        };
        let span = self.span_from(start);
        self.at = span.start;
        self.take(span.len(), TokenKind::Mnemonic(opcode.mnemonic));
        Ok(Some(opcode.mnemonic))
    }

    /// Here alone there may be spaces between an array's two letters.
    fn assembler_label(&mut self) -> Result {
        self.symbol(b':');
        let letter = self.peek();
        let second = 1 + self.run_length(1, |byte| byte == b' ');
        if !matches!(letter, b'@'..=b'Z') || self.ahead(second) != letter {
            return self.fail(Problem::BadLabel);
        }
        let array = Variable { is_array: true, ..Variable::integer(letter) };
        self.take(second + 1, TokenKind::Variable(array, Access::Write));
        self.factor().map(drop)
    }

    fn operand(&mut self, mnemonic: &str) -> Result<Action> {
        let start = self.at;
        let ((if_small, if_large), value) = self.form(mnemonic)?;
        let (takes_small, takes_large) = (has_mode(mnemonic, if_small), has_mode(mnemonic, if_large));
        if !takes_small && !takes_large {
            self.fail_from(start, Problem::BadOperand)
        } else if value.address().is_some_and(|value| if value < 0x100 { !takes_small } else { !takes_large }) {
            self.fail_from(start, Problem::BadOperandSize)
        } else if ["JSR", "JMP"].contains(&mnemonic) && (if_small, if_large) == PLAIN {
            Ok(Action::Call(value))
        } else {
            Ok(Action::Assemble)
        }
    }

    /// The first character chooses the form. So `LDA A+1` names the accumulator, and `LDA (B+1)*2` is indirect.
    fn form(&mut self, mnemonic: &str) -> Result<(Form, Value)> {
        if self.register(b'A') {
            return Ok((ACCUMULATOR, Value::UNKNOWN));
        }
        let first = self.one_of(b"@(");
        let value = self.expression()?;
        let form = match (first, self.symbol(b',')) {
            (Some(b'@'), _) => Some(IMMEDIATE),
            (Some(_), true) => (self.register(b'X') && self.symbol(b')')).then_some(INDIRECT_X),
            (Some(_), false) if mnemonic == "JMP" => self.symbol(b')').then_some(INDIRECT),
            (Some(_), false) => (self.symbol(b')') && self.symbol(b',') && self.register(b'Y')).then_some(INDIRECT_Y),
            (None, true) if self.register(b'X') => Some(INDEXED_X),
            (None, true) => self.register(b'Y').then_some(INDEXED_Y),
            (None, false) => Some(PLAIN),
        };
        form.map_or_else(|| self.fail(Problem::BadOperand), |form| Ok((form, value)))
    }

    fn register(&mut self, name: u8) -> bool {
        let is_there = self.peek() == name;
        self.take(is_there.into(), TokenKind::Register);
        is_there
    }
}
