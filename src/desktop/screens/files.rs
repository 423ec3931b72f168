//! Chooses a file. Typing narrows the list, or gives a path or a new name.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use anyhow::Result;
use atom::emulator::Notice;
use atom::frontend::actions::Action;
use atom::frontend::data_folder::STATES;
use atom::frontend::hardware::Part;
use atom::frontend::input::HostKey;
use atom::media::internal::{DISC_EXTENSIONS, STATE_EXTENSION, TAPE_EXTENSIONS, is_disc_name};

use super::{Input, Menu, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::folders;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Open,
    InsertTape,
    /// For this drive.
    InsertDisc(usize),
    LoadState,
    SaveState,
    /// For the part of the machine that this action of the menu asks for.
    Fit(Part, Action),
}

impl Purpose {
    /// Files with no extension are listed too, since those of the public archive have none.
    fn accepts(self, file: &Path) -> bool {
        match file.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            _ if matches!(self, Self::Fit(Part::Card, _)) => false,
            extension if matches!(self, Self::Fit(Part::OwnFirmware, _)) => {
                matches!(extension, Some("rom" | "ic20" | "ic21"))
            }
            extension if matches!(self, Self::Fit(..)) => matches!(extension, None | Some("rom" | "bin" | "atm")),
            Some(STATE_EXTENSION) => matches!(self, Self::Open | Self::LoadState | Self::SaveState),
            _ if matches!(self, Self::LoadState | Self::SaveState) => false,
            Some(extension) if DISC_EXTENSIONS.contains(&extension) => self != Self::InsertTape,
            extension if matches!(self, Self::InsertDisc(_)) => matches!(extension, Some("zip" | "gz")),
            Some(extension) => TAPE_EXTENSIONS.contains(&extension) || matches!(extension, "gz" | "txt"),
            None => true,
        }
    }

    /// What Tab does with the folder that is showing, if anything.
    fn use_of_folder(self) -> Option<&'static str> {
        match self {
            Self::Open => Some("Put this folder on the shelf"),
            Self::Fit(Part::OwnFirmware | Part::Card, _) => Some("Use this folder"),
            _ => None,
        }
    }
}

struct Entry {
    name: String,
    path: PathBuf,
    /// In bytes. A folder has no size.
    size: Option<u64>,
}

#[derive(Default)]
pub struct Files {
    purpose: Purpose,
    folder: PathBuf,
    entries: Vec<Entry>,
    typed: String,
    /// The indices of the entries that match what is typed.
    matches: Vec<usize>,
    list: List,
    /// A file that a second Enter will replace.
    to_replace: Option<PathBuf>,
    /// Where the button that uses the folder was last drawn.
    folder_button: Rect,
}

impl Files {
    pub fn new(purpose: Purpose, desk: &Desk) -> Self {
        let states = desk.player.data.path(STATES);
        // The folder of states is made here, so that it can be browsed before anything is saved in it.
        let in_states =
            matches!(purpose, Purpose::LoadState | Purpose::SaveState) && fs::create_dir_all(&states).is_ok();
        let mut files = Self { purpose, ..Self::default() };
        let rom_dir = desk.settings.machine.rom_dir.clone().filter(|folder| folder.is_dir());
        files.enter(match (purpose, rom_dir) {
            _ if in_states => states,
            (Purpose::Fit(Part::OwnFirmware | Part::UtilityRom, _), Some(rom_dir)) => rom_dir,
            _ => desk.launcher.last_folder.clone(),
        });
        files
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = std::path::absolute(&folder).unwrap_or(folder);
        let describe = |entry: fs::DirEntry| {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let metadata = fs::metadata(&path).ok().filter(|_| !name.starts_with('.'))?;
            let listed = metadata.is_dir() || metadata.is_file() && self.purpose.accepts(&path);
            listed.then(|| Entry { name, path, size: metadata.is_file().then_some(metadata.len()) })
        };
        self.entries = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(describe).collect();
        self.entries.sort_by_cached_key(|entry| (entry.size.is_some(), entry.name.to_lowercase()));
        if let Some(parent) = self.folder.parent() {
            self.entries.insert(0, Entry { name: "..".into(), path: parent.into(), size: None });
        }
        self.typed.clear();
        self.filter();
    }

    fn filter(&mut self) {
        let wanted = self.typed.to_lowercase();
        let place_in = |index: usize| self.entries[index].name.to_lowercase().find(&wanted);
        self.matches = (0..self.entries.len()).filter(|&index| place_in(index).is_some()).collect();
        self.matches.sort_by_key(|&index| place_in(index) != Some(0));
        self.list = List::default();
        self.to_replace = None;
    }

    /// The path that has been typed, if Enter should use that and not the chosen row.
    fn typed_path(&self) -> Option<PathBuf> {
        let is_new_name = self.purpose == Purpose::SaveState && !self.typed.is_empty();
        (is_new_name || self.typed.contains(is_separator)).then(|| folders::resolve(self.typed.as_ref(), &self.folder))
    }

