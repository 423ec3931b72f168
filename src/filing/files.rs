//! Where the Atom's files come from and go to: the tape, the folder beside it, and the folder for saves.

use std::ops::Range;
use std::sync::Arc;

use super::call::{CANNOT_SAVE, Failure};
use super::deck::Deck;
use super::folder;
use super::notice::Notice;
use crate::basic::split_lines;
use crate::machine::{Board, RAM_END};
use crate::media::AtomFile;
use crate::storage::{Saved, Saver, Storage, Writing};

#[derive(Clone, Default)]
pub struct Files {
    pub deck: Deck,
    /// The folder that the tape came from. It is only read.
    pub beside: Option<Arc<dyn Storage>>,
    /// Writes to the folder for saves.
    pub saver: Option<Saver>,
    /// FIN and FOUT give 0, whatever the name.
    pub refuses_to_open: bool,
    /// The files saved since the tape went in. Each hides any of its name on the tape.
    pub saved_names: Vec<Vec<u8>>,
    pub notices: Vec<Notice>,
}

pub struct Found {
    pub file: AtomFile,
    pub is_damaged: bool,
    /// Where it is on the tape, if it is.
    pub span: Option<Range<u64>>,
}

impl Files {
    /// With no folder and no files on the tape, every call is left to the firmware.
    pub fn has_any(&self) -> bool {
        self.saver.is_some() || self.deck.cassette.as_ref().is_some_and(|cassette| cassette.is_served())
    }

    /// Looks among the files saved since the tape went in, then on the tape, beside it, and in the folder for saves.
    pub fn find(&self, name: &[u8], now: u64) -> Option<Found> {
        let in_folder =
            |storage| folder::find(storage, name).map(|(file, is_damaged)| Found { file, is_damaged, span: None });
        let saved = || in_folder(&self.saver.as_ref()?.storage);
        let on_tape = || {
            let each = self.deck.cassette.as_ref()?.find(name, self.deck.counter(now))?;
            Some(Found { file: each.file.clone(), is_damaged: each.is_damaged, span: Some(each.span.clone()) })
        };
        let just_saved = self.is_just_saved(name).then(saved).flatten();
        just_saved.or_else(on_tape).or_else(|| in_folder(self.beside.as_ref()?)).or_else(saved)
    }

    /// The data of a file for reading by bytes, which may also be any host file in the folder for saves.
    pub fn find_data(&self, name: &[u8], now: u64) -> Option<Vec<u8>> {
        let bare = || folder::bare_bytes(&*self.saver.as_ref()?.storage, name);
        self.find(name, now).map(|found| found.file.data).or_else(bare)
    }

    pub fn is_just_saved(&self, name: &[u8]) -> bool {
        self.saved_names.iter().any(|saved| folder::unpadded(saved) == folder::unpadded(name))
    }

    /// The files on the tape and in the folder for saves.
    pub fn list(&self) -> impl Iterator<Item = AtomFile> {
        let on_tape = self.deck.files().iter().map(|each| each.file.clone());
        on_tape.chain(self.saver.iter().flat_map(|saver| folder::list(&saver.storage)))
    }

    /// Whether what the Atom saves goes to the folder, and not out as a signal.
    pub fn saves_to_folder(&self, board: &Board) -> bool {
        self.saver.is_some() && !board.options().record_tape
    }

    pub fn save(&mut self, file: &AtomFile, now: u64, writing: Writing) -> Result<(), Failure> {
        let saver = self.saver.as_mut().ok_or(CANNOT_SAVE)?;
        let name = folder::name_for(&*saver.storage, file);
        match file.to_atm().map_err(std::io::Error::other).and_then(|bytes| saver.save(&name, &bytes, now, writing)) {
            Ok(saved) => self.notices.extend(saved.map(|Saved { path, backup }| Notice::Saved { path, backup })),
            Err(cause) => {
                let path = saver.storage.path(&name);
                self.notices.push(Notice::Problem(format!("cannot save {}: {cause}", path.display())));
                return Err(CANNOT_SAVE);
            }
        }
        if !self.is_just_saved(&file.name) {
            self.saved_names.push(file.name.clone());
        }
        Ok(())
    }

    /// Gives a notice about a file. `problem` follows its name.
    pub fn warn(&mut self, file: &AtomFile, problem: impl std::fmt::Display) {
        self.notices.push(Notice::Problem(format!("\"{}\" {problem}", file.printable_name())));
    }

    pub fn warn_of_missing_ram(&mut self, file: &AtomFile, load: u16, board: &Board) {
        let Some(address) = (load..=u16::MAX).take(file.data.len()).find(|&address| !board.is_ram(address)) else {
            return;
        };
        // No Atom's own RAM goes further, so a BASIC program that is whole by then was only saved with too much after it.
        let fitted = &file.data[..usize::from(address - load)];
        if address != RAM_END || split_lines(fitted).is_none() {
            self.warn(file, format_args!("does not fit: there is no RAM at #{address:04X}"));
        }
    }
}
