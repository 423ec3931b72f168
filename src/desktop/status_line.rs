//! Draws the status line: a notification or some hints on the left, and what the machine is doing on the right.

use std::fmt::Write;

use atom::frontend::actions::Action;
use atom::frontend::notifications::Message;
use atom::frontend::player::{Motion, Status};

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, theme, widgets};

pub const HEIGHT: i32 = 26;

#[derive(Default)]
pub struct StatusLine {
    label: String,
    /// The parts that do something when they are clicked.
    pub buttons: Vec<(Rect, Action)>,
}

impl StatusLine {
    /// Returns false if there is a message that did not fit.
    pub fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, desk: &Desk) -> bool {
        canvas.fill(area, theme::BACKGROUND);
        let (rule, status) = (area.cut_top(1), desk.status());
        canvas.fill(rule, theme::RAISED);
        if let Some((place, length)) = status.tape {
            let played = i64::from(rule.width) * i64::from(place.0) / i64::from(length.0.max(1));
            canvas.fill(Rect { width: played as i32, height: 2, ..rule }, theme::ACCENT);
        }
        area.cut_left(10);
        let other = if desk.view.shows_shelf { (Action::Open, "Open a file") } else { (Action::Shelf, "Shelf") };
        for (action, label) in [(Action::Menu, "Menu"), other] {
            let shortcut = desk.settings.shortcuts.label(action);
            self.buttons.push((widgets::hint_at_right(canvas, &mut area, shortcut, label, 10), action));
        }
        area.cut_right(4);
        self.draw_status(canvas, &mut area, status, desk.settings.mute);

        if let Some(message) = desk.player.notifications.showing() {
            let style = theme::SMALL.coloured(if message.is_warning { theme::WARNING } else { theme::TEXT });
            if canvas.text_width(&message.text, style) > area.width {
                return false;
            }
            canvas.text(area, Align::Left, &message.text, style);
        } else if desk.view.shows_shelf {
            widgets::hints(canvas, area, [("← ↑ ↓ →", "Choose"), ("Enter", "Run"), ("Tab", "Next section")]);
        } else if status.tape.is_some() {
            draw_shortcuts(canvas, area, desk, &[(Action::FastForward, "Hold to hurry"), (Action::Deck, "Tape deck")]);
        } else if desk.player.program.is_none() {
            let actions = [(Action::Open, "Open a file"), (Action::ShowKeyboard, "Keyboard"), (Action::Break, "BREAK")];
            draw_shortcuts(canvas, area, desk, &actions);
        } else {
            let style = theme::SMALL.bold().coloured(theme::TEXT);
            let width = canvas.text_width(&desk.player.program.title, style) + 14;
            canvas.text(area.cut_left(width), Align::Left, &desk.player.program.title, style);
            widgets::hints(canvas, area, desk.player.program.key_hints());
        }
        true
    }

    fn draw_status(&mut self, canvas: &mut Canvas, area: &mut Rect, status: Status, is_muted: bool) {
        let mut show = |colour, label: std::fmt::Arguments| {
            self.label.clear();
            self.label.write_fmt(label).ok();
            let style = theme::SMALL.coloured(colour);
            let width = canvas.text_width(&self.label, style) + 14;
            canvas.text(area.cut_right(width), Align::Left, &self.label, style);
        };
        if is_muted {
            show(theme::MUTED, format_args!("Muted"));
        }
        if status.has_microphone {
            show(theme::RECORDING, format_args!("● Microphone"));
        }
        if status.is_recording {
            show(theme::RECORDING, format_args!("● Recording"));
        }
        if let Some((place, length)) = status.tape {
            show(theme::TEXT, format_args!("Tape {place} / {length}"));
        }
        match status.motion {
            Motion::Running if status.speed_percent == 100 => {}
            Motion::Running => show(theme::ACCENT, format_args!("{}%", status.speed_percent)),
            Motion::Paused => show(theme::ACCENT, format_args!("❚❚ Paused")),
            Motion::Rewinding { left } => show(theme::ACCENT, format_args!("◀◀ {left}")),
            Motion::FastForward => show(theme::ACCENT, format_args!("▶▶ Fast")),
            Motion::Pasting => show(theme::ACCENT, format_args!("Pasting")),
        }
    }
}

/// Draws each action's shortcut and purpose. An action with no shortcut is left out.
fn draw_shortcuts(canvas: &mut Canvas, area: Rect, desk: &Desk, actions: &[(Action, &str)]) {
    let hints = actions.iter().map(|&(action, purpose)| (desk.settings.shortcuts.label(action), purpose));
    widgets::hints(canvas, area, hints.filter(|hint| !hint.0.is_empty()));
}

/// Shows the message in full at the foot of `area`, when the status line is too short or is hidden.
pub fn draw_note(canvas: &mut Canvas, area: Rect, message: &Message) {
    let style = theme::SMALL.coloured(if message.is_warning { theme::WARNING } else { theme::TEXT });
    let mut area = area.inset(8, 8);
    let width = canvas.text_width(&message.text, style).min(area.width - 24);
    let height = canvas.paragraph_height(width, &message.text, style);
    let note = area.cut_bottom(height + 14).cut_left(width + 24);
    widgets::panel(canvas, note);
    canvas.paragraph(note.inset(12, 7), &message.text, style);
}
