//! Writing host files so that a failure leaves the old file whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// Writes `bytes` to `path`, which afterwards holds either all of them or what it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = Draft::new(path)?;
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// A file that takes its place only when it is finished. Dropped before that, it leaves nothing behind.
#[derive(Debug)]
pub(super) struct Draft {
    file: File,
    /// Where it is and where it will go. A device or a pipe is written directly, since renaming would replace it.
    rename: Option<(TempPath, PathBuf)>,
}

impl Draft {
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

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn finish(self) -> io::Result<()> {
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        self.file.sync_all()?;
        drop(self.file);
        Ok(temporary.persist(target)?)
    }
}
