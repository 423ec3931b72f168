//! A folder of the host, as a storage.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::draft::Draft;
use super::interface::{Entry, Input, Kind, NewFile, Storage, confined, folder_of};
use super::lock::Lock;

/// A folder of the host, which is made when the first file is written.
pub struct HostFolder {
    /// As the user gave it.
    shown: PathBuf,
    /// Absolute, so that a change of working directory does not move it.
    root: PathBuf,
}

impl HostFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let shown = path.into();
        Self { root: std::path::absolute(Path::new(".").join(&shown)).unwrap_or_else(|_| shown.clone()), shown }
    }

    /// The folder that a path of the user's lies in, and its name there.
    pub fn containing(path: &Path) -> (Self, &Path) {
        match path.parent().zip(path.file_name()) {
            Some((folder, name)) => (Self::new(folder), name.as_ref()),
            None => (Self::new(path), "".as_ref()),
        }
    }

    /// The whole drive that an absolute path is on, and its name there, so that what lies above it can be reached.
    pub fn of_drive(path: &Path) -> (Self, &Path) {
        let drive = path.ancestors().last().unwrap_or(path);
        (Self::new(drive), path.strip_prefix(drive).unwrap_or(path))
    }

    fn locate(&self, name: &Path) -> io::Result<PathBuf> {
        Ok(inside(&self.root, confined(name)?))
    }

    /// Refuses a name in a read-only folder. The superuser is not stopped by permissions, but their meaning is the same.
    fn check_changeable(&self, name: &Path) -> io::Result<()> {
        if fs::metadata(self.locate(folder_of(name))?)?.permissions().readonly() && cfg!(unix) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the folder is read-only"));
        }
        Ok(())
    }
}

/// A path as it is kept in a file: UTF-8, except that on Unix it may be any bytes.
pub fn path_to_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The reverse of [`path_to_bytes`].
pub fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8(bytes).unwrap_or_else(|text| String::from_utf8_lossy(text.as_bytes()).into_owned()).into()
}

/// `Path::join`, less the separator that it would add for an empty name.
fn inside(folder: &Path, name: &Path) -> PathBuf {
    if name.as_os_str().is_empty() { folder.to_owned() } else { folder.join(name) }
}

impl Storage for HostFolder {
    fn path(&self, name: &Path) -> PathBuf {
        inside(&self.shown, name)
    }

    fn entry(&self, name: &Path) -> io::Result<Entry> {
        let path = self.locate(name)?;
        let own = fs::symlink_metadata(&path)?;
        let is_link = own.is_symlink();
        let target = if is_link { fs::metadata(&path).unwrap_or(own) } else { own };
        let kind = match (target.is_file(), target.is_dir()) {
            (true, _) => Kind::File,
            (_, true) => Kind::Folder,
            _ => Kind::Other,
        };
        let modified = target.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let is_read_only = target.permissions().readonly();
        Ok(Entry { name: name.to_owned(), kind, is_link, is_read_only, length: target.len(), modified })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let mut names: Vec<_> = fs::read_dir(self.locate(folder)?)?.flatten().map(|entry| entry.file_name()).collect();
        names.sort();
        Ok(names.iter().flat_map(|name| self.entry(&folder.join(name))).collect())
    }

    fn open(&self, name: &Path) -> io::Result<Box<dyn Input>> {
        Ok(Box::new(File::open(self.locate(name)?)?))
    }

    fn create(&self, name: &Path) -> io::Result<Box<dyn NewFile>> {
        let folder_name = folder_of(name);
        let folder = self.locate(folder_name)?;
        if folder.is_file() {
            return Err(io::Error::other(format!("{} is not a folder", self.path(folder_name).display())));
        }
        fs::create_dir_all(&folder)?;
        self.check_changeable(name)?;
        Ok(Box::new(Draft::new(&self.locate(name)?)?))
    }

    fn lock(&self, folder: &Path) -> Lock {
        let made = self.locate(folder).and_then(|folder| fs::create_dir_all(&folder).map(|()| folder));
        made.map(|folder| Lock::on_folder(&folder)).unwrap_or_default()
    }

    fn make_folder(&self, name: &Path) -> io::Result<()> {
        self.check_changeable(name)?;
        fs::create_dir(self.locate(name)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_changeable(from).and(self.check_changeable(to))?;
        fs::rename(self.locate(from)?, self.locate(to)?)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.check_changeable(name)?;
        let path = self.locate(name)?;
        if fs::symlink_metadata(&path)?.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }
}
