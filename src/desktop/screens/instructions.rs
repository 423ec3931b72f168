//! A title's own instructions, as plain text that scrolls.

use anyhow::Result;
use atom::frontend::archive::Title;
use atom::frontend::input::HostKey;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, Page, Rect, theme, widgets};

const LINE_HEIGHT: i32 = 17;
/// Far more than any has, and few enough to be wrapped again for each drawing.
const MOST_CHARACTERS: usize = 100_000;

pub struct Instructions {
    heading: String,
    text: String,
    page: Page,
}

impl Instructions {
    pub fn of(title: &Title) -> Result<Self> {
        let text = title.read_instructions()?.replace('\t', "    ");
        let text = text.chars().filter(|&character| character == '\n' || !character.is_control());
        let text = text.take(MOST_CHARACTERS).collect();
        Ok(Self { heading: title.row.name.clone(), text, page: Page::default() })
    }
}

impl Screen for Instructions {
    fn handle(&mut self, input: Input, _: &mut Desk) -> Result<Reply> {
        if input == Input::Key(HostKey::Enter) {
            return Ok(Reply::Close);
        }
        self.page.handle(input);
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let hints = [("↑ ↓", "Scroll"), ("← →", "Turn the page"), ("Esc", "Close")];
        let inside = widgets::dialog(canvas, area, (680, 680), &self.heading, &hints);
        let lines = textwrap::wrap(&self.text, canvas.columns(Page::line_width(inside), theme::CODE).max(1));
        self.page.draw(canvas, inside, LINE_HEIGHT, &lines, |canvas, line, row| {
            canvas.text(row, Align::Left, line, theme::CODE);
        });
    }
}
