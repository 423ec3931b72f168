//! A title's own instructions, as plain text that scrolls.

use anyhow::Result;
use atom::frontend::archive::Title;
use atom::frontend::input::HostKey;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, LINES_A_STEP, Rect, theme, widgets};

const LINE_HEIGHT: i32 = 17;
/// Far more than any has, and few enough to be wrapped again for each drawing.
const MOST_CHARACTERS: usize = 100_000;

pub struct Instructions {
    heading: String,
    text: String,
    first_line: usize,
    lines_shown: usize,
}

impl Instructions {
    pub fn of(title: &Title) -> Result<Self> {
        let text = title.read_instructions()?.replace('\t', "    ");
        let text = text.chars().filter(|&character| character == '\n' || !character.is_control());
        let text = text.take(MOST_CHARACTERS).collect();
        Ok(Self { heading: title.row.name.clone(), text, first_line: 0, lines_shown: 0 })
    }
}

impl Screen for Instructions {
    fn handle(&mut self, input: Input, _: &mut Desk) -> Result<Reply> {
        let screenful = self.lines_shown as isize - 2;
        let lines = match input {
            Input::Key(HostKey::Enter) => return Ok(Reply::Close),
            Input::Key(HostKey::Up) => -1,
            Input::Key(HostKey::Down) => 1,
            Input::Key(HostKey::PageUp | HostKey::Left) => -screenful,
            Input::Key(HostKey::PageDown | HostKey::Right) => screenful,
            Input::Scroll(steps) => LINES_A_STEP * steps as isize,
            _ => 0,
        };
        self.first_line = self.first_line.saturating_add_signed(lines);
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Desk) {
        let hints = [("↑ ↓", "Scroll"), ("← →", "Turn the page"), ("Esc", "Close")];
        let mut page = widgets::dialog(canvas, area, (680, 680), &self.heading, &hints);
        let track = page.cut_right(10).inset(3, 0);
        let lines = textwrap::wrap(&self.text, canvas.columns(page.width, theme::CODE).max(1));
        self.lines_shown = (page.height / LINE_HEIGHT).max(1) as usize;
        self.first_line = self.first_line.min(lines.len().saturating_sub(self.lines_shown));
        widgets::scroll_bar(canvas, track, self.first_line, self.lines_shown, lines.len());
        for line in lines.iter().skip(self.first_line).take(self.lines_shown) {
            canvas.text(page.cut_top(LINE_HEIGHT), Align::Left, line, theme::CODE);
        }
    }
}
