//! A tape or a disc that a front end has read, and how it is put in a machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::built_in::BuiltIn;
use super::listing::count_of_errors;
use crate::basic::split_lines;
use crate::emulator::{Emulator, Origin, covers_controller};
use crate::media::Tape;
use crate::media::internal::{Disc, only_program, programs_on};
use crate::storage::ImageFile;

/// A tape that has been read, with where it came from.
#[derive(Clone)]
pub struct OpenedTape {
    pub tape: Tape,
    /// As it was given.
    pub path: PathBuf,
    pub built_in: Option<&'static BuiltIn>,
    /// The file that takes what the Atom writes on a disc image, if that is not the host's file at `path`.
    pub copy: Option<ImageFile>,
}

/// The addresses that the user has given a bare binary.
#[derive(Clone, Copy)]
pub struct Binary {
    pub load: u16,
    pub start: u16,
}

impl OpenedTape {
    pub fn new(tape: Tape, path: impl Into<PathBuf>) -> Self {
        Self { tape, path: path.into(), built_in: None, copy: None }
    }

    pub fn of_built_in(built_in: &'static BuiltIn) -> Result<Self> {
        let tape = Tape::from_bytes(built_in.name, built_in.image)?;
        Ok(Self { built_in: Some(built_in), ..Self::new(tape, built_in.name) })
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        Ok(Self::new(Tape::open(path)?, path))
    }

    pub fn of_binary(path: &Path, binary: Binary) -> Result<Self> {
        Ok(Self::new(Tape::open_binary(path, binary.load, binary.start)?, path))
    }

    pub fn binary(&self) -> Option<Binary> {
        let file = self.tape.files().first().filter(|_| self.tape.is_binary())?;
        Some(Binary { load: file.load, start: file.exec })
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.tape.warnings().iter().map(|warning| format!("{}: warning: {warning}", self.path.display()))
    }

    /// Any sound file opens as a tape, since it can be played, but it may hold nothing else.
    pub fn ensure_not_silent(&self) -> Result<()> {
        let is_silent = self.tape.files().is_empty() && self.tape.loose_bytes() == 0 && !self.tape.is_discs();
        ensure!(!is_silent, "{}: no Atom files or data can be heard in this recording", self.path.display());
        Ok(())
    }

    /// What to tell a user who has no window, if it is a listing that has errors.
    pub fn count_of_errors(&self) -> Option<String> {
        let (lines, _) = split_lines(&self.tape.listing().and(self.tape.files().first())?.data)?;
        Some(format!("{}: warning: {}", self.path.display(), count_of_errors(&lines, "`atom check`")?))
    }

    /// The index of the first program, or of the file with this name or number.
    ///
    /// No program of a disc comes first. If it has several, this is past the last file, and so starts none.
    pub fn index_of(&self, choice: Option<&str>) -> Result<usize> {
        match choice {
            Some(choice) => self.tape.find(choice).with_context(|| self.path.display().to_string()),
            None if self.tape.is_discs() => Ok(only_program(&self.tape).unwrap_or(self.tape.files().len())),
            None => Ok(self.tape.first_program().unwrap_or_default()),
        }
    }

    /// What to tell a user who has no list to choose from, if this index starts none of several programs.
    pub fn advice_on_choosing(&self, index: usize) -> Option<String> {
        let files = self.tape.files();
        let names: Vec<_> = programs_on(&self.tape).into_iter().map(|index| files[index].printable_name()).collect();
        let is_undecided = index >= files.len() && !names.is_empty();
        is_undecided.then(|| format!("{}: choose a program with --file: {}", self.path.display(), names.join(", ")))
    }

    /// Puts it in a drive, if it is one disc, and starts nothing.
    pub fn insert_as_disc(&self, atom: &mut Emulator, drive: usize) -> Result<()> {
        let disc = self.tape.only_disc().with_context(|| self.path.display().to_string())?;
        Ok(atom.insert_disc(drive, disc.clone(), self.origin_of_disc())?)
    }

    /// Whether this file is on a disc, and can be loaded while the disc pack is fitted.
    pub fn is_started_by_dos(&self, index: usize) -> bool {
        self.tape.disc_with(index).is_some() && !self.tape.files().get(index).is_some_and(covers_controller)
    }

    /// The disc that has this file, if one has, and what becomes of its changes.
    pub(super) fn disc_with(&self, index: usize) -> Option<(Disc, Origin)> {
        Some((self.tape.disc_with(index)?.clone(), self.origin_of_disc()))
    }

    fn origin_of_disc(&self) -> Origin {
        if self.tape.is_disc_image() {
            Origin::File(self.copy.clone().unwrap_or_else(|| ImageFile::on_host(&self.path)))
        } else {
            Origin::Packed(self.path.clone())
        }
    }

    pub fn insert(self, atom: &mut Emulator) {
        let folder = self.path.parent().map(|folder| Path::new(".").join(folder));
        // A browser is given files, but not the folder that they lie in.
        let has_folder = self.built_in.is_none() && cfg!(not(target_family = "wasm"));
        atom.insert_tape(self.tape, folder.as_deref().filter(|_| has_folder));
    }

    /// Puts the tape or the disc in and starts a file of it, if it has any.
    pub fn start_file(self, atom: &mut Emulator, index: usize, run: bool) -> Result<()> {
        if self.tape.disc_with(index).is_some() {
            return Ok(atom.start_disc(&self.tape, index, run, self.origin_of_disc())?);
        }
        let has_files = !self.tape.files().is_empty();
        self.insert(atom);
        if has_files { Ok(atom.start(index, run)?) } else { Ok(()) }
    }
}
