//! Integer expressions, as in `roms/basic/condition.s`, `expression.s` and `factor.s`.
//!
//! Operators on one level have equal precedence. An expression ends at the first thing that cannot continue it.

use std::cmp::Ordering;

use super::parser::{Parser, Result};
use super::problems::Problem;
use super::tree::{Access, TokenKind};
use super::value::Value;

const FUNCTIONS: [&str; 12] = ["FIN", "RND", "FOUT", "TOP", "COUNT", "LEN", "CH", "ABS", "BGET", "GET", "PTR", "EXT"];
/// These are keywords too, so `<.` is `<>`.
const COMPARISONS: [&str; 6] = ["<>", "<=", "<", ">=", ">", "="];

impl Parser<'_> {
    /// `condition = relation { (AND | OR) relation }`
    pub fn condition(&mut self) -> Result<Value> {
        let mut value = self.relation()?;
        while let Some(word) = self.keyword(&["OR", "AND"]) {
            value = value.with_low_byte(self.relation()?, |a, b| if word == "OR" { a | b } else { a & b });
        }
        Ok(value)
    }

    /// `relation = expression [comparison expression] | $ expression = string`
    fn relation(&mut self) -> Result<Value> {
        if self.symbol(b'$') {
            return self.string_pair().map(|()| Value::UNKNOWN);
        }
        let left = self.expression()?;
        let Some((comparison, length)) = self.find(&COMPARISONS) else { return Ok(left) };
        self.take(length, TokenKind::Punctuation);
        let holds = |a: i32, b: i32| {
            let sign = match a.cmp(&b) {
                Ordering::Less => '<',
                Ordering::Equal => '=',
                Ordering::Greater => '>',
            };
            comparison.contains(sign).into()
        };
        Ok(left.with_low_byte(self.expression()?, holds))
    }

    /// `expression = term { (+ | - | '|' | :) term }`
    pub fn expression(&mut self) -> Result<Value> {
        let mut value = self.term()?;
        while let Some(operator) = self.one_of(b"+-|:") {
            value = value.apply(operator, self.term()?);
        }
        Ok(value)
    }

    /// `term = factor { (* | / | % | & | ? | !) factor }`
    fn term(&mut self) -> Result<Value> {
        let mut value = self.factor()?;
        while let Some(operator) = self.one_of(b"*/%&?!") {
            let start = self.at - 1;
            let right = self.factor()?;
            if b"/%".contains(&operator) && right.constant() == Some(0) {
                return self.fail_from(start, Problem::DivisionByZero);
            }
            value = value.apply(operator, right);
        }
        Ok(value)
    }

    /// `factor = [+ | -] primary`
    pub fn factor(&mut self) -> Result<Value> {
        let sign = self.one_of(b"+-");
        let value = self.nested(Self::primary)?;
        Ok(if sign == Some(b'-') { value.negated() } else { value })
    }

    fn primary(&mut self) -> Result<Value> {
        if let Some(name) = self.find_name() {
            self.take_name(name, Access::Read);
            if name.is_array {
                self.factor()?;
            }
            return Ok(Value::UNKNOWN);
        }
        match self.peek() {
            b'0'..=b'9' => self.decimal(),
            b'#' => self.hexadecimal(),
            b'(' => {
                self.symbol(b'(');
                let value = self.condition()?;
                self.need(b')', Problem::NoBracket).map(|()| value)
            }
            b'?' | b'!' => {
                self.take(1, TokenKind::Punctuation);
                self.factor().map(|_| Value::UNKNOWN)
            }
            _ => self.function(),
        }
    }

    fn function(&mut self) -> Result<Value> {
        match self.keyword(&FUNCTIONS) {
            Some("ABS") => return Ok(self.factor()?.map(i32::wrapping_abs)),
            Some("RND" | "TOP" | "COUNT") => {}
            Some("CH" | "FIN" | "FOUT") => self.string()?,
            Some(_) => _ = self.factor()?,
            None => self.float_operand()?,
        }
        Ok(Value::UNKNOWN)
    }

    fn decimal(&mut self) -> Result<Value> {
        let length = self.run_length(0, |byte| byte.is_ascii_digit());
        let add_digit = |number: i32, digit: &u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
        let Some(number) = self.text[self.at..][..length].iter().try_fold(0, add_digit) else {
            return self.fail(Problem::NumberTooBig);
        };
        self.take(length, TokenKind::Number);
        Ok(Value::exactly(number))
    }

    /// Only the last eight digits count.
    fn hexadecimal(&mut self) -> Result<Value> {
        let length = self.run_length(1, |byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F'));
        let digits = self.text[self.at + 1..][..length].iter().filter_map(|&digit| char::from(digit).to_digit(16));
        let number = digits.fold(0, |number, digit| number << 4 | digit);
        self.take(1 + length, TokenKind::Number);
        if length == 0 { self.fail(Problem::NoHexDigit) } else { Ok(Value::exactly(number as i32)) }
    }

    /// `string = "text" | [$] expression`
    pub fn string(&mut self) -> Result {
        if !self.quoted(Problem::OpenString)? {
            self.symbol(b'$');
            self.expression()?;
        }
        Ok(())
    }

    /// `expression = string`, which follows the `$` of a comparison or an assignment.
    pub fn string_pair(&mut self) -> Result {
        self.expression()?;
        self.need(b'=', Problem::NoEquals)?;
        self.string()
    }
}
