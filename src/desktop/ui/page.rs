//! A page of lines that scrolls.

use atom::frontend::input::HostKey;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::list::{Input, LINES_A_STEP};
use super::widgets;

const SCROLL_BAR_WIDTH: i32 = 10;
/// So many lines stay in view when the page is turned.
const OVERLAP: isize = 2;

/// Its owner keeps the lines and draws them.
#[derive(Default)]
pub struct Page {
    pub first_shown: usize,
    /// How many lines there was room for when it was last drawn.
    lines_shown: usize,
}

impl Page {
    /// With this line at the top.
    pub fn at(line: usize) -> Self {
        Self { first_shown: line, lines_shown: 0 }
    }

    /// The width that a page in `area` has for its lines.
    pub fn line_width(area: Rect) -> i32 {
        area.width - SCROLL_BAR_WIDTH
    }

    pub fn handle(&mut self, input: Input) {
        let screenful = (self.lines_shown as isize - OVERLAP).max(1);
        let lines = match input {
            Input::Key(HostKey::Up) => -1,
            Input::Key(HostKey::Down) => 1,
            Input::Key(HostKey::PageUp | HostKey::Left) => -screenful,
            Input::Key(HostKey::PageDown | HostKey::Right) => screenful,
            Input::Scroll(steps) => LINES_A_STEP * steps as isize,
            _ => 0,
        };
        self.first_shown = self.first_shown.saturating_add_signed(lines);
    }

    /// Draws the lines in view, calling `draw_line` with each and its place.
    pub fn draw<Line>(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        line_height: i32,
        lines: &[Line],
        mut draw_line: impl FnMut(&mut Canvas, &Line, Rect),
    ) {
        let track = area.cut_right(SCROLL_BAR_WIDTH).inset(3, 0);
        self.lines_shown = (area.height / line_height).max(1) as usize;
        self.first_shown = self.first_shown.min(lines.len().saturating_sub(self.lines_shown));
        widgets::scroll_bar(canvas, track, self.first_shown, self.lines_shown, lines.len());
        for line in lines.iter().skip(self.first_shown).take(self.lines_shown) {
            draw_line(canvas, line, area.cut_top(line_height));
        }
    }
}
