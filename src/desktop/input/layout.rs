//! Which Atom key a host key is.

use atom::emulator::{Key, Keystroke};
use minifb::Key as Host;

use super::Shifting;
use crate::desktop::settings::{Layout, Settings};
use crate::desktop::window::{HostKey, KeyPress, key_name, us_character};

/// The keys that give no character. The first for each Atom key is one that every platform reports.
const SPECIAL_KEYS: [(Host, Key); 17] = [
    (Host::Enter, Key::RETURN),
    (Host::NumPadEnter, Key::RETURN),
    (Host::Escape, Key::ESC),
    (Host::Backspace, Key::DELETE),
    (Host::Delete, Key::DELETE),
    (Host::Tab, Key::COPY),
    (Host::End, Key::COPY),
    (Host::PageUp, Key::LOCK),
    (Host::PageDown, Key::REPT),
    (Host::Insert, Key::REPT),
    (Host::LeftAlt, Key::REPT),
    (Host::LeftShift, Key::SHIFT),
    (Host::RightShift, Key::SHIFT),
    (Host::LeftCtrl, Key::CTRL),
    (Host::RightCtrl, Key::CTRL),
    (Host::Up, Key::UP),
    (Host::Right, Key::RIGHT),
];

/// The places where an Atom has another key than a US keyboard has.
const MOVED_KEYS: [(Host, char); 6] = [
    (Host::Equal, ':'),
    (Host::Backquote, '^'),
    (Host::LeftBracket, '@'),
    (Host::RightBracket, '\\'),
    (Host::Apostrophe, '['),
    (Host::Backslash, ']'),
];

pub fn translate(press: &KeyPress, layout: Layout) -> Option<(Keystroke, Shifting)> {
    let named = match press.key {
        // Option is how a Mac types many characters.
        HostKey::Named(Host::LeftAlt) if cfg!(target_os = "macos") => return None,
        HostKey::Named(key) if !press.modifiers.command => Some(key),
        HostKey::Named(_) => return None,
        HostKey::Code(_) => None,
    };
    let shifted = |key: Key| (Keystroke { shift: true, ..key.into() }, Shifting::AsHeld);
    match named {
        Some(Host::Left) => return Some(shifted(Key::RIGHT)),
        Some(Host::Down) => return Some(shifted(Key::UP)),
        _ => {}
    }
    if let Some(special) = SPECIAL_KEYS.iter().find(|special| Some(special.0) == named) {
        return Some((special.1.into(), Shifting::AsHeld));
    }

    let as_held = |character| Some((Keystroke::from_char(character)?, Shifting::AsHeld));
    let on_cap = named.and_then(us_character);
    if layout == Layout::Position {
        return as_held(MOVED_KEYS.iter().find(|moved| Some(moved.0) == named).map(|moved| moved.1).or(on_cap)?);
    }
    match press.character {
        // The case comes from SHIFT alone, never from Caps Lock.
        Some(letter) if letter.is_ascii_alphabetic() || letter == ' ' => as_held(letter.to_ascii_uppercase()),
        Some(symbol) if symbol.is_ascii() || symbol == '£' => {
            let stroke = Keystroke::from_char(if symbol == '£' { '#' } else { symbol })?;
            Some((Keystroke { ctrl: press.modifiers.control, ..stroke }, Shifting::Exact))
        }
        // CTRL hides the character, and some layouts have no Latin letters.
        _ => as_held(on_cap.filter(|cap| cap.is_ascii_alphabetic() || *cap == ' ' || press.modifiers.control)?),
    }
}

/// The host key to press for an Atom key, where that is not plain from its legend.
pub fn host_key_for(key: Key, settings: &Settings, program: &str) -> Option<&'static str> {
    let remappings = settings.programs.get(program).into_iter().chain([&settings.remapping]);
    let remapped =
        remappings.flat_map(|remapping| &remapping.keys).find(|entry| *entry.1 == key.into()).map(|entry| *entry.0);
    let is_key = |character| Keystroke::from_char(character) == Some(key.into());
    let moved = MOVED_KEYS.iter().find(|moved| settings.layout == Layout::Position && is_key(moved.1));
    let special = SPECIAL_KEYS.iter().find(|special| special.1 == key);
    let special = special.filter(|_| matches!(key, Key::RETURN | Key::DELETE | Key::COPY | Key::LOCK | Key::REPT));
    key_name(remapped.or(moved.map(|moved| moved.0)).or(special.map(|special| special.0))?)
}
