//! Asks whether a program is to hear the recording that comes with it, or the microphone.

use anyhow::Result;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

/// The rows are the recording and then the microphone.
const CHOICES: usize = 2;
const MICROPHONE: usize = 1;

#[derive(Default)]
pub struct SoundSource {
    list: List,
}

impl Screen for SoundSource {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        if !self.list.handle(input, CHOICES) {
            return Ok(Reply::Stay);
        }
        desk.runner.microphone.switch(self.list.chosen == MICROPHONE, &mut desk.player).map(|()| Reply::Close)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let heading = format!("What should {} hear?", desk.player.program.title);
        let mut inside = widgets::dialog(canvas, area, (420, 190), &heading, &[("↑ ↓", "Choose"), ("Enter", "Go on")]);
        let note = "The microphone is opened only if you choose it, and is shut again when you start another program.";
        canvas.paragraph(inside.cut_top(44), note, theme::SMALL);
        let recording = desk.player.program.built_in.and_then(|tape| tape.sound_title.as_deref());
        let choices = [recording.unwrap_or("The recording that comes with it"), "My microphone"];
        self.list.draw(canvas, inside, CHOICES, |canvas, row, place| {
            canvas.text(place, Align::Left, choices[row], theme::BODY);
        });
    }

    fn lets_machine_run(&self) -> bool {
        true
    }
}
