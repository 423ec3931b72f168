//! The keys of the Atom's keyboard as they lie on the machine, for a front end to draw.

use super::actions::Action;
use super::controls::host_key_for;
use super::settings::Settings;
use crate::emulator::{Key, Keystroke};

/// Keys are measured in quarters of a letter key.
pub const QUARTERS_ACROSS: i32 = 63;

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

impl Cap {
    /// The host key to press for it, where that is not plain from its legend.
    pub fn host_key<'a>(self, settings: &'a Settings, program: &str) -> Option<&'a str> {
        match self {
            Self::Key(key) => host_key_for(key, settings, program),
            Self::Break => Some(settings.shortcuts.label(Action::Break)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct KeyCap {
    pub cap: Cap,
    pub legend: &'static str,
    /// What it gives with SHIFT, if that is written on it.
    pub shifted: &'static str,
    pub row: i32,
    pub left: i32,
    pub width: i32,
}

impl KeyCap {
    pub fn is_word(self) -> bool {
        self.legend.len() > 1 && self.legend.is_ascii()
    }
}

/// Row by row, from the top left.
pub fn all() -> impl Iterator<Item = KeyCap> {
    (0..).zip(ROWS).flat_map(|(row, (indent, legends))| {
        legends.split(' ').scan(indent, move |across, written| {
            let (legend, shifted) = if written.len() == 2 { written.split_at(1) } else { (written, "") };
            let (cap, width) = describe(legend);
            let left = std::mem::replace(across, *across + width);
            Some(KeyCap { cap, legend, shifted, row, left, width })
        })
    })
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
        _ => legend,
    };
    (name.parse().map_or(Cap::Break, |stroke: Keystroke| Cap::Key(stroke.key)), quarters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_has_a_cap_and_the_rows_are_flush() {
        for key in Key::all() {
            let count = all().filter(|each| each.cap == Cap::Key(key)).count();
            assert_eq!(count, if key == Key::SHIFT { 2 } else { 1 }, "{key:?}");
        }
        assert_eq!(all().filter(|key| key.left + key.width == QUARTERS_ACROSS).count(), 4);
    }
}
