//! The disc pack and its two drives, numbered 0 and 1. This is no part of the stable API.

use std::path::Path;

use super::error::Error;
use super::firmware::ExtraRom;
use super::parts::Emulator;
use crate::chips::i8271::SECTOR_BYTES;
use crate::filing::{self, Origin};
use crate::machine::addresses::FILING_ROM;
use crate::machine::devices::DiscPack;
use crate::media::internal::Disc;
use crate::media::{AtomFile, Tape};

/// A drive that has a disc in it.
#[doc(hidden)]
pub struct LoadedDrive<'a> {
    pub disc: &'a Disc,
    /// The file that the disc came from.
    pub path: Option<&'a Path>,
    pub is_protected: bool,
    /// Whether what is written to it reaches that file.
    pub is_kept: bool,
}

#[doc(hidden)]
impl Emulator {
    pub fn has_disc_pack(&self) -> bool {
        self.machine.board.device::<DiscPack>().is_some()
    }

    /// Fits the pack and its DOS, unless it is there. `*DOS` then starts it.
    pub fn fit_disc_pack(&mut self) -> Result<(), Error> {
        if !self.has_disc_pack() {
            self.check_filing_socket()?;
            self.machine.board.fit_rom(FILING_ROM, self.firmware.extra(ExtraRom::Dos)?);
            self.machine.board.fit(DiscPack::default());
            self.set_board_switches();
        }
        Ok(())
    }

    /// Puts a disc in a drive, and fits the pack if need be.
    pub fn insert_disc(&mut self, drive: usize, disc: Disc, origin: Origin) -> Result<(), Error> {
        self.fit_disc_pack()?;
        self.filing.discs.insert(drive, Some((disc, origin)), &mut self.filing.files, &mut self.machine.board);
        Ok(())
    }

    pub fn eject_disc(&mut self, drive: usize) {
        self.filing.discs.insert(drive, None, &mut self.filing.files, &mut self.machine.board);
    }

    pub fn protect_disc(&mut self, drive: usize, is_protected: bool) {
        self.machine.board.wires.drives[drive].is_protected = is_protected;
    }

    /// Makes the discs in the drives private copies, whose files never change.
    pub fn detach_discs(&mut self) {
        self.filing.discs.detach();
    }

    /// Takes over the disc pack and its discs, if it has them, from the machine that this one replaces.
    pub fn take_discs_from(&mut self, old: &mut Self) -> Result<(), Error> {
        if old.has_disc_pack() {
            self.fit_disc_pack()?;
            old.flush_files();
            self.filing.discs.clone_from(&old.filing.discs);
            self.machine.board.wires.drives.clone_from(&old.machine.board.wires.drives);
        }
        Ok(())
    }

    pub fn drive(&self, drive: usize) -> Option<LoadedDrive<'_>> {
        let (mechanism, discs) = (&self.machine.board.wires.drives[drive], &self.filing.discs);
        let (path, is_kept) = (discs.path(drive), discs.is_kept(drive));
        Some(LoadedDrive { disc: mechanism.disc()?, path, is_protected: mechanism.is_protected, is_kept })
    }

    /// Whether a disc is being read or written at this moment.
    pub fn is_disc_working(&self) -> bool {
        self.machine.board.device().is_some_and(|DiscPack(chip)| chip.is_working())
    }

    /// Goes up whenever a disc is put in or taken out.
    pub fn disc_changes(&self) -> u32 {
        self.filing.discs.changes
    }

    /// Restarts the machine with the disc that has this file in drive 0, and has the DOS load or run it. For an index
    /// past the last file, it lists the catalogue.
    pub fn start_disc(&mut self, tape: &Tape, index: usize, run: bool, origin: Origin) -> Result<(), Error> {
        let disc = tape.disc_with(index).ok_or_else(|| Error::new("it is not a disc"))?.clone();
        let commands = match tape.files().get(index).zip(tape.placement(index)) {
            Some((file, _)) if covers_controller(file) => {
                self.filing.files.warn(file, "lies over the disc controller at #0A00, so it is started as a tape");
                self.insert_tape(tape.clone(), None);
                return self.start(index, run);
            }
            Some((file, placement)) => {
                let is_damaged = tape.entries()[index].is_damaged;
                if run && is_damaged {
                    self.filing.files.warn(file, "is damaged, so it is not run");
                }
                filing::commands_to_start(file, placement, run && !is_damaged)
            }
            None => filing::SHOW_CATALOGUE.to_owned(),
        };
        self.insert_disc(0, disc, origin)?;
        if self.cycles() > 0 {
            self.press_break();
        }
        self.paste(&commands);
        Ok(())
    }
}

impl Emulator {
    /// Refuses to fit the DOS or a card's ROM if the other is there.
    pub(super) fn check_filing_socket(&self) -> Result<(), Error> {
        if self.has_card() || self.has_disc_pack() {
            return Err(Error::new("discs and a card cannot be fitted together, as both have their ROM at #E000"));
        }
        Ok(())
    }

    pub(super) fn flush_discs(&mut self) {
        self.filing.discs.flush(&mut self.filing.files, &mut self.machine.board);
    }

    pub(super) fn forget_disc_writes(&mut self) {
        self.filing.discs.forget_writes(&mut self.machine.board.wires.drives);
    }
}

/// Whether the DOS, which loads whole sectors, would put this file over the disc pack's registers.
pub(crate) fn covers_controller(file: &AtomFile) -> bool {
    let end = usize::from(file.load) + file.data.len().next_multiple_of(SECTOR_BYTES);
    file.load <= *DiscPack::ADDRESSES.end() && end > usize::from(*DiscPack::ADDRESSES.start())
}
