//! The two disc drives, side by side: the disc in each, and its controls.

use anyhow::Result;
use atom::frontend::drives::{self, Control};
use atom::frontend::input::HostKey;

use super::{Files, Input, Purpose, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

const GAP: i32 = 16;
const LABEL_HEIGHT: i32 = 72;
const MOST_CONTROLS: i32 = 4;
const ADVICE: &str = "*DOS starts the DOS, and *CAT 0 or *CAT 1 lists a disc.";

#[derive(Default)]
pub struct Drives {
    /// It holds the controls of the chosen drive.
    list: List,
    /// Where each drive was last drawn, for the mouse.
    columns: [Rect; 2],
}

impl Drives {
    fn draw_label(canvas: &mut Canvas, area: Rect, drive: usize, desk: &Desk) {
        canvas.rounded(area, 6, theme::BACKGROUND);
        let (mut inside, disc) = (area.inset(10, 6), drives::describe(desk.atom(), drive));
        let picture = inside.cut_left(56).cut_left(44).centred(44, 44);
        canvas.rounded(picture, 3, if disc.is_some() { theme::MUTED } else { theme::RAISED });
        canvas.rounded(picture.centred(14, 14), 7, theme::BACKGROUND);
        canvas.rounded(Rect { y: picture.y + 31, ..picture.centred(4, 10) }, 2, theme::BACKGROUND);

        let (name, about) = disc.unwrap_or_else(|| ("Empty".into(), String::new()));
        canvas.text(inside.cut_top(18), Align::Left, &format!("Drive {drive}"), theme::SMALL.coloured(theme::ACCENT));
        canvas.text(inside.cut_top(24), Align::Left, &name, theme::BODY);
        canvas.text(inside, Align::Left, &about, theme::SMALL);
    }

    fn draw_control(canvas: &mut Canvas, mut row: Rect, control: Control, drive: usize, desk: &Desk) {
        if control == Control::Protect {
            widgets::switch(canvas, &mut row, desk.atom().drive(drive).is_some_and(|loaded| loaded.is_protected));
        }
        canvas.text(row, Align::Left, control.label(), theme::BODY);
    }
}

impl Screen for Drives {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let drive = match input {
            Input::Key(HostKey::Left | HostKey::Right | HostKey::Tab) => 1 - desk.view.chosen_drive,
            Input::Hover(point) | Input::Click(point) => {
                self.columns.iter().position(|column| column.contains(point)).unwrap_or(desk.view.chosen_drive)
            }
            _ => desk.view.chosen_drive,
        };
        let controls = Control::all_for(desk.atom(), drive);
        if std::mem::replace(&mut desk.view.chosen_drive, drive) != drive || !self.list.handle(input, controls.len()) {
            return Ok(Reply::Stay);
        }
        match controls[self.list.chosen.min(controls.len() - 1)] {
            Control::Insert => Ok(Reply::Show(Box::new(Files::new(Purpose::InsertDisc(drive), desk)))),
            control => {
                desk.player.work_drive(drive, control)?;
                desk.remember_discs();
                Ok(Reply::Stay)
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let hints = [("Enter", "Choose"), ("← →", "Other drive"), ("Esc", "Close")];
        let height = 124 + LABEL_HEIGHT + MOST_CONTROLS * theme::ROW_HEIGHT;
        let mut inside = widgets::dialog(canvas, area, (620, height), "Disc drives", &hints);
        canvas.text(inside.cut_bottom(26), Align::Left, ADVICE, theme::SMALL);
        let width = (inside.width - GAP) / 2;
        self.columns = [inside.cut_left(width), inside.cut_right(width)];
        for (drive, mut column) in self.columns.into_iter().enumerate() {
            Self::draw_label(canvas, column.cut_top(LABEL_HEIGHT), drive, desk);
            column.cut_top(8);
            let controls = Control::all_for(desk.atom(), drive);
            if drive == desk.view.chosen_drive {
                self.list.draw(canvas, column, controls.len(), |canvas, index, row| {
                    Self::draw_control(canvas, row, controls[index], drive, desk);
                });
            } else {
                for &control in controls {
                    Self::draw_control(canvas, column.cut_top(theme::ROW_HEIGHT).inset(10, 0), control, drive, desk);
                }
            }
        }
    }
}
