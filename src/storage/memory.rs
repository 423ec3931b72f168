//! Files in memory, for tests and for a host that has no file system.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::interface::{Entry, Input, Kind, NewFile, Storage, confined};

type Files = BTreeMap<PathBuf, (Arc<[u8]>, SystemTime)>;

/// Its clones share their files. A folder exists while it has a file in it.
///
/// It reads no clock: each file that is written is dated a second after the newest.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Files>>);

impl Memory {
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
        let (kind, length) = if path == name { (Kind::File, bytes.len() as u64) } else { (Kind::Folder, 0) };
        Ok(Entry { name: name.to_owned(), kind, is_link: false, length, modified: *time })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let child = |path: &PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
        let mut names: Vec<_> = self.files().keys().filter_map(child).collect();
        names.dedup();
        names.iter().map(|name| self.entry(name)).collect()
    }

    fn open(&self, name: &Path) -> io::Result<Box<dyn Input>> {
        Ok(Box::new(Cursor::new(self.files().get(name).ok_or(ErrorKind::NotFound)?.0.clone())))
    }

    fn create(&self, name: &Path) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(MemoryFile { memory: self.clone(), name: confined(name)?.to_owned(), bytes: Vec::new() }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (to, mut files) = (confined(to)?, self.files());
        let file = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.to_owned(), file);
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
        files.insert(self.name, (self.bytes.into(), newest + Duration::from_secs(1)));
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
