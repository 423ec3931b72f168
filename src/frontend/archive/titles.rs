//! Finds the table, and the files of each of its rows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use super::table::{self, Row};
use crate::frontend::tree::{Files, Tree};
use crate::media::internal::{decode_text, read_file, read_limited};
use crate::storage::{Entry, HostFolder, Kind, Storage};

/// How far above a folder the table is looked for.
const LEVELS_UP: usize = 5;
/// The archive keeps its table in a folder of this name, beside the programs.
const TABLE_FOLDER: &str = "catalog";
/// The archive has the programs from books only as listings.
const LISTING: &str = ".BAS";
const INSTRUCTIONS: [&str; 2] = ["README.TXT", "README"];

/// A row of the table whose first file is there.
pub struct Title {
    pub row: Row,
    pub first_file: PathBuf,
    /// Those of its files that are there, and the names of the rest.
    pub files: Vec<PathBuf>,
    pub(super) missing: Vec<String>,
    pub instructions: Option<PathBuf>,
    /// The row and the image of each of the archive's utility ROMs.
    pub(super) roms: Arc<[(Row, PathBuf)]>,
}

impl Title {
    /// The text of its own instructions.
    pub fn read_instructions(&self) -> Result<String> {
        Ok(decode_text(&read_file(self.instructions.as_deref().context("it has no instructions")?)?))
    }
}

/// The titles among the files of `tree`, which was walked from `root`. There are none if no table is near.
pub fn titles_in(storage: &dyn Storage, root: &Path, tree: &Tree) -> Result<Vec<Title>> {
    let Some(table) = find_table(storage, root, tree) else { return Ok(Vec::new()) };
    let rows = read_limited(storage, &table).map_err(|error| error.to_string());
    let rows = rows.and_then(|bytes| table::parse(&decode_text(&bytes)));
    let rows = rows.map_err(|cause| anyhow!("{}: {cause}", storage.path(&table).display()))?;
    let found = locate(&rows, tree);
    if found.is_empty() {
        return Ok(Vec::new());
    }

    let path_of = |files: &Files, name: &str| Some(storage.path(&file_in(files, name)?.name));
    let (rom_rows, archive): (Vec<_>, _) = (rows.iter().filter(|row| row.is_rom).cloned().collect(), top_of(&table));
    let whole = Tree::whole(storage, archive);
    let rom = |(row, files): (&Row, &Files)| Some((row.clone(), path_of(files, &row.loaded[0])?));
    let roms: Arc<[_]> = locate(&rom_rows, &whole).into_iter().filter_map(rom).collect();
    let title = |(row, files): (&Row, &Files)| {
        let mut names = row.files.clone();
        names.sort();
        names.dedup();
        Some(Title {
            row: row.clone(),
            first_file: path_of(files, &row.loaded[0])?,
            files: names.iter().filter_map(|name| path_of(files, name)).collect(),
            missing: names.into_iter().filter(|name| file_in(files, name).is_none()).collect(),
            instructions: INSTRUCTIONS.iter().find_map(|name| path_of(files, name)),
            roms: roms.clone(),
        })
    };
    Ok(found.into_iter().filter_map(title).collect())
}

/// The title that a file of the host starts, if there is no doubt which.
pub fn title_of_file(path: &Path) -> Option<Title> {
    let path = path.canonicalize().ok().filter(|path| path.is_file())?;
    let (storage, folder) = HostFolder::of_drive(path.parent()?);
    let tree = Tree::walk(&storage, folder, 0);
    let files = tree.folders.get(folder)?;
    let is_this = |name: &String| file_in(files, name).is_some_and(|file| storage.path(&file.name) == path);
    let mut titles = titles_in(&storage, folder, &tree).ok()?;
    titles.retain(|title| title.row.loaded.iter().any(is_this));
    let all_agree = titles.windows(2).all(|pair| pair[0].row.steps == pair[1].row.steps);
    titles.into_iter().next().filter(|_| all_agree)
}

fn file_in<'a>(files: &'a Files, name: &str) -> Option<&'a Entry> {
    files.get(name).or_else(|| files.get(&format!("{name}{LISTING}")))
}

fn find_table(storage: &dyn Storage, root: &Path, tree: &Tree) -> Option<PathBuf> {
    let inside = tree.folders.values().find_map(|files| files.get(&table::FILE_NAME.to_uppercase())).cloned();
    let above = root.ancestors().take(LEVELS_UP + 1).flat_map(|folder| [folder.into(), folder.join(TABLE_FOLDER)]);
    let mut above = above.filter_map(|folder| storage.entry(&folder.join(table::FILE_NAME)).ok());
    inside.or_else(|| above.find(|entry| entry.kind == Kind::File)).map(|entry| entry.name)
}

/// The folder that holds the whole archive.
fn top_of(table: &Path) -> &Path {
    table.ancestors().skip(1).find(|folder| !folder.ends_with(TABLE_FOLDER)).unwrap_or(table)
}

/// Each row whose first file is there, with the files of its folder.
fn locate<'a>(rows: &'a [Row], tree: &'a Tree) -> Vec<(&'a Row, &'a Files)> {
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
