//! The opcode fetches at which a run stops.

use super::board::DEVICES;
use crate::chips::mos6502::Registers;

const WATCHED: u8 = 1;
/// An instruction here may have bytes among the devices, so it must be made a cycle at a time.
const NEAR_DEVICES: u8 = 2;
/// How far the stack pointer may be above its mark for a subroutine to count as having returned.
const RETURNED: std::ops::RangeInclusive<u8> = 2..=127;

#[derive(Clone)]
pub struct Watch {
    addresses: Box<[u8; 0x1_0000]>,
    /// Also stop at any fetch once the subroutine that was entered with this stack pointer has returned.
    pub stack_mark: Option<u8>,
}

impl Default for Watch {
    fn default() -> Self {
        let mut addresses: Box<[u8; 0x1_0000]> = vec![0; 0x1_0000].try_into().expect("the lengths are equal");
        addresses[usize::from(DEVICES.start - 2)..usize::from(DEVICES.end)].fill(NEAR_DEVICES);
        Self { addresses, stack_mark: None }
    }
}

impl Watch {
    pub fn set(&mut self, address: u16, watched: bool) {
        let flags = &mut self.addresses[usize::from(address)];
        *flags = *flags & !WATCHED | if watched { WATCHED } else { 0 };
    }

    pub fn has_returned(&self, registers: &Registers) -> bool {
        self.stack_mark.is_some_and(|mark| RETURNED.contains(&registers.s.wrapping_sub(mark)))
    }

    pub(super) fn wants(&self, registers: &Registers) -> bool {
        self.addresses[usize::from(registers.pc)] & WATCHED != 0 || self.has_returned(registers)
    }

    pub(super) fn lookout(&self) -> Lookout<'_> {
        let mut stack_pointers = [0; 256];
        if let Some(mark) = self.stack_mark {
            RETURNED.for_each(|height| stack_pointers[usize::from(mark.wrapping_add(height))] = WATCHED);
        }
        Lookout { addresses: &self.addresses, stack_pointers }
    }
}

/// A watch in the form that is quickest to test before each instruction.
pub(super) struct Lookout<'a> {
    addresses: &'a [u8; 0x1_0000],
    stack_pointers: [u8; 256],
}

impl Lookout<'_> {
    #[inline(always)]
    pub fn is_clear(&self, registers: &Registers) -> bool {
        self.addresses[usize::from(registers.pc)] | self.stack_pointers[usize::from(registers.s)] == 0
    }
}
