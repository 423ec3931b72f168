//! One entry of a catalogue.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::frontend::archive::Title;
use crate::frontend::built_in::BuiltIn;
use crate::frontend::image::Image;
use crate::frontend::program::Program;
use crate::frontend::sessions::Session;
use crate::frontend::tree::file_name;
use crate::storage::{Entry, Kind};

/// How the front end writes a path and a past time, which depends on the host's home folder and clock.
#[derive(Clone, Copy)]
pub struct Formatters {
    pub path: fn(&Path) -> String,
    pub time: fn(SystemTime) -> String,
}

pub struct Item {
    pub title: String,
    /// Its file name, which a search matches too.
    pub name: String,
    pub section: String,
    pub about: String,
    /// Its author, its path or its age.
    pub credit: String,
    pub target: Target,
    /// The thumbnail that it comes with. For other items, see `preview`.
    pub picture: Option<Image>,
}

/// What choosing an item does.
#[derive(Clone)]
pub enum Target {
    Program(Program),
    /// A file or a folder, to be opened as whatever it turns out to be.
    File(PathBuf),
    Session(Session),
    /// The machine that is paused while the shelf shows.
    Machine,
}

impl Item {
    pub fn new(title: String, section: &str, target: Target) -> Self {
        let (name, about, credit) = Default::default();
        Self { title, name, section: section.into(), about, credit, target, picture: None }
    }

    pub fn built_in(tape: &'static BuiltIn) -> Self {
        Self {
            name: tape.name.into(),
            about: tape.about.clone(),
            credit: tape.credit.clone(),
            picture: Image::from_png(tape.picture()).map(|image| image.cropped()),
            ..Self::new(tape.title.clone(), &tape.category, Target::Program(Program::built_in(tape)))
        }
    }

    pub fn file(path: &Path, entry: &Entry, section: &str, format: Formatters) -> Self {
        let (size, time) = (entry.length.div_ceil(1024), (format.time)(entry.modified).to_lowercase());
        let about = if entry.kind == Kind::File { format!("{size} KB, saved {time}.") } else { "A folder.".into() };
        Self { about, credit: (format.path)(path), ..Self::new(file_name(path), section, Target::File(path.into())) }
    }

    pub fn title(title: Title, format: Formatters) -> Self {
        let row = &title.row;
        let section = if row.is_rom { "ROMs" } else { &row.genre };
        let about = row.credits().join("; ");
        let (name, credit) = (file_name(&title.first_file), (format.path)(&title.first_file));
        let (caption, section) = (row.name.clone(), if section.is_empty() { "Unsorted" } else { section }.to_owned());
        Self { name, about, credit, ..Self::new(caption, &section, Target::Program(Program::of_title(title))) }
    }

    /// The title of the archive that it is, if it is one.
    pub fn catalogued(&self) -> Option<&Title> {
        if let Target::Program(program) = &self.target { program.catalogued.as_deref() } else { None }
    }

    /// Whether it is an offer to resume.
    pub fn is_offer(&self) -> bool {
        matches!(self.target, Target::Session(_) | Target::Machine)
    }
}
