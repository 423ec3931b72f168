//! The archive's own utility ROMs, from which a title is given those that it needs.

use std::path::{Path, PathBuf};

use super::locate::{file_in, locate};
use super::table::Row;
use crate::basic::grammar::{Action, Mode, parse};
use crate::emulator::Step;
use crate::frontend::tree::{Files, Tree};
use crate::storage::{HostFolder, Storage};

pub struct Roms {
    rows: Vec<Row>,
    /// The name and the image of each that is in the folder that was opened.
    at_hand: Vec<(String, PathBuf)>,
    /// The folder of the host that holds the whole archive.
    archive: PathBuf,
}

impl Roms {
    pub fn new(rows: &[Row], storage: &dyn Storage, tree: &Tree, archive: &Path) -> Self {
        let rows: Vec<_> = rows.iter().filter(|row| row.is_rom).cloned().collect();
        Self { at_hand: images_in(&rows, storage, tree), rows, archive: storage.path(archive) }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row.name.as_str())
    }

    /// The table's own spelling of a name. Its notes spell names loosely, and have a slip or two.
    pub fn listed_name(&self, name: &str) -> Option<&str> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let distances = self.names().map(|own| (strsim::levenshtein(&letters(own), &letters(name)), own));
        distances.filter(|(distance, _)| *distance <= name.len() / 8).min().map(|(_, own)| own)
    }

    /// The name of the first that the table starts by a LINK to this address.
    pub fn started_at(&self, address: u16) -> Option<&str> {
        let is_that_link = |step: &Step| {
            let Step::Line(line) = step else { return false };
            let statements = parse(line.as_bytes(), Mode::Basic).statements;
            statements.iter().any(|each| matches!(each.action, Action::Link(to) if to.address() == Some(address)))
        };
        self.rows.iter().find(|row| row.steps.iter().any(is_that_link)).map(|row| row.name.as_str())
    }

    /// Few titles need a ROM, so the rest of the archive is walked only for one that is not at hand.
    pub fn image(&self, name: &str) -> Option<PathBuf> {
        let name = self.listed_name(name)?;
        let among = |found: &[(String, PathBuf)]| found.iter().find(|rom| rom.0 == name).map(|rom| rom.1.clone());
        among(&self.at_hand).or_else(|| {
            let (storage, top) = HostFolder::of_drive(&self.archive);
            among(&images_in(&self.rows, &storage, &Tree::whole(&storage, top)))
        })
    }
}

fn images_in(rows: &[Row], storage: &dyn Storage, tree: &Tree) -> Vec<(String, PathBuf)> {
    let image =
        |(row, files): (&Row, &Files)| Some((row.name.clone(), storage.path(&file_in(files, &row.loaded[0])?.name)));
    locate(rows, tree).into_iter().filter_map(image).collect()
}
