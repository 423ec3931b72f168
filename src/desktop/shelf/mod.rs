//! The shelf: programs to pick from, each with its picture.
//!
//! It is a pile of pages. The lowest has the built-in tapes, and a folder or a tape that is opened goes on top.

mod folder;
mod grid;
mod page;
mod paint;
mod preview;
mod search;
mod stock;

use std::path::Path;

use anyhow::Result;
use atom::frontend::input::HostKey;

use super::desk::Desk;
use super::screens::{Input, Reply, Screen};
use super::ui::{Canvas, Point, Rect};
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use page::Page;
use paint::{Control, Painter};
use stock::{Stock, Target};

pub struct Shelf {
    /// Never empty.
    pages: Vec<Page>,
    /// What can be clicked beside the programs, and where it was last drawn.
    controls: Vec<(Rect, Control)>,
    hovered: Option<Control>,
}

impl Shelf {
    pub fn new() -> Self {
        Self { pages: vec![Page::new(Stock::default())], controls: Vec::new(), hovered: None }
    }

    /// Brings the sessions and the recent files up to date, as the shelf comes into view.
    pub fn refresh(&mut self, desk: &Desk) {
        self.pages[0].restock(Stock::built_in(desk));
        self.page().mark_search_as_used();
    }

    pub fn add_folder(&mut self, folder: &Path, desk: &mut Desk) {
        let (stock, warnings) = folder::stock(folder);
        for warning in warnings {
            desk.player.notifications.warn(warning);
        }
        self.pages.truncate(1);
        self.pages.push(Page::new(stock));
    }

    pub fn add_tape(&mut self, tape: OpenedTape) {
        self.pages.retain(|page| page.stock.tape.is_none());
        self.pages.push(Page::new(Stock::of_tape(tape)));
    }

    /// Does what a tick brings: scrolling, and pictures. Returns whether it must be drawn again.
    pub fn tick(&mut self, desk: &Desk) -> bool {
        self.page().tick(desk)
    }

    fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("the lowest page stays")
    }

    fn go_back(&mut self) {
        self.pages.truncate((self.pages.len() - 1).max(1));
    }

    fn take_chosen(&mut self, desk: &mut Desk) -> Result<()> {
        let page = self.page();
        page.mark_search_as_used();
        match page.chosen_item().map(|item| &item.target) {
            Some(Target::Program(program)) => match &page.stock.tape {
                Some(tape) => desk.start(program, Some(tape.clone()))?,
                None => desk.run(program)?,
            },
            Some(Target::File(path)) => desk.open(path)?,
            Some(Target::Session(session)) => desk.resume(session)?,
            Some(Target::Machine) => desk.view.show_shelf(false),
            None => {}
        }
        Ok(())
    }

    /// From the list of a tape, BASIC comes with that tape in the deck.
    fn go_to_basic(&mut self, desk: &mut Desk) -> Result<()> {
        let Some(tape) = self.page().stock.tape.clone() else { return desk.go_to_basic() };
        desk.start(&Program::none(), None)?;
        tape.insert(desk.player.emulator_mut());
        Ok(())
    }

    fn control_at(&self, point: Point) -> Option<Control> {
        self.controls.iter().find(|control| control.0.contains(point)).map(|control| control.1)
    }

    fn click(&mut self, point: Point, desk: &mut Desk) -> Result<()> {
        match self.control_at(point) {
            Some(Control::Back) => self.go_back(),
            Some(Control::Basic) => self.go_to_basic(desk)?,
            Some(Control::Section(section)) => self.page().grid.go_to_section(section),
            Some(Control::ScrollBar) => self.page().grid.scroll_to_bar(point.y),
            Some(Control::Chosen) => self.take_chosen(desk)?,
            None if self.page().grid.point_at(point) => self.take_chosen(desk)?,
            None => {}
        }
        Ok(())
    }

    fn follow(&mut self, input: Input, desk: &mut Desk) -> Result<()> {
        let page = self.page();
        match input {
            Input::Key(HostKey::Enter) => self.take_chosen(desk)?,
            Input::Key(HostKey::Escape) if page.is_searching() => page.clear_search(),
            Input::Key(HostKey::Escape) => self.go_to_basic(desk)?,
            Input::Key(HostKey::Backspace) if page.search().is_empty() => self.go_back(),
            Input::Key(HostKey::Backspace) => page.rub_out(),
            Input::Key(key) => page.grid.handle_key(key),
            Input::Text(' ') if !page.is_searching() => self.take_chosen(desk)?,
            Input::Text(character) => page.type_in(character),
            Input::Scroll(steps) => page.grid.handle_wheel(steps),
            Input::Hover(point) => {
                page.grid.point_at(point);
                self.hovered = self.control_at(point);
            }
            Input::Click(point) => self.click(point, desk)?,
            Input::Button(_) => {}
        }
        Ok(())
    }
}

impl Screen for Shelf {
    fn handle(&mut self, input: &Input, desk: &mut Desk) -> Reply {
        let followed = self.follow(*input, desk);
        desk.report(followed);
        Reply::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let (has_back, hovered) = (self.pages.len() > 1, self.hovered);
        self.controls = Painter::paint(canvas, area, self.page(), has_back, hovered);
    }
}
