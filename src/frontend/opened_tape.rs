//! A tape that has been read, with where it came from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::built_in::BuiltIn;
use crate::emulator::Emulator;
use crate::media::Tape;

#[derive(Clone)]
pub struct OpenedTape {
    pub tape: Tape,
    /// As it was given.
    pub path: PathBuf,
    pub built_in: Option<&'static BuiltIn>,
}

impl OpenedTape {
    pub fn of_built_in(built_in: &'static BuiltIn) -> Result<Self> {
        let tape = Tape::from_bytes(built_in.name, built_in.image)?;
        Ok(Self { tape, path: built_in.name.into(), built_in: Some(built_in) })
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.tape.warnings().iter().map(|warning| format!("{}: warning: {warning}", self.path.display()))
    }

    /// The index of the first program, or of the file with this name or number.
    pub fn index_of(&self, choice: Option<&str>) -> Result<usize> {
        let Some(choice) = choice else { return Ok(self.tape.first_program().unwrap_or_default()) };
        self.tape.find(choice).with_context(|| self.path.display().to_string())
    }

    pub fn insert(self, atom: &mut Emulator) {
        let folder = self.path.parent().map(|folder| Path::new(".").join(folder));
        atom.insert_tape(self.tape, folder.as_deref().filter(|_| self.built_in.is_none()));
    }

    /// Puts the tape in and starts a file of it, if it has any.
    pub fn start_file(self, atom: &mut Emulator, index: usize, run: bool) -> Result<()> {
        let has_files = !self.tape.files().is_empty();
        self.insert(atom);
        match (has_files, run) {
            (true, true) => atom.run_file(index)?,
            (true, false) => atom.load_file(index)?,
            (false, _) => {}
        }
        Ok(())
    }
}
