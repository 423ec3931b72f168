//! The rules for a file that the emulated machine changes in place, such as a disc image.
//!
//! It is replaced whole, and its original is kept once as a backup. It gets another only if it would lose something that
//! the machine has never seen: a change made by another program, or by the machine before it went back in time.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::host::HostFolder;
use super::interface::{Kind, Storage, folder_of};
use super::saver::Saved;

#[derive(Clone)]
pub struct ImageFile {
    storage: Arc<dyn Storage>,
    name: PathBuf,
}

impl ImageFile {
    pub fn new(storage: Arc<dyn Storage>, name: &Path) -> Self {
        Self { storage, name: name.to_owned() }
    }

    /// Its path is made absolute, since a saved state may be loaded from any working directory.
    pub fn on_host(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let (folder, name) = HostFolder::containing(&path);
        Self::new(Arc::new(folder), name)
    }

    pub fn path(&self) -> PathBuf {
        self.storage.path(&self.name)
    }

    /// Says why it could not be replaced, without changing it.
    pub fn check_writable(&self) -> io::Result<()> {
        self.check_is_file()?;
        self.storage.create(&self.name).map(drop)
    }

    /// Whether it has just these bytes.
    pub fn holds(&self, bytes: &[u8]) -> io::Result<bool> {
        self.check_is_file()?;
        Ok(self.storage.read(&self.name, bytes.len() as u64 + 1)? == bytes)
    }

    /// Writes `new`, which the machine has made out of `old`. Gives `None` if the file has it already.
    pub fn rewrite(&self, old: &[u8], new: &[u8]) -> io::Result<Option<Saved>> {
        let _lock = self.storage.lock(folder_of(&self.name));
        let needs_backup = match self.holds(new) {
            Ok(true) => return Ok(None),
            Ok(false) => self.storage.highest_backup(&self.name)?.is_none() || !self.holds(old)?,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(error),
        };
        // The new file comes first, so that one that cannot be written leaves no backup.
        let mut file = self.storage.create(&self.name)?;
        file.write_all(new)?;
        let backup = needs_backup.then(|| self.storage.back_up(&self.name)).transpose()?;
        file.finish()?;
        Ok(Some(Saved { path: self.path(), backup: backup.map(|backup| self.storage.path(&backup)) }))
    }

    fn check_is_file(&self) -> io::Result<()> {
        let is_file = self.storage.entry(&self.name)?.kind == Kind::File;
        if is_file { Ok(()) } else { Err(io::Error::other("it is not an ordinary file")) }
    }
}
