//! A storage as a memory card: its folders and files by the names that a FAT card would give them.
//!
//! A name from the Atom is never made into a path to read. Each part is compared with what its folder lists, so none
//! leads outside. Every change goes through a [`Saver`], which keeps what is replaced or deleted.

mod names;

use std::io::{self, ErrorKind, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::interface::{Entry, Kind, Storage};
use super::saver::{Saved, Saver, Writing};

// The bits of an item's attributes.
const READ_ONLY: u8 = 0x01;
const FOLDER: u8 = 0x10;
/// The most that a FAT folder holds.
const MOST_ITEMS: usize = 65_536;

/// Why a card cannot do something. The numbers are those that the AtoMMC gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    DiskFault = 1,
    NotReady = 3,
    NotFound = 4,
    NoPath = 5,
    InvalidName = 6,
    AccessDenied = 7,
    Exists = 8,
    NotOpen = 9,
    WriteProtected = 10,
    TooManyOpen = 18,
}

/// What the user should be told.
#[derive(Clone)]
pub enum Report {
    Saved(Saved),
    Deleted { path: PathBuf, backup: PathBuf },
    Problem(String),
}

/// A file or a folder, as the card lists it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    pub attributes: u8,
    pub length: u32,
}

impl Item {
    pub fn folder(name: &str) -> Self {
        Self { name: name.into(), attributes: FOLDER, length: 0 }
    }

    fn of_entry(name: String, entry: &Entry) -> Self {
        let attributes = if entry.is_read_only { READ_ONLY } else { 0 };
        let length = entry.length.try_into().unwrap_or(u32::MAX);
        if entry.kind == Kind::Folder { Self::folder(&name) } else { Self { name, attributes, length } }
    }

    pub fn is_folder(&self) -> bool {
        self.attributes & FOLDER != 0
    }

    pub fn is_read_only(&self) -> bool {
        self.attributes & READ_ONLY != 0
    }
}

/// Where a path leads. Its folder exists, but there may be nothing of its name yet.
#[derive(Clone)]
pub struct Place {
    /// From the root, in capitals, with a `/` before each part. The root's own is empty.
    pub path: String,
    pub item: Option<Item>,
    /// Its name in the storage.
    stored: PathBuf,
}

impl Place {
    pub fn is_folder(&self) -> bool {
        self.item.as_ref().is_some_and(Item::is_folder)
    }
}

#[derive(Clone)]
pub struct CardFolder {
    pub saver: Saver,
    /// Why it may not be written, if it may not.
    pub protection: Option<&'static str>,
    pub reports: Vec<Report>,
    /// Set by all that depends on the storage, which need not give the same twice. It is for the debugger to clear.
    pub was_used: bool,
}

