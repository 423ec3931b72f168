//! The storage of a machine that should have had a folder, and has none.

use std::io::{Error, Result};
use std::path::{Path, PathBuf};

use super::interface::{Entry, Input, NewFile, Storage};

/// Every call fails with this cause, so that a save is refused aloud.
pub struct Nowhere(pub &'static str);

impl Storage for Nowhere {
    fn path(&self, name: &Path) -> PathBuf {
        name.to_owned()
    }

    fn entry(&self, _: &Path) -> Result<Entry> {
        Err(Error::other(self.0))
    }

    fn list(&self, _: &Path) -> Result<Vec<Entry>> {
        Err(Error::other(self.0))
    }

    fn open(&self, _: &Path) -> Result<Box<dyn Input>> {
        Err(Error::other(self.0))
    }

    fn create(&self, _: &Path) -> Result<Box<dyn NewFile>> {
        Err(Error::other(self.0))
    }

    fn make_folder(&self, _: &Path) -> Result<()> {
        Err(Error::other(self.0))
    }

    fn rename(&self, _: &Path, _: &Path) -> Result<()> {
        Err(Error::other(self.0))
    }

    fn remove(&self, _: &Path) -> Result<()> {
        Err(Error::other(self.0))
    }
}
