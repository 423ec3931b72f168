//! Asks what a program that records sound is to hear. Until it is answered, the microphone stays shut.

use atom::frontend::input::HostKey;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

const CHOICES: [&str; 2] = ["The voice and tune that come with it", "My microphone"];
const MICROPHONE: usize = 1;

#[derive(Default)]
pub struct Listening {
    list: List,
}

impl Screen for Listening {
    fn handle(&mut self, input: &Input, desk: &mut Desk) -> Reply {
        if *input == Input::Key(HostKey::Escape) {
            return Reply::Close;
        }
        if !self.list.handle(input, CHOICES.len()) {
            return Reply::Stay;
        }
        let connected = desk.set_microphone(self.list.chosen() == MICROPHONE);
        desk.report(connected).map_or(Reply::Stay, |()| Reply::Close)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let heading = format!("What should {} hear?", desk.program.title);
        let mut inside = widgets::dialog(canvas, area, (420, 190), &heading, &[("↑ ↓", "Choose"), ("Enter", "Go on")]);
        let note = "The microphone is opened only if you choose it, and is shut again when you start another program.";
        canvas.paragraph(inside.cut_top(44), note, theme::SMALL);
        self.list.draw(canvas, inside, CHOICES.len(), |canvas, row, place| {
            canvas.text(place, Align::Left, CHOICES[row], theme::BODY);
        });
    }

    fn lets_machine_run(&self) -> bool {
        true
    }
}
