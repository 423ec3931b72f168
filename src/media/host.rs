//! Reading host files, and writing them so that a failure leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::source::read_start;
use super::{Error, limits};

/// Writes `bytes` to `path`, which afterwards holds either all of them or what it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = Draft::new(path)?;
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// Where a file that has been replaced is kept: `NAME.1.bak` is the oldest.
pub fn backup_path(path: &Path, number: u32) -> PathBuf {
    let mut backup = path.as_os_str().to_owned();
    backup.push(format!(".{number}.bak"));
    backup.into()
}

/// The first number from `lowest` that no backup of the file has.
pub fn free_backup_number(path: &Path, lowest: u32) -> u32 {
    (lowest..u32::MAX).find(|&number| fs::symlink_metadata(backup_path(path, number)).is_err()).unwrap_or(u32::MAX)
}

/// Reads a whole host file that is not a tape, with the same limit on its size.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || {
        let bytes = read_start(path, limits::IMAGE_BYTES + 1)?;
        limits::check_size("a file", bytes.len() as u64, limits::IMAGE_BYTES).map(|()| bytes)
    };
    read().map_err(|error| error.in_file(path.display()))
}

/// A file that takes its place only when it is finished. Dropped before that, it leaves nothing behind.
#[derive(Debug)]
pub struct Draft {
    file: File,
    /// Where it is and where it will go. A device or a pipe is written directly, since renaming would replace it.
    rename: Option<(TempPath, PathBuf)>,
}

impl Draft {
    /// Starts an empty file that will take the place of `path`.
    pub fn new(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if !old.is_file() => return Ok(Self { file: File::create(path)?, rename: None }),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            _ => {}
        }
        // Follows a symbolic link, so that it is the file that is replaced and not the link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let (file, temporary) =
            tempfile::Builder::new().prefix(".atom-").make_in(folder, |path| File::create_new(path))?.into_parts();
        if let Some(old) = old {
            // Some file systems have no permissions to copy.
            let _ = file.set_permissions(old.permissions());
        }
        Ok(Self { file, rename: Some((temporary, target)) })
    }

    /// The file to write to.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Puts the file in its place.
    pub fn finish(self) -> io::Result<()> {
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        self.file.sync_all()?;
        drop(self.file);
        Ok(temporary.persist(target)?)
    }
}
