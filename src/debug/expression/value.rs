//! What an expression gives, and the operators on it.

use std::cmp::Ordering;
use std::fmt;

use crate::media::internal::printable;

/// The elements of an array that are shown on one line.
const MOST_ELEMENTS: usize = 24;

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
    /// Whether it holds when the left is less, equal and greater.
    Compare([bool; 3]),
    Both,
    Either,
}

impl Value {
    pub fn integer(&self) -> Result<i64, String> {
        match *self {
            Self::Integer(number) => Ok(number),
            _ => Ok(self.real()? as i64),
        }
    }

    pub fn real(&self) -> Result<f64, String> {
        match *self {
            Self::Integer(number) => Ok(number as f64),
            Self::Real(number) => Ok(number),
            _ => Err(format!("{self} is not a number")),
        }
    }

    pub fn byte(&self) -> Result<u8, String> {
        let number = self.integer()?;
        if (-0x80..=0xFF).contains(&number) { Ok(number as u8) } else { Err(format!("{self} does not fit in a byte")) }
    }

    pub fn address(&self) -> Result<u16, String> {
        self.integer()?.try_into().map_err(|_| format!("{self} is not an address from 0 to #FFFF"))
    }

    /// With the hexadecimal too, where that differs.
    pub fn in_full(&self) -> String {
        match *self {
            Self::Integer(number @ 10..) => format!("{number} (#{number:X})"),
            Self::Integer(number @ -0x8000_0000..0) => format!("{number} (#{:X})", number as u32),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) => {
                // The Atom's numbers are good to nine digits.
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
                let shown: Vec<String> = values.iter().take(MOST_ELEMENTS).map(Self::to_string).collect();
                write!(f, "{}{}", shown.join(", "), if values.len() > MOST_ELEMENTS { ", ..." } else { "" })
            }
        }
    }
}

impl Operator {
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, String> {
        if matches!(self, Self::Divide | Self::Remainder) && right.real()? == 0.0 {
            return Err("division by zero".into());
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
            Self::Both => on_integers(|left, right| (left != 0 && right != 0).into()),
            Self::Either => on_integers(|left, right| (left != 0 || right != 0).into()),
            Self::Compare(holds) => Ok(Value::Integer(holds[(compare(left, right)? as i8 + 1) as usize].into())),
        }
    }
}

fn compare(left: &Value, right: &Value) -> Result<Ordering, String> {
    Ok(match (left, right) {
        (Value::Text(left), Value::Text(right)) => left.cmp(right),
        (Value::Integer(left), Value::Integer(right)) => left.cmp(right),
        _ => left.real()?.partial_cmp(&right.real()?).unwrap_or(Ordering::Less),
    })
}
