//! Where each cell of the shelf lies, which is chosen, and how far it has been scrolled.

use std::ops::Range;

use atom::frontend::input::HostKey;

use crate::desktop::ui::{Point, Rect};

/// The space round a cell's picture, and under it for its title.
pub const PADDING: i32 = 6;
pub const CAPTION_HEIGHT: i32 = 20;

const HEADING_HEIGHT: i32 = 30;
const COMPACT_HEIGHT: i32 = 54;
const MIN_WIDTH: i32 = 120;
const MIN_COMPACT_WIDTH: i32 = 196;
const WHEEL_STEP: i32 = 64;
const BOTTOM_MARGIN: i32 = 8;

pub struct Section {
    pub name: String,
    pub cells: usize,
    /// Its cells are low and wide, with the words beside the picture.
    pub is_compact: bool,
}

#[derive(Default)]
pub struct Grid {
    pub sections: Vec<Section>,
    /// The viewport, on the screen.
    view: Rect,
    /// Measured from the top of the whole grid. Each heading comes with the range of cells under it.
    cells: Vec<Rect>,
    headings: Vec<(Rect, Range<usize>)>,
    height: i32,
    pub chosen: usize,
    scroll: i32,
    /// Where the scrolling will come to rest.
    scroll_target: i32,
}

impl Grid {
    /// Replaces the contents, scrolls to the top and chooses the first cell that is not compact.
    pub fn fill(&mut self, sections: Vec<Section>) {
        self.chosen = sections.iter().take_while(|section| section.is_compact).map(|section| section.cells).sum();
        (self.sections, self.scroll, self.scroll_target) = (sections, 0, 0);
        if self.view == Rect::default() {
            // Keys may come before it is first drawn, so it starts with the view of the smallest window.
            self.view = Rect::new(0, 0, 400, 400);
        }
        self.lay_out();
    }

    pub fn set_view(&mut self, view: Rect) {
        if std::mem::replace(&mut self.view, view) != view {
            self.lay_out();
            self.scroll_target = 0;
            self.choose(self.chosen);
            self.scroll = self.scroll_target;
        }
    }

    fn lay_out(&mut self) {
        self.cells.clear();
        self.headings.clear();
        let mut top = 0;
        for section in &self.sections {
            let first = self.cells.len();
            let heading = Rect::new(0, top, self.view.width, if section.is_compact { 0 } else { HEADING_HEIGHT });
            self.headings.push((heading, first..first + section.cells));
            let columns = (self.view.width / if section.is_compact { MIN_COMPACT_WIDTH } else { MIN_WIDTH }).max(1);
            let columns = if section.is_compact { columns.min(section.cells as i32).max(1) } else { columns };
            let width = self.view.width / columns;
            let full_height = (width - 2 * PADDING) * 3 / 4 + PADDING + CAPTION_HEIGHT + 3;
            let height = if section.is_compact { COMPACT_HEIGHT } else { full_height };
            let place =
                |at: i32| Rect::new(at % columns * width, heading.bottom() + at / columns * height, width, height);
            self.cells.extend((0..section.cells as i32).map(place));
            top = self.cells.last().map_or(0, |last| last.bottom());
        }
        self.height = top + BOTTOM_MARGIN;
    }

    pub fn chosen_section(&self) -> usize {
        self.headings.iter().position(|heading| heading.1.contains(&self.chosen)).unwrap_or_default()
    }

    /// Chooses a cell, and scrolls until it is in view with whatever is just above it.
    pub fn choose(&mut self, cell: usize) {
        let Some(&place) = self.cells.get(cell) else { return };
        self.chosen = cell;
        let above = if place.y <= COMPACT_HEIGHT + HEADING_HEIGHT { 0 } else { place.y - HEADING_HEIGHT };
        self.scroll_to(self.scroll_target.min(above).max(place.bottom() + BOTTOM_MARGIN - self.view.height));
    }

    pub fn go_to_section(&mut self, section: usize) {
        if let Some((heading, cells)) = self.headings.get(section).cloned() {
            self.scroll_to(heading.y);
            self.choose(cells.start);
        }
    }

    pub fn handle_key(&mut self, key: HostKey) {
        let Some(&place) = self.cells.get(self.chosen) else { return };
        let page = (self.view.height - place.height).max(place.height);
        match key {
            HostKey::Left => self.choose(self.chosen.saturating_sub(1)),
            HostKey::Right => self.choose(self.chosen + 1),
            HostKey::Up => self.step(place, -1),
            HostKey::Down => self.step(place, 1),
            HostKey::PageUp => self.step(place, -page),
            HostKey::PageDown => self.step(place, page),
            HostKey::Home => self.choose(0),
            HostKey::End => self.choose(self.cells.len() - 1),
            HostKey::Tab => {
                let count = self.sections.len();
                let mut following = (1..=count).map(|ahead| (self.chosen_section() + ahead) % count);
                following.find(|&section| !self.sections[section].is_compact).inspect(|&next| self.go_to_section(next));
            }
            _ => {}
        }
    }

