//! The registers, with the flags in the form that is quickest to set.

use serde::{Deserialize, Serialize};

pub(super) const CARRY: u8 = 0x01;
pub(super) const ZERO: u8 = 0x02;
pub(super) const INTERRUPT_DISABLE: u8 = 0x04;
pub(super) const DECIMAL: u8 = 0x08;
pub(super) const BREAK: u8 = 0x10;
const ALWAYS_ONE: u8 = 0x20;
pub(super) const OVERFLOW: u8 = 0x40;
pub(super) const NEGATIVE: u8 = 0x80;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Visible", into = "Visible")]
pub struct Registers {
    pub pc: u16,
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub(super) carry: bool,
    /// The last result: Z is set if its low byte is 0, and N if bit 7 of either byte is set.
    result: u16,
    /// V, D and I, in their places.
    other_flags: u8,
}

impl Registers {
    /// P as PHP pushes it, with bits 4 and 5 set.
    pub fn status(&self) -> u8 {
        let flag = |set: bool, bit: u8| if set { bit } else { 0 };
        let results = flag(self.negative(), NEGATIVE) | flag(self.zero(), ZERO) | flag(self.carry, CARRY);
        results | self.other_flags | BREAK | ALWAYS_ONE
    }

    pub fn set_status(&mut self, status: u8) {
        self.carry = status & CARRY != 0;
        self.set_negative_and_zero(status, !status & ZERO);
        self.other_flags = status & (OVERFLOW | DECIMAL | INTERRUPT_DISABLE);
    }

    pub fn interrupts_disabled(&self) -> bool {
        self.flag(INTERRUPT_DISABLE)
    }

    /// Sets N and Z from `value`, and returns it.
    pub fn test(&mut self, value: u8) -> u8 {
        self.result = value.into();
        value
    }

    /// Takes N from one byte and Z from another.
    pub(super) fn set_negative_and_zero(&mut self, sign_of: u8, zero_if: u8) {
        self.result = u16::from(sign_of) << 8 | u16::from(zero_if != 0);
    }

    pub(super) fn negative(&self) -> bool {
        self.result & 0x8080 != 0
    }

    pub(super) fn zero(&self) -> bool {
        self.result as u8 == 0
    }

    /// V, D or I.
    pub(super) fn flag(&self, bit: u8) -> bool {
        self.other_flags & bit != 0
    }

    pub(super) fn set_flag(&mut self, bit: u8, set: bool) {
        self.other_flags = self.other_flags & !bit | if set { bit } else { 0 };
    }
}

/// What a program can see of the registers, which is what is compared and saved: PC; A, X, Y and S; and P.
type Visible = (u16, [u8; 4], u8);

impl From<Registers> for Visible {
    fn from(r: Registers) -> Self {
        (r.pc, [r.a, r.x, r.y, r.s], r.status())
    }
}

impl From<Visible> for Registers {
    fn from((pc, [a, x, y, s], status): Visible) -> Self {
        let mut registers = Self { pc, a, x, y, s, ..Self::default() };
        registers.set_status(status);
        registers
    }
}

impl PartialEq for Registers {
    fn eq(&self, other: &Self) -> bool {
        Visible::from(*self) == Visible::from(*other)
    }
}
