//! Notices a program that jumps into the firmware at an address that only Acorn's ROMs are sure to have.

use std::fmt;

use super::addresses::{BASIC_ROM, UTILITY_ROM};
use crate::basic::entry_points::{is_fixed, is_in_firmware, is_in_link};

/// The advice that ends a message about Acorn's ROMs.
pub const GIVE_ACORNS_ROMS: &str = "give your own copies of them with --rom-dir, or in the Machine menu";

/// It prints as one line, with what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrayJump {
    from: u16,
    to: u16,
}

impl StrayJump {
    /// Keeps this jump in `first`, if it is a stray and none has come before it. The CPU's loop runs this, so a jump
    /// within the firmware costs one comparison.
    #[inline(always)]
    pub(super) fn note(first: &mut Option<Self>, from: u16, to: u16, is_indirect: bool) {
        let is_programs = from < BASIC_ROM || is_indirect && is_in_link(from);
        if is_programs && is_in_firmware(to) && !is_fixed(to) && first.is_none() {
            *first = Some(Self { from, to });
        }
    }
}

impl fmt::Display for StrayJump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = if (UTILITY_ROM..BASIC_ROM).contains(&self.from) { "the utility ROM" } else { "the program" };
        write!(f, "{who} has jumped to #{:04X}, a place in Acorn's ROMs that the built-in firmware lacks; ", self.to)?;
        f.write_str(GIVE_ACORNS_ROMS)
    }
}
