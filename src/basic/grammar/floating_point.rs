//! The statements and expressions of the floating-point ROM, as in `roms/float`.

use super::parser::{Parser, Result};
use super::problems::Problem;
use super::tree::{Access, Action, TokenKind, Variable};
use crate::basic::variables::encode_real;

const FUNCTIONS: [&str; 18] = [
    "ACS", "ASN", "ATN", "ABS", "COS", "EXP", "HTN", "LOG", "PI", "SIN", "SQR", "TAN", "DEG", "RAD", "SGN", "VAL",
    "FLT", "FGET",
];
const REAL_SIZE: u32 = 5;

impl Parser<'_> {
    /// What follows the `%` that begins a statement.
    pub fn float_assignment(&mut self) -> Result<Action> {
        self.note_floating_point(self.at - 1);
        if !self.float_variable(Access::Write)? {
            return self.fail(Problem::NoFloatVariable);
        }
        self.need(b'=', Problem::NoEquals)?;
        self.float_expression()?;
        self.end(Action::Other)
    }

    fn note_floating_point(&mut self, start: usize) {
        self.parse.floating_point.get_or_insert(start);
    }

    /// What follows one of this ROM's keywords, which began at `start`.
    pub fn float_statement(&mut self, keyword: &str, start: usize) -> Result<Action> {
        self.note_floating_point(start);
        let action = match keyword {
            "FIF" => return self.float_comparison().and_then(|()| self.then(None)),
            "FUNTIL" => self.float_comparison().map(|()| Action::Until(None))?,
            "COLOUR" => self.factors(1, Action::Clear)?,
            "FDIM" => self.float_dim()?,
            "FPRINT" => self.float_print()?,
            "FINPUT" => self.float_input()?,
            "STR" => {
                self.float_expression()?;
                self.symbol(b',');
                self.expression().map(|_| Action::Other)?
            }
            _ => {
                self.factor()?;
                self.symbol(b',');
                self.float_expression().map(|()| Action::Other)?
            }
        };
        self.end(action)
    }

    /// There is one comparison, and no AND or OR. Unlike integer BASIC's, it has no abbreviation.
    fn float_comparison(&mut self) -> Result {
        self.float_expression()?;
        match [self.peek(), self.ahead(1)] {
            [b'<', b'>' | b'='] | [b'>', b'='] => self.take(2, TokenKind::Punctuation),
            [b'<' | b'>' | b'=', _] => self.take(1, TokenKind::Punctuation),
            _ => return self.fail(Problem::NoComparison),
        }
        self.float_expression()
    }

    /// `%AA e { , %BB e }`
    fn float_dim(&mut self) -> Result<Action> {
        self.dim_items(Problem::BadFloatDim, |parser| {
            parser.need(b'%', Problem::BadFloatDim)?;
            let is_close = parser.ahead(0) != b' ';
            let Some(array) = parser.find_name().filter(|name| name.is_array && is_close) else {
                return parser.fail(Problem::BadFloatDim);
            };
            parser.take_real_name(array, Access::Dim);
            Ok((parser.expression()?, REAL_SIZE))
        })
    }

    fn float_print(&mut self) -> Result<Action> {
        loop {
            self.text_items()?;
            if self.is_at_separator() {
                return Ok(Action::Other);
            } else if !self.symbol(b',') {
                self.float_expression()?;
            }
        }
    }

    fn float_input(&mut self) -> Result<Action> {
        loop {
            self.text_items()?;
            if self.symbol(b'%') {
                self.float_variable(Access::Write)?;
            }
            if !self.symbol(b',') {
                return Ok(Action::Other);
            }
        }
    }

    /// Passes `V`, `AA f` or `! f` after a `%`, if one is there.
    fn float_variable(&mut self, access: Access) -> Result<bool> {
        let name = self.find_name().inspect(|&name| self.take_real_name(name, access));
        let has_factor = name.map_or_else(|| self.symbol(b'!'), |name| name.is_array);
        if has_factor {
            self.factor()?;
        }
        Ok(name.is_some() || has_factor)
    }

    /// Passes a name, and makes one token of it and the `%` before it.
    fn take_real_name(&mut self, name: Variable, access: Access) {
        let end = self.at + 1 + usize::from(name.is_array);
        self.at = self.parse.tokens.pop().map_or(self.at, |percent| percent.span.start);
        self.take(end - self.at, TokenKind::Variable(Variable { is_real: true, ..name }, access));
    }

    /// `factor { (+ | - | * | / | ^) factor }`. Precedence makes no difference to what can be written.
    fn float_expression(&mut self) -> Result {
        self.float_factor()?;
        while self.one_of(b"+-*/^").is_some() {
            self.float_factor()?;
        }
        Ok(())
    }

    /// An integer factor is tried last, so `A`, `#FF` and `RND` may all be used.
    fn float_factor(&mut self) -> Result {
        if !self.nested(Self::own_float_factor)? {
            self.factor()?;
        }
        Ok(())
    }

    /// Integer BASIC asks for a floating-point factor when it finds no operand of its own.
    pub fn float_operand(&mut self) -> Result {
        let start = self.at;
        if self.own_float_factor()? {
            self.note_floating_point(start);
            return Ok(());
        }
        let is_missing = self.is_at_separator() || b",)=<>*/".contains(&self.peek());
        self.fail(if is_missing { Problem::NoOperand } else { Problem::UnknownOperand })
    }

    /// `[+ | -] (variable | [%] (number | ( expression ) | function))`, if one is there.
    fn own_float_factor(&mut self) -> Result<bool> {
        self.one_of(b"+-");
        if self.symbol(b'%') && self.float_variable(Access::Read)? {
            return Ok(true);
        }
        if matches!(self.peek(), b'0'..=b'9' | b'.') {
            self.float_number()?;
        } else if self.symbol(b'(') {
            self.float_expression()?;
            self.need(b')', Problem::NoFloatBracket)?;
        } else {
            match self.keyword(&FUNCTIONS) {
                None => return Ok(false),
                Some("PI") => {}
                Some("VAL") => self.string()?,
                Some("FLT" | "FGET") => _ = self.factor()?,
                Some(_) => self.float_factor()?,
            }
        }
        Ok(true)
    }

    /// Digits with one full stop at most, and then any `E`, sign and two digits. So `1END` is 1 and then `ND`.
    fn float_number(&mut self) -> Result {
        let digits = |from| self.run_length(from, |byte| byte.is_ascii_digit());
        let mut length = digits(0);
        if self.ahead(length) == b'.' {
            length += 1 + digits(length + 1);
        }
        if self.ahead(length) == b'E' {
            length += 1 + usize::from(b"+-".contains(&self.ahead(length + 1)));
            length += digits(length).min(2);
        }
        let start = self.at;
        self.take(length, TokenKind::Number);
        match String::from_utf8_lossy(&self.text[start..self.at]).parse() {
            Ok(number) if encode_real(number).is_none() => self.fail_from(start, Problem::FloatTooBig),
            _ => Ok(()),
        }
    }
}
