//! The files in a folder and the folders under it, by the names that an Atom would give them.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};

use crate::storage::{Entry, Kind, Storage};

/// The search of a vast folder, such as a home, stops after this many names.
pub const MAX_NAMES: usize = 30_000;

/// The files of one folder by their names in capitals, less any `.atm`.
pub type Files = BTreeMap<String, Entry>;

pub struct Tree {
    pub folders: BTreeMap<PathBuf, Files>,
    pub is_complete: bool,
}

impl Tree {
    /// Walks breadth first, down to `depth` folders below the root. Hidden and empty files are left out, and links to
    /// folders are not followed, since they can loop.
    pub fn walk(storage: &dyn Storage, root: &Path, depth: usize) -> Self {
        let (mut folders, mut queue, mut names) = (BTreeMap::new(), VecDeque::from([(root.to_owned(), 0)]), 0);
        while let Some((folder, level)) = queue.pop_front() {
            for entry in storage.list(&folder).into_iter().flatten() {
                names += 1;
                if names > MAX_NAMES {
                    return Self { folders, is_complete: false };
                }
                let name = file_name(&entry.name).to_uppercase();
                match entry.kind {
                    _ if name.starts_with('.') => {}
                    Kind::Folder if !entry.is_link && level < depth => queue.push_back((entry.name, level + 1)),
                    Kind::File if entry.length > 0 => {
                        let files: &mut Files = folders.entry(folder.clone()).or_default();
                        let mut key = name.trim_end_matches(".ATM").to_owned();
                        // A second file with the same Atom name is kept too, under a key that no title asks for.
                        while files.contains_key(&key) {
                            key.push(' ');
                        }
                        files.insert(key, entry);
                    }
                    _ => {}
                }
            }
        }
        Self { folders, is_complete: true }
    }

    pub fn whole(storage: &dyn Storage, root: &Path) -> Self {
        Self::walk(storage, root, usize::MAX)
    }

    pub fn files(&self) -> impl Iterator<Item = &Entry> {
        self.folders.values().flat_map(Files::values)
    }
}

/// The last part of a path, or all of it if it is a root.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
