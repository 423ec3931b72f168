//! The sum of what has run, and its reports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::lines::{Listing, Source, describe, lcov_record, share_of, short_name};
use super::roms::{Detail, Executed, OwnRom, Rom, SystemRoms};
use super::share::Share;
use crate::debug::engine::{FirmwareMap, machine_with};
use crate::emulator::Firmware;

/// The sum of what each `Meter` has seen. Meters may run on different threads.
pub struct Coverage {
    pub(super) firmware: SystemRoms,
    totals: Mutex<Totals>,
}

#[derive(Default)]
pub(super) struct Totals {
    /// The addresses in the firmware at which an instruction has begun.
    pub instructions: BTreeSet<u16>,
    pub own_roms: BTreeMap<Rom, OwnRom>,
    pub listings: BTreeMap<String, Listing>,
    pub sources: BTreeMap<PathBuf, Source>,
}

impl Coverage {
    pub fn new(firmware: &Firmware, map: Option<FirmwareMap>) -> Self {
        Self { firmware: SystemRoms { atom: machine_with(firmware), map }, totals: Mutex::default() }
    }

    pub(super) fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The share of our firmware's code bytes, or of all the bytes of any other firmware.
    pub fn rom_share(&self) -> Share {
        self.firmware.share(&self.executed_firmware())
    }

    /// The share of the lines of all the listings.
    pub fn listing_share(&self) -> Share {
        share_of(self.totals().listings.values().map(Listing::lines))
    }

    /// The share of the lines of all the assembly source.
    pub fn source_share(&self) -> Share {
        share_of(self.totals().sources.values().map(Source::lines))
    }

    pub fn report(&self, detail: Detail) -> String {
        let (mut lines, listed, assembled) = (Vec::new(), self.listing_share(), self.source_share());
        if detail > Detail::Lines {
            lines = self.firmware.describe(&self.executed_firmware(), detail);
        }
        let totals = self.totals();
        if detail > Detail::Lines && !totals.own_roms.is_empty() {
            lines.push("Bytes run of added ROMs:".to_owned());
            lines.extend(totals.own_roms.iter().flat_map(|(rom, own)| own.describe(rom, detail)));
        }
        if listed.total > 0 || detail == Detail::Lines && assembled.total == 0 {
            lines.push("BASIC lines run:".to_owned());
            lines.extend(totals.listings.iter().map(|(name, listing)| describe(name, &listing.lines())));
            lines.push(format!("  {listed}  all the listings"));
        }
        if assembled.total > 0 {
            lines.push("Source lines run:".to_owned());
            for (path, source) in &totals.sources {
                let warning = if source.is_stale { " (missing, or edited since it was assembled)" } else { "" };
                lines.push(describe(&(short_name(path) + warning), &source.lines()));
            }
            lines.push(format!("  {assembled}  all the source"));
        }
        lines.join("\n") + "\n"
    }

    /// An lcov trace file, with the assembly source and each BASIC program that came from a text file.
    pub fn lcov(&self) -> String {
        let totals = self.totals();
        let listings = totals.listings.values().filter_map(|listing| Some(lcov_record(&listing.path, listing.rows()?)));
        listings.chain(totals.sources.iter().map(|(path, source)| lcov_record(path, source.lines()))).collect()
    }

    fn executed_firmware(&self) -> Executed {
        let mut executed = Executed::default();
        self.totals().instructions.iter().for_each(|&address| executed.add(&self.firmware.atom, address));
        executed
    }
}
