//! Finds the folder that holds a row's files.

use std::collections::HashMap;
use std::path::Path;

use super::table::Row;
use crate::frontend::tree::{Files, Tree};
use crate::storage::Entry;

/// The archive has the programs from books only as listings.
const LISTING: &str = ".BAS";

pub fn file_in<'a>(files: &'a Files, name: &str) -> Option<&'a Entry> {
    files.get(name).or_else(|| files.get(&format!("{name}{LISTING}")))
}

/// Each row whose first file is there, with the files of its folder.
pub fn locate<'a>(rows: &'a [Row], tree: &'a Tree) -> Vec<(&'a Row, &'a Files)> {
    let mut holders: HashMap<&str, Vec<(&Path, &Files)>> = HashMap::new();
    for (folder, files) in &tree.folders {
        for name in files.keys() {
            holders.entry(name.trim_end_matches(LISTING)).or_default().push((folder, files));
        }
    }
    let has_all = |files: &Files, row: &Row| row.files.iter().all(|name| file_in(files, name).is_some());
    let files_of = |row: &'a Row| {
        let holders = holders.get(row.loaded[0].trim_end_matches(LISTING))?;
        let is_its_own = |folder: &Path| Path::new(&folder.to_string_lossy().to_uppercase()).ends_with(&row.directory);
        let mut own = holders.iter().filter(|(folder, _)| is_its_own(folder)).map(|holder| holder.1);
        // Many of the archive's files are not in the directory that the table gives. Any folder with the right names
        // will do, unless those could be another title's.
        let anywhere = || {
            let rivals = || rows.iter().filter(|other| other.loaded[0] == row.loaded[0] && *other != row);
            let mut folders = holders.iter().map(|holder| holder.1);
            folders.find(|files| has_all(files, row) && !rivals().any(|rival| has_all(files, rival)))
        };
        Some((row, own.clone().find(|files| has_all(files, row)).or_else(anywhere).or_else(|| own.next())?))
    };
    rows.iter().filter_map(files_of).collect()
}
