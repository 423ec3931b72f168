//! The parts that screens are built from.

use super::canvas::{Align, Canvas};
use super::geometry::Rect;
use super::theme;

/// The space after each hint of a row.
pub const HINT_GAP: i32 = 12;

/// A floating panel with a shadow.
pub fn panel(canvas: &mut Canvas, area: Rect) {
    for spread in [6, 4, 2] {
        let shadow = Rect { y: area.y + 2, ..area }.inset(-spread, -spread);
        canvas.tint_rounded(shadow, theme::CORNER + spread, 0, 36);
    }
    canvas.rounded(area, theme::CORNER, theme::EDGE);
    canvas.rounded(area.inset(1, 1), theme::CORNER - 1, theme::PANEL);
}

/// A panel in the middle of a dimmed `area`, with a heading and a row of hints. Returns the space between those.
pub fn dialog(canvas: &mut Canvas, area: Rect, size: (i32, i32), heading: &str, keys: &[(&str, &str)]) -> Rect {
    canvas.tint(area, 0, 150);
    let sheet = area.inset(10, 10).centred(size.0, size.1);
    panel(canvas, sheet);
    let mut inside = sheet.inset(16, 8);
    canvas.text(inside.cut_top(38), Align::Left, heading, theme::HEADING);
    hints(canvas, inside.cut_bottom(32), keys.iter().copied());
    inside
}

pub fn key_cap_width(canvas: &mut Canvas, name: &str) -> i32 {
    (canvas.text_width(name, theme::KEY_CAP) + 10).max(18)
}

/// The name of a key, on a small cap vertically centred in `area`.
pub fn key_cap(canvas: &mut Canvas, area: Rect, name: &str) {
    let cap = area.centred(area.width, 18);
    canvas.rounded(cap, 4, theme::EDGE);
    canvas.text(cap, Align::Centre, name, theme::KEY_CAP);
}

/// The room that a hint takes in a row of them.
pub fn hint_width(canvas: &mut Canvas, (key, purpose): (&str, &str)) -> i32 {
    key_cap_width(canvas, key) + 5 + canvas.text_width(purpose, theme::SMALL) + HINT_GAP
}

/// Keys, each with what it does, from left to right. Those that do not fit are left out.
pub fn hints<'a>(canvas: &mut Canvas, mut area: Rect, keys: impl IntoIterator<Item = (&'a str, &'a str)>) {
    for (key, purpose) in keys {
        let width = hint_width(canvas, (key, purpose));
        if width - HINT_GAP > area.width {
            break;
        }
        let (mut place, cap) = (area.cut_left(width), key_cap_width(canvas, key));
        key_cap(canvas, place.cut_left(cap), key);
        place.cut_left(5);
        canvas.text(place, Align::Left, purpose, theme::SMALL);
    }
}

/// One hint, which takes the right end of `row` with a margin after it. Returns its place.
pub fn hint_at_right(canvas: &mut Canvas, row: &mut Rect, key: &str, purpose: &str, margin: i32) -> Rect {
    let place = row.cut_right(hint_width(canvas, (key, purpose)) - HINT_GAP + margin);
    hints(canvas, place, [(key, purpose)]);
    place
}

/// A button, with the name of its shortcut key unless that is empty.
pub fn button(canvas: &mut Canvas, area: Rect, key: &str, label: &str, is_lit: bool) {
    canvas.rounded(area, 6, if is_lit { theme::SELECTION } else { theme::RAISED });
    let cap = if key.is_empty() { 0 } else { key_cap_width(canvas, key) + 7 };
    let mut inside = area.centred(cap + canvas.text_width(label, theme::BODY), area.height);
    if cap > 0 {
        key_cap(canvas, inside.cut_left(cap).cut_left(cap - 7), key);
    }
    canvas.text(inside, Align::Left, label, theme::BODY);
}

/// Shows which of some rows are in view, unless they all are.
pub fn scroll_bar(canvas: &mut Canvas, track: Rect, first_shown: usize, shown: usize, rows: usize) {
    if rows > shown {
        let along = |row: usize| (track.height as usize * row / rows) as i32;
        let thumb = Rect { y: track.y + along(first_shown), height: along(shown).max(8), ..track };
        canvas.rounded(thumb, 2, theme::DISABLED);
    }
}

/// An on/off switch, which takes the right end of `row`.
pub fn switch(canvas: &mut Canvas, row: &mut Rect, on: bool) {
    let track = row.cut_right(28).centred(28, 16);
    canvas.rounded(track, 8, if on { theme::ACCENT } else { theme::DISABLED });
    let knob = Rect::new(if on { track.right() - 14 } else { track.x + 2 }, track.y + 2, 12, 12);
    canvas.rounded(knob, 6, if on { theme::BACKGROUND } else { theme::TEXT });
}

/// A line of text that is being typed, or its prompt while it is empty.
pub fn field(canvas: &mut Canvas, area: Rect, text: &str, prompt: &str) {
    canvas.rounded(area, 5, theme::BACKGROUND);
    let inside = area.inset(10, 0);
    if text.is_empty() {
        canvas.text(inside.inset(4, 0), Align::Left, prompt, theme::BODY.coloured(theme::DISABLED));
    }
    canvas.text_tail(inside, text, theme::BODY);
    let caret = inside.x + canvas.text_width(text, theme::BODY).min(inside.width);
    canvas.fill(Rect::new(caret, area.y + 6, 1, area.height - 12), theme::ACCENT);
}
