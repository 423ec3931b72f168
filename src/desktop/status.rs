//! The status line: news on the left, and what the machine is doing on the right.

use std::collections::VecDeque;
use std::fmt::{Display, Write};
use std::time::{Duration, Instant};

use atom::frontend::actions::Action;

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, theme, widgets};
use crate::host::terminal;

pub const HEIGHT: i32 = 26;

/// A message stays for the first of these and longer the longer it is, but for only the second if others wait.
const READING_TIME: Duration = Duration::from_secs(3);
const WARNING_GLANCE: Duration = Duration::from_millis(2500);
const MOST_WAITING: usize = 4;

struct Message {
    text: String,
    is_warning: bool,
}

/// What there is to tell the user. News gives way at once to more news; a warning gets time to be read.
#[derive(Default)]
pub struct Messages {
    showing: Option<(Message, Instant)>,
    waiting: VecDeque<Message>,
    /// Goes up with each change, so that the status line knows when to be drawn.
    revision: u32,
}

impl Messages {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(Message { text: text.into(), is_warning: false });
    }

    /// Shows a fault, and prints it on standard error too.
    pub fn warn(&mut self, fault: impl Display) {
        let text = format!("{fault:#}");
        terminal::warn(&text);
        self.add(Message { text, is_warning: true });
    }

    /// Shows something that has gone wrong inside the Atom, in place of whatever is showing.
    pub fn explain(&mut self, text: String) {
        self.showing = Some((Message { text, is_warning: true }, Instant::now()));
        self.revision += 1;
    }

    fn add(&mut self, message: Message) {
        self.waiting.retain(|waiting| waiting.is_warning);
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message);
        }
    }

    pub fn update(&mut self, now: Instant) {
        let is_over = |(message, since): &mut (Message, Instant)| {
            let time = match (self.waiting.is_empty(), message.is_warning) {
                (true, _) => READING_TIME + Duration::from_millis(60) * message.text.len() as u32,
                (false, true) => WARNING_GLANCE,
                (false, false) => Duration::ZERO,
            };
            now >= *since + time
        };
        if self.showing.take_if(is_over).is_some() || self.showing.is_none() && !self.waiting.is_empty() {
            self.showing = self.waiting.pop_front().map(|message| (message, now));
            self.revision += 1;
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Running,
    Paused,
    Rewinding {
        left: Counter,
    },
    FastForward,
    Pasting,
}

/// What the right of the status line shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Indicators {
    pub motion: Motion,
    pub speed_percent: u32,
    /// The place and the length, while a tape plays.
    pub tape: Option<(Counter, Counter)>,
    pub recording: bool,
    pub microphone: bool,
    pub mute: bool,
}

/// Seconds as a tape counter shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter(pub u32);

impl Counter {
    pub fn at(micros: u64) -> Self {
        Self((micros / 1_000_000) as u32)
    }
}

impl Display for Counter {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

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
        let (rule, indicators) = (area.cut_top(1), desk.indicators());
        canvas.fill(rule, theme::RAISED);
        if let Some((place, length)) = indicators.tape {
            let played = i64::from(rule.width) * i64::from(place.0) / i64::from(length.0.max(1));
            canvas.fill(Rect { width: played as i32, height: 2, ..rule }, theme::ACCENT);
        }
        area.cut_left(10);
        let other = if desk.shows_shelf() { (Action::Open, "Open a file") } else { (Action::Shelf, "Shelf") };
        for (action, label) in [(Action::Menu, "Menu"), other] {
            let shortcut = desk.settings.shortcuts.label(action);
            let button =
                area.cut_right(widgets::key_cap_width(canvas, shortcut) + canvas.text_width(label, theme::SMALL) + 15);
            widgets::hints(canvas, button, [(shortcut, label)]);
            self.buttons.push((button, action));
        }
        area.cut_right(4);
        self.draw_indicators(canvas, &mut area, indicators);

        if let Some((message, _)) = &desk.messages.showing {
            let style = theme::SMALL.coloured(if message.is_warning { theme::WARNING } else { theme::TEXT });
            if canvas.text_width(&message.text, style) > area.width {
                return false;
            }
            canvas.text(area, Align::Left, &message.text, style);
        } else if desk.shows_shelf() {
            widgets::hints(canvas, area, [("← ↑ ↓ →", "Choose"), ("Enter", "Run"), ("Tab", "Next section")]);
        } else if indicators.tape.is_some() {
            offer(canvas, area, desk, &[(Action::FastForward, "Hold to hurry"), (Action::Deck, "Tape deck")]);
        } else if desk.program.title.is_empty() {
            let offers = [(Action::Open, "Open a file"), (Action::ShowKeyboard, "Keyboard"), (Action::Break, "BREAK")];
            offer(canvas, area, desk, &offers);
        } else {
            let style = theme::SMALL.bold().coloured(theme::TEXT);
            let width = canvas.text_width(&desk.program.title, style) + 14;
            canvas.text(area.cut_left(width), Align::Left, &desk.program.title, style);
            widgets::hints(canvas, area, desk.program.key_hints());
        }
        true
    }

    fn draw_indicators(&mut self, canvas: &mut Canvas, area: &mut Rect, indicators: Indicators) {
        let mut show = |colour, label: std::fmt::Arguments| {
            self.label.clear();
            self.label.write_fmt(label).ok();
            let style = theme::SMALL.coloured(colour);
            let width = canvas.text_width(&self.label, style) + 14;
            canvas.text(area.cut_right(width), Align::Left, &self.label, style);
        };
        if indicators.mute {
            show(theme::MUTED, format_args!("Muted"));
        }
        if indicators.microphone {
            show(theme::RECORDING, format_args!("● Microphone"));
        }
        if indicators.recording {
            show(theme::RECORDING, format_args!("● Recording"));
        }
        if let Some((place, length)) = indicators.tape {
            show(theme::TEXT, format_args!("Tape {place} / {length}"));
        }
        match indicators.motion {
            Motion::Running if indicators.speed_percent == 100 => {}
            Motion::Running => show(theme::ACCENT, format_args!("{}%", indicators.speed_percent)),
            Motion::Paused => show(theme::ACCENT, format_args!("❚❚ Paused")),
            Motion::Rewinding { left } => show(theme::ACCENT, format_args!("◀◀ {left}")),
            Motion::FastForward => show(theme::ACCENT, format_args!("▶▶ Fast")),
            Motion::Pasting => show(theme::ACCENT, format_args!("Pasting")),
        }
    }
}

/// Hints at those of the actions that have a shortcut.
fn offer(canvas: &mut Canvas, area: Rect, desk: &Desk, actions: &[(Action, &str)]) {
    let hints = actions.iter().map(|&(action, purpose)| (desk.settings.shortcuts.label(action), purpose));
    widgets::hints(canvas, area, hints.filter(|hint| !hint.0.is_empty()));
}

/// Shows the message in full at the foot of `area`, when the status line is too short or is hidden.
pub fn draw_note(canvas: &mut Canvas, area: Rect, messages: &Messages) {
    let Some((message, _)) = &messages.showing else { return };
    let style = theme::SMALL.coloured(if message.is_warning { theme::WARNING } else { theme::TEXT });
    let mut area = area.inset(8, 8);
    let width = canvas.text_width(&message.text, style).min(area.width - 24);
    let height = canvas.paragraph_height(width, &message.text, style);
    let note = area.cut_bottom(height + 14).cut_left(width + 24);
    widgets::panel(canvas, note);
    canvas.paragraph(note.inset(12, 7), &message.text, style);
}
