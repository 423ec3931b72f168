//! Files in memory, for tests and for a host that has no file system.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::interface::{Entry, Input, Kind, NewFile, Storage, confined};

/// A folder that has been made has a name with no bytes.
type Files = BTreeMap<PathBuf, (Option<Arc<[u8]>>, SystemTime)>;

/// The limits of a copy.
const MOST_NAMES: usize = 30_000;
const MOST_MEGABYTES: u64 = 256;

/// Its clones share their files. A folder exists if it has been made, or has a file in it.
///
/// It reads no clock: each file that is written is dated a second after the newest.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Files>>);

impl Memory {
    /// All the files and folders of another storage, less its links.
    pub fn copy_of(original: &dyn Storage) -> io::Result<Self> {
        let (mut entries, mut next) = (original.list(Path::new(""))?, 0);
        while let Some(entry) = entries.get(next).filter(|_| entries.len() <= MOST_NAMES) {
            if entry.kind == Kind::Folder && !entry.is_link {
                entries.extend(original.list(&entry.name)?);
            }
            next += 1;
        }
        let bytes: u64 = entries.iter().filter(|entry| entry.is_plain_file()).map(|entry| entry.length).sum();
        if entries.len() > MOST_NAMES || bytes > MOST_MEGABYTES << 20 {
            return Err(io::Error::other(format!(
                "a copy may have {MOST_NAMES} names and {MOST_MEGABYTES} MiB at most"
            )));
        }
        let mut files = Files::new();
        for entry in entries.into_iter().filter(|entry| entry.kind != Kind::Other && !entry.is_link) {
            let bytes = entry.is_plain_file().then(|| original.read(&entry.name, entry.length)).transpose()?;
            files.insert(entry.name, (bytes.map(Arc::from), SystemTime::UNIX_EPOCH));
        }
        Ok(Self(Arc::new(files.into())))
    }

    /// Dates a file, for a host that has a clock.
    pub fn set_modified(&self, name: &Path, time: SystemTime) {
        self.files().entry(name.to_owned()).and_modify(|file| file.1 = time);
    }

    /// The names of all the files in a folder and the folders inside it, or of the one file that has this name.
    pub fn names_under(&self, name: &Path) -> Vec<PathBuf> {
        let files = self.files();
        files
            .iter()
            .filter(|(path, file)| path.starts_with(name) && file.0.is_some())
            .map(|file| file.0.clone())
            .collect()
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn path(&self, name: &Path) -> PathBuf {
        name.to_owned()
    }

    fn entry(&self, name: &Path) -> io::Result<Entry> {
        let files = self.files();
        let first = files.range(name.to_owned()..).next();
        let (path, (bytes, time)) = first.filter(|file| file.0.starts_with(name)).ok_or(ErrorKind::NotFound)?;
        let own = bytes.as_ref().filter(|_| path == name);
        let (kind, length) = own.map_or((Kind::Folder, 0), |bytes| (Kind::File, bytes.len() as u64));
        Ok(Entry { name: name.to_owned(), kind, is_link: false, is_read_only: false, length, modified: *time })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        let mut names: Vec<_> = self.files().keys().filter_map(child).collect();
        names.dedup();
        names.iter().map(|name| self.entry(name)).collect()
    }

    fn open(&self, name: &Path) -> io::Result<Box<dyn Input>> {
        Ok(Box::new(Cursor::new(self.files().get(name).and_then(|file| file.0.clone()).ok_or(ErrorKind::NotFound)?)))
    }

    fn create(&self, name: &Path) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(MemoryFile { memory: self.clone(), name: confined(name)?.to_owned(), bytes: Vec::new() }))
    }

    fn make_folder(&self, name: &Path) -> io::Result<()> {
        self.files().entry(confined(name)?.to_owned()).or_insert((None, SystemTime::UNIX_EPOCH));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (to, _, mut files) = (confined(to)?, self.entry(from)?, self.files());
        let names: Vec<_> = files.keys().filter(|name| name.starts_with(from)).cloned().collect();
        for name in names {
            let moved = to.iter().chain(name.iter().skip(from.iter().count())).collect();
            let file = files.remove(&name);
            files.extend(file.map(|file| (moved, file)));
        }
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.files().remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}

struct MemoryFile {
    memory: Memory,
    name: PathBuf,
    bytes: Vec<u8>,
}

impl NewFile for MemoryFile {
    fn finish(self: Box<Self>) -> io::Result<()> {
        let mut files = self.memory.files();
        let newest = files.values().map(|file| file.1).max().unwrap_or(SystemTime::UNIX_EPOCH);
        files.insert(self.name, (Some(self.bytes.into()), newest + Duration::from_secs(1)));
        Ok(())
    }
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
