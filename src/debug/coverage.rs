//! Code coverage: which bytes of the ROMs and which lines of BASIC programs a set of runs has executed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::engine::{FirmwareMap, Instruction, Routine, machine_with};
use crate::basic::Program;
use crate::emulator::{Emulator, Firmware};
use crate::machine::addresses::{BASIC_ROM, FLOAT_ROM, KERNEL_ROM, UTILITY_ROM};

/// The sum of what each `Meter` has seen. Meters may run on different threads.
pub struct Coverage {
    /// A machine that is never run, through which to read the ROMs.
    pub(super) roms: Emulator,
    pub(super) map: Option<FirmwareMap>,
    totals: Mutex<Totals>,
}

#[derive(Default)]
pub(super) struct Totals {
    /// The addresses in ROM at which an instruction has begun.
    pub instructions: BTreeSet<u16>,
    pub listings: BTreeMap<String, Listing>,
}

pub(super) struct Listing {
    pub page: u8,
    pub program: Program,
    /// For each of its lines.
    pub has_run: Vec<bool>,
}

/// How much a report says of the ROMs. Each adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Detail {
    /// Nothing about the ROMs: only the lines of BASIC.
    Lines,
    Summary,
    Routines,
    Ranges,
}

impl FromStr for Detail {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "lines" => Ok(Self::Lines),
            "summary" => Ok(Self::Summary),
            "routines" => Ok(Self::Routines),
            "ranges" => Ok(Self::Ranges),
            _ => Err("the choices are lines, summary, routines and ranges"),
        }
    }
}

/// How many bytes or lines have run, out of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub run: usize,
    pub total: usize,
}

impl Share {
    /// It is 0 if the total is 0.
    pub fn percent(self) -> f64 {
        self.run as f64 * 100.0 / self.total.max(1) as f64
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<T: IntoIterator<Item = bool>>(items: T) -> Self {
        let add = |share: Self, has_run| Self { run: share.run + usize::from(has_run), total: share.total + 1 };
        items.into_iter().fold(Self::default(), add)
    }
}

impl fmt::Display for Share {
    /// It rounds down, so that 100.0% means all.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.run * 1000 / self.total.max(1);
        write!(f, "{:3}.{}% {:5} of {:5}", tenths / 10, tenths % 10, self.run, self.total)
    }
}

impl Listing {
    /// The number of each line that is not a remark, and whether it has run.
    fn lines(&self) -> impl Iterator<Item = (u16, bool)> {
        let lines = self.program.lines.iter().zip(&self.has_run);
        lines.filter(|(line, _)| !line.is_remark()).map(|(line, &has_run)| (line.number, has_run))
    }

    fn describe(&self, name: &str) -> String {
        let lines: Vec<_> = self.lines().collect();
        let missed = lines.chunk_by(|a, b| a.1 == b.1).filter(|lines| !lines[0].1).map(|lines| match lines {
            [(first, _), .., (last, _)] => format!("{first}-{last}"),
            _ => lines[0].0.to_string(),
        });
        let missed = missed.collect::<Vec<_>>().join(", ");
        let share: Share = lines.iter().map(|line| line.1).collect();
        format!("  {share}  {name}{}{missed}", if missed.is_empty() { "" } else { "; not run: " })
    }
}

impl Coverage {
    pub fn new(firmware: &Firmware, map: Option<FirmwareMap>) -> Self {
        Self { roms: machine_with(firmware), map, totals: Mutex::default() }
    }

    pub(super) fn totals(&self) -> MutexGuard<'_, Totals> {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The share of our firmware's code bytes, or of all the bytes of any other firmware.
    pub fn rom_share(&self) -> Share {
        let executed = self.executed_bytes();
        let firmware = self.routines().into_iter().filter(|routine| *routine.addresses.start() >= BASIC_ROM);
        firmware.flat_map(|routine| routine.addresses).map(|address| executed[usize::from(address)]).collect()
    }

    /// The share of the lines of all the listings.
    pub fn line_share(&self) -> Share {
        self.totals().listings.values().flat_map(Listing::lines).map(|line| line.1).collect()
    }

