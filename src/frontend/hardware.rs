//! The machine that a person has chosen, in the Machine menu or by flags, and how each part of that choice is changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::actions::Action;
use super::notifications::Notifications;
use super::opened_tape::OpenedTape;
use crate::emulator::{Config, Emulator, Firmware, Ram};

const LEFT_OUT: &str = "the machine goes without one of its settings";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hardware {
    pub ram: Ram,
    /// Whether the ROMs are those of `rom_dir`, which is remembered either way.
    pub uses_own_firmware: bool,
    pub rom_dir: Option<PathBuf>,
    pub utility_rom: Option<PathBuf>,
    /// The ROM that a flag has put in each other socket.
    pub roms: BTreeMap<u16, PathBuf>,
    /// The folder that is the memory card. There cannot be discs as well.
    pub card: Option<PathBuf>,
    pub has_discs: bool,
    /// The images that were left in the two drives.
    pub discs: [Option<PathBuf>; 2],
    pub has_board: bool,
    /// The utility ROM in each of the board's banks.
    pub banks: BTreeMap<u8, PathBuf>,
    pub has_snow: bool,
}

/// What has a switch in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    OwnFirmware,
    UtilityRom,
    Card,
    Discs,
    Board,
    Snow,
}

impl Part {
    pub fn switched_by(action: Action) -> Option<Self> {
        Some(match action {
            Action::OwnFirmware => Self::OwnFirmware,
            Action::UtilityRom => Self::UtilityRom,
            Action::Card => Self::Card,
            Action::Discs => Self::Discs,
            Action::Board => Self::Board,
            Action::Snow => Self::Snow,
            _ => return None,
        })
    }
}