    fn choose(&mut self, mut path: PathBuf, desk: &mut Desk) -> Result<Reply> {
        if path.is_dir() {
            self.enter(path);
            return Ok(Reply::Stay);
        }
        match self.purpose {
            Purpose::Open | Purpose::LoadState => desk.open(&path)?,
            Purpose::InsertTape => {
                desk.launcher.insert_tape(&mut desk.player, &path)?;
                return Ok(Reply::Do(Action::Deck));
            }
            Purpose::InsertDisc(drive) => {
                desk.launcher.insert_disc(&mut desk.player, drive, &path)?;
                desk.remember_discs();
                return Ok(Reply::Do(Action::Drives));
            }
            // One of the ROMs stands for its folder.
            Purpose::Fit(Part::OwnFirmware, _) if path.is_file() => {
                return self.use_path(path.parent().unwrap_or(&path), desk);
            }
            Purpose::Fit(..) => return self.use_path(&path, desk),
            Purpose::SaveState => {
                if !self.purpose.accepts(&path) {
                    path.as_mut_os_string().push(format!(".{STATE_EXTENSION}"));
                }
                if path.exists() && self.to_replace.replace(path.clone()).as_ref() != Some(&path) {
                    return Ok(Reply::Stay);
                }
                folders::write(&path, &desk.atom().save_state())?;
                desk.player.notifications.add_notice(Notice::Saved { path, backup: None });
            }
        }
        Ok(Reply::Close)
    }

    /// Shelves a folder, or takes a part of the machine from a file or a folder and goes back to the menu.
    fn use_path(&self, path: &Path, desk: &mut Desk) -> Result<Reply> {
        let Purpose::Fit(part, action) = self.purpose else { return desk.open(path).map(|()| Reply::Close) };
        desk.change_machine(desk.settings.machine.with_path(part, path)?);
        Ok(Reply::Show(Box::new(Menu::at(action))))
    }

    fn draw_entry(canvas: &mut Canvas, mut row: Rect, entry: &Entry) {
        let icon = row.cut_left(26).cut_left(16);
        if let Some(size) = entry.size {
            if is_disc_name(&entry.name) {
                canvas.rounded(icon.centred(14, 14), 2, theme::MUTED);
                canvas.rounded(icon.centred(6, 6), 3, theme::PANEL);
            } else {
                let cassette = icon.centred(16, 11);
                canvas.rounded(cassette, 2, theme::MUTED);
                for reel in [3, 10] {
                    canvas.rounded(Rect::new(cassette.x + reel, cassette.y + 3, 3, 3), 1, theme::PANEL);
                }
            }
            canvas.text(row.cut_right(90), Align::Right, &format!("{} KB", size.div_ceil(1024)), theme::SMALL);
        } else {
            let folder = icon.centred(16, 10);
            canvas.rounded(Rect { y: folder.y - 2, width: 7, ..folder }, 2, theme::WARNING);
            canvas.rounded(folder, 2, theme::WARNING);
        }
        canvas.text(row, Align::Left, &entry.name, theme::BODY);
    }
}

impl Screen for Files {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let typed_path = self.typed_path().filter(|_| input == Input::Key(HostKey::Enter));
        match input {
            Input::Key(HostKey::Tab) if self.purpose.use_of_folder().is_some() => {
                return self.use_path(&self.folder, desk);
            }
            Input::Click(point) if self.folder_button.contains(point) => return self.use_path(&self.folder, desk),
            Input::Key(HostKey::Backspace) if self.typed.is_empty() => {
                self.enter(self.folder.parent().unwrap_or(&self.folder).to_owned());
            }
            Input::Key(HostKey::Backspace) => {
                self.typed.pop();
                self.filter();
            }
            Input::Text(character) => {
                self.typed.push(character);
                self.filter();
            }
            _ if typed_path.is_some() || self.list.handle(input, self.matches.len()) => {
                let path = typed_path.unwrap_or_else(|| self.entries[self.matches[self.list.chosen]].path.clone());
                return self.choose(path, desk);
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let (heading, verb, prompt) = match self.purpose {
            Purpose::Open => ("Open a file", "Open", "Type part of a name, or a path"),
            Purpose::InsertTape => ("Insert a tape", "Insert", "Type part of a name, or a path"),
            Purpose::InsertDisc(_) => ("Insert a disc", "Insert", "Type part of a name, or a path"),
            Purpose::LoadState => ("Load a state", "Load", "Type part of a name, or a path"),
            Purpose::SaveState => ("Save the state", "Save", "Type a name, or a path"),
            Purpose::Fit(Part::OwnFirmware, _) => ("Your firmware's folder", "Open", "Type part of a name, or a path"),
            Purpose::Fit(Part::Card, _) => ("The memory card's folder", "Open", "Type part of a name, or a path"),
            Purpose::Fit(..) => ("Fit a utility ROM", "Fit", "Type part of a name, or a path"),
        };
        let hints = [("Enter", verb), ("Backspace", "Up a folder"), ("Esc", "Close")];
        let mut inside = widgets::dialog(canvas, area, (580, 500), heading, &hints);
        if let Some(label) = self.purpose.use_of_folder() {
            let width = canvas.text_width(label, theme::BODY) + 60;
            self.folder_button = Rect { y: inside.y - 33, height: 28, ..inside }.cut_right(width);
            widgets::button(canvas, self.folder_button, "Tab", label, false);
        }
        let place = inside.cut_top(22);
        if self.to_replace.is_some() {
            let warning = "That file exists. Choose it again to replace it.";
            canvas.text(place, Align::Left, warning, theme::SMALL.coloured(theme::WARNING));
        } else {
            canvas.text_tail(place, &folders::shown(&self.folder), theme::SMALL);
        }
        widgets::field(canvas, inside.cut_top(36).inset(0, 3), &self.typed, prompt);
        inside.cut_top(4);
        self.list.draw(canvas, inside, self.matches.len(), |canvas, row, place| {
            Self::draw_entry(canvas, place, &self.entries[self.matches[row]]);
        });
    }
}
