//! The files and folders that were opened lately: a text file of paths, the newest first.

use std::path::{Path, PathBuf};

use atom::frontend::data_folder::DataFolder;
use atom::media::internal::{is_program, plain_atm, read_file};
use atom::storage::{path_from_bytes, path_to_bytes};

const LIST: &str = "sessions/recent.txt";
const MOST: usize = 12;
const LINE_ENDS: &[u8] = b"\r\n";

/// Those that are still there.
pub fn list(data: &DataFolder) -> Vec<PathBuf> {
    all(data).into_iter().filter(|path| path.exists()).collect()
}

pub fn add(data: &DataFolder, path: &Path) {
    let fits_a_line = |path: &PathBuf| !path_to_bytes(path).iter().any(|byte| LINE_ENDS.contains(byte));
    let older = all(data);
    if let Some(path) = std::path::absolute(path).ok().filter(|path| fits_a_line(path) && older.first() != Some(path)) {
        let paths = [&path].into_iter().chain(older.iter().filter(|&other| *other != path)).take(MOST);
        let lines: Vec<_> = paths.map(|path| [path_to_bytes(path), b"\n"].concat()).collect();
        // The list is a convenience, not worth a warning each time that it cannot be written.
        data.write(Path::new(LIST), &lines.concat()).ok();
    }
}

/// Adds a file that the Atom has saved, unless it is only data.
pub fn add_if_program(data: &DataFolder, path: &Path) {
    if read_file(path).and_then(|image| plain_atm(&image)).is_ok_and(|file| is_program(&file)) {
        add(data, path);
    }
}

fn all(data: &DataFolder) -> Vec<PathBuf> {
    let list = data.read(Path::new(LIST)).unwrap_or_default();
    let lines = list.split(|byte| LINE_ENDS.contains(byte)).filter(|line| !line.is_empty());
    lines.take(MOST).map(|line| path_from_bytes(line.into())).collect()
}
