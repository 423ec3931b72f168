//! The user's data folder: its layout, and how its files are named. The storage behind it is the front end's choice.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::program::Program;
use crate::emulator::Emulator;
use crate::media::internal::{STATE_EXTENSION, read_limited};
use crate::storage::{Kind, Storage};

pub const CAPTURES: &str = "captures";
pub const DISCS: &str = "discs";
pub const PRINTOUTS: &str = "printouts";
pub const SESSIONS: &str = "sessions";
pub const STATES: &str = "states";

/// A `file` is a name inside it, such as `sessions/basic-001.atomstate`.
#[derive(Clone)]
pub struct DataFolder(pub Arc<dyn Storage>);

impl DataFolder {
    /// Where the file is, as the user should be told.
    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path(file.as_ref())
    }

    /// When the file was written, if it exists.
    pub fn modified(&self, file: &Path) -> Option<SystemTime> {
        self.0.entry(file).ok().map(|entry| entry.modified)
    }

    pub fn read(&self, file: &Path) -> Result<Vec<u8>> {
        read_limited(&*self.0, file).with_context(|| self.path(file).display().to_string())
    }

    pub fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        self.0.write(file, bytes).with_context(|| format!("cannot write {}", self.path(file).display()))
    }

    pub fn load_state(&self, file: &Path, atom: &mut Emulator) -> Result<()> {
        atom.load_own_state(&self.read(file)?).with_context(|| self.path(file).display().to_string())
    }

    /// The machine that a state holds, for a look at its picture or its program.
    pub fn machine_in(&self, file: &Path) -> Option<Emulator> {
        let mut atom = Emulator::default();
        self.load_state(file, &mut atom).ok().map(|()| atom)
    }

    /// Without pipes, which would make a reader wait for ever.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = PathBuf> {
        self.0
            .list(Path::new(folder))
            .into_iter()
            .flatten()
            .filter(|entry| entry.kind != Kind::Other)
            .map(|entry| entry.name)
    }

    /// Writes `folder/name-001.extension`, numbered after every file of that name, and returns the file.
    ///
    /// No other window can then take that number, so a file that is yet to be made can be reserved with no bytes.
    pub fn write_numbered(&self, folder: &str, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let _lock = self.0.lock(folder.as_ref());
        let number = |file: PathBuf| split_number(&file).filter(|split| split.0 == name).map(|split| split.1);
        let next = self.files_in(folder).filter_map(number).max().map_or(1, |last| u64::from(last) + 1);
        let file = Path::new(folder).join(format!("{name}-{next:03}.{extension}"));
        self.write(&file, bytes).map(|()| file)
    }
}

/// The name and the number of a numbered file.
pub fn split_number(file: &Path) -> Option<(&str, u32)> {
    let (name, number) = file.file_stem()?.to_str()?.rsplit_once('-')?;
    Some((name, number.parse().ok()?))
}

/// One of a program's slots for saved states, counted from 0. It is shown counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(pub usize);

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn file(self, program: &Program) -> PathBuf {
        Path::new(STATES).join(&program.name).join(format!("slot-{}.{STATE_EXTENSION}", self.number()))
    }
}
