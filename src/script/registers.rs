//! The CPU's registers and flags, as `set` and `registers` write them.

use super::labels::Labels;
use crate::debug::engine::Register;
use crate::emulator::Registers;

/// What `registers` shows unless it is told. S and PC depend on the firmware, and not on the routine under test.
const USUAL: [&str; 9] = ["A", "X", "Y", "N", "V", "D", "I", "Z", "C"];

/// As `set` has it: `A=2A`.
#[derive(Clone)]
pub struct Assignment(Register, u8);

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
        match (register(name)?, labels.byte(value)) {
            (register, _) if matches!(register.name(), "pc" | "s") => {
                Err(format!("{name} cannot be set; call and run choose where the CPU goes"))
            }
            (register, Err(_) | Ok(2..)) if register.is_flag() => Err(format!("the flag {name} is 0 or 1")),
            (register, byte) => Ok(Self(register, byte?)),
        }
    }

    pub fn apply(&self, registers: &mut Registers) {
        self.0.write(registers, self.1.into());
    }
}

pub fn parse_registers(names: &[&str]) -> Result<Vec<Register>, String> {
    if names.is_empty() { &USUAL } else { names }.iter().map(|name| register(name)).collect()
}

fn register(name: &str) -> Result<Register, String> {
    Register::named(&name.to_ascii_lowercase())
        .ok_or_else(|| format!("{name:?} is none of A X Y S P PC, or the flags N V D I Z C"))
}

/// Such as `A=2A C=1`.
pub fn registers_line(wanted: &[Register], registers: Registers) -> String {
    let show = |register: &Register| {
        let digits = match register.name() {
            "pc" => 4,
            _ if register.is_flag() => 1,
            _ => 2,
        };
        format!("{}={:0digits$X}", register.name().to_ascii_uppercase(), register.read(registers))
    };
    wanted.iter().map(show).collect::<Vec<_>>().join(" ")
}
