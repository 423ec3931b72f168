//! Finds the table, and makes a title of each row whose files are there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow};

use super::locate::{file_in, locate};
use super::needs::Needs;
use super::roms::Roms;
use super::table::{self, Row};
use crate::frontend::tree::{Files, Tree};
use crate::media::Tape;
use crate::media::internal::{decode_text, read_file, read_limited};
use crate::storage::{HostFolder, Kind, Storage};

/// How far above a folder the table is looked for.
const LEVELS_UP: usize = 5;
/// The archive keeps its table in a folder of this name, beside the programs.
const TABLE_FOLDER: &str = "catalog";
const INSTRUCTIONS: [&str; 2] = ["README.TXT", "README"];

/// A row of the table whose first file is there.
pub struct Title {
    pub row: Row,
    pub first_file: PathBuf,
    /// Those of its files that are there, by name, and the names of the rest.
    pub files: BTreeMap<String, PathBuf>,
    pub missing: Vec<String>,
    pub instructions: Option<PathBuf>,
    pub(super) roms: Arc<Roms>,
    pub(super) needs: OnceLock<Needs>,
}

impl Title {
    /// The text of its own instructions.
    pub fn read_instructions(&self) -> Result<String> {
        Ok(decode_text(&read_file(self.instructions.as_deref().context("it has no instructions")?)?))
    }

    /// Its file of this name, if that is there and can be read.
    pub(super) fn open(&self, name: &str) -> Option<Tape> {
        Tape::open(self.files.get(&name.to_uppercase())?).ok()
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
    let roms = Arc::new(Roms::new(&rows, storage, tree, top_of(&table)));
    let title = |(row, files): (&Row, &Files)| {
        let mut names = row.files.clone();
        names.sort();
        names.dedup();
        Some(Title {
            row: row.clone(),
            first_file: path_of(files, &row.loaded[0])?,
            files: names.iter().filter_map(|name| Some((name.clone(), path_of(files, name)?))).collect(),
            missing: names.into_iter().filter(|name| file_in(files, name).is_none()).collect(),
            instructions: INSTRUCTIONS.iter().find_map(|name| path_of(files, name)),
            roms: roms.clone(),
            needs: OnceLock::new(),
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
