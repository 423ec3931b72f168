//! Where a tape's bytes come from, in a form that can be read again.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::fail;
use super::text::{decode_text, lines_of};
use super::{Error, limits};

/// A host file up to this size is kept in memory, so that it plays even if it is then moved or changed.
const SMALL_FILE: u64 = 4 << 20;
/// More than any `.inf` file holds.
pub const INF_BYTES: u64 = 4096;

pub trait Input: Read + Seek {}
impl<T: Read + Seek> Input for T {}

#[derive(Clone)]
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
    Host(PathBuf),
}

impl Source {
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), inf: None, store: Store::Memory(bytes.into()) }
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        let open = || {
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("inf")) {
                let inf = read_start(path, INF_BYTES)?;
                let data = path.with_extension("");
                if !data.is_file() {
                    fail!("an .inf file only describes the data file beside it, and there is no {}", data.display());
                }
                return Self::open_data(&data, Some(inf));
            }
            let sidecar =
                ["inf", "INF"].map(|extension| sidecar_path(path, extension)).into_iter().find(|p| p.is_file());
            Self::open_data(path, sidecar.map(|sidecar| read_start(&sidecar, INF_BYTES)).transpose()?)
        };
        open().map_err(|error| error.in_file(path.display()))
    }

    fn open_data(path: &Path, inf: Option<Vec<u8>>) -> Result<Self, Error> {
        let metadata = fs::metadata(path)?;
        let store = if metadata.is_dir() {
            fail!("it is a folder, not a tape");
        } else if metadata.is_file() && metadata.len() > SMALL_FILE {
            Store::Host(std::path::absolute(path)?)
        } else {
            // A pipe or a device gives no length, and cannot be read twice.
            let bytes = read_start(path, limits::IMAGE_BYTES + 1)?;
            limits::check_size("a pipe", bytes.len() as u64, limits::IMAGE_BYTES)?;
            Store::Memory(bytes.into())
        };
        Ok(Self { name: path.to_string_lossy().into_owned(), inf, store })
    }

    /// Starts reading from the beginning. `progress` is told the share that has been read.
    pub fn input<'a>(&'a self, progress: &'a mut dyn FnMut(f32)) -> io::Result<impl Input + 'a> {
        let (input, length): (Box<dyn Input>, _) = match &self.store {
            Store::Memory(bytes) => (Box::new(Cursor::new(bytes)), bytes.len() as u64),
            Store::Host(path) => (Box::new(File::open(path)?), fs::metadata(path)?.len()),
        };
        Ok(BufReader::with_capacity(0x1_0000, Watched { input, read: 0, length, progress }))
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}

fn sidecar_path(data: &Path, extension: &str) -> PathBuf {
    let mut path = data.as_os_str().to_owned();
    path.push(".");
    path.push(extension);
    path.into()
}

/// The text of a typed file, such as a script. An error names the file.
pub fn read_text(path: &Path) -> Result<String, Error> {
    checked_text(path, &super::read_file(path)?)
}

/// Decodes the bytes that were read from `path`, and refuses a binary file.
pub fn checked_text(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let text = decode_text(bytes);
    if let Some((number, _)) = lines_of(&text).find(|(_, line)| line.contains('\0')) {
        fail!("{}:{number}: it is not a text file", path.display());
    }
    Ok(text)
}

pub fn read_start(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reports how much has been read.
struct Watched<'a> {
    input: Box<dyn Input + 'a>,
    read: u64,
    length: u64,
    progress: &'a mut dyn FnMut(f32),
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.read += count as u64;
        (self.progress)((self.read as f32 / self.length.max(1) as f32).min(1.0));
        Ok(count)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.input.seek(position)
    }
}
