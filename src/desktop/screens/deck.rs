//! The tape deck: its controls, its counter and the files on the tape. The machine runs on under it.

use anyhow::Result;
use atom::emulator::{SECOND, TapeStatus};
use atom::frontend::input::HostKey;
use atom::frontend::status::Counter;
use atom::media::internal::counted;

use super::{Files, Input, Purpose, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

const WINDING_STEP: u64 = 10 * SECOND;

#[derive(Clone, Copy)]
enum Control {
    Play,
    Stop,
    WindToStart,
    Insert,
    Eject,
    RealSpeed,
}

/// The rows of the list begin with these, and go on with the tape's files.
fn controls(tape: Option<TapeStatus>) -> &'static [Control] {
    use Control::{Eject, Insert, Play, RealSpeed, Stop, WindToStart};
    match tape {
        Some(tape) if tape.is_playing => &[Stop, WindToStart, Insert, Eject, RealSpeed],
        Some(_) => &[Play, WindToStart, Insert, Eject, RealSpeed],
        None => &[Insert, RealSpeed],
    }
}

#[derive(Default)]
pub struct Deck {
    list: List,
    bar: Rect,
}

impl Deck {
    fn operate(&mut self, control: Control, desk: &mut Desk) -> Reply {
        let is_real = desk.atom().deck().is_real_tape;
        match control {
            Control::Stop => desk.player.emulator_mut().stop_tape(),
            Control::Play => desk.player.emulator_mut().play_tape(),
            Control::WindToStart => desk.player.emulator_mut().wind_tape(0),
            Control::Insert => return Reply::Show(Box::new(Files::new(Purpose::InsertTape, desk))),
            Control::Eject => {
                desk.player.emulator_mut().eject_tape();
                desk.player.rewind.clear();
                self.list.chosen = 0;
            }
            Control::RealSpeed => desk.player.emulator_mut().set_real_tape(!is_real),
        }
        Reply::Stay
    }

    fn draw_control(canvas: &mut Canvas, mut row: Rect, control: Control, desk: &Desk) {
        let (symbol, label) = match control {
            Control::Stop => ("■", "Stop"),
            Control::Play => ("▶", "Play"),
            Control::WindToStart => ("◀◀", "Wind to the start"),
            Control::Insert => ("▼", "Insert a tape…"),
            Control::Eject => ("▲", "Eject"),
            Control::RealSpeed => {
                widgets::switch(canvas, &mut row, desk.atom().deck().is_real_tape);
                ("♪", "Load from the signal, at its real speed")
            }
        };
        canvas.text(row.cut_left(48), Align::Left, symbol, theme::SMALL.coloured(theme::ACCENT));
        canvas.text(row, Align::Left, label, theme::BODY);
    }
}

impl Screen for Deck {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let tape = desk.atom().tape_status();
        let (controls, files) = (controls(tape), desk.atom().deck().files());
        let place = match (input, tape) {
            (Input::Key(HostKey::Space), Some(_)) => return Ok(self.operate(controls[0], desk)),
            (Input::Key(HostKey::Left), Some(tape)) => tape.counter.saturating_sub(WINDING_STEP),
            (Input::Key(HostKey::Right), Some(tape)) => tape.length.min(tape.counter + WINDING_STEP),
            (Input::Click(point), Some(tape)) if self.bar.contains(point) => {
                tape.length * (point.x - self.bar.x) as u64 / self.bar.width as u64
            }
            (Input::Text('r' | 'R'), Some(_)) => {
                desk.player.emulator_mut().run_file(self.list.chosen.saturating_sub(controls.len()))?;
                return Ok(Reply::Close);
            }
            _ if self.list.handle(input, controls.len() + files.len()) => match controls.get(self.list.chosen) {
                Some(&control) => return Ok(self.operate(control, desk)),
                None => files.get(self.list.chosen - controls.len()).map_or(0, |each| each.span.start),
            },
            _ => return Ok(Reply::Stay),
        };
        desk.player.emulator_mut().wind_tape(place);
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let tape = desk.atom().tape_status();
        let (controls, files) = (controls(tape), desk.atom().deck().files());
        let hints = [("Esc", "Close"), ("← →", "Wind"), ("Enter", "Wind to the file"), ("R", "Run it")];
        let height = 126 + (controls.len() + files.len().min(8)) as i32 * theme::ROW_HEIGHT;
        let mut inside =
            widgets::dialog(canvas, area, (500, height), "Tape deck", &hints[..if tape.is_some() { 4 } else { 1 }]);

        self.bar = inside.cut_top(28);
        if let Some(tape) = tape {
            let counter = format!("{} / {}", Counter::at(tape.counter), Counter::at(tape.length));
            canvas.text(self.bar.cut_right(104), Align::Right, &counter, theme::BODY);
            let track = self.bar.centred(self.bar.width, 6);
            let played = tape.counter as f32 / tape.length.max(1) as f32;
            canvas.rounded(track, 3, theme::EDGE);
            canvas.rounded(Rect { width: (track.width as f32 * played.min(1.0)) as i32, ..track }, 3, theme::ACCENT);
        } else {
            canvas.text(self.bar, Align::Left, "There is no tape in it.", theme::BODY.coloured(theme::MUTED));
        }
        inside.cut_top(6);
        self.list.draw(canvas, inside, controls.len() + files.len(), |canvas, index, mut row| {
            if let Some(&control) = controls.get(index) {
                return Self::draw_control(canvas, row, control, desk);
            }
            let each = &files[index - controls.len()];
            if index == controls.len() {
                canvas.fill(Rect { height: 1, ..row }, theme::EDGE);
            }
            canvas.text(row.cut_left(48), Align::Left, &Counter::at(each.span.start).to_string(), theme::SMALL);
            let size = format!("{} at #{:04X}", counted(each.file.data.len(), "byte"), each.file.load);
            canvas.text(row.cut_right(160), Align::Right, &size, theme::SMALL);
            canvas.text(row, Align::Left, &each.file.printable_name(), theme::BODY);
        });
    }

    fn lets_machine_run(&self) -> bool {
        true
    }
}
