//! One page of the shelf: its stock, what is being searched for, and which of it is in view.

use std::thread::JoinHandle;

use atom::frontend::image::Image;

use super::grid::{Grid, Section};
use super::stock::{Item, Picture, Stock, Target};
use super::{preview, search};
use crate::desktop::desk::Desk;
use crate::desktop::ui::Thumbnail;

const LONGEST_SEARCH: usize = 60;

/// Beyond this many, the pictures that are out of view are dropped.
const MOST_PICTURES: usize = 150;

pub struct Page {
    pub stock: Stock,
    pub grid: Grid,
    /// The items that the grid's cells stand for.
    pub shown: Vec<usize>,
    search: String,
    /// Something that it found has been started, so the next letter begins a new search.
    is_search_used: bool,
    /// The item whose picture is being taken.
    sitter: Option<(usize, JoinHandle<Option<Image>>)>,
}

impl Page {
    pub fn new(stock: Stock) -> Self {
        let (grid, shown, search) = Default::default();
        let mut page = Self { stock, grid, shown, search, is_search_used: false, sitter: None };
        page.narrow();
        page
    }

    /// Changes the stock. What was chosen stays so, unless it was an offer to resume.
    pub fn restock(&mut self, stock: Stock) {
        let chosen =
            self.chosen_item().filter(|item| !item.is_offer()).map(|item| (item.section.clone(), item.title.clone()));
        (self.stock, self.sitter) = (stock, None);
        self.clear_search();
        let is_it = |item: &Item| chosen.as_ref().is_some_and(|it| (&it.0, &it.1) == (&item.section, &item.title));
        if let Some(cell) = self.stock.items.iter().position(is_it) {
            self.grid.choose(cell);
        }
    }

    pub fn chosen_item(&self) -> Option<&Item> {
        self.shown.get(self.grid.chosen()).map(|&index| &self.stock.items[index])
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn is_searching(&self) -> bool {
        !self.search.is_empty()
    }

    pub fn mark_search_as_used(&mut self) {
        self.is_search_used = true;
    }

    pub fn type_in(&mut self, character: char) {
        if std::mem::take(&mut self.is_search_used) {
            self.search.clear();
        }
        if self.search.len() < LONGEST_SEARCH {
            self.search.push(character);
        }
        self.narrow();
    }

    pub fn rub_out(&mut self) {
        self.search.pop();
        self.is_search_used = false;
        self.narrow();
    }

    pub fn clear_search(&mut self) {
        self.search.clear();
        self.narrow();
    }

    fn narrow(&mut self) {
        let items = &self.stock.items;
        let sections = if self.is_searching() {
            let name;
            (self.shown, name) = search::find(items, &self.search);
            vec![Section { name, cells: self.shown.len(), is_compact: false }]
        } else {
            self.shown = (0..items.len()).collect();
            let section = |run: &[Item]| Section {
                name: run[0].section.clone(),
                cells: run.len(),
                is_compact: run[0].is_offer(),
            };
            items.chunk_by(|a, b| a.section == b.section).map(section).collect()
        };
        self.grid.fill(sections);
    }

    pub fn tick(&mut self, desk: &Desk) -> bool {
        let has_moved = self.grid.animate_scroll();
        let taken = self.sitter.take_if(|sitter| sitter.1.is_finished());
        let has_picture = taken.is_some();
        if let Some((index, thread)) = taken {
            self.forget_old_pictures();
            let image = thread.join().ok().flatten();
            self.stock.items[index].picture =
                image.map_or(Picture::None, |image| Picture::Taken(Thumbnail::new(image)));
        }
        if self.sitter.is_none() {
            self.take_next_picture(desk);
        }
        has_moved || has_picture
    }

    /// The items that are on the screen, the chosen one first.
    fn in_view(&self) -> impl Iterator<Item = usize> {
        let cells = [self.grid.chosen()].into_iter().chain(self.grid.cells_in_view().map(|cell| cell.0));
        cells.filter_map(|cell| self.shown.get(cell).copied())
    }

    fn take_next_picture(&mut self, desk: &Desk) {
        let next = self.in_view().find(|&index| matches!(self.stock.items[index].picture, Picture::Wanted));
        let Some(index) = next else { return };
        let (target, tape) = (self.stock.items[index].target.clone(), self.stock.tape.clone());
        let config = desk.launcher.config();
        self.sitter = Some((index, std::thread::spawn(move || preview::take(&target, tape, config.ok()?))));
    }

    fn forget_old_pictures(&mut self) {
        let can_be_retaken = |item: &Item| match &item.target {
            Target::Program(program) => program.built_in.is_none(),
            other => matches!(other, Target::File(_)),
        };
        let is_spare = |item: &Item| matches!(item.picture, Picture::Taken(_)) && can_be_retaken(item);
        if self.stock.items.iter().filter(|item| is_spare(item)).count() > MOST_PICTURES {
            let in_view: Vec<_> = self.in_view().collect();
            for (index, item) in self.stock.items.iter_mut().enumerate() {
                if is_spare(item) && !in_view.contains(&index) {
                    item.picture = Picture::Wanted;
                }
            }
        }
    }
}
