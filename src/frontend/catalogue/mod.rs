//! What a page of the shelf lists: the built-in tapes, a folder or a tape. Laying it out is left to the front end.

mod folder;
mod item;
pub mod preview;
pub mod search;

use std::path::Path;

pub use folder::program_files;
pub use item::{Formatters, Item, Target};

use super::built_in;
use super::opened_tape::OpenedTape;
use super::player::Player;
use super::program::Program;
use super::sessions::Session;
use super::tree::file_name;
use crate::basic;
use crate::media::internal::{counted, is_program, programs_on};
use crate::media::{AtomFile, Entry};
use crate::storage::Storage;

pub const RECENT: &str = "Recent files";
const PARTS: &str = "Further parts and data";
/// This many of the user's newest sessions at the prompt are searched for one that holds a program.
const SESSIONS_SEARCHED: usize = 16;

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
        let items = offers(player, format).chain(built_in::ALL.iter().map(Item::built_in)).chain(recent);
        Self { items: items.collect(), ..Self::default() }
    }

    /// The programs in a folder of `storage` and in the folders under it, and any warnings for the user.
    pub fn of_folder(storage: &dyn Storage, folder: &Path, format: Formatters) -> (Self, Vec<String>) {
        let (items, warnings) = folder::scan(storage, folder, format);
        (Self { name: file_name(&storage.path(folder)), items, tape: None }, warnings)
    }

    pub fn of_tape(opened: OpenedTape) -> Self {
        let (files, entries, programs) = (opened.tape.files(), opened.tape.entries(), programs_on(&opened.tape));
        let item = |(index, (file, entry)): (usize, (&AtomFile, &Entry))| {
            let code_or_data = if is_program(file) { "Machine code" } else { "Data" };
            let kind = if file.is_basic() { "BASIC" } else { code_or_data };
            let damage = if entry.is_damaged { " Part of it is damaged." } else { "" };
            let program = Program::on_tape(&opened, index);
            let section = if programs.contains(&index) { "Programs" } else { PARTS };
            Item {
                name: file.printable_name(),
                about: format!("{kind}: {} at #{:04X}.{damage}", counted(file.data.len(), "byte"), file.load),
                credit: entry.zip_path.clone().unwrap_or_else(|| format!("File {} of {}", index + 1, files.len())),
                ..Item::new(program.title.clone(), section, Target::Program(program))
            }
        };
        let mut items: Vec<_> = files.iter().zip(entries).enumerate().map(item).collect();
        items.sort_by_key(|item| item.section == PARTS);
        Self { name: file_name(&opened.path), items, tape: Some(opened) }
    }

    /// Leaves out offers, recent files and the further parts of programs.
    pub fn program_count(&self) -> usize {
        self.items.iter().filter(|item| !item.is_offer() && ![RECENT, PARTS].contains(&&*item.section)).count()
    }
}

/// The offers to resume: the paused machine or else the last game, and then the last program that was typed in.
fn offers(player: &Player, format: Formatters) -> impl Iterator<Item = Item> {
    let mut past = Session::list(&player.data);
    past.retain(|session| !player.autosave.is_saving_to(session));
    let offer = |session: &Session| {
        let atom = player.data.machine_in(&session.file)?;
        let (title, about) = match basic::Program::current_if_whole(&atom).lines.len() {
            _ if !session.is_own_work() => (session.program.title.as_str(), "Goes on from where you left it.".into()),
            0 if basic::Program::old(&atom).lines.is_empty() => return None,
            0 => ("Your program", "BREAK or NEW has hidden it. Type OLD to bring it back.".into()),
            1 => ("Your program", "One line of BASIC, just as you left it.".into()),
            lines => ("Your program", format!("{lines} lines of BASIC, just as you left them.")),
        };
        let item = Item::new(title.into(), "", Target::Session(session.clone()));
        Some(Item { about, credit: (format.time)(session.time), picture: Some(preview::screen(&atom)), ..item })
    };
    let paused = (player.atom.cycles() > 0).then(|| Item {
        about: "It stands still while you look at the shelf.".into(),
        credit: "Paused".into(),
        picture: Some(preview::screen(&player.atom)),
        ..Item::new(player.program.title_or_basic().into(), "", Target::Machine)
    });
    let last_game = || past.iter().find(|session| !session.is_own_work()).and_then(offer);
    let typed_in = past.iter().filter(|session| session.is_own_work()).take(SESSIONS_SEARCHED).find_map(offer);
    paused.or_else(last_game).into_iter().chain(typed_in)
}
