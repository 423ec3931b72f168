//! The reference and the guide: a list of topics that typing narrows, and the chosen one's page beside it.

use anyhow::Result;
use atom::basic::reference::{self, Topic};
use atom::frontend::input::HostKey;
use atom::manual::{Face, Layout, Line};

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, LINES_A_STEP, List, Rect, Style, theme, widgets};

const LIST_WIDTH: i32 = 168;

#[derive(Default)]
pub struct Help {
    typed: String,
    found: Vec<&'static Topic>,
    list: List<22>,
    /// The first line of the page that is in view.
    first_line: usize,
    /// Where the page was last drawn, and how many lines that holds.
    page: Rect,
    lines_shown: usize,
    is_pointing_at_list: bool,
}

impl Help {
    /// Opens at the error that the Atom has just given, or else where it was last left.
    pub fn new(desk: &Desk) -> Self {
        let (topic, first_line) = desk.view.help_place;
        match desk.player.notifications.error().filter(|_| !desk.view.shows_shelf) {
            Some(error) => Self::at(&error.number.to_string()),
            None => Self { first_line, ..Self::at_topic(topic) },
        }
    }

    /// Opens with every topic in the list, and the best one for these words chosen.
    pub fn at(words: &str) -> Self {
        Self::at_topic(reference::search(words).first().map_or(0, |(_, best)| best.index))
    }

    fn at_topic(index: usize) -> Self {
        Self { found: reference::topics().iter().collect(), list: List::at(index), ..Self::default() }
    }

    fn search(&mut self) {
        self.found = reference::search(&self.typed).into_iter().map(|(_, topic)| topic).collect();
        (self.list, self.first_line) = Default::default();
    }

    fn scroll(&mut self, lines: isize) {
        self.first_line = self.first_line.saturating_add_signed(lines);
    }

    fn draw_row(canvas: &mut Canvas, mut row: Rect, topic: &Topic, is_in_contents: bool) {
        let depth = if is_in_contents { topic.section.level as i32 - 1 } else { 0 };
        row.cut_left(8 * depth);
        let style = if topic.names.is_empty() { theme::BODY.sized(12) } else { theme::CODE };
        canvas.text(row, Align::Left, &topic.title, if topic.section.level == 1 { style.bold() } else { style });
    }

    fn draw_page(&mut self, canvas: &mut Canvas, topic: &Topic) {
        let mut page = self.page;
        let track = page.cut_right(10).inset(3, 0);
        let width = page.width;
        let mut columns = |size| canvas.columns(width, theme::CODE.sized(size));
        let size = [13, 12, 11].into_iter().find(|&size| columns(size) >= reference::NARROWEST_PAGE).unwrap_or(10);
        let mut layout = Layout::new(columns(size));
        topic.lay_out(&mut layout);

        let pitch = i32::from(size) + 5;
        self.lines_shown = (page.height / pitch).max(1) as usize;
        self.first_line = self.first_line.min(layout.lines.len().saturating_sub(self.lines_shown));
        widgets::scroll_bar(canvas, track, self.first_line, self.lines_shown, layout.lines.len());
        for line in layout.lines.iter().skip(self.first_line).take(self.lines_shown) {
            draw_line(&mut canvas.clipped(self.page), page.cut_top(pitch), line, size);
        }
    }
}

/// `size` is that of the fixed-width letters. Prose is narrower, and so can be larger.
fn draw_line(canvas: &mut Canvas, row: Rect, line: &Line, size: u8) {
    let code = theme::CODE.sized(size);
    let style = |face| -> Style {
        match face {
            Face::Heading => theme::HEADING.sized(size + 3),
            Face::Prose => theme::BODY.sized(size + 1),
            Face::Cell | Face::Output => code,
            Face::ColumnHeading => code.coloured(theme::MUTED),
            Face::Code => code.coloured(theme::ACCENT),
        }
    };
    canvas.styled_text(row, line.iter().map(|span| (span.text.as_str(), style(span.face), None)));
}

impl Screen for Help {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let (chosen, screenful) = (self.list.chosen, self.lines_shown as isize - 2);
        match input {
            Input::Text(character) => {
                self.typed.push(character);
                self.search();
            }
            Input::Key(HostKey::Backspace) if self.typed.pop().is_some() => self.search(),
            Input::Key(HostKey::PageDown | HostKey::Right) => self.scroll(screenful),
            Input::Key(HostKey::PageUp | HostKey::Left) => self.scroll(-screenful),
            Input::Scroll(steps) if !self.is_pointing_at_list => self.scroll(LINES_A_STEP * steps as isize),
            // The pointer chooses nothing until a click, or it could not cross the list on its way to the page.
            Input::Hover(point) => self.is_pointing_at_list = point.x < self.page.x,
            _ => _ = self.list.handle(input, self.found.len()),
        }
        if self.list.chosen != chosen {
            self.first_line = 0;
        }
        if let Some(topic) = self.found.get(self.list.chosen) {
            desk.view.help_place = (topic.index, self.first_line);
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let hints = [("↑ ↓", "Choose"), ("← →", "Turn the page"), ("Esc", "Close")];
        let mut inside = widgets::dialog(canvas, area, (860, 680), "Help", &hints);
        let mut beside_heading = Rect { y: inside.y - 34, height: 30, ..inside };
        let mut list = inside.cut_left(LIST_WIDTH);
        beside_heading.cut_left(LIST_WIDTH + 8);
        widgets::field(canvas, beside_heading, &self.typed, "Type a keyword, an error number or any word");

        list.cut_top(6);
        self.list.draw(canvas, list, self.found.len(), |canvas, index, row| {
            Self::draw_row(canvas, row.inset(-4, 0), self.found[index], self.typed.trim().is_empty());
        });
        inside.cut_left(8);
        inside.cut_top(8);
        self.page = Rect { width: inside.width + 8, ..inside };
        match self.found.get(self.list.chosen) {
            Some(topic) => self.draw_page(canvas, topic),
            None => canvas.text(self.page, Align::Centre, "Nothing has those words.", theme::SMALL),
        }
    }
}
