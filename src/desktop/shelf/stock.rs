//! What a page of the shelf holds.

use std::path::{Path, PathBuf};

use atom::emulator::Monitor;
use atom::frontend::image::Image;
use atom::media::internal::{is_program, programs_on};
use atom::media::{AtomFile, Entry};

use crate::desktop::desk::Desk;
use crate::desktop::folders;
use crate::desktop::recent;
use crate::desktop::ui::Thumbnail;
use atom::frontend::built_in::{self, BuiltIn};
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::frontend::sessions::Session;

/// So many of the newest sessions at the prompt are looked into, for one that holds a program.
const SESSIONS_SEARCHED: usize = 16;

const RECENT: &str = "Recent files";
const PARTS: &str = "Further parts and data";

#[derive(Default)]
pub struct Stock {
    /// The name of the folder or the tape. The built-in page has none.
    pub name: String,
    /// Those of one section are together.
    pub items: Vec<Item>,
    /// The tape that the items are on, which is not read again for each.
    pub tape: Option<OpenedTape>,
}

pub struct Item {
    pub title: String,
    /// What else it may be searched for by.
    pub name: String,
    pub section: String,
    pub about: String,
    /// Whose it is, or where.
    pub credit: String,
    pub target: Target,
    pub picture: Picture,
}

/// What choosing an item does.
#[derive(Clone)]
pub enum Target {
    Program(Program),
    /// A file or a folder, to be opened as whatever it turns out to be.
    File(PathBuf),
    Session(Session),
    /// The machine that stands still under the shelf.
    Machine,
}

pub enum Picture {
    /// It is taken when the item comes into view.
    Wanted,
    Taken(Thumbnail),
    None,
}

impl Stock {
    /// The offers to resume, the built-in tapes and the recent files.
    pub fn built_in(desk: &Desk) -> Self {
        let mut items = offers(desk);
        items.extend(built_in::ALL.iter().map(Item::built_in));
        items.extend(recent::list(&desk.player.data).iter().map(|path| Item::file(path, RECENT)));
        Self { items, ..Self::default() }
    }

    /// How many programs it has of its own.
    pub fn count(&self) -> usize {
        self.items.iter().filter(|item| !item.is_offer() && ![RECENT, PARTS].contains(&&*item.section)).count()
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
        Self { name: last_name(&opened.path), items, tape: Some(opened) }
    }
}

impl Item {
    pub fn new(title: String, section: &str, target: Target) -> Self {
        let (name, about, credit) = Default::default();
        Self { title, name, section: section.into(), about, credit, target, picture: Picture::Wanted }
    }

    pub fn built_in(tape: &'static BuiltIn) -> Self {
        Self {
            name: tape.name.into(),
            about: tape.about.clone(),
            credit: tape.credit.clone(),
            picture: Picture::of(Image::from_png(tape.picture)),
            ..Self::new(tape.title.clone(), &tape.category, Target::Program(Program::built_in(tape)))
        }
    }

    pub fn file(path: &Path, section: &str) -> Self {
        let about = path.metadata().map(|file| match file.modified() {
            Ok(time) if file.is_file() => {
                format!("{} KB, saved {}.", file.len().div_ceil(1024), folders::ago(time).to_lowercase())
            }
            _ => "A folder.".into(),
        });
        let item = Self::new(last_name(path), section, Target::File(path.into()));
        Self { about: about.unwrap_or_default(), credit: folders::shown(path), ..item }
    }

    /// Whether it is an offer to go on from where the user left off.
    pub fn is_offer(&self) -> bool {
        matches!(self.target, Target::Session(_) | Target::Machine)
    }

    pub fn keys(&self) -> &[(String, String)] {
        if let Target::Program(program) = &self.target { &program.keys } else { &[] }
    }
}

impl Picture {
    fn of(image: Option<Image>) -> Self {
        image.map_or(Self::None, |image| Self::Taken(Thumbnail::new(image.cropped())))
    }
}

pub fn last_name(path: &Path) -> String {
    let path = path.canonicalize().ok().filter(|_| path.file_name().is_none()).unwrap_or_else(|| path.into());
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The machine that is under the shelf or else the last game, and the last program that was typed in.
fn offers(desk: &Desk) -> Vec<Item> {
    let mut past = Session::list(&desk.player.data);
    past.retain(|session| !desk.player.autosave.is_saving_to(session));
    let offer = |session: &Session| {
        let atom = desk.player.data.machine_in(&session.file)?;
        let lines = atom::basic::Program::current_if_whole(&atom).lines.len();
        let (title, about) = match lines {
            _ if !session.is_own_work() => (session.program.title.as_str(), "Goes on from where you left it.".into()),
            0 if atom::basic::Program::old(&atom).lines.is_empty() => return None,
            0 => ("Your program", "BREAK or NEW has hidden it. Type OLD to bring it back.".into()),
            1 => ("Your program", "One line of BASIC, just as you left it.".into()),
            _ => ("Your program", format!("{lines} lines of BASIC, just as you left them.")),
        };
        Some(Item {
            about,
            credit: folders::ago(session.time),
            picture: Picture::of(Some(Image::of_picture(atom.picture(), Monitor::Colour))),
            ..Item::new(title.into(), "", Target::Session(session.clone()))
        })
    };
    let present = (desk.atom().cycles() > 0).then(|| {
        let title = desk.player.program.title_or_basic();
        Item {
            about: "It stands still while you look at the shelf.".into(),
            credit: "Paused".into(),
            picture: Picture::of(Some(Image::of_picture(desk.atom().picture(), Monitor::Colour))),
            ..Item::new(title.into(), "", Target::Machine)
        }
    });
    let last_game = || past.iter().find(|session| !session.is_own_work()).and_then(offer);
    let typed_in = past.iter().filter(|session| session.is_own_work()).take(SESSIONS_SEARCHED).find_map(offer);
    present.or_else(last_game).into_iter().chain(typed_in).collect()
}
