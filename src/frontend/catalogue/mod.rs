//! What a page of the shelf lists: the built-in tapes, a folder or a tape. Laying it out is left to the front end.

mod archive;
mod folder;
mod item;
mod offers;
pub mod preview;
pub mod search;

use std::path::Path;

pub use item::{Formatters, Item, Target};

use super::built_in;
use super::opened_tape::OpenedTape;
use super::player::Player;
use super::program::Program;
use crate::media::internal::{is_program, programs_on};
use crate::media::{AtomFile, Entry};
use crate::storage::Storage;

pub const RECENT: &str = "Recent files";
const PARTS: &str = "Further parts and data";

#[derive(Default)]
pub struct Catalogue {
    /// The name of the folder or the tape. The built-in page has none.
    pub name: String,
    /// Grouped by section.
    pub items: Vec<Item>,
    /// The tape that the items are on, so that it is not read again for each.
    pub tape: Option<OpenedTape>,
}

impl Catalogue {
    /// The offers to resume, the built-in tapes, and then the front end's `recent` files.
    pub fn built_in(player: &Player, recent: impl IntoIterator<Item = Item>, format: Formatters) -> Self {
        let items = offers::offers(player, format).chain(built_in::ALL.iter().map(Item::built_in)).chain(recent);
        Self { items: items.collect(), ..Self::default() }
    }

    /// The programs in a folder of `storage` and in the folders under it, and any warnings for the user.
    pub fn of_folder(storage: &dyn Storage, folder: &Path, format: Formatters) -> (Self, Vec<String>) {
        let (items, warnings) = folder::scan(storage, folder, format);
        (Self { name: item::file_name(&storage.path(folder)), items, tape: None }, warnings)
    }

    pub fn of_tape(opened: OpenedTape) -> Self {
        let (files, entries, programs) = (opened.tape.files(), opened.tape.entries(), programs_on(&opened.tape));
        let item = |(index, (file, entry)): (usize, (&AtomFile, &Entry))| {
            let kind = match () {
                () if file.is_basic() => "BASIC",
                () if is_program(file) => "Machine code",
                () => "Data",
            };
            let damage = if entry.is_damaged { " Part of it is damaged." } else { "" };
            let program = Program::on_tape(&opened, index);
            let section = if programs.contains(&index) { "Programs" } else { PARTS };
            Item {
                name: file.printable_name(),
                about: format!("{kind}: {} bytes at #{:04X}.{damage}", file.data.len(), file.load),
                credit: entry.zip_path.clone().unwrap_or_else(|| format!("File {} of {}", index + 1, files.len())),
                ..Item::new(program.title.clone(), section, Target::Program(program))
            }
        };
        let mut items: Vec<_> = files.iter().zip(entries).enumerate().map(item).collect();
        items.sort_by_key(|item| item.section == PARTS);
        Self { name: item::file_name(&opened.path), items, tape: Some(opened) }
    }

    /// Leaves out offers, recent files and the further parts of programs.
    pub fn program_count(&self) -> usize {
        self.items.iter().filter(|item| !item.is_offer() && ![RECENT, PARTS].contains(&&*item.section)).count()
    }
}