    /// Moves about `down` units down, or up if that is negative, by at least one row and keeping to the column.
    fn step(&mut self, from: Rect, down: i32) {
        let beyond = self.cells.iter().enumerate().filter(|(_, to)| (to.y - from.y).signum() == down.signum());
        let nearest = beyond.min_by_key(|(_, to)| ((to.y - from.y - down).abs(), (to.x - from.x).abs()));
        self.choose(nearest.map_or(self.chosen, |(cell, _)| cell));
    }

    pub fn handle_wheel(&mut self, steps: i32) {
        self.scroll_to(self.scroll_target + steps * WHEEL_STEP);
    }

    /// Chooses the cell under the pointer, without scrolling. Returns whether there is one.
    pub fn point_at(&mut self, point: Point) -> bool {
        let found = self.cells_in_view().find(|cell| self.view.contains(point) && cell.1.contains(point));
        found.inspect(|cell| self.chosen = cell.0).is_some()
    }

    /// The top and the length of the scroll bar's thumb, if there is more than can be seen.
    pub fn thumb(&self) -> Option<(i32, i32)> {
        let (seen, all) = (i64::from(self.view.height), i64::from(self.height));
        let length = (seen * seen / all.max(1)).max(24);
        (all > seen)
            .then(|| (self.view.y + ((seen - length) * i64::from(self.scroll) / (all - seen)) as i32, length as i32))
    }

    pub fn scroll_to_bar(&mut self, y: i32) {
        let along = i64::from(self.height) * i64::from(y - self.view.y) / i64::from(self.view.height.max(1));
        self.scroll_to(along as i32 - self.view.height / 2);
    }

    fn scroll_to(&mut self, target: i32) {
        self.scroll_target = target.min(self.height - self.view.height).max(0);
        // Only the last screenful of a long scroll is animated.
        self.scroll = self.scroll.clamp(self.scroll_target - self.view.height, self.scroll_target + self.view.height);
    }

    /// Scrolls for one tick. Returns whether it moved.
    pub fn animate_scroll(&mut self) -> bool {
        let distance = self.scroll_target - self.scroll;
        self.scroll += distance / 3 + distance.signum();
        distance != 0
    }

    pub fn cells_in_view(&self) -> impl Iterator<Item = (usize, Rect)> + Clone {
        self.in_view(self.cells.iter().copied())
    }

    pub fn headings_in_view(&self) -> impl Iterator<Item = (usize, Rect)> + Clone {
        self.in_view(self.headings.iter().map(|heading| heading.0))
    }

    /// Those of `places` that can be seen, each with its index and its place on the screen.
    fn in_view(&self, places: impl Iterator<Item = Rect> + Clone) -> impl Iterator<Item = (usize, Rect)> + Clone {
        let on_screen =
            |place: Rect| Rect { x: place.x + self.view.x, y: place.y + self.view.y - self.scroll, ..place };
        places.map(on_screen).enumerate().filter(|(_, place)| place.intersection(self.view).height > 0)
    }
}

#[cfg(test)]
mod tests {
    use HostKey::{Down, End, Home, PageDown, PageUp, Right, Tab, Up};

    use super::*;

    /// Three columns, with two offers over sections of five and thirty.
    fn grid() -> Grid {
        let mut grid = Grid::default();
        let section = |(cells, is_compact)| Section { name: String::new(), cells, is_compact };
        grid.fill([(2, true), (5, false), (30, false)].map(section).into());
        grid
    }

    #[test]
    fn the_arrows_keep_to_a_column_across_short_rows_and_sections() {
        let mut grid = grid();
        assert_eq!(grid.chosen, 2);
        let keys = [Up, Up, Down, Right, Right, Down, Down, Tab, Tab, PageDown, End, Right];
        for (key, cell) in keys.into_iter().zip([0, 0, 2, 3, 4, 6, 8, 2, 7, 13, 36, 36]) {
            grid.handle_key(key);
            assert_eq!(grid.chosen, cell, "{key:?}");
        }
    }

    #[test]
    fn the_chosen_cell_comes_wholly_into_view() {
        let mut grid = grid();
        for key in [End, PageUp, Up, Up, Up, Home, PageDown, Tab] {
            grid.handle_key(key);
            while grid.animate_scroll() {}
            let place = grid.cells_in_view().find(|cell| cell.0 == grid.chosen).unwrap().1;
            assert_eq!(place.intersection(grid.view), place, "{key:?}");
        }
    }
}
