//! From a name on the command line to a program that is running.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use atom::emulator::Emulator;
use atom::media::{Tape, internal};

use crate::host::{progress, terminal};
use atom::frontend::built_in::{self, BuiltIn};

#[derive(Clone)]
pub struct OpenedTape {
    pub tape: Tape,
    /// As it was given.
    pub path: PathBuf,
    pub built_in: Option<&'static BuiltIn>,
}

impl OpenedTape {
    /// A bare name that is no file is looked up among the built-in tapes.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.to_str().filter(|_| path.components().count() == 1 && !path.is_file());
        if let Some(built_in) = name.and_then(built_in::find) {
            return Self::of_built_in(built_in);
        }
        let with_hint = |error: atom::media::Error| match name.filter(|_| !path.exists()).and_then(built_in::nearest) {
            Some(near) => anyhow!("{error}; did you mean {}.atm? `atom list` shows the built-in tapes", near.name),
            None => error.into(),
        };
        let tape = progress::with_bar("Reading", |progress| Tape::open_with_progress(path, progress));
        Ok(Self { tape: tape.map_err(with_hint)?, path: path.to_owned(), built_in: None })
    }

    /// Opens a tape and prints its warnings.
    pub fn open_aloud(path: &Path) -> Result<Self> {
        Self::open(path).inspect(|tape| tape.warnings().for_each(terminal::warn))
    }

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

/// Whether a host file is a saved state. A pipe is judged by its name alone, as it can be read only once.
pub fn is_state(path: &Path) -> bool {
    let start = read_start(path, internal::STATE_MAGIC.len()).unwrap_or_default();
    internal::is_state(&path.to_string_lossy(), &start)
}

/// Up to `length` bytes from the start of a regular file.
pub fn read_start(path: &Path, length: usize) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path).ok()?.take(length as u64).read_to_end(&mut start).ok())??;
    Some(start)
}
