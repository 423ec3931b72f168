//! One page of the shelf: its catalogue, what is being searched for, and which items are in view.

use atom::frontend::catalogue::{Catalogue, Item, search};

use super::grid::{Grid, Section};
use super::thumbnails::{Picture, Thumbnails};
use crate::desktop::launcher::Launcher;

const MAX_SEARCH_BYTES: usize = 60;

#[derive(Default)]
pub struct Page {
    pub catalogue: Catalogue,
    pub grid: Grid,
    /// The items that the grid's cells stand for.
    shown: Vec<usize>,
    pub search: String,
    /// An item that the search found has been started, so the next letter begins a new search.
    pub is_search_used: bool,
    thumbnails: Thumbnails,
}

impl Page {
    pub fn new(catalogue: Catalogue) -> Self {
        let mut page = Self::default();
        page.set_catalogue(catalogue);
        page
    }

    /// The chosen item stays chosen, unless it was an offer to resume.
    pub fn set_catalogue(&mut self, mut catalogue: Catalogue) {
        let chosen = self.chosen_item().filter(|item| !item.is_offer());
        let is_chosen = |item: &Item| chosen.is_some_and(|old| old.section == item.section && old.title == item.title);
        let cell = catalogue.items.iter().position(is_chosen);
        self.thumbnails = Thumbnails::new(&mut catalogue.items);
        self.catalogue = catalogue;
        self.edit_search(String::clear);
        if let Some(cell) = cell {
            self.grid.choose(cell);
        }
    }

    pub fn chosen_item(&self) -> Option<&Item> {
        self.shown.get(self.grid.chosen).map(|&index| &self.catalogue.items[index])
    }

    /// The item in a cell of the grid, and its picture.
    pub fn cell(&mut self, cell: usize) -> Option<(&Item, &mut Picture)> {
        self.shown.get(cell).map(|&index| (&self.catalogue.items[index], &mut self.thumbnails.pictures[index]))
    }

    pub fn is_searching(&self) -> bool {
        !self.search.is_empty()
    }

    pub fn type_character(&mut self, character: char) {
        if self.is_search_used {
            self.search.clear();
        }
        self.edit_search(|search| search.extend((search.len() < MAX_SEARCH_BYTES).then_some(character)));
    }

    /// Changes the text that is searched for, and fills the grid with what it finds.
    pub fn edit_search(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.search);
        self.is_search_used = false;
        let items = &self.catalogue.items;
        let sections = if self.is_searching() {
            let name;
            (self.shown, name) = search::find(items, &self.search);
            vec![Section { name, cells: self.shown.len(), is_compact: false }]
        } else {
            self.shown = (0..items.len()).collect();
            let runs = items.chunk_by(|a, b| a.section == b.section).map(|run| (&run[0], run.len()));
            runs.map(|(item, cells)| Section { name: item.section.clone(), cells, is_compact: item.is_offer() })
                .collect()
        };
        self.grid.fill(sections);
    }

    /// Scrolls, and collects and requests pictures. Returns whether the page must be drawn again.
    pub fn tick(&mut self, launcher: &Launcher) -> bool {
        let has_moved = self.grid.animate_scroll();
        let cells = [self.grid.chosen].into_iter().chain(self.grid.cells_in_view().map(|cell| cell.0));
        let in_view = cells.filter_map(|cell| self.shown.get(cell).copied());
        self.thumbnails.update(&self.catalogue, in_view, launcher) || has_moved
    }
}
