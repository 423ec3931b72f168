//! The CPU's registers and flags, as `set` and `registers` name them.

use super::labels::Labels;
use crate::emulator::Registers;

/// What `registers` shows unless it is told. S and PC depend on the firmware, and not on the routine under test.
const USUAL: [&str; 9] = ["A", "X", "Y", "N", "V", "D", "I", "Z", "C"];

#[derive(Clone)]
pub struct Register(String);

/// As `set` has it: `A=2A`.
#[derive(Clone)]
pub struct Assignment(Register, u8);

impl Register {
    pub fn parse_all(names: &[&str]) -> Result<Vec<Self>, String> {
        if names.is_empty() { &USUAL } else { names }.iter().map(|name| Self::parse(name)).collect()
    }

    fn parse(name: &str) -> Result<Self, String> {
        let register = Self(name.to_ascii_uppercase());
        let is_known = matches!(&*register.0, "A" | "X" | "Y" | "S" | "P" | "PC") || register.flag().is_some();
        is_known
            .then_some(register)
            .ok_or_else(|| format!("{name:?} is none of A X Y S P PC, or the flags N V D I Z C"))
    }

    fn flag(&self) -> Option<u8> {
        Registers::flag_mask(&self.0)
    }

    pub fn show(&self, Registers { pc, a, x, y, s, p }: Registers) -> String {
        let value = match &*self.0 {
            "A" => format!("{a:02X}"),
            "X" => format!("{x:02X}"),
            "Y" => format!("{y:02X}"),
            "S" => format!("{s:02X}"),
            "P" => format!("{p:02X}"),
            "PC" => format!("{pc:04X}"),
            _ => u8::from(self.flag().is_some_and(|mask| p & mask != 0)).to_string(),
        };
        format!("{}={value}", self.0)
    }
}

impl Assignment {
    pub fn parse_all(words: &[&str], labels: &Labels) -> Result<Vec<Self>, String> {
        if words.is_empty() {
            return Err("set needs a register and a value, such as A=2A".into());
        }
        words.iter().map(|word| Self::parse(word, labels)).collect()
    }

    fn parse(word: &str, labels: &Labels) -> Result<Self, String> {
        let parts = word.split_once('=').filter(|(name, value)| !name.is_empty() && !value.is_empty());
        let (name, value) = parts.ok_or_else(|| format!("{word:?} is not written like A=2A, with no spaces"))?;
        match (Register::parse(name)?, labels.byte(value)) {
            (register, _) if register.0 == "PC" || register.0 == "S" => {
                Err(format!("{name} cannot be set; call and start choose where the CPU goes"))
            }
            (register, Err(_) | Ok(2..)) if register.flag().is_some() => Err(format!("the flag {name} is 0 or 1")),
            (register, byte) => Ok(Self(register, byte?)),
        }
    }

    pub fn apply(&self, registers: &mut Registers) {
        let Self(register, value) = self;
        match (&*register.0, register.flag()) {
            ("A", _) => registers.a = *value,
            ("X", _) => registers.x = *value,
            ("Y", _) => registers.y = *value,
            (_, Some(mask)) => registers.p = (registers.p & !mask) | (mask * value),
            _ => registers.p = *value,
        }
    }
}
