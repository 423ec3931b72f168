//! The bytes of ROMs that have run: the firmware's, and those of the user's own ROMs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::share::Share;
use crate::debug::engine::{FirmwareMap, Instruction, Routine};
use crate::emulator::Emulator;
use crate::machine::addresses::SYSTEM_SOCKETS;
use crate::machine::{ROM_SIZE, open_bus};

/// How much a report says of the ROMs. Each adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Detail {
    /// Nothing about the ROMs: only the lines.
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

/// The addresses that are part of an instruction that has run, or of the text that one has printed.
#[derive(Default)]
pub struct Executed(BTreeSet<u16>);

impl Executed {
    pub fn add(&mut self, atom: &Emulator, address: u16) {
        self.0.extend((address..=u16::MAX).take(Instruction::at(atom, address).total_length(atom).into()));
    }

    fn share_of<'a>(&self, routines: impl IntoIterator<Item = &'a Routine>) -> Share {
        routines.into_iter().flat_map(|routine| routine.addresses.clone()).map(|at| self.0.contains(&at)).collect()
    }

    fn gaps(&self, routine: &Routine) -> Vec<RangeInclusive<u16>> {
        let missed: Vec<u16> = routine.addresses.clone().filter(|address| !self.0.contains(address)).collect();
        missed.chunk_by(|a, b| a + 1 == *b).map(|gap| gap[0]..=gap[gap.len() - 1]).collect()
    }
}

/// What a socket holds, less the padding at its end. It is empty if the socket is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rom {
    socket: u16,
    bytes: Vec<u8>,
}

impl Rom {
    pub fn in_socket(atom: &Emulator, socket: u16) -> Self {
        let addresses = || (socket..=u16::MAX).take(ROM_SIZE);
        let mut bytes: Vec<u8> = addresses().map(|address| atom.peek(address)).collect();
        // A linker pads with #00 or #FF, and past the end of a short image the socket reads as if it were empty.
        let fill = bytes.last().copied().filter(|last| [0x00, 0xFF].contains(last));
        let is_used = |(address, &byte): (u16, &u8)| byte != fill.unwrap_or(open_bus(address));
        let length = addresses().zip(&bytes).rposition(is_used).map_or(0, |last| last + 1);
        bytes.truncate(length);
        Self { socket, bytes }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn addresses(&self) -> RangeInclusive<u16> {
        self.socket..=self.socket + (self.bytes.len().max(1) - 1) as u16
    }

    /// Nothing tells its code from its data, or one routine from the next.
    fn as_routine(&self) -> Routine {
        let subsystem = format!("the ROM at #{:04X}", self.socket);
        Routine { addresses: self.addresses(), subsystem, name: String::new() }
    }
}

/// A ROM that is no part of the firmware.
#[derive(Default)]
pub struct OwnRom {
    /// Its file, if a script has named that.
    pub name: Option<String>,
    pub executed: Executed,
}

impl OwnRom {
    pub fn describe(&self, rom: &Rom, detail: Detail) -> Vec<String> {
        let (whole, name) = (rom.as_routine(), self.name.as_ref().map(|name| format!(", {name}")).unwrap_or_default());
        let mut lines = vec![format!("  {}  {}{name}", self.executed.share_of([&whole]), whole.subsystem)];
        lines.extend(self.executed.gaps(&whole).iter().filter(|_| detail >= Detail::Ranges).map(gap_line));
        lines
    }
}

/// The three ROMs that the run was given.
pub struct SystemRoms {
    /// A machine that is never run, through which to read them.
    pub atom: Emulator,
    pub map: Option<FirmwareMap>,
}

impl SystemRoms {
    /// The share of our firmware's code bytes, or of all the bytes of any other firmware.
    pub fn share(&self, executed: &Executed) -> Share {
        executed.share_of(&self.routines())
    }

    pub fn describe(&self, executed: &Executed, detail: Detail) -> Vec<String> {
        let routines = self.routines();
        let mut subsystems: BTreeMap<&str, Vec<&Routine>> = BTreeMap::new();
        for routine in &routines {
            subsystems.entry(&routine.subsystem).or_default().push(routine);
        }

        let mut lines = vec![format!("ROM {}bytes run:", if self.map.is_some() { "code " } else { "" })];
        for (subsystem, routines) in subsystems {
            lines.push(format!("  {}  {subsystem}", executed.share_of(routines.iter().copied())));
            for routine in routines.into_iter().filter(|_| detail >= Detail::Routines) {
                let share = executed.share_of([routine]);
                if share.run < share.total && !routine.name.is_empty() {
                    lines.push(format!("  {share}    {}", routine.name));
                }
                if detail >= Detail::Ranges {
                    lines.extend(executed.gaps(routine).into_iter().map(|gap| self.describe_gap(gap)));
                }
            }
        }
        lines.push(format!("  {}  all the firmware", self.share(executed)));
        lines
    }

    fn routines(&self) -> Vec<Routine> {
        if let Some(map) = &self.map {
            return map.routines.clone();
        }
        let fitted = SYSTEM_SOCKETS.map(|socket| Rom::in_socket(&self.atom, socket)).into_iter();
        let whole =
            |rom: Rom| Routine { addresses: rom.socket..=rom.socket + (ROM_SIZE - 1) as u16, ..rom.as_routine() };
        fitted.filter(|rom| !rom.is_empty()).map(whole).collect()
    }

    /// With a map it is known to be code, and so it is disassembled.
    fn describe_gap(&self, gap: RangeInclusive<u16>) -> String {
        let range = gap_line(&gap);
        let Some(map) = &self.map else { return range };
        let code: Vec<_> = Instruction::all_in(&self.atom, gap).map(|it| it.text(&map.symbols)).collect();
        format!("{range} {}", code.join("; "))
    }
}

/// A range that has not run.
fn gap_line(gap: &RangeInclusive<u16>) -> String {
    format!("{:29}#{:04X}-#{:04X}", "", gap.start(), gap.end())
}
