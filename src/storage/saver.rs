//! The rules for a file that the emulated machine saves.
//!
//! The file that it replaces or deletes is kept as a backup, within limits that stop a SAVE in a loop from filling the
//! disk. And since the machine can go back in time while the storage cannot, each write is dated in the machine's
//! cycles, so that none is made twice and none loses a newer file.

use std::collections::{HashMap, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::interface::{Entry, Kind, Storage, folder_of};

/// Of the backups that a run makes of one name, it keeps the first and the 50 newest.
const MOST_BACKUPS: usize = 1 + 50;
/// The files that a run may add to its storage, backups included.
const MOST_NEW_FILES: usize = 2000;
/// An older write than these could be made twice, which would only make another backup.
const REMEMBERED_WRITES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    /// A new file.
    Afresh,
    /// A longer version of a file that is still open. If that fails, the file that it first replaced is put back.
    More,
}

/// A save that the user should be told of.
#[derive(Clone)]
pub struct Saved {
    pub path: PathBuf,
    pub backup: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Saver {
    pub storage: Arc<dyn Storage>,
    /// The machine is repeating its past, or is only a copy. Saves then seem to work, and write nothing.
    pub is_replaying: bool,
    /// The cycle of each of the latest writes, and the CRC of its name and bytes.
    writes: VecDeque<(u64, u32)>,
    /// The cycle of the write that was made last, or 0.
    pub last_write: u64,
    written: HashMap<PathBuf, Written>,
    /// The folders that this run has made, and the files whose names it no longer follows.
    others_made: usize,
}

/// What this run has done with a name.
#[derive(Clone, Default)]
struct Written {
    /// The length and the CRC of what it last wrote.
    contents: (usize, u32),
    /// It made the file, and did not only replace it.
    is_new: bool,
    /// Oldest first.
    backups: Vec<Entry>,
    /// The last backup is of the file that the present one replaced.
    has_replaced: bool,
}

impl Written {
    fn files_made(&self) -> usize {
        usize::from(self.is_new) + self.backups.len()
    }
}

impl Saver {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let (is_replaying, writes, last_write, written, others_made) = Default::default();
        Self { storage, is_replaying, writes, last_write, written, others_made }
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
        let write = (now, crc32fast::hash(&[name.as_os_str().as_encoded_bytes(), bytes].concat()));
        if self.is_replaying || self.writes.contains(&write) && self.storage.entry(name).is_ok() {
            return Ok(None);
        }
        let _lock = self.storage.lock(folder_of(name));
        let own = self.written.get(name).map(|written| written.contents);
        let longest = own.map_or(0, |(length, _)| length).max(bytes.len());
        let old = match self.storage.read(name, longest as u64 + 1) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
            old => Some(old?),
        };
        // An open file that came in a saved state, or from the past, is no continuation of what is there. Nor is one
        // whose name another run has written meanwhile.
        let is_own = own.is_some() && old.as_deref().map(length_and_crc) == own && !self.is_in_past(now);
        let saved = if writing == Writing::More && is_own {
            self.extend(name, bytes).map(|()| None)?
        } else {
            Some(self.replace(name, old.as_deref(), bytes)?)
        };
        self.written.entry(name.to_owned()).or_default().contents = length_and_crc(bytes);
        if self.writes.len() == REMEMBERED_WRITES {
            self.writes.pop_front();
        }
        self.writes.push_back(write);
        self.last_write = now;
        Ok(saved)
    }

    /// Deletes a file or a folder by making it a backup, and gives the backup's path. An empty folder needs none.
    pub fn discard(&mut self, name: &Path, now: u64) -> io::Result<Option<PathBuf>> {
        if self.is_replaying {
            return Ok(None);
        }
        let _lock = self.storage.lock(folder_of(name));
        self.last_write = now;
        if self.storage.entry(name)?.kind == Kind::Folder && self.storage.list(name)?.is_empty() {
            return self.storage.remove(name).map(|()| None);
        }
        let backup = self.storage.next_backup(name)?;
        self.storage.rename(name, &backup)?;
        let mut written = self.written.remove(name).unwrap_or_default();
        self.forget_names_in(name);
        self.add_backup(&mut written, self.storage.entry(&backup).ok());
        self.written.insert(name.to_owned(), Written { backups: written.backups, ..Written::default() });
        Ok(Some(self.storage.path(&backup)))
    }

    pub fn make_folder(&mut self, name: &Path, now: u64) -> io::Result<()> {
        if !self.is_replaying {
            self.check_room()?;
            self.storage.make_folder(name)?;
            (self.last_write, self.others_made) = (now, self.others_made + 1);
        }
        Ok(())
    }

    /// Gives a file or a folder a name that is free.
    pub fn rename(&mut self, from: &Path, to: &Path, now: u64) -> io::Result<()> {
        if !self.is_replaying {
            let _lock = self.storage.lock(folder_of(to));
            if self.storage.entry(to).is_ok() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            self.storage.rename(from, to)?;
            self.forget_names_in(from);
            self.last_write = now;
        }
        Ok(())
    }

    fn replace(&mut self, name: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<Saved> {
        let mut written = self.written.get(name).cloned().unwrap_or_default();
        let is_change = old != Some(bytes);
        written.has_replaced = is_change && old.is_some();
        if is_change {
            let adds_file = if old.is_some() { written.backups.len() < MOST_BACKUPS } else { !written.is_new };
            if adds_file {
                self.check_room()?;
            }
            // The new file comes first, so that one that cannot be written leaves no backup.
            let mut file = self.storage.create(name)?;
            file.write_all(bytes)?;
            let backup = old.map(|_| self.storage.entry(&self.storage.back_up(name)?)).transpose()?;
            file.finish().inspect_err(|_| backup.iter().for_each(|backup| self.delete(backup)))?;
            written.is_new |= old.is_none();
            self.add_backup(&mut written, backup);
        }
        let backup = written.backups.last().filter(|_| written.has_replaced).map(|last| self.storage.path(&last.name));
        self.written.insert(name.to_owned(), written);
        Ok(Saved { path: self.storage.path(name), backup })
    }

    fn extend(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(name, bytes).inspect_err(|_| {
            if let Some(written) = self.written.get_mut(name).filter(|written| written.has_replaced) {
                let put_back = written.backups.pop_if(|backup| self.storage.rename(&backup.name, name).is_ok());
                written.has_replaced = put_back.is_none();
            }
        })
    }

    fn add_backup(&self, written: &mut Written, backup: Option<Entry>) {
        written.backups.extend(backup);
        if written.backups.len() > MOST_BACKUPS {
            self.delete(&written.backups.remove(1));
        }
    }

    /// Refuses one more file if the run has made all that it may.
    fn check_room(&self) -> io::Result<()> {
        if self.others_made + self.written.values().map(Written::files_made).sum::<usize>() >= MOST_NEW_FILES {
            let cause = format!("this run has made {MOST_NEW_FILES} files, which is the limit");
            return Err(io::Error::new(ErrorKind::QuotaExceeded, cause));
        }
        Ok(())
    }

    /// What the run has made with this name, or inside it, has been moved. It still counts.
    fn forget_names_in(&mut self, moved: &Path) {
        let forgotten = self.written.extract_if(|name, _| name.starts_with(moved));
        self.others_made += forgotten.map(|(_, written)| written.files_made()).sum::<usize>();
    }

    /// Deletes a backup of this run's, unless something else has since taken its name.
    fn delete(&self, backup: &Entry) {
        if self.storage.entry(&backup.name).is_ok_and(|entry| entry == *backup) {
            self.storage.remove(&backup.name).ok();
        }
    }
}

fn length_and_crc(bytes: &[u8]) -> (usize, u32) {
    (bytes.len(), crc32fast::hash(bytes))
}
