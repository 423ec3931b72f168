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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    ExclusiveOr,
    /// The result when the left operand is less than, equal to and greater than the right.
    Compare([bool; 3]),
    LogicalAnd,
    LogicalOr,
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

impl Operator {
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value> {
        if matches!(self, Self::Divide | Self::Remainder) && right.real()? == 0.0 {
            return Err(Error::DivisionByZero);
        }
        if matches!(left, Value::Real(_)) || matches!(right, Value::Real(_)) {
            let (left, right) = (left.real()?, right.real()?);
            match self {
                Self::Add => return Ok(Value::Real(left + right)),
                Self::Subtract => return Ok(Value::Real(left - right)),
                Self::Multiply => return Ok(Value::Real(left * right)),
                Self::Divide => return Ok(Value::Real(left / right)),
                Self::Remainder => return Ok(Value::Real(left % right)),
                _ => {}
            }
        }
        let on_integers =
            |operation: fn(i64, i64) -> i64| Ok(Value::Integer(operation(left.integer()?, right.integer()?)));
        match self {
            Self::Add => on_integers(i64::wrapping_add),
            Self::Subtract => on_integers(i64::wrapping_sub),
            Self::Multiply => on_integers(i64::wrapping_mul),
            Self::Divide => on_integers(i64::wrapping_div),
            Self::Remainder => on_integers(i64::wrapping_rem),
            Self::And => on_integers(|left, right| left & right),
            Self::Or => on_integers(|left, right| left | right),
            Self::ExclusiveOr => on_integers(|left, right| left ^ right),
            Self::LogicalAnd => on_integers(|left, right| (left != 0 && right != 0).into()),
            Self::LogicalOr => on_integers(|left, right| (left != 0 || right != 0).into()),
            Self::Compare(holds) => Ok(Value::Integer(holds[(compare(left, right)? as i8 + 1) as usize].into())),
        }
    }
}

fn compare(left: &Value, right: &Value) -> Result<Ordering> {
    Ok(match (left, right) {
        (Value::Text(left), Value::Text(right)) => left.cmp(right),
        (Value::Integer(left), Value::Integer(right)) => left.cmp(right),
        _ => left.real()?.partial_cmp(&right.real()?).unwrap_or(Ordering::Less),
    })
}
