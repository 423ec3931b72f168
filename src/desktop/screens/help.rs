//! The reference and the guide: a list of topics that typing narrows, and the chosen one's page beside it.

use anyhow::Result;
use atom::basic::reference::{self, Topic};
use atom::frontend::input::HostKey;
use atom::manual::{Face, Layout, Line};

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Page, Rect, Style, theme, widgets};

const LIST_WIDTH: i32 = 168;

#[derive(Default)]
pub struct Help {
    typed: String,
    found: Vec<&'static Topic>,
    list: List<22>,
    page: Page,
    /// Where the page was last drawn.
    page_area: Rect,
    is_pointing_at_list: bool,
}

impl Help {
    /// Opens at the error that the Atom has just given, or else where it was last left.
    pub fn new(desk: &Desk) -> Self {
        let (topic, first_line) = desk.view.help_place;
        match desk.player.notifications.error().filter(|_| !desk.view.shows_shelf) {
            Some(error) => Self::at(&error.number.to_string()),
            None => Self { page: Page::at(first_line), ..Self::at_topic(topic) },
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
        (self.list, self.page.first_shown) = Default::default();
    }

    fn draw_row(canvas: &mut Canvas, mut row: Rect, topic: &Topic, is_in_contents: bool) {
        let depth = if is_in_contents { topic.section.level as i32 - 1 } else { 0 };
        row.cut_left(8 * depth);
        let style = if topic.names.is_empty() { theme::BODY.sized(12) } else { theme::CODE };
        canvas.text(row, Align::Left, &topic.title, if topic.section.level == 1 { style.bold() } else { style });
    }

    fn draw_page(&mut self, canvas: &mut Canvas, topic: &Topic) {
        let width = Page::line_width(self.page_area);
        let mut columns = |size| canvas.columns(width, theme::CODE.sized(size));
        let size = [13, 12, 11].into_iter().find(|&size| columns(size) >= reference::NARROWEST_PAGE).unwrap_or(10);
        let mut layout = Layout::new(columns(size));
        topic.lay_out(&mut layout);
        self.page.draw(canvas, self.page_area, i32::from(size) + 5, &layout.lines, |canvas, line, row| {
            draw_line(&mut canvas.clipped(self.page_area), row, line, size);
        });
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
        let chosen = self.list.chosen;
        match input {
            Input::Text(character) => {
                self.typed.push(character);
                self.search();
            }
            Input::Key(HostKey::Backspace) if self.typed.pop().is_some() => self.search(),
            Input::Key(HostKey::PageUp | HostKey::PageDown | HostKey::Left | HostKey::Right) => self.page.handle(input),
            Input::Scroll(_) if !self.is_pointing_at_list => self.page.handle(input),
            // The pointer chooses nothing until a click, or it could not cross the list on its way to the page.
            Input::Hover(point) => self.is_pointing_at_list = point.x < self.page_area.x,
            _ => _ = self.list.handle(input, self.found.len()),
        }
        if self.list.chosen != chosen {
            self.page.first_shown = 0;
        }
        if let Some(topic) = self.found.get(self.list.chosen) {
            desk.view.help_place = (topic.index, self.page.first_shown);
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
        self.page_area = Rect { width: inside.width + 8, ..inside };
        match self.found.get(self.list.chosen) {
            Some(topic) => self.draw_page(canvas, topic),
            None => canvas.text(self.page_area, Align::Centre, "Nothing has those words.", theme::SMALL),
        }
    }
}
