//! Addresses and bytes as a script writes them: in hexadecimal, or by a label.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::debug::engine::{DebugInfo, Symbols};

/// The labels that a case has been given so far.
#[derive(Clone, Default)]
pub struct Labels(Option<Arc<Symbols>>);

impl Labels {
    pub fn add(&mut self, info: &DebugInfo) {
        Arc::make_mut(self.0.get_or_insert_default()).add(info);
    }

    /// A hexadecimal number, or else a label, which may have a hexadecimal offset: `table+1F`.
    pub fn address(&self, word: &str) -> Result<u16, String> {
        if let Some(number) = hex(word) {
            return Ok(number);
        }
        let Some(sign) = word.rfind(['+', '-']) else { return self.label(word, "an address") };
        let (base, offset) = (&word[..sign], &word[sign + 1..]);
        let base = hex(base).map_or_else(|| self.label(base, "an address"), Ok)?;
        let offset = hex(offset).ok_or_else(|| format!("{offset:?} is not an offset in hexadecimal"))?;
        let sum = if word[sign..].starts_with('+') { base.checked_add(offset) } else { base.checked_sub(offset) };
        sum.ok_or_else(|| format!("{word} is outside the addresses 0 to FFFF"))
    }

    /// A hexadecimal number, a label that is small enough, or the low or high byte of an address: `<table`, `>table`.
    pub fn byte(&self, word: &str) -> Result<u8, String> {
        let number = match (word.split_at_checked(1), hex(word)) {
            (Some(("<", address)), _) => self.address(address)? & 0xFF,
            (Some((">", address)), _) => self.address(address)? >> 8,
            (_, Some(number)) => {
                return number.try_into().map_err(|_| format!("{word:?} is not a byte in hexadecimal"));
            }
            (_, None) if self.0.is_none() || !word.contains(['+', '-']) => self.label(word, "a byte")?,
            (_, None) => self.address(word)?,
        };
        number
            .try_into()
            .map_err(|_| format!("{word} is #{number:04X}, not a byte; its halves are <{word} and >{word}"))
    }

    /// A first address, and a last one unless it is the same.
    pub fn range(&self, words: &[&str]) -> Result<RangeInclusive<u16>, String> {
        let ([first @ last] | [first, last]) = words else { return Err("it needs a first and a last address".into()) };
        let range = self.address(first)?..=self.address(last)?;
        if range.is_empty() { Err("the last address is before the first".into()) } else { Ok(range) }
    }

    /// What to tell the user if a line goes wrong that has a word such as `add`, which is a label but also a number.
    pub fn note_on(&self, argument: &str) -> Option<String> {
        let symbols = self.0.as_ref()?;
        let mut words = argument.split([' ', '\t', '=', '<', '>', '+', '-']);
        let word = words.find(|word| hex(word).is_some() && symbols.address_of(word).is_some())?;
        Some(format!("{word} is read as a hexadecimal number; the label is written .{word}"))
    }

    fn label(&self, word: &str, what: &str) -> Result<u16, String> {
        let name = word.strip_prefix('.').unwrap_or(word);
        let is_name = name.starts_with(|first: char| first.is_alphabetic() || "_@:".contains(first));
        match &self.0 {
            Some(symbols) if is_name => symbols.resolve(name).map_err(|error| error.to_string()),
            None if is_name => {
                Err(format!("{word:?} is not {what} in hexadecimal, and no labels line comes before it"))
            }
            _ if word.starts_with(['#', '$', '&']) || word.starts_with("0x") => {
                Err(format!("{word:?} is not {what} in hexadecimal, which has no mark before it here"))
            }
            _ => Err(format!("{word:?} is not {what} in hexadecimal")),
        }
    }
}

fn hex(word: &str) -> Option<u16> {
    u16::from_str_radix(word, 16).ok()
}
