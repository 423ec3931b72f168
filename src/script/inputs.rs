//! Finds the files that a script names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::debug::engine::DebugInfo;
use crate::debug::read_debug_info;
use crate::machine::addresses::SYSTEM_SOCKETS;

/// A folder with a second set of ROMs, or a second build of a program, to run the same scripts on.
pub struct OtherSet {
    pub folder: PathBuf,
    /// Whether it has what `--rom-dir` takes.
    pub has_firmware: bool,
}

impl OtherSet {
    /// Its file of the same name, if it has one, and otherwise the file itself.
    pub fn file(&self, path: &Path) -> PathBuf {
        let twin = path.file_name().map(|name| self.folder.join(name));
        let is_another = |twin: &PathBuf| twin.is_file() && twin.canonicalize().ok() != path.canonicalize().ok();
        twin.filter(is_another).unwrap_or_else(|| path.to_owned())
    }

    /// The same for the ROM of a socket. There is none if the set's own firmware fills that socket.
    pub fn rom(&self, socket: u16, path: &Path) -> Option<PathBuf> {
        let is_filled = self.has_firmware && SYSTEM_SOCKETS.contains(&socket);
        (!is_filled).then(|| self.file(path))
    }
}

pub struct Inputs<'a> {
    /// The script's.
    pub folder: &'a Path,
    other_set: Option<&'a OtherSet>,
    /// Each file is read once, however many cases name it.
    labels: HashMap<PathBuf, Arc<DebugInfo>>,
    /// The programs, ROMs and files of labels that have been named, with the source that those name.
    pub named: Vec<PathBuf>,
}

impl<'a> Inputs<'a> {
    pub fn new(script: &'a Path, other_set: Option<&'a OtherSet>) -> Self {
        let folder = script.parent().unwrap_or(Path::new(""));
        Self { folder, other_set, labels: HashMap::new(), named: Vec::new() }
    }

    pub fn program(&mut self, path: PathBuf) -> PathBuf {
        let path = self.other_set.map(|set| set.file(&path)).unwrap_or(path);
        self.named.push(path.clone());
        path
    }

    pub fn rom(&mut self, socket: u16, name: &str) -> Option<PathBuf> {
        let path = self.folder.join(name);
        let path = self.other_set.map_or_else(|| Some(path.clone()), |set| set.rom(socket, &path));
        self.named.extend(path.clone());
        path
    }

    pub fn labels(&mut self, path: PathBuf) -> Result<Arc<DebugInfo>, String> {
        let path = self.program(path);
        if let Some(info) = self.labels.get(&path) {
            return Ok(info.clone());
        }
        let info = read_debug_info(&path).map_err(|error| error.to_string())?;
        self.named.extend(info.source.files().iter().map(|file| file.path.clone()));
        Ok(self.labels.entry(path).or_insert(info.into()).clone())
    }

    /// A recorded test names its program by a full path. If nothing is there now, the two may have been moved together.
    pub fn moved_file(&self, path: &Path) -> Option<PathBuf> {
        let name = path.file_name().filter(|_| path.is_absolute() && !path.exists())?;
        [self.folder.join(name), self.folder.join("..").join(name)].into_iter().find(|near| near.is_file())
    }
}
