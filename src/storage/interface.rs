//! The trait for a place that keeps files.

use std::io::{self, Read, Seek, Write};
use std::panic::RefUnwindSafe;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use super::lock::Lock;

/// A place that keeps files.
///
/// A name is a relative path, and the empty one is the place itself. A name that could lead outside is refused.
pub trait Storage: Send + Sync + RefUnwindSafe {
    /// Where a name leads, as the user is told.
    fn path(&self, name: &Path) -> PathBuf;

    fn entry(&self, name: &Path) -> io::Result<Entry>;

    /// What is directly inside a folder, in order of name.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    fn open(&self, name: &Path) -> io::Result<Box<dyn Input>>;

    /// Starts a file that will take the place of any with this name, and makes its folders.
    fn create(&self, name: &Path) -> io::Result<Box<dyn NewFile>>;

    /// Makes an empty folder, inside one that is there.
    fn make_folder(&self, name: &Path) -> io::Result<()>;

    /// Gives a file or a folder another name, in place of any file that has it.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file, or an empty folder.
    fn remove(&self, name: &Path) -> io::Result<()>;

    /// A file's bytes, or the first `limit` of them.
    fn read(&self, name: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(name)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file, which afterwards holds either all of `bytes` or what it held before.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.create(name)?;
        file.write_all(bytes)?;
        file.finish()
    }

    /// To be held from looking at what a folder has until the new file is in its place, so that another run cannot
    /// come between. Hold one at a time. A storage that no other run shares need do nothing.
    fn lock(&self, _folder: &Path) -> Lock {
        Lock::default()
    }

    /// The highest number among a file's backups, if it has any.
    fn highest_backup(&self, name: &Path) -> io::Result<Option<u32>> {
        let entries = self.list(folder_of(name))?;
        let backups = entries.iter().filter_map(|entry| split_backup(&entry.name));
        Ok(backups.filter(|(original, _)| original == name).map(|(_, number)| number).max())
    }

    /// The name for the next backup of a file: `NAME.1.bak`, or the number after its highest.
    fn next_backup(&self, name: &Path) -> io::Result<PathBuf> {
        let highest = self.highest_backup(name)?.unwrap_or(0);
        let numbered = |number: u64| {
            let mut backup = name.as_os_str().to_owned();
            backup.push(format!(".{number}.bak"));
            PathBuf::from(backup)
        };
        // On some hosts a name is also taken by one that differs in case.
        let mut names = (u64::from(highest) + 1..u64::MAX).map(numbered);
        Ok(names.find(|name| self.entry(name).is_err()).expect("no folder has so many files"))
    }

    /// Copies a file to its next backup, and returns the copy's name.
    ///
    /// The caller should hold the folder's [`lock`](Self::lock) until it has replaced the file.
    fn back_up(&self, name: &Path) -> io::Result<PathBuf> {
        let free = self.next_backup(name)?;
        let mut backup = self.create(&free)?;
        io::copy(&mut self.open(name)?, &mut backup)?;
        backup.finish().map(|()| free)
    }
}

/// A file that is open for reading.
pub trait Input: Read + Seek + Send {}
impl<T: Read + Seek + Send> Input for T {}

/// A file that takes its place only when it is finished. Dropped before that, it leaves nothing behind.
pub trait NewFile: Write + Send {
    fn finish(self: Box<Self>) -> io::Result<()>;
}

/// What has a name. For a symbolic link, the kind, length and time are those of what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The whole name, with its folders.
    pub name: PathBuf,
    pub kind: Kind,
    pub is_link: bool,
    pub is_read_only: bool,
    pub length: u64,
    pub modified: SystemTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A pipe, a device, or a link that leads nowhere.
    Other,
}

impl Entry {
    /// Whether it is a file, and not a link to one that may lie elsewhere.
    pub fn is_plain_file(&self) -> bool {
        self.kind == Kind::File && !self.is_link
    }
}

/// The folder that a name is directly inside.
pub(super) fn folder_of(name: &Path) -> &Path {
    name.parent().unwrap_or(name)
}

/// If a name is that of a backup, the name of its original and its number.
pub(crate) fn split_backup(name: &Path) -> Option<(PathBuf, u32)> {
    let numbered = name.extension().filter(|&ending| ending == "bak").map(|_| name.with_extension(""))?;
    Some((numbered.with_extension(""), numbered.extension()?.to_str()?.parse().ok()?))
}

/// Whether Windows would take a file with this name, and any extension, for a device.
pub fn is_windows_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let is_port = matches!(name.as_bytes(), [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']);
    is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&name.as_str())
}

/// Refuses a name that is absolute or has `..` in it.
pub(super) fn confined(name: &Path) -> io::Result<&Path> {
    if name.components().all(|part| matches!(part, Component::Normal(_))) {
        Ok(name)
    } else {
        Err(io::Error::new(io::ErrorKind::InvalidInput, "the name leads outside the folder"))
    }
}
