//! A picture of the Atom's keyboard, with the host's keys written on it, which can be clicked.

use atom::emulator::{Key, Keystroke};
use atom::frontend::actions::Action;
use atom::frontend::controls::host_key_for;

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, Style, theme};

const ROW_HEIGHT: i32 = 34;
const SPACE_BAR_HEIGHT: i32 = 24;
pub const HEIGHT: i32 = 4 * ROW_HEIGHT + SPACE_BAR_HEIGHT;

/// Keys are measured in quarters of a letter key.
const QUARTERS_ACROSS: i32 = 63;
const WIDEST_QUARTER: i32 = 12;

/// Each row's indent, and its keys. Two characters are a key and what it gives with SHIFT.
const ROWS: [(i32, &str); 5] = [
    (0, "ESC 1! 2\" 3# 4$ 5% 6& 7' 8( 9) 0 -= :* ↑ BREAK"),
    (0, "↔ COPY Q W E R T Y U I O P @ \\ DELETE"),
    (0, "↕ CTRL A S D F G H J K L ;+ [ ] RETURN"),
    (0, "LOCK SHIFT Z X C V B N M ,< .> /? SHIFT REPT"),
    (16, "SPACE"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Key(Key),
    Break,
}

/// What a key of `ROWS` is, and its width. BREAK is the one that is not in the keyboard matrix.
fn describe(legend: &str) -> (Cap, i32) {
    let quarters = match legend {
        "ESC" | "CTRL" | "LOCK" => 5,
        "BREAK" | "RETURN" | "SHIFT" | "REPT" => 6,
        "DELETE" => 7,
        "SPACE" => 32,
        _ => 4,
    };
    let name = match legend {
        "↔" => "RIGHT",
        "↕" => "UP",
        "↑" => "^",
        _ if legend.len() == 2 => &legend[..1],
        _ => legend,
    };
    (name.parse().map_or(Cap::Break, |stroke: Keystroke| Cap::Key(stroke.key)), quarters)
}

/// Every key, with its legend and its place in a picture that is drawn in `area`.
pub fn caps(area: Rect) -> impl Iterator<Item = (Cap, &'static str, Rect)> {
    let quarter = (area.width / QUARTERS_ACROSS).min(WIDEST_QUARTER);
    let left = area.x + (area.width - quarter * QUARTERS_ACROSS) / 2;
    (0..).zip(ROWS).flat_map(move |(row, (indent, legends))| {
        let height = if row < 4 { ROW_HEIGHT } else { SPACE_BAR_HEIGHT };
        legends.split(' ').scan(indent, move |across, legend| {
            let (cap, quarters) = describe(legend);
            let place = Rect::new(left + *across * quarter, area.y + row * ROW_HEIGHT, quarters * quarter, height);
            *across += quarters;
            Some((cap, legend, place))
        })
    })
}

pub fn draw(canvas: &mut Canvas, area: Rect, desk: &Desk, is_lit: impl Fn(Cap) -> bool) {
    for (cap, legend, place) in caps(area) {
        let (mut face, lit) = (place.inset(1, 1), is_lit(cap));
        let is_word = legend.len() > 2 && legend.is_ascii();
        canvas.rounded(face, 5, if lit { theme::ACCENT } else { [theme::EDGE, theme::RAISED][usize::from(is_word)] });
        let ink = |style: Style| if lit { style.coloured(theme::BACKGROUND) } else { style };
        let host_key = match cap {
            Cap::Key(key) => host_key_for(key, &desk.settings, &desk.player.program.name),
            Cap::Break => Some(desk.settings.shortcuts.label(Action::Break)),
        };
        if let Some(host_key) = host_key {
            face.cut_bottom(3);
            let style = ink(theme::SMALL.sized(10).coloured(theme::ACCENT));
            let style = if canvas.text_width(host_key, style) > face.width { style.sized(9) } else { style };
            canvas.text(face.cut_bottom(12), Align::Centre, host_key, style);
            face.cut_top(2);
        }
        if is_word {
            canvas.text(face, Align::Centre, legend, ink(theme::KEY_CAP.sized(10)));
        } else if legend.len() == 2 {
            canvas.text(face.cut_top(18).inset(4, 0), Align::Right, &legend[1..], ink(theme::SMALL.sized(11)));
            let whole = Rect { y: place.y + 1, height: face.bottom() - place.y - 1, ..face };
            canvas.text(whole, Align::Centre, &legend[..1], ink(theme::BODY));
        } else {
            canvas.text(face, Align::Centre, legend, ink(theme::BODY));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_in_the_picture_and_the_rows_are_flush() {
        let area = Rect::new(0, 0, 630, HEIGHT);
        for key in Key::all() {
            let count = caps(area).filter(|cap| cap.0 == Cap::Key(key)).count();
            assert_eq!(count, if key == Key::SHIFT { 2 } else { 1 }, "{key:?}");
        }
        assert_eq!(caps(area).filter(|cap| cap.2.right() == area.right()).count(), 4);
    }
}
