//! Reading files: a tape's bytes in a form that can be read again, and other files whole.

use std::ffi::OsStr;
use std::io::{self, BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::fail;
use super::text::{decode_text, lines_of};
use super::{Error, limits};
use crate::storage::{HostFolder, Input, Kind, Storage};

/// A host file up to this size is kept in memory, so that it plays even if it is then moved or changed.
const SMALL_FILE: u64 = 4 << 20;
/// More than any `.inf` file holds.
pub const INF_BYTES: u64 = 4096;

#[derive(Clone, derive_more::Debug)]
#[debug("Source {{ name: {name:?}, .. }}")]
pub struct Source {
    /// As the user gave it.
    pub name: String,
    /// The `.inf` file beside it.
    pub inf: Option<Vec<u8>>,
    store: Store,
}

#[derive(Clone)]
enum Store {
    Memory(Arc<[u8]>),
    Stored { storage: Arc<dyn Storage>, name: PathBuf, length: u64 },
}

impl Source {
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), inf: None, store: Store::Memory(bytes.into()) }
    }

    pub fn open(storage: &Arc<dyn Storage>, name: &Path) -> Result<Self, Error> {
        let is_file = |name: &PathBuf| storage.entry(name).is_ok_and(|entry| entry.kind == Kind::File);
        let open = || {
            if let Some(data) = data_beside(name) {
                let inf = storage.read(name, INF_BYTES)?;
                if !is_file(&data) {
                    let data = storage.path(&data);
                    fail!("an .inf file only describes the data file beside it, and there is no {}", data.display());
                }
                return Self::open_data(storage, &data, Some(inf));
            }
            let sidecar = sidecars(name).into_iter().find(is_file);
            Self::open_data(storage, name, sidecar.map(|sidecar| storage.read(&sidecar, INF_BYTES)).transpose()?)
        };
        open().map_err(|error| error.in_file(storage.path(name).display()))
    }

    fn open_data(storage: &Arc<dyn Storage>, name: &Path, inf: Option<Vec<u8>>) -> Result<Self, Error> {
        let entry = storage.entry(name)?;
        let store = if entry.kind == Kind::Folder {
            fail!("it is a folder, not a tape");
        } else if entry.kind == Kind::File && entry.length > SMALL_FILE {
            Store::Stored { storage: storage.clone(), name: entry.name, length: entry.length }
        } else {
            // A pipe or a device gives no length, and cannot be read twice.
            let bytes = storage.read(name, limits::IMAGE_BYTES + 1)?;
            limits::check_size("a pipe", bytes.len() as u64, limits::IMAGE_BYTES)?;
            Store::Memory(bytes.into())
        };
        Ok(Self { name: storage.path(name).to_string_lossy().into_owned(), inf, store })
    }

    /// Starts reading from the beginning, and gives the length.
    pub fn input(&self) -> io::Result<(Box<dyn Input>, u64)> {
        Ok(match &self.store {
            Store::Memory(bytes) => (Box::new(Cursor::new(bytes.clone())), bytes.len() as u64),
            Store::Stored { storage, name, length } => (Box::new(BufReader::new(storage.open(name)?)), *length),
        })
    }
}

/// Every host file that opening this tape may read, whether or not it exists.
pub fn files_of_tape(path: &Path) -> Vec<PathBuf> {
    let others = data_beside(path).map_or_else(|| sidecars(path).into(), |data| vec![data]);
    [vec![path.to_owned()], others].concat()
}

/// The data that this file describes, if it is an `.inf`.
fn data_beside(name: &Path) -> Option<PathBuf> {
    name.extension().filter(|extension| extension.eq_ignore_ascii_case("inf")).map(|_| name.with_extension(""))
}

/// The names that a file's `.inf` may have.
fn sidecars(name: &Path) -> [PathBuf; 2] {
    ["inf", "INF"].map(|extension| [name.as_os_str(), extension.as_ref()].join(OsStr::new(".")).into())
}

/// The text of a typed file, such as a script. An error names the file.
pub fn read_text(path: &Path) -> Result<String, Error> {
    checked_text(path, &read_file(path)?)
}

/// Decodes the bytes that were read from `path`, and refuses a binary file.
pub fn checked_text(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = decode_text(bytes);
    if let Some((number, _)) = lines_of(&text).find(|(_, line)| line.contains('\0')) {
        fail!("{}:{number}: it is not a text file", path.display());
    }
    Ok(text)
}

/// Reads a whole host file that is not a tape, with the same limit on its size.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let (folder, name) = HostFolder::containing(path);
    read_limited(&folder, name).map_err(|error| error.in_file(path.display()))
}

/// The same from any storage. The error does not name the file.
pub fn read_limited(storage: &dyn Storage, name: &Path) -> Result<Vec<u8>, Error> {
    let bytes = storage.read(name, limits::IMAGE_BYTES + 1)?;
    limits::check_size("a file", bytes.len() as u64, limits::IMAGE_BYTES).map(|()| bytes)
}
