//! The values of expressions, the operators on them, and how a value is written.

use std::cmp::Ordering;
use std::fmt;

use crate::debug::engine::error::{Error, Result};
use crate::media::internal::printable;

/// How many elements of an array are written before "...".
const MAX_ELEMENTS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    Real(f64),
    Text(Vec<u8>),
    List(Vec<Value>),
}

impl Value {
    pub fn integer(&self) -> Result<i64> {
        match *self {
            Self::Integer(number) => Ok(number),
            _ => Ok(self.real()? as i64),
        }
    }

    pub fn real(&self) -> Result<f64> {
        match *self {
            Self::Integer(number) => Ok(number as f64),
            Self::Real(number) => Ok(number),
            _ => Err(self.error("is not a number")),
        }
    }

    pub fn byte(&self) -> Result<u8> {
        let number = self.integer()?;
        if (-0x80..=0xFF).contains(&number) { Ok(number as u8) } else { Err(self.error("does not fit in a byte")) }
    }

    pub fn address(&self) -> Result<u16> {
        self.integer()?.try_into().map_err(|_| self.error("is not an address from 0 to #FFFF"))
    }

    pub fn is_true(&self) -> Result<bool> {
        Ok(self.integer()? != 0)
    }

    pub(super) fn error(&self, problem: &'static str) -> Error {
        Error::BadValue { value: self.to_string(), problem }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) => {
                // The Atom's numbers have nine significant digits.
                let rounded: f64 = format!("{number:.8e}").parse().unwrap_or(*number);
                let is_plain = rounded == 0.0 || (1e-4..1e9).contains(&rounded.abs());
                if is_plain { write!(f, "{rounded}") } else { write!(f, "{rounded:E}") }
            }
            // Memory that has never been given a string is mostly zeros.
            Self::Text(text) => match text.iter().position(|&code| code == 0) {
                Some(zero) => write!(f, "\"{}\"...", printable(&text[..=zero])),
                None => write!(f, "\"{}\"", printable(text)),
            },
            Self::List(values) => {
                let shown: Vec<String> = values.iter().take(MAX_ELEMENTS).map(Self::to_string).collect();
                write!(f, "{}{}", shown.join(", "), if values.len() > MAX_ELEMENTS { ", ..." } else { "" })
            }
        }
    }
}

/// The binary operators, lowest precedence first. Within a level, `<=` must come before `<`, and so on.
pub const OPERATORS: [&[&str]; 5] = [
    &["OR", "or"],
    &["AND", "and"],
    &["<>", "!=", "<=", ">=", "==", "=", "<", ">"],
    &["+", "-", "|", ":"],
    &["*", "/", "%", "&"],
];

/// Applies one of [`OPERATORS`]. Arithmetic is on real numbers if either operand is one.
pub fn apply(operator: &str, left: &Value, right: &Value) -> Result<Value> {
    let has_real = matches!(left, Value::Real(_)) || matches!(right, Value::Real(_));
    Ok(Value::Integer(match operator {
        "/" | "%" if right.real()? == 0.0 => return Err(Error::DivisionByZero),
        "+" if has_real => return Ok(Value::Real(left.real()? + right.real()?)),
        "-" if has_real => return Ok(Value::Real(left.real()? - right.real()?)),
        "*" if has_real => return Ok(Value::Real(left.real()? * right.real()?)),
        "/" if has_real => return Ok(Value::Real(left.real()? / right.real()?)),
        "%" if has_real => return Ok(Value::Real(left.real()? % right.real()?)),
        "+" => left.integer()?.wrapping_add(right.integer()?),
        "-" => left.integer()?.wrapping_sub(right.integer()?),
        "*" => left.integer()?.wrapping_mul(right.integer()?),
        "/" => left.integer()?.wrapping_div(right.integer()?),
        "%" => left.integer()?.wrapping_rem(right.integer()?),
        "&" => left.integer()? & right.integer()?,
        "|" => left.integer()? | right.integer()?,
        ":" => left.integer()? ^ right.integer()?,
        "AND" | "and" => (left.is_true()? & right.is_true()?).into(),
        "OR" | "or" => (left.is_true()? | right.is_true()?).into(),
        "!=" => compare(left, right)?.is_ne().into(),
        // Each other comparison is spelt with the signs of the orders in which it holds.
        signs => match compare(left, right)? {
            Ordering::Less => signs.contains('<').into(),
            Ordering::Equal => signs.contains('=').into(),
            Ordering::Greater => signs.contains('>').into(),
        },
    }))
}

fn compare(left: &Value, right: &Value) -> Result<Ordering> {
    Ok(match (left, right) {
        (Value::Text(left), Value::Text(right)) => left.cmp(right),
        (Value::Integer(left), Value::Integer(right)) => left.cmp(right),
        _ => left.real()?.partial_cmp(&right.real()?).unwrap_or(Ordering::Less),
    })
}
