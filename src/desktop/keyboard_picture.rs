//! A picture of the Atom's keyboard, with the host's keys written on it, which can be clicked.

use atom::frontend::key_caps::{self, Cap, KeyCap, QUARTERS_ACROSS};

use super::desk::Desk;
use super::ui::{Align, Canvas, Rect, Style, theme};

const ROW_HEIGHT: i32 = 34;
const SPACE_BAR_HEIGHT: i32 = 24;
pub const HEIGHT: i32 = 4 * ROW_HEIGHT + SPACE_BAR_HEIGHT;

const WIDEST_QUARTER: i32 = 12;

/// Every key, with its place in a picture that is drawn in `area`.
pub fn caps(area: Rect) -> impl Iterator<Item = (KeyCap, Rect)> {
    let quarter = (area.width / QUARTERS_ACROSS).min(WIDEST_QUARTER);
    let left = area.x + (area.width - quarter * QUARTERS_ACROSS) / 2;
    key_caps::all().map(move |key| {
        let height = if key.row < 4 { ROW_HEIGHT } else { SPACE_BAR_HEIGHT };
        (key, Rect::new(left + key.left * quarter, area.y + key.row * ROW_HEIGHT, key.width * quarter, height))
    })
}

pub fn draw(canvas: &mut Canvas, area: Rect, desk: &Desk, is_lit: impl Fn(Cap) -> bool) {
    for (key @ KeyCap { cap, legend, shifted, .. }, place) in caps(area) {
        let (mut face, lit) = (place.inset(1, 1), is_lit(cap));
        let is_word = key.is_word();
        canvas.rounded(face, 5, if lit { theme::ACCENT } else { [theme::EDGE, theme::RAISED][usize::from(is_word)] });
        let ink = |style: Style| if lit { style.coloured(theme::BACKGROUND) } else { style };
        if let Some(host_key) = cap.host_key(&desk.settings, &desk.player.program.name) {
            face.cut_bottom(3);
            let style = ink(theme::SMALL.sized(10).coloured(theme::ACCENT));
            let style = if canvas.text_width(host_key, style) > face.width { style.sized(9) } else { style };
            canvas.text(face.cut_bottom(12), Align::Centre, host_key, style);
            face.cut_top(2);
        }
        if is_word {
            canvas.text(face, Align::Centre, legend, ink(theme::KEY_CAP.sized(10)));
        } else if !shifted.is_empty() {
            canvas.text(face.cut_top(18).inset(4, 0), Align::Right, shifted, ink(theme::SMALL.sized(11)));
            let whole = Rect { y: place.y + 1, height: face.bottom() - place.y - 1, ..face };
            canvas.text(whole, Align::Centre, legend, ink(theme::BODY));
        } else {
            canvas.text(face, Align::Centre, legend, ink(theme::BODY));
        }
    }
}
