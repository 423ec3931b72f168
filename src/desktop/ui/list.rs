//! What the user does to a screen, and a scrolling list with one row chosen.

use atom::frontend::input::{Button, HostKey};

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::{theme, widgets};

/// How far a step of the mouse's wheel scrolls.
pub const LINES_A_STEP: isize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down or repeated. A gamepad comes as the arrow keys, Enter and Esc.
    Key(HostKey),
    /// The character that a key gave. It follows the `Key`.
    Text(char),
    /// A gamepad's button as itself, for a screen that takes every key.
    Button(Button),
    Hover(Point),
    Click(Point),
    /// Steps of the wheel, downwards.
    Scroll(i32),
}

/// Its owner keeps the rows and draws them.
#[derive(Default)]
pub struct List<const ROW_HEIGHT: i32 = { theme::ROW_HEIGHT }> {
    pub chosen: usize,
    first_shown: usize,
    /// Where the rows were last drawn.
    area: Rect,
}

impl<const ROW_HEIGHT: i32> List<ROW_HEIGHT> {
    /// With this row chosen, and at the top.
    pub fn at(row: usize) -> Self {
        Self { chosen: row, first_shown: row, area: Rect::default() }
    }

    /// Handles an input, in a list of `rows`. Returns whether the chosen row was activated.
    pub fn handle(&mut self, input: Input, rows: usize) -> bool {
        let Some(last) = rows.checked_sub(1) else { return false };
        let page = self.rows_shown();
        let row = match input {
            Input::Key(HostKey::Enter) => return true,
            Input::Key(HostKey::Up) => self.chosen.checked_sub(1).unwrap_or(last),
            Input::Key(HostKey::Down) => (self.chosen + 1) % rows,
            Input::Key(HostKey::PageUp) => self.chosen.saturating_sub(page),
            Input::Key(HostKey::PageDown) => self.chosen + page,
            Input::Key(HostKey::Home) => 0,
            Input::Key(HostKey::End) => last,
            Input::Scroll(steps) => {
                let first = self.first_shown.saturating_add_signed(LINES_A_STEP * steps as isize);
                self.first_shown = first.min(rows.saturating_sub(page));
                self.chosen.clamp(self.first_shown, self.first_shown + page - 1)
            }
            Input::Hover(point) | Input::Click(point) => {
                let Some(row) = self.row_at(point).filter(|&row| row < rows) else { return false };
                self.chosen = row;
                return matches!(input, Input::Click(_));
            }
            _ => return false,
        };
        self.chosen = row.min(last);
        false
    }

    /// Draws the rows in view, calling `draw_row` with the number and the place of each.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        rows: usize,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        self.area = area;
        let page = self.rows_shown();
        self.chosen = self.chosen.min(rows.saturating_sub(1));
        self.first_shown = self.first_shown.clamp(self.chosen.saturating_sub(page - 1), self.chosen);
        self.first_shown = self.first_shown.min(rows.saturating_sub(page));
        if rows > page {
            widgets::scroll_bar(canvas, area.cut_right(10).inset(3, 0), self.first_shown, page, rows);
        }
        for row in self.first_shown..rows.min(self.first_shown + page) {
            let place = area.cut_top(ROW_HEIGHT);
            if row == self.chosen {
                canvas.rounded(place, 5, theme::SELECTION);
            }
            draw_row(canvas, row, place.inset(10, 0));
        }
    }

    fn rows_shown(&self) -> usize {
        (self.area.height / ROW_HEIGHT).max(1) as usize
    }

    fn row_at(&self, point: Point) -> Option<usize> {
        let row = self.area.contains(point).then(|| ((point.y - self.area.y) / ROW_HEIGHT) as usize)?;
        (row < self.rows_shown()).then_some(self.first_shown + row)
    }
}
