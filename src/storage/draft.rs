//! Writes a host file so that a failure leaves the old one whole, and clears away what killed runs have left.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::interface::NewFile;
use super::lock::{Attempt, try_lock};

/// A temporary file's name is this, and so many random letters and digits.
const PREFIX: &str = ".atom-";
const RANDOM_CHARACTERS: usize = 6;
/// A temporary file that has been written more recently may be in use, even if it is not locked.
const STALE_AFTER: Duration = Duration::from_secs(60);

/// Writes `bytes` to a path of the user's, which afterwards holds either all of them or what it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.write_all(bytes)?;
    draft.finish()
}

/// A [`NewFile`] on the host: a temporary file beside its target, which is renamed when it is finished.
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
        clear_litter(folder);
        let (file, temporary) = create_temporary(folder)?.into_parts();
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

impl NewFile for Draft {
    fn finish(self: Box<Self>) -> io::Result<()> {
        Self::finish(*self)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// The file is locked for as long as it is open, which tells it from the litter of a run that was killed.
fn create_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    // `tempfile` answers this error by trying another name, so each one made will be known as litter if it is left.
    let create = |path: &Path| {
        if is_temporary(path) { File::create_new(path) } else { Err(io::ErrorKind::AlreadyExists.into()) }
    };
    let temporary = tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_CHARACTERS).make_in(folder, create)?;
    try_lock(temporary.as_file());
    Ok(temporary)
}

/// A name in small letters, such as `.atom-config`, could be one of the user's own.
fn is_temporary(path: &Path) -> bool {
    let random = path.file_name().and_then(|name| name.as_encoded_bytes().strip_prefix(PREFIX.as_bytes()));
    random.is_some_and(|random| {
        let is_word = random.iter().all(u8::is_ascii_lowercase);
        random.len() == RANDOM_CHARACTERS && random.iter().all(u8::is_ascii_alphanumeric) && !is_word
    })
}

/// Deletes the temporary files that no run is writing, the first time that this process writes in a folder.
fn clear_litter(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        return;
    }
    let is_stale = |path: &Path| {
        let age = path.symlink_metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?.elapsed().ok()?;
        Some(age > STALE_AFTER && try_lock(&File::open(path).ok()?) == Attempt::Locked)
    };
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if is_temporary(&path) && is_stale(&path) == Some(true) {
            fs::remove_file(path).ok();
        }
    }
}
