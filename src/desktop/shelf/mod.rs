//! The shelf: programs to pick from, each with its picture.
//!
//! It is a stack of pages. The lowest has the built-in tapes, and a folder or a tape that is opened goes on top.
//! What a page lists comes from `frontend::catalogue`; here are its layout, painting and input.

mod grid;
mod page;
mod paint;
mod thumbnails;

use std::path::{Path, PathBuf};

use anyhow::Result;
use atom::frontend::catalogue::{Catalogue, Formatters, Item, RECENT, Target};
use atom::frontend::input::HostKey;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::storage::{HostFolder, Storage};

use super::desk::Desk;
use super::screens::{Instructions, Reply, Screen};
use super::ui::{Canvas, Input, Rect};
use super::{folders, recent};
use page::Page;
use paint::{Control, Controls};

const FORMAT: Formatters = Formatters { path: folders::shown, time: folders::ago };

#[derive(Default)]
pub struct Shelf {
    page: Page,
    /// The pages that lie under it, the lowest first.
    under: Vec<Page>,
    controls: Controls,
}

impl Shelf {
    /// Brings the sessions and the recent files up to date, as the shelf comes into view.
    pub fn refresh(&mut self, desk: &Desk) {
        let recent = recent::list(&desk.player.data).into_iter().filter_map(recent_item);
        let lowest = self.under.first_mut().unwrap_or(&mut self.page);
        lowest.set_catalogue(Catalogue::built_in(&desk.player, recent, FORMAT));
        self.page.is_search_used = true;
    }

    pub fn add_folder(&mut self, folder: &Path, desk: &mut Desk) {
        // The storage is the whole drive, because the archive's table may lie above the folder.
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let (drive, inside) = HostFolder::of_drive(&folder);
        let (catalogue, warnings) = Catalogue::of_folder(&drive, inside, FORMAT);
        for warning in warnings {
            desk.player.notifications.warn(warning);
        }
        self.under.push(std::mem::replace(&mut self.page, Page::new(catalogue)));
        self.under.truncate(1);
    }

    pub fn add_tape(&mut self, tape: OpenedTape) {
        self.under.push(std::mem::replace(&mut self.page, Page::new(Catalogue::of_tape(tape))));
        self.under.retain(|page| page.catalogue.tape.is_none());
    }

    /// Returns whether the shelf must be drawn again.
    pub fn tick(&mut self, desk: &Desk) -> bool {
        self.page.tick(&desk.launcher)
    }

    fn go_back(&mut self) {
        if let Some(page) = self.under.pop() {
            self.page = page;
        }
    }

    /// A disc is read again, since the Atom may have saved on it after this page was made.
    fn start(&self, program: &Program, desk: &mut Desk) -> Result<()> {
        match &self.page.catalogue.tape {
            Some(opened) if !opened.tape.is_disc_image() => desk.start(program, Some(opened.clone())),
            _ => desk.run(program),
        }
    }

    fn open_chosen(&mut self, desk: &mut Desk) -> Result<()> {
        self.page.is_search_used = true;
        match self.page.chosen_item().map(|item| &item.target) {
            Some(Target::Program(program)) => self.start(program, desk)?,
            Some(Target::File(path)) => desk.open(path)?,
            Some(Target::Session(session)) => desk.resume(session)?,
            Some(Target::Machine) => desk.view.shows_shelf = false,
            None => {}
        }
        Ok(())
    }

    fn show_instructions(&self) -> Result<Reply> {
        let title = self.page.chosen_item().and_then(Item::catalogued).filter(|title| title.instructions.is_some());
        Ok(title.map(Instructions::of).transpose()?.map_or(Reply::Stay, |screen| Reply::Show(Box::new(screen))))
    }

    /// On a tape's page, BASIC starts with that tape in the deck, or with that disc in drive 0 and listed.
    fn go_to_basic(&mut self, desk: &mut Desk) -> Result<()> {
        let Some(tape) = self.page.catalogue.tape.clone() else { return desk.go_to_basic() };
        if tape.tape.is_discs() {
            return self.start(&Program::on_tape(&tape, tape.tape.files().len()), desk);
        }
        desk.start(&Program::none(), None)?;
        tape.insert(desk.player.emulator_mut());
        Ok(())
    }
}

impl Screen for Shelf {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let page = &mut self.page;
        match input {
            Input::Key(HostKey::Enter) => self.open_chosen(desk)?,
            Input::Key(HostKey::Escape) if page.is_searching() => page.edit_search(String::clear),
            Input::Key(HostKey::Escape) => self.go_to_basic(desk)?,
            Input::Key(HostKey::Backspace) if !page.is_searching() => self.go_back(),
            Input::Key(HostKey::Backspace) => page.edit_search(|search| _ = search.pop()),
            Input::Key(key) => page.grid.handle_key(key),
            Input::Text(' ') if !page.is_searching() => self.open_chosen(desk)?,
            Input::Text('?') => return self.show_instructions(),
            Input::Text(character) => page.type_character(character),
            Input::Scroll(steps) => page.grid.handle_wheel(steps),
            Input::Hover(point) => {
                page.grid.point_at(point);
                self.controls.hovered = self.controls.at(point);
            }
            Input::Click(point) => match self.controls.at(point) {
                Some(Control::Back) => self.go_back(),
                Some(Control::Basic) => self.go_to_basic(desk)?,
                Some(Control::Section(section)) => page.grid.go_to_section(section),
                Some(Control::ScrollBar) => page.grid.scroll_to_bar(point.y),
                Some(Control::Chosen) => self.open_chosen(desk)?,
                Some(Control::Instructions) => return self.show_instructions(),
                None if page.grid.point_at(point) => self.open_chosen(desk)?,
                None => {}
            },
            Input::Button(_) => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        paint::page(canvas, area, &mut self.page, &mut self.controls);
    }
}

fn recent_item(path: PathBuf) -> Option<Item> {
    // A path that ends in `..` has no name to show.
    let path = if path.file_name().is_some() { path } else { path.canonicalize().ok()? };
    let (folder, name) = HostFolder::containing(&path);
    Some(Item::file(&path, &folder.entry(name).ok()?, RECENT, FORMAT))
}