    pub fn report(&self, detail: Detail) -> String {
        let mut lines = if detail == Detail::Lines { Vec::new() } else { self.describe_roms(detail) };
        let share = self.line_share();
        if share.total > 0 || detail == Detail::Lines {
            lines.push("BASIC lines run:".to_owned());
            lines.extend(self.totals().listings.iter().map(|(name, listing)| listing.describe(name)));
            lines.push(format!("  {share}  all the listings"));
        }
        lines.join("\n") + "\n"
    }

    fn describe_roms(&self, detail: Detail) -> Vec<String> {
        let (executed, routines) = (self.executed_bytes(), self.routines());
        let flags = |routine: &Routine| routine.addresses.clone().map(|address| executed[usize::from(address)]);
        let mut subsystems: BTreeMap<&str, Vec<&Routine>> = BTreeMap::new();
        for routine in &routines {
            subsystems.entry(&routine.subsystem).or_default().push(routine);
        }

        let mut lines = vec![format!("ROM {}bytes run:", if self.map.is_some() { "code " } else { "" })];
        for (subsystem, routines) in subsystems {
            lines.push(format!("  {}  {subsystem}", routines.iter().copied().flat_map(flags).collect::<Share>()));
            for routine in routines.into_iter().filter(|_| detail >= Detail::Routines) {
                let share: Share = flags(routine).collect();
                if share.run < share.total && !routine.name.is_empty() {
                    lines.push(format!("  {share}    {}", routine.name));
                }
                if detail >= Detail::Ranges {
                    let gaps = gaps(routine, &executed).into_iter();
                    lines.extend(gaps.map(|gap| format!("{:29}{}", "", self.describe_gap(gap))));
                }
            }
        }
        lines.push(format!("  {}  all the firmware", self.rom_share()));
        lines
    }

    /// For each address, whether it is part of an instruction that has run, or of the text that one has printed.
    fn executed_bytes(&self) -> Vec<bool> {
        let mut executed = vec![false; 0x1_0000];
        for &address in &self.totals().instructions {
            let length = Instruction::at(&self.roms, address).total_length(&self.roms);
            (address..=u16::MAX).take(length.into()).for_each(|address| executed[usize::from(address)] = true);
        }
        executed
    }

    /// A ROM with no map is one nameless routine.
    fn routines(&self) -> Vec<Routine> {
        let unmapped = [UTILITY_ROM, BASIC_ROM, FLOAT_ROM, KERNEL_ROM].into_iter();
        let unmapped = unmapped.take(if self.map.is_some() { 1 } else { 4 }).map(|start| start..=start + 0xFFF);
        let is_fitted = |rom: &RangeInclusive<u16>| rom.clone().any(|at| self.roms.peek(at) != at.to_be_bytes()[0]);
        let whole = |rom: RangeInclusive<u16>| Routine {
            subsystem: format!("the ROM at #{:04X}", rom.start()),
            name: String::new(),
            addresses: rom,
        };
        let mapped = self.map.iter().flat_map(|map| &map.routines).cloned();
        mapped.chain(unmapped.filter(is_fitted).map(whole)).collect()
    }

    /// A range that has not run. With a map it is known to be code, and so it is disassembled.
    fn describe_gap(&self, gap: RangeInclusive<u16>) -> String {
        let range = format!("#{:04X}-#{:04X}", gap.start(), gap.end());
        let Some(map) = self.map.as_ref().filter(|_| *gap.start() >= BASIC_ROM) else { return range };
        let code: Vec<_> = Instruction::all_in(&self.roms, gap).map(|it| it.text(&map.symbols)).collect();
        format!("{range} {}", code.join("; "))
    }
}

fn gaps(routine: &Routine, executed: &[bool]) -> Vec<RangeInclusive<u16>> {
    let missed: Vec<u16> = routine.addresses.clone().filter(|&address| !executed[usize::from(address)]).collect();
    missed.chunk_by(|a, b| a + 1 == *b).map(|gap| gap[0]..=gap[gap.len() - 1]).collect()
}
