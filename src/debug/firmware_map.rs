//! Where the routines of our firmware lie, from the two files that its builder writes beside the images.

use std::ops::RangeInclusive;
use std::path::Path;

use super::symbols::{Symbols, parse_labels, read_labels};
use crate::emulator::{Config, Emulator, Firmware};
use crate::machine::addresses::{BASIC_ROM, KERNEL_ROM};
use crate::media::internal::read_text;

const LAYOUT: &str = include_str!("../../roms/layout.txt");
const LABELS: &str = include_str!("../../roms/firmware.lbl");

#[derive(Clone)]
pub struct Routine {
    pub addresses: RangeInclusive<u16>,
    pub subsystem: String,
    pub name: String,
}

pub struct FirmwareMap {
    pub(super) routines: Vec<Routine>,
    pub(super) symbols: Symbols,
    fingerprint: u32,
}

impl FirmwareMap {
    /// The map of this firmware, if it is the built-in one, or is another build whose `folder` has its map.
    pub fn find(firmware: &Firmware, folder: Option<&Path>) -> Result<Option<Self>, String> {
        let built_in = Self::built_in();
        let fingerprint = fingerprint(&fitted_with(firmware));
        if fingerprint == built_in.fingerprint {
            return Ok(Some(built_in));
        }
        let files = folder.map(|folder| ["layout.txt", "firmware.lbl"].map(|name| folder.join(name)));
        let Some([layout, labels]) = files.filter(|files| files.iter().all(|file| file.is_file())) else {
            return Ok(None);
        };
        let routines = routines(&read_text(&layout).map_err(|error| error.to_string())?)
            .ok_or_else(|| format!("{}: this is not a layout that build-roms wrote", layout.display()))?;
        Ok(Some(Self { routines, symbols: Symbols::of_firmware(read_labels(&labels)?), fingerprint }))
    }

    pub(super) fn built_in() -> Self {
        Self {
            routines: routines(LAYOUT).expect("the builder wrote it"),
            symbols: Symbols::of_firmware(parse_labels(LABELS).expect("the linker wrote it")),
            fingerprint: fingerprint(&Emulator::default()),
        }
    }

    /// A saved state brings its own ROMs, so this can change during a run.
    pub(super) fn describes(&self, atom: &Emulator) -> bool {
        fingerprint(atom) == self.fingerprint
    }
}

/// A machine in which to read these ROMs.
pub fn fitted_with(firmware: &Firmware) -> Emulator {
    Emulator::new(&Config { firmware: firmware.clone(), ..Config::default() })
}

/// It leaves out the floating-point signature, which an unexpanded machine hides.
pub fn fingerprint(atom: &Emulator) -> u32 {
    let addresses = (BASIC_ROM..0xD000).chain(0xD002..0xE000).chain(KERNEL_ROM..=u16::MAX);
    crc32fast::hash(&addresses.map(|address| atom.peek(address)).collect::<Vec<u8>>())
}

/// The blocks of code. Those of data are left out.
fn routines(layout: &str) -> Option<Vec<Routine>> {
    let mut routines = Vec::new();
    for line in layout.lines().filter(|line| !line.starts_with('#')) {
        let [start, size, kind, subsystem, name] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let start = u16::from_str_radix(start, 16).ok()?;
        let addresses = start..=start.checked_add(size.parse::<u16>().ok()?.checked_sub(1)?)?;
        if kind == "code" {
            routines.push(Routine { addresses, subsystem: subsystem.to_owned(), name: name.to_owned() });
        }
    }
    Some(routines)
}
