//! The AtoMMC with its ROM, and the folder that is its memory card. This is no part of the stable API.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::Error;
use super::firmware::ExtraRom;
use super::parts::Emulator;
use crate::machine::addresses::{END_OF_RESET, FILING_ROM};
use crate::machine::devices::AtoMmc;
use crate::media;
use crate::storage::card::CardFolder;
use crate::storage::{HostFolder, Storage, path_from_bytes, path_to_bytes};

const FROM_A_STATE: &str = "the card is write-protected, as it came with a saved state; give --card to write on it";

/// What a saved state holds of a card that is a host's folder: its path, and whether it could be written.
pub(super) type SavedCard = (Vec<u8>, bool);

#[doc(hidden)]
impl Emulator {
    /// Whether it has the real device, and not just the status and joystick of [`Config::card`](super::Config::card).
    pub fn has_card(&self) -> bool {
        self.machine.board.device::<AtoMmc>().is_some()
    }

    /// A write-protected card is not one that the user has put in: it came with a saved state or a title.
    pub fn has_writable_card(&self) -> bool {
        self.has_card() && self.card().is_some_and(|card| card.protection.is_none())
    }

    /// Makes a storage the card. If need be, it fits the AtoMMC and its ROM, which starts at the next reset.
    pub fn insert_card(&mut self, storage: Arc<dyn Storage>) -> Result<(), Error> {
        self.fit_card(CardFolder::new(storage))
    }

    /// The same, for a folder of the host.
    pub fn insert_card_folder(&mut self, folder: &Path) -> Result<(), Error> {
        if folder.is_file() {
            return Err(Error::in_file(folder, "a card is a folder, and this is a file; unpack it if it is a zip"));
        }
        // A saved state holds this path, and may be loaded from any working directory.
        let storage = HostFolder::new(std::path::absolute(folder).map_err(|error| Error::in_file(folder, error))?);
        storage.list(Path::new("")).map_err(|error| Error::in_file(folder, media::Error::from(error)))?;
        self.insert_card(Arc::new(storage))
    }

    /// The same, for a folder that may not be written. The user is given this reason if the Atom tries.
    pub fn insert_protected_card(&mut self, folder: &Path, reason: &'static str) -> Result<(), Error> {
        self.insert_card_folder(folder)?;
        self.machine.board.wires.card.iter_mut().for_each(|card| card.protection = Some(reason));
        Ok(())
    }

    /// Takes over the AtoMMC and its card, if it has them, from the machine that this one replaces.
    pub fn take_card_from(&mut self, old: &mut Self) -> Result<(), Error> {
        old.flush_files();
        let Some(mut card) = old.card().filter(|_| old.has_card()).cloned() else { return Ok(()) };
        card.saver.change_machine();
        self.fit_card(card)
    }

    /// The folder of the host that is the card, if one is.
    pub fn card_folder(&self) -> Option<PathBuf> {
        let path = self.card().filter(|_| self.has_card())?.saver.storage.path(Path::new(""));
        // Only a storage on the host gives an absolute path.
        Some(path).filter(|path| path.is_absolute())
    }
}

impl Emulator {
    fn card(&self) -> Option<&CardFolder> {
        self.machine.board.wires.card.as_ref()
    }

    fn fit_card(&mut self, card: CardFolder) -> Result<(), Error> {
        if !self.has_card() {
            self.check_filing_socket()?;
            let board = &mut self.machine.board;
            board.fit_rom(FILING_ROM, self.firmware.extra(ExtraRom::Card)?);
            // Owners make the same change to Acorn's ROM.
            board.fit_rom(END_OF_RESET, &FILING_ROM.to_le_bytes());
            board.fit(AtoMmc::default());
            self.set_board_switches();
        } else if self.has_writable_card() {
            self.flush_card();
        }
        self.machine.board.wires.card = Some(card);
        Ok(())
    }

    /// Saves the open files now, unless the machine has gone back in time and the card may have newer ones.
    pub(super) fn flush_card(&mut self) {
        if !self.card().is_some_and(|card| card.saver.is_in_past(self.cycles())) {
            self.save_card_files();
        }
    }

    pub(super) fn save_card_files(&mut self) {
        let now = self.cycles();
        self.machine.board.adjust(|device: &mut AtoMmc, wires| {
            wires.card.iter_mut().for_each(|card| device.file_system.save_files(card, now));
        });
        self.collect_card_reports();
    }

    pub(super) fn collect_card_reports(&mut self) {
        if let Some(card) = &mut self.machine.board.wires.card {
            self.filing.files.notices.extend(card.reports.drain(..).map(Into::into));
        }
    }

    pub(super) fn saved_card(&self) -> Option<SavedCard> {
        Some((path_to_bytes(&self.card_folder()?).into(), self.has_writable_card()))
    }

    /// A saved state has been loaded, which had this card.
    ///
    /// A state may be anyone's, so it cannot choose what is written. Unless it is trusted, its card is write-protected
    /// if it is not the one that the user has put in.
    pub(super) fn follow_state_to_card(&mut self, saved: Option<SavedCard>, is_trusted: bool) {
        if let Some((path, was_writable)) = saved.map(|(path, was_writable)| (path_from_bytes(path), was_writable))
            && !(self.has_writable_card() && self.card_folder().as_ref() == Some(&path))
        {
            let protection = Some(FROM_A_STATE).filter(|_| !(is_trusted && was_writable));
            let card = CardFolder { protection, ..CardFolder::new(Arc::new(HostFolder::new(path))) };
            self.machine.board.wires.card = Some(card);
        }
        self.machine.board.wires.card.iter_mut().for_each(|card| card.saver.change_machine());
    }
}
