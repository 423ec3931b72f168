//! The tape deck: its controls, its counter and the files on the tape. The machine runs on under it.

use atom::emulator::internal::Internals;
use atom::emulator::{SECOND, TapeStatus};
use atom::frontend::input::HostKey;
use atom::frontend::status::Counter;

use super::{Files, Input, Purpose, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

const WINDING_STEP: u64 = 10 * SECOND;

#[derive(Clone, Copy)]
enum Control {
    PlayOrStop,
    WindToStart,
    Insert,
    Eject,
    RealSpeed,
}

/// The rows of the list begin with these, and go on with the tape's files.
fn controls(tape: Option<TapeStatus>) -> &'static [Control] {
    use Control::{Eject, Insert, PlayOrStop, RealSpeed, WindToStart};
    if tape.is_some() { &[PlayOrStop, WindToStart, Insert, Eject, RealSpeed] } else { &[Insert, RealSpeed] }
}

#[derive(Default)]
pub struct Deck {
    list: List,
    bar: Rect,
}

impl Deck {
    fn operate(&mut self, control: Control, desk: &mut Desk) -> Reply {
        let (is_playing, is_real) =
            (desk.atom().tape_status().is_some_and(|tape| tape.is_playing), desk.atom().deck().is_real_tape);
        match control {
            Control::PlayOrStop if is_playing => desk.player.emulator_mut().stop_tape(),
            Control::PlayOrStop => desk.player.emulator_mut().play_tape(),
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
            Control::PlayOrStop if desk.atom().tape_status().is_some_and(|tape| tape.is_playing) => ("■", "Stop"),
            Control::PlayOrStop => ("▶", "Play"),
            Control::WindToStart => ("◀◀", "Wind to the start"),
            Control::Insert => ("▼", "Insert a tape…"),
            Control::Eject => ("▲", "Eject"),
            Control::RealSpeed => {
                widgets::switch(canvas, row.cut_right(widgets::SWITCH_WIDTH), desk.atom().deck().is_real_tape);
                ("♪", "Load from the signal, at its real speed")
            }
        };
        canvas.text(row.cut_left(48), Align::Left, symbol, theme::SMALL.coloured(theme::ACCENT));
        canvas.text(row, Align::Left, label, theme::BODY);
    }
}

impl Screen for Deck {
    fn handle(&mut self, input: &Input, desk: &mut Desk) -> Reply {
        let tape = desk.atom().tape_status();
        let (controls, files) = (controls(tape), desk.atom().deck().files().len());
        let place = match (*input, tape) {
            (Input::Key(HostKey::Escape), _) => return Reply::Close,
            (Input::Key(HostKey::Space), Some(_)) => return self.operate(Control::PlayOrStop, desk),
            (Input::Key(HostKey::Left), Some(tape)) => tape.counter.saturating_sub(WINDING_STEP),
            (Input::Key(HostKey::Right), Some(tape)) => tape.length.min(tape.counter + WINDING_STEP),
            (Input::Click(point), Some(tape)) if self.bar.contains(point) => {
                tape.length * (point.x - self.bar.x) as u64 / self.bar.width as u64
            }
            (Input::Text('r' | 'R'), Some(_)) => {
                let started = desk.player.emulator_mut().run_file(self.list.chosen.saturating_sub(controls.len()));
                return desk.report(started.map_err(Into::into)).map_or(Reply::Stay, |()| Reply::Close);
            }
            _ if self.list.handle(input, controls.len() + files) => match controls.get(self.list.chosen) {
                Some(&control) => return self.operate(control, desk),
                None => {
                    desk.atom().deck().files().get(self.list.chosen - controls.len()).map_or(0, |each| each.span.start)
                }
            },
            _ => return Reply::Stay,
        };
        desk.player.emulator_mut().wind_tape(place);
        Reply::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let tape = desk.atom().tape_status();
        let (controls, files) = (controls(tape), desk.atom().deck().files().len());
        let hints = [("Esc", "Close"), ("← →", "Wind"), ("Enter", "Wind to the file"), ("R", "Run it")];
        let height = 126 + (controls.len() + files.min(8)) as i32 * theme::ROW_HEIGHT;
        let mut inside =
            widgets::dialog(canvas, area, (500, height), "Tape deck", &hints[..if tape.is_some() { 4 } else { 1 }]);

        self.bar = inside.cut_top(28);
        if let Some(tape) = tape {
            let counter = format!("{} / {}", Counter::at(tape.counter), Counter::at(tape.length));
            canvas.text(self.bar.cut_right(104), Align::Right, &counter, theme::BODY);
            widgets::progress(canvas, self.bar, tape.counter as f32 / tape.length.max(1) as f32);
        } else {
            canvas.text(self.bar, Align::Left, "There is no tape in it.", theme::BODY.coloured(theme::MUTED));
        }
        inside.cut_top(6);
        self.list.draw(canvas, inside, controls.len() + files, |canvas, index, mut row| {
            if let Some(&control) = controls.get(index) {
                return Self::draw_control(canvas, row, control, desk);
            }
            let Some(each) = desk.atom().deck().files().get(index - controls.len()) else { return };
            let (file, start) = (&each.file, each.span.start);
            if index == controls.len() {
                canvas.fill(Rect { height: 1, ..row }, theme::EDGE);
            }
            canvas.text(row.cut_left(48), Align::Left, &Counter::at(start).to_string(), theme::SMALL);
            let size = format!("{} bytes at #{:04X}", file.data.len(), file.load);
            canvas.text(row.cut_right(160), Align::Right, &size, theme::SMALL);
            canvas.text(row, Align::Left, &file.printable_name(), theme::BODY);
        });
    }

    fn lets_machine_run(&self) -> bool {
        true
    }
}
