//! The rules for a file that the emulated machine saves.
//!
//! The file that it replaces is kept as a backup. And since the machine can go back in time while the storage cannot,
//! each write is dated in the machine's cycles, so that none is made twice and none loses a newer file.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::interface::Storage;

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    /// A new file.
    Afresh,
    /// A longer version of a file that is still open. If that fails, the file that it first replaced is put back.
    More,
}

/// A save that the user should be told of.
pub struct Saved {
    pub path: PathBuf,
    pub backup: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Saver {
    pub storage: Arc<dyn Storage>,
    /// The machine is repeating its past, or is only a copy. Saves then seem to work, and write nothing.
    pub is_replaying: bool,
    /// The cycle and the CRC of each write.
    writes: HashSet<(u64, u32)>,
    /// The cycle of the write that was made last, or 0.
    pub last_write: u64,
    /// Each name that has been written, and the backup of what it replaced.
    backups: HashMap<PathBuf, Option<Backup>>,
}

#[derive(Clone)]
struct Backup {
    name: PathBuf,
    number: u32,
}

impl Saver {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, is_replaying: false, writes: HashSet::new(), last_write: 0, backups: HashMap::new() }
    }

    /// Whether the machine has gone back, so that the storage may have newer versions of the files it has open.
    pub fn is_in_past(&self, now: u64) -> bool {
        self.is_replaying || now < self.last_write
    }

    /// The machine has been replaced by another, whose cycles cannot be compared with the old one's.
    pub fn change_machine(&mut self) {
        self.last_write = 0;
    }

    /// Gives `None` for a repeat, and for a write that only adds to a file.
    pub fn save(&mut self, name: &Path, bytes: &[u8], now: u64, writing: Writing) -> io::Result<Option<Saved>> {
        let write = (now, crc32fast::hash(bytes));
        if self.is_replaying || self.writes.contains(&write) && self.storage.entry(name).is_ok() {
            return Ok(None);
        }
        // An open file that came in a saved state, or from the past, is no continuation of what is there.
        let saved = if writing == Writing::More && self.backups.contains_key(name) && !self.is_in_past(now) {
            self.extend(name, bytes).map(|()| None)?
        } else {
            Some(self.replace(name, bytes)?)
        };
        self.writes.insert(write);
        self.last_write = now;
        Ok(saved)
    }

    fn replace(&mut self, name: &Path, bytes: &[u8]) -> io::Result<Saved> {
        let old = match self.storage.read(name, bytes.len() as u64 + 1) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
            old => Some(old?),
        };
        let mut backup = None;
        if old.as_deref() != Some(bytes) {
            // The new file comes first, so that one that cannot be written leaves no backup.
            let mut file = self.storage.create(name)?;
            file.write_all(bytes)?;
            if old.is_some() {
                let mut number = self.backups.get(name).and_then(Option::as_ref).map_or(1, |last| last.number);
                backup = Some(Backup { name: self.storage.back_up(name, &mut number)?, number });
            }
            file.finish()?;
        }
        self.backups.insert(name.to_owned(), backup.clone());
        Ok(Saved { path: self.storage.path(name), backup: backup.map(|backup| self.storage.path(&backup.name)) })
    }

    fn extend(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(name, bytes).inspect_err(|_| {
            if let Some(Some(backup)) = self.backups.get(name)
                && self.storage.rename(&backup.name, name).is_ok()
            {
                self.backups.remove(name);
            }
        })
    }
}
