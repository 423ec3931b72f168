//! Draws the status line: a notification or some hints on the left, and what the machine is doing on the right.

use std::fmt::Write;

use atom::emulator::Emulator;
use atom::frontend::actions::Action;
use atom::frontend::notifications::Message;
use atom::frontend::program::Program;
use atom::frontend::status::{Status, Tone};

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, theme, widgets};

pub const HEIGHT: i32 = 26;

/// BASIC leaves the prompt for a moment after each key and command. For this many ticks that does not count.
const PROMPT_TICKS: u32 = 30;

const PROMPT_ACTIONS: [(Action, &str); 3] =
    [(Action::Open, "Open a file"), (Action::ShowKeyboard, "Keyboard"), (Action::Break, "BREAK")];

#[derive(Default)]
pub struct StatusLine {
    /// For how many more ticks the machine counts as being at the prompt.
    prompt_ticks: u32,
    label: String,
    /// The parts that do something when they are clicked.
    pub buttons: Vec<(Rect, Action)>,
}

impl StatusLine {
    /// To be called for each tick. Returns whether the hints are those for the prompt, and not a program's keys.
    pub fn follow_prompt(&mut self, atom: &Emulator) -> bool {
        self.prompt_ticks = if atom.is_at_prompt() { PROMPT_TICKS } else { self.prompt_ticks.saturating_sub(1) };
        self.prompt_ticks > 0
    }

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
            let actions = [(Action::FastForward, "Hold to hurry"), (Action::Deck, "Tape deck")];
            widgets::hints(canvas, area, shortcut_hints(desk, &actions));
        } else if desk.player.program.is_none() {
            widgets::hints(canvas, area, shortcut_hints(desk, &PROMPT_ACTIONS));
        } else if self.prompt_ticks > 0 {
            draw_title(canvas, &mut area, &desk.player.program);
            // A lesson says which of its lines to read.
            let reading = desk.player.program.key_hints().filter(|hint| hint.0.starts_with("LIST"));
            widgets::hints(canvas, area, reading.chain(shortcut_hints(desk, &PROMPT_ACTIONS)));
        } else {
            draw_program_keys(canvas, area, &desk.player.program);
        }
        true
    }

    fn draw_status(&mut self, canvas: &mut Canvas, area: &mut Rect, status: Status, is_muted: bool) {
        status.for_each_label(is_muted, |tone, label| {
            let colour = match tone {
                Tone::Quiet => theme::MUTED,
                Tone::Plain => theme::TEXT,
                Tone::Recording => theme::RECORDING,
                Tone::Motion => theme::ACCENT,
            };
            self.label.clear();
            self.label.write_fmt(label).ok();
            let style = theme::SMALL.coloured(colour);
            let width = canvas.text_width(&self.label, style) + 14;
            canvas.text(area.cut_right(width), Align::Left, &self.label, style);
        });
    }
}

/// Each action's shortcut and purpose. An action with no shortcut is left out.
fn shortcut_hints<'a>(desk: &'a Desk, actions: &[(Action, &'a str)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    let hints = actions.iter().map(|&(action, purpose)| (desk.settings.shortcuts.label(action), purpose));
    hints.filter(|hint| !hint.0.is_empty())
}

/// Draws the program's title at the left of `area`, and takes that part.
fn draw_title(canvas: &mut Canvas, area: &mut Rect, program: &Program) {
    let place = area.cut_left(title_width(canvas, program));
    canvas.text(place, Align::Left, &program.title, theme::SMALL.bold().coloured(theme::TEXT));
}

/// With the gap after it.
fn title_width(canvas: &mut Canvas, program: &Program) -> i32 {
    canvas.text_width(&program.title, theme::SMALL.bold()) + 14
}

/// Where room is short, the title goes, since the window has it too, and then the last keys. The arrows always stay.
fn draw_program_keys(canvas: &mut Canvas, mut area: Rect, program: &Program) {
    let keys_width: i32 = program.key_hints().map(|hint| widgets::hint_width(canvas, hint)).sum();
    if keys_width == 0 || title_width(canvas, program) + keys_width <= area.width {
        draw_title(canvas, &mut area, program);
        return widgets::hints(canvas, area, program.key_hints());
    }
    let arrows = program.arrows_hint();
    let others = || program.key_hints().filter(|&hint| Some(hint) != arrows);
    let mut room = area.width - arrows.map_or(0, |hint| widgets::hint_width(canvas, hint));
    let fitting = others().take_while(|&hint| {
        room -= widgets::hint_width(canvas, hint);
        room >= -widgets::HINT_GAP
    });
    let count = fitting.count();
    widgets::hints(canvas, area, others().take(count).chain(arrows));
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
