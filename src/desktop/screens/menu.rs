//! The menu: a bar of headings across the top, with one of them open.

use anyhow::Result;
use atom::frontend::actions::{Action, Item, MENUS};
use atom::frontend::commands::Value;
use atom::frontend::input::HostKey;

use super::{Input, Reply, Screen};
use crate::desktop::commands;
use crate::desktop::desk::Desk;
use crate::desktop::ui::{Align, Canvas, List, Rect, theme, widgets};

const BAR_HEIGHT: i32 = 34;
/// The space between headings shrinks from the second of these to the first, to leave room for the hint.
const HEADING_GAPS: (i32, i32) = (12, 22);
const WIDTH: i32 = 372;
const ROW_HEIGHT: i32 = 28;
const HELP_HEIGHT: i32 = 46;
const ARROW_WIDTH: i32 = 16;

#[derive(Default)]
pub struct Menu {
    open: usize,
    list: List<ROW_HEIGHT>,
    /// Where each part was last drawn, for the mouse.
    headings: [Rect; MENUS.len()],
    dropdown: Rect,
    back_arrows: Vec<Rect>,
}

impl Menu {
    /// The menu, open at the row of an action.
    pub fn at(action: Action) -> Self {
        let mut menu = Self::default();
        for (open, (_, items)) in MENUS.iter().enumerate() {
            if let Some(row) = items.iter().position(|item| item.action == action) {
                (menu.open, menu.list.chosen) = (open, row);
            }
        }
        menu
    }

