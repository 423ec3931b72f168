//! Code coverage: which bytes of the ROMs and which lines of BASIC programs a set of runs has executed.

mod meter;
mod report;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use meter::Meter;
pub use report::{Detail, Share};

use super::engine::{FirmwareMap, machine_with};
use crate::basic::Program;
use crate::emulator::{Emulator, Firmware};

/// The sum of what each [`Meter`] has seen. Meters may run on different threads.
pub struct Coverage {
    /// A machine that is never run, through which to read the ROMs.
    roms: Emulator,
    map: Option<FirmwareMap>,
    totals: Mutex<Totals>,
}

#[derive(Default)]
struct Totals {
    /// The addresses in ROM at which an instruction has begun.
    instructions: BTreeSet<u16>,
    listings: BTreeMap<String, Listing>,
}

struct Listing {
    page: u8,
    program: Program,
    /// For each of its lines.
    has_run: Vec<bool>,
}

impl Coverage {
    pub fn new(firmware: &Firmware, map: Option<FirmwareMap>) -> Self {
        Self { roms: machine_with(firmware), map, totals: Mutex::default() }
    }

    fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
