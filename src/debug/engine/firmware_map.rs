//! Where the routines of our firmware lie, from the two files that its builder writes beside the images.

use super::debug_info::{Label, parse_labels};
use super::error::{Error, Result};
use super::source_map::Routine;
use super::symbols::Symbols;
use crate::emulator::{Config, Emulator, Firmware};
use crate::machine::addresses::{BASIC_ROM, END_OF_RESET, KERNEL_ROM};

const LAYOUT: &str = include_str!("../../../roms/layout.txt");
const LABELS: &str = include_str!("../../../roms/firmware.lbl");

pub struct FirmwareMap {
    pub routines: Vec<Routine>,
    pub symbols: Symbols,
    checksum: u32,
}

impl FirmwareMap {
    pub fn new(firmware: &Firmware, layout: &str, labels: Vec<Label>) -> Result<Self> {
        let routines = parse_layout(layout).ok_or(Error::BadLayout)?;
        Ok(Self { routines, symbols: Symbols::of_firmware(labels), checksum: rom_checksum(&machine_with(firmware)) })
    }

    pub fn built_in() -> Self {
        let map = parse_labels(LABELS).and_then(|labels| Self::new(&Firmware::default(), LAYOUT, labels));
        map.expect("the builder wrote both files")
    }

    /// Whether the machine has the ROMs that this maps. A saved state brings its own, so the answer can change.
    pub fn describes(&self, atom: &Emulator) -> bool {
        rom_checksum(atom) == self.checksum
    }
}

/// A machine through which to read these ROMs.
pub fn machine_with(firmware: &Firmware) -> Emulator {
    Emulator::new(&Config { firmware: firmware.clone(), ..Config::default() })
}

/// Identifies a machine's firmware. It leaves out the floating-point signature, which an unexpanded machine hides, and
/// the address that a card changes.
pub fn rom_checksum(atom: &Emulator) -> u32 {
    let addresses =
        (BASIC_ROM..0xD000).chain(0xD002..0xE000).chain(KERNEL_ROM..END_OF_RESET).chain(END_OF_RESET + 2..=u16::MAX);
    crc32fast::hash(&addresses.map(|address| atom.peek(address)).collect::<Vec<u8>>())
}

/// The blocks of code in `layout.txt`. Blocks of data are left out.
fn parse_layout(layout: &str) -> Option<Vec<Routine>> {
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