impl CardFolder {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { saver: Saver::new(storage), protection: None, reports: Vec::new(), was_used: false }
    }

    /// Follows a path from the root. Its parts are joined by `/` or `\`.
    pub fn find(&mut self, path: &[u8]) -> Result<Place, Failure> {
        let mut here = Place { path: String::new(), item: Some(Item::folder("")), stored: PathBuf::new() };
        let mut above = Vec::new();
        for part in path.split(|&byte| is_separator(byte)).skip(1) {
            match part {
                _ if !here.is_folder() => return Err(Failure::NoPath),
                b"." => {}
                b".." => here = above.pop().ok_or(Failure::NoPath)?,
                _ => {
                    let inside = self.find_in(&here, &names::parse(part).ok_or(Failure::InvalidName)?)?;
                    above.push(std::mem::replace(&mut here, inside));
                }
            }
        }
        Ok(here)
    }

    fn find_in(&mut self, folder: &Place, name: &str) -> Result<Place, Failure> {
        let found = self.entries(folder)?.into_iter().find(|(each, _)| each == name);
        let stored = found.as_ref().map_or_else(|| folder.stored.join(name), |(_, entry)| entry.name.clone());
        let item = found.map(|(name, entry)| Item::of_entry(name, &entry));
        Ok(Place { path: format!("{}/{name}", folder.path), item, stored })
    }

    pub fn list(&mut self, folder: &Place) -> Result<Vec<Item>, Failure> {
        let entries = self.entries(folder)?.into_iter().take(MOST_ITEMS);
        let mut items: Vec<_> = entries.map(|(name, entry)| Item::of_entry(name, &entry)).collect();
        items.sort_by(|first, second| first.name.cmp(&second.name));
        Ok(items)
    }

    fn entries(&mut self, folder: &Place) -> Result<Vec<(String, Entry)>, Failure> {
        let entries = self.attempt("read", folder, |saver| saver.storage.list(&folder.stored));
        entries.map(names::for_entries).map_err(|fault| if folder.path.is_empty() { Failure::NotReady } else { fault })
    }

    /// As many of these bytes of a file as it has.
    pub fn read(&mut self, file: &Place, start: u32, count: u32) -> Result<Vec<u8>, Failure> {
        self.attempt("read", file, |saver| {
            let (mut input, mut bytes) = (saver.storage.open(&file.stored)?, Vec::new());
            input.seek(SeekFrom::Start(start.into()))?;
            input.take(count.into()).read_to_end(&mut bytes).map(|_| bytes)
        })
    }

    /// Refuses a place that may not be changed, or given something new.
    pub fn check_writable(&mut self, place: &Place) -> Result<(), Failure> {
        if let Some(cause) = self.protection {
            self.reports.push(Report::Problem(format!("{}: {cause}", self.shown(Path::new("")).display())));
            return Err(Failure::WriteProtected);
        }
        match &place.item {
            Some(item) if item.is_read_only() => Err(Failure::AccessDenied),
            None if !names::suits_any_host(last_part(&place.path)) => Err(Failure::InvalidName),
            // Something that the card does not show has the name, such as a link.
            None if self.saver.storage.entry(&place.stored).is_ok() => Err(Failure::AccessDenied),
            _ => Ok(()),
        }
    }

    /// `now` is the machine's cycle, here and below.
    pub fn save(&mut self, file: &Place, bytes: &[u8], now: u64, writing: Writing) -> Result<(), Failure> {
        if file.is_folder() {
            return Err(Failure::AccessDenied);
        }
        self.check_writable(file)?;
        let saved = self.attempt("save", file, |saver| saver.save(&file.stored, bytes, now, writing))?;
        self.reports.extend(saved.map(Report::Saved));
        Ok(())
    }

    pub fn make_folder(&mut self, place: &Place, now: u64) -> Result<(), Failure> {
        self.check_free(place)?;
        self.attempt("make", place, |saver| saver.make_folder(&place.stored, now))
    }

    /// Deletes a file, or a folder that shows nothing.
    pub fn delete(&mut self, place: &Place, now: u64) -> Result<(), Failure> {
        place.item.as_ref().ok_or(Failure::NotFound)?;
        self.check_writable(place)?;
        if place.path.is_empty() || place.is_folder() && !self.entries(place)?.is_empty() {
            return Err(Failure::AccessDenied);
        }
        let backup = self.attempt("delete", place, |saver| saver.discard(&place.stored, now))?;
        let path = self.shown(&place.stored);
        self.reports.extend(backup.map(|backup| Report::Deleted { path, backup }));
        Ok(())
    }

    pub fn rename(&mut self, from: &Place, to: &Place, now: u64) -> Result<(), Failure> {
        from.item.as_ref().ok_or(Failure::NotFound)?;
        self.check_free(to)?;
        if to.stored.starts_with(&from.stored) {
            return Err(Failure::AccessDenied);
        }
        self.attempt("rename", from, |saver| saver.rename(&from.stored, &to.stored, now))
    }

    pub fn check_free(&mut self, place: &Place) -> Result<(), Failure> {
        if place.item.is_some() { Err(Failure::Exists) } else { self.check_writable(place) }
    }

    /// Uses the storage. The Atom can be given only a number for a failure, so the user is told its cause.
    fn attempt<T>(
        &mut self,
        verb: &str,
        place: &Place,
        work: impl FnOnce(&mut Saver) -> io::Result<T>,
    ) -> Result<T, Failure> {
        self.was_used = true;
        work(&mut self.saver).map_err(|cause| {
            let problem = format!("cannot {verb} {}: {cause}", self.shown(&place.stored).display());
            self.reports.push(Report::Problem(problem));
            match cause.kind() {
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem if verb != "read" => {
                    Failure::WriteProtected
                }
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Failure::AccessDenied,
                _ => Failure::DiskFault,
            }
        })
    }

    fn shown(&self, name: &Path) -> PathBuf {
        self.saver.storage.path(name)
    }
}

pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b'/' | b'\\')
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