    fn items(&self) -> &'static [Item] {
        MENUS[self.open].1
    }

    fn open_menu(&mut self, menu: usize) {
        if menu != self.open {
            (self.open, self.list.chosen) = (menu, 0);
        }
    }

    /// Changes a setting in place, so that its effect can be seen. Anything else closes the menu.
    fn activate(&self, desk: &mut Desk, direction: i32) -> Reply {
        let action = self.items()[self.list.chosen].action;
        match commands::value(desk, action) {
            Value::Unavailable => Reply::Stay,
            Value::Command | Value::Running(_) => Reply::Do(action),
            _ if desk.settings.machine.part_to_ask_for(action).is_some() => Reply::Do(action),
            Value::Switch(_) | Value::Choice(_) => {
                commands::adjust(desk, action, direction);
                Reply::Stay
            }
        }
    }

    fn draw_bar(&mut self, canvas: &mut Canvas, mut bar: Rect) {
        canvas.fill(bar, theme::BACKGROUND);
        canvas.fill(bar.cut_bottom(1), theme::EDGE);
        bar.cut_left(6);
        let names_width: i32 = MENUS.iter().map(|(name, _)| canvas.text_width(name, theme::BODY)).sum();
        let spare = bar.width - names_width - widgets::hint_width(canvas, ("Esc", "Close"));
        let gap = (spare / MENUS.len() as i32).clamp(HEADING_GAPS.0, HEADING_GAPS.1);
        for (index, (name, _)) in MENUS.iter().enumerate() {
            let heading = bar.cut_left(canvas.text_width(name, theme::BODY) + gap);
            if index == self.open {
                canvas.rounded(heading.inset(0, 4), 5, theme::RAISED);
            }
            let style = theme::BODY.coloured(if index == self.open { theme::ACCENT } else { theme::TEXT });
            canvas.text(heading, Align::Centre, name, style);
            self.headings[index] = heading;
        }
        widgets::hint_at_right(canvas, &mut bar, "Esc", "Close", 12);
    }

    fn draw_row(canvas: &mut Canvas, mut row: Rect, item: &Item, desk: &Desk, back_arrows: &mut Vec<Rect>) {
        let (value, shortcut) = (commands::value(desk, item.action), desk.settings.shortcuts.label(item.action));
        match &value {
            Value::Switch(on) | Value::Running(on) => widgets::switch(canvas, &mut row, *on),
            Value::Choice(choice) => {
                let arrow = theme::BODY.coloured(theme::MUTED);
                canvas.text(row.cut_right(ARROW_WIDTH), Align::Right, "▸", arrow);
                canvas.text(row.cut_right(92), Align::Centre, choice, theme::BODY.coloured(theme::ACCENT));
                let back = row.cut_right(ARROW_WIDTH);
                canvas.text(back, Align::Left, "◂", arrow);
                back_arrows.push(back.inset(-6, 0));
            }
            Value::Command | Value::Unavailable => row.width += 10,
        }
        row.cut_right(10);
        if !shortcut.is_empty() {
            let width = widgets::key_cap_width(canvas, shortcut);
            widgets::key_cap(canvas, row.cut_right(width), shortcut);
        }
        if let Some(name) = desk.settings.machine.path_for(item.action).and_then(|path| path.file_name()) {
            let place = row.cut_right(row.width - canvas.text_width(item.label, theme::BODY) - 16);
            canvas.text(place, Align::Right, &name.to_string_lossy(), theme::BODY.coloured(theme::ACCENT));
        }
        let colour = if value == Value::Unavailable { theme::DISABLED } else { theme::TEXT };
        canvas.text(row, Align::Left, item.label, theme::BODY.coloured(colour));
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: Input, desk: &mut Desk) -> Result<Reply> {
        let (menus, rows) = (MENUS.len(), self.items().len());
        let is_choice = matches!(commands::value(desk, self.items()[self.list.chosen].action), Value::Choice(_));
        match input {
            Input::Key(HostKey::Enter | HostKey::Space) => return Ok(self.activate(desk, 1)),
            Input::Key(HostKey::Left) => self.open_menu((self.open + menus - 1) % menus),
            Input::Key(HostKey::Right | HostKey::Tab) => self.open_menu((self.open + 1) % menus),
            Input::Key(HostKey::Up | HostKey::Down) => _ = self.list.handle(input, rows),
            Input::Text('+' | '=') if is_choice => return Ok(self.activate(desk, 1)),
            Input::Text('-') if is_choice => return Ok(self.activate(desk, -1)),
            Input::Scroll(steps) if is_choice => return Ok(self.activate(desk, -steps.signum())),
            Input::Text(letter) => {
                let mut following = (1..=menus).map(|ahead| (self.open + ahead) % menus);
                let found = following.find(|&menu| MENUS[menu].0.starts_with(letter.to_ascii_uppercase()));
                self.open_menu(found.unwrap_or(self.open));
            }
            Input::Hover(point) | Input::Click(point) => {
                if let Some(menu) = self.headings.iter().position(|heading| heading.contains(point)) {
                    self.open_menu(menu);
                } else if self.list.handle(input, rows) {
                    let back = self.back_arrows.iter().any(|arrow| arrow.contains(point));
                    return Ok(self.activate(desk, if back { -1 } else { 1 }));
                } else if input == Input::Click(point) && !self.dropdown.contains(point) {
                    return Ok(Reply::Close);
                }
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, desk: &Desk) {
        self.draw_bar(canvas, area.cut_top(BAR_HEIGHT));
        let items = self.items();
        let left = self.headings[self.open].x.min(area.right() - WIDTH - 6).max(area.x);
        self.dropdown = Rect::new(left, area.y + 4, WIDTH, items.len() as i32 * ROW_HEIGHT + HELP_HEIGHT + 18);
        widgets::panel(canvas, self.dropdown);

        let mut inside = self.dropdown.inset(6, 6);
        self.back_arrows.clear();
        self.list.draw(canvas, inside.cut_top(items.len() as i32 * ROW_HEIGHT), items.len(), |canvas, index, row| {
            Self::draw_row(canvas, row, &items[index], desk, &mut self.back_arrows);
        });

        inside.cut_top(6);
        canvas.fill(inside.cut_top(1), theme::EDGE);
        let (help, inside) = (items[self.list.chosen].help, inside.inset(10, 0));
        let height = canvas.paragraph_height(inside.width, help, theme::SMALL);
        canvas.paragraph(Rect { y: inside.y + 3, ..inside }.centred(inside.width, height), help, theme::SMALL);
    }
}