impl Hardware {
    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::OwnFirmware => self.uses_own_firmware && self.rom_dir.is_some(),
            Part::UtilityRom => self.utility_rom.is_some(),
            Part::Card => self.card.is_some(),
            Part::Discs => self.has_discs && self.card.is_none(),
            Part::Board => self.has_board,
            Part::Snow => self.has_snow,
        }
    }

    /// The file or the folder that the menu names beside an action.
    pub fn path_for(&self, action: Action) -> Option<&Path> {
        match action {
            Action::RomFolder => self.rom_dir.as_deref(),
            Action::UtilityRom => self.utility_rom.as_deref(),
            Action::Card => self.card.as_deref(),
            _ => None,
        }
    }

    /// The part whose file or folder the user must choose, if this action needs one first.
    pub fn part_to_ask_for(&self, action: Action) -> Option<Part> {
        match action {
            Action::RomFolder => Some(Part::OwnFirmware),
            Action::OwnFirmware if self.rom_dir.is_none() => Some(Part::OwnFirmware),
            Action::UtilityRom | Action::Card if self.path_for(action).is_none() => Part::switched_by(action),
            _ => None,
        }
    }

    /// The same machine with a part switched on or off. It is refused if its ROMs could then not be read.
    pub fn switched(&self, part: Part) -> Result<Self> {
        let mut changed = self.clone();
        changed.set(part, !self.has(part));
        // Switching off is never refused, or else neither of two ROMs that had gone missing could be given up.
        if !self.has(part) {
            changed.firmware()?;
        }
        Ok(changed)
    }

    /// The same machine with a part that comes from this file or folder.
    pub fn with_path(&self, part: Part, path: &Path) -> Result<Self> {
        let (mut changed, path) = (self.clone(), std::path::absolute(path)?);
        ensure!(path.to_str().is_some(), "{}: the settings cannot hold a name that is not Unicode", path.display());
        match part {
            Part::OwnFirmware => (changed.rom_dir, changed.uses_own_firmware) = (Some(path), true),
            Part::UtilityRom => changed.utility_rom = Some(path),
            Part::Card => {
                // It is tried on a spare machine, so that a bad folder is refused now and not at the restart.
                Emulator::default().insert_card_folder(&path)?;
                (changed.card, changed.has_discs) = (Some(path), false);
            }
            Part::Discs | Part::Board | Part::Snow => {}
        }
        changed.firmware().map(|_| changed)
    }

    /// A utility ROM or a card can only be switched off here, as [`Self::with_path`] is what switches it on.
    pub fn set(&mut self, part: Part, is_on: bool) {
        match part {
            Part::OwnFirmware => self.uses_own_firmware = is_on,
            Part::UtilityRom => self.utility_rom = None,
            Part::Card => self.card = None,
            Part::Discs => (self.has_discs, self.card) = (is_on, None),
            Part::Board => self.has_board = is_on,
            Part::Snow => self.has_snow = is_on,
        }
    }

    /// Notes which images are in a machine's drives, if the disc pack has been chosen and it has one.
    pub fn remember_discs(&mut self, atom: &Emulator) {
        if self.has(Part::Discs) && atom.has_disc_pack() {
            for (drive, remembered) in self.discs.iter_mut().enumerate() {
                match atom.drive(drive).map(|loaded| loaded.path) {
                    None => *remembered = None,
                    Some(Some(path)) => *remembered = std::path::absolute(path).ok().filter(|it| it.to_str().is_some()),
                    // A private copy stands in for the user's disc while a test is recorded.
                    Some(None) => {}
                }
            }
        }
    }

    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        [&mut self.rom_dir, &mut self.utility_rom, &mut self.card].into_iter().chain(&mut self.discs).flatten()
    }

    /// Reads the ROMs.
    pub fn firmware(&self) -> Result<Firmware> {
        let folder = self.rom_dir.as_deref().filter(|_| self.uses_own_firmware);
        let firmware = folder.map(Firmware::from_folder).transpose()?.unwrap_or_default();
        let firmware = self.utility_rom.iter().try_fold(firmware, |firmware, path| firmware.with_utility_rom(path))?;
        let firmware = self.roms.iter().try_fold(firmware, |firmware, (&at, path)| firmware.with_rom_at(at, path))?;
        if !self.has_board {
            return Ok(firmware);
        }
        Ok(self
            .banks
            .iter()
            .try_fold(firmware.with_board()?, |firmware, (&bank, path)| firmware.with_bank(bank, path))?)
    }

    /// All but the card and the discs, with the SID that every run has.
    pub fn config(&self) -> Result<Config> {
        Ok(self.config_with(self.firmware()?))
    }

    /// The same, for a front end that reads the ROMs itself.
    pub fn config_with(&self, firmware: Firmware) -> Config {
        Config { firmware, ram: self.ram, sid: true, snow: self.has_snow, ..Config::default() }
    }

    /// Switches off, with a warning, each part whose ROMs can no longer be read, so that the window can still open.
    pub fn leave_out_what_is_missing(&mut self, notifications: &mut Notifications) {
        const WITH_ROMS: [Part; 3] = [Part::OwnFirmware, Part::UtilityRom, Part::Board];
        for (index, part) in WITH_ROMS.into_iter().enumerate() {
            let mut so_far = self.clone();
            WITH_ROMS[index + 1..].iter().for_each(|&later| so_far.set(later, false));
            if notifications.report(so_far.firmware().context(LEFT_OUT)).is_none() {
                self.set(part, false);
            }
        }
    }

    /// Gives a machine that has not yet run the card, or else the disc pack and its discs. Returns what is missing.
    pub fn fit_card_or_discs(&self, atom: &mut Emulator) -> Vec<anyhow::Error> {
        self.fit_filing(atom, OpenedTape::of_file).into_iter().map(|fault| fault.context(LEFT_OUT)).collect()
    }

    /// The same for a caller that has its own way to open a disc's file, and to tell of the faults.
    pub fn fit_filing(&self, atom: &mut Emulator, open: fn(&Path) -> Result<OpenedTape>) -> Vec<anyhow::Error> {
        let fitted = match &self.card {
            Some(folder) => atom.insert_card_folder(folder),
            None if self.has_discs => atom.fit_disc_pack(),
            None => Ok(()),
        };
        let mut faults = Vec::from_iter(fitted.err().map(Into::into));
        for (drive, path) in self.discs.iter().enumerate() {
            if let Some(path) = path.as_deref().filter(|_| atom.has_disc_pack()) {
                faults.extend(open(path).and_then(|opened| opened.insert_as_disc(atom, drive)).err());
            }
        }
        faults
    }

    /// How it differs from the usual machine in ways that may stop a program, if it does.
    pub fn describe(&self) -> Option<String> {
        let ram = match self.ram {
            Ram::Unexpanded => Some("2K of RAM"),
            Ram::Expanded => Some("12K of RAM"),
            Ram::Full => None,
        };
        let parts =
            [(Part::OwnFirmware, "your own firmware"), (Part::UtilityRom, "a utility ROM"), (Part::Board, "the board")];
        let parts = parts.into_iter().filter(|(part, _)| self.has(*part)).map(|(_, name)| name);
        let names: Vec<_> = ram.into_iter().chain(parts).collect();
        (!names.is_empty()).then(|| format!("The Machine menu has chosen {}", names.join(", ")))
    }
}
