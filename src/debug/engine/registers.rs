//! The CPU's registers and flags by name, for the debugger's values and for scripts.

use crate::emulator::Registers;

pub const REGISTERS: [&str; 12] = ["a", "x", "y", "s", "p", "pc", "n", "v", "d", "i", "z", "c"];
/// The bits of P, from the highest.
const FLAGS: &str = "nv--dizc";

/// A register or a flag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Register(&'static str);

impl Register {
    /// The name is in lower case.
    pub fn named(name: &str) -> Option<Self> {
        REGISTERS.into_iter().find(|known| *known == name).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn is_flag(self) -> bool {
        self.mask() != 0
    }

    pub fn read(self, registers: Registers) -> u16 {
        match self.0 {
            "a" => registers.a.into(),
            "x" => registers.x.into(),
            "y" => registers.y.into(),
            "s" => registers.s.into(),
            "p" => registers.p.into(),
            "pc" => registers.pc,
            _ => (registers.p & self.mask() != 0).into(),
        }
    }

    /// The caller has made sure that the value fits.
    pub fn write(self, registers: &mut Registers, value: u16) {
        let byte = value as u8;
        match self.0 {
            "a" => registers.a = byte,
            "x" => registers.x = byte,
            "y" => registers.y = byte,
            "s" => registers.s = byte,
            "p" => registers.p = byte,
            "pc" => registers.pc = value,
            _ if value == 0 => registers.p &= !self.mask(),
            _ => registers.p |= self.mask(),
        }
    }

    /// It is 0 unless this is a flag.
    fn mask(self) -> u8 {
        FLAGS.find(self.0).map_or(0, |place| 0x80 >> place)
    }
}
