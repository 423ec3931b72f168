//! From a name on the command line to a program that is running.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use atom::emulator::Emulator;
use atom::media::Tape;

use crate::built_in::{self, BuiltIn};
use crate::progress;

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
        let built_in = name.and_then(built_in::find);
        let tape =
            match built_in {
                Some(built_in) => Tape::from_bytes(built_in.name, built_in.image)?,
                None => progress::with_bar("Reading", |progress| Tape::open_with_progress(path, progress)).map_err(
                    |error| match name.filter(|_| !path.exists()).and_then(built_in::nearest) {
                        Some(near) => {
                            anyhow!("{error}; did you mean {}.atm? `atom list` shows the built-in tapes", near.name)
                        }
                        None => error.into(),
                    },
                )?,
            };
        Ok(Self { tape, path: path.to_owned(), built_in })
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.tape.warnings().iter().map(|warning| format!("{}: warning: {warning}", self.path.display()))
    }

    /// Puts the tape in and starts a file of it: the first, or the one with this name or number.
    pub fn start(self, atom: &mut Emulator, file: Option<&str>, run: bool) -> Result<()> {
        let index = match file {
            Some(choice) => Some(self.tape.find(choice).with_context(|| self.path.display().to_string())?),
            None => self.tape.first_program(),
        };
        let folder = self.path.parent().map(|folder| Path::new(".").join(folder));
        atom.insert_tape(self.tape, folder.as_deref().filter(|_| self.built_in.is_none()));
        match index {
            Some(index) if run => atom.run_file(index)?,
            Some(index) => atom.load_file(index)?,
            None => {}
        }
        Ok(())
    }
}
