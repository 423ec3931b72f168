//! The files and folders that were opened lately: a text file of paths, the newest first.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::folders::{self, Folders};

const MOST: usize = 12;

/// Those that are still there.
pub fn list(folders: &Folders) -> Vec<PathBuf> {
    all(folders).into_iter().filter(|path| path.exists()).collect()
}

pub fn add(folders: &Folders, path: &Path) -> Result<()> {
    let fits_a_line = |path: &PathBuf| path.to_str().is_some_and(|path| !path.contains(['\n', '\r']));
    let Some(path) = std::path::absolute(path).ok().filter(fits_a_line) else { return Ok(()) };
    let older = all(folders);
    if older.first() == Some(&path) {
        return Ok(());
    }
    let paths = [&path].into_iter().chain(older.iter().filter(|&other| *other != path)).take(MOST);
    let lines: Vec<_> = paths.map(|path| format!("{}\n", path.display())).collect();
    folders::write(&folders.recent_list(), lines.concat().as_bytes())
}

fn all(folders: &Folders) -> Vec<PathBuf> {
    fs::read_to_string(folders.recent_list()).unwrap_or_default().lines().take(MOST).map(PathBuf::from).collect()
}
