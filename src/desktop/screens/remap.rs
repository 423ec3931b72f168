//! The dialog that maps a host key or a gamepad button to an Atom key.

use anyhow::Result;
use atom::emulator::Keystroke;
use atom::frontend::input::HostKey;
use atom::frontend::key_caps::Cap;
use atom::frontend::program::Program;

use super::{Input, Reply, Screen};
use crate::desktop::desk::Desk;
use crate::desktop::keyboard_picture;
use crate::desktop::ui::{Align, Canvas, Point, Rect, theme, widgets};

#[derive(Default)]
pub struct Remap {
    /// An index into the keys of the keyboard picture.
    chosen: usize,
    /// The Atom key that is waiting for a host key.
    waiting: Option<Keystroke>,
    /// The change applies to every program, and not only to the one that is open.
    is_global: bool,
    picture: Rect,
    scope_switch: Rect,
}

impl Remap {
    fn chosen_cap(&self) -> Option<(Cap, Rect)> {
        keyboard_picture::caps(self.picture).nth(self.chosen).map(|(key, place)| (key.cap, place))
    }

    fn point_at(&mut self, point: Point) -> bool {
        let found = keyboard_picture::caps(self.picture).position(|cap| cap.1.contains(point));
        found.inspect(|&index| self.chosen = index).is_some()
    }

    /// Moves to the neighbouring key, which is found by pointing just past the edge of the chosen one.
    fn step(&mut self, across: i32, down: i32) {
        if let Some((_, place)) = self.chosen_cap() {
            let beyond = |start: i32, length: i32, way: i32| start + length / 2 + way * (length / 2 + 2);
            self.point_at(Point { x: beyond(place.x, place.width, across), y: beyond(place.y, place.height, down) });
        }
    }

    fn wait_for_host_key(&mut self) {
        if let Some((Cap::Key(key), _)) = self.chosen_cap() {
            self.waiting = Some(key.into());
        }
    }

    /// The program that the change is for, if it is for one.
    fn program<'a>(&self, desk: &'a Desk) -> Option<&'a Program> {
        Some(&desk.player.program).filter(|program| !self.is_global && !program.is_none())
    }

    /// Maps the key or button of `input` to the Atom key that is waiting.
    fn assign(&mut self, input: Input, desk: &mut Desk) {
        let name = match input {
            Input::Key(HostKey::Escape) | Input::Click(_) => return self.waiting = None,
            Input::Key(key) => key.name(),
            Input::Button(button) => button.name(),
            _ => None,
        };
        let (Some(name), Some(stroke)) = (name, self.waiting) else { return };
        let program = self.program(desk).map(|program| program.name.clone());
        desk.change_settings(|settings| {
            let remapping = program.map_or(&mut settings.remapping, |name| settings.programs.entry(name).or_default());
            match input {
                Input::Key(key) => _ = remapping.keys.insert(key, stroke),
                Input::Button(button) => _ = remapping.pad.insert(button, stroke),
                _ => {}
            }
        });
        desk.player.notifications.tell(format!("{name} is now the Atom's {stroke}"));
        self.waiting = None;
    }
}

impl Screen for Remap {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        match input {
            _ if self.waiting.is_some() => self.assign(input, desk),
            Input::Key(HostKey::Enter) => self.wait_for_host_key(),
            Input::Key(HostKey::Left) => self.step(-1, 0),
            Input::Key(HostKey::Right) => self.step(1, 0),
            Input::Key(HostKey::Up) => self.step(0, -1),
            Input::Key(HostKey::Down) => self.step(0, 1),
            Input::Key(HostKey::Tab) => self.is_global ^= true,
            Input::Click(point) if self.scope_switch.contains(point) => self.is_global ^= true,
            Input::Hover(point) => _ = self.point_at(point),
            Input::Click(point) if self.point_at(point) => self.wait_for_host_key(),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let (prompt, hints): (_, &[_]) = match self.waiting {
            Some(key) => (format!("Now press the key or button that is to be {key}."), &[("Esc", "Cancel")]),
            None => ("First choose one of the Atom's keys.".into(), &[("Enter", "Choose"), ("Esc", "Close")]),
        };
        let heading = self.program(desk).map_or("Remap a key".into(), |only| format!("Remap a key in {}", only.title));
        let mut inside = widgets::dialog(canvas, area, (720, keyboard_picture::HEIGHT + 124), &heading, hints);
        if !desk.player.program.is_none() && self.waiting.is_none() {
            self.scope_switch = Rect::new(inside.right() - 190, inside.bottom(), 190, 32);
            let mut row = self.scope_switch;
            widgets::switch(canvas, &mut row, self.is_global);
            widgets::hints(canvas, row, [("Tab", "In every program")]);
        }
        let colour = if self.waiting.is_some() { theme::ACCENT } else { theme::MUTED };
        canvas.text(inside.cut_top(24), Align::Left, &prompt, theme::BODY.coloured(colour));
        inside.cut_top(8);
        self.picture = inside;
        let chosen = self.chosen_cap().map(|cap| cap.0);
        keyboard_picture::draw(canvas, inside, desk, |cap| Some(cap) == chosen);
    }

    fn takes_every_key(&self) -> bool {
        self.waiting.is_some()
    }
}
