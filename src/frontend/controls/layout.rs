//! Which Atom key a host key is.

use super::keyboard::Shifting;
use crate::emulator::{Key, Keystroke};
use crate::frontend::input::{HostKey, KeyPress};
use crate::frontend::settings::{Layout, Settings};

/// The Atom's keys that give no character. The first host key for each is one that every platform reports.
const SPECIAL_KEYS: [(Key, &[HostKey]); 10] = [
    (Key::RETURN, &[HostKey::Enter, HostKey::NumPadEnter]),
    (Key::ESC, &[HostKey::Escape]),
    (Key::DELETE, &[HostKey::Backspace, HostKey::Delete]),
    (Key::COPY, &[HostKey::Tab, HostKey::End]),
    (Key::LOCK, &[HostKey::PageUp]),
    (Key::REPT, &[HostKey::PageDown, HostKey::Insert, HostKey::LeftAlt]),
    (Key::SHIFT, &[HostKey::LeftShift, HostKey::RightShift]),
    (Key::CTRL, &[HostKey::LeftCtrl, HostKey::RightCtrl]),
    (Key::UP, &[HostKey::Up, HostKey::Down]),
    (Key::RIGHT, &[HostKey::Right, HostKey::Left]),
];

/// For the positional layout: the Atom's keys that differ from a US keyboard's in the same position.
const MOVED_KEYS: [(HostKey, char); 6] = [
    (HostKey::Equal, ':'),
    (HostKey::Backquote, '^'),
    (HostKey::LeftBracket, '@'),
    (HostKey::RightBracket, '\\'),
    (HostKey::Apostrophe, '['),
    (HostKey::Backslash, ']'),
];

/// The symbol keys of a US keyboard, and what each gives with Shift.
const US_SYMBOLS: [&str; 2] = ["1234567890-=[]\\;',./`", "!@#$%^&*()_+{}|:\"<>?~"];

pub fn translate(press: &KeyPress, layout: Layout) -> Option<(Keystroke, Shifting)> {
    // Option is how a Mac types many characters.
    let is_option = cfg!(target_os = "macos") && press.key == HostKey::LeftAlt;
    if is_option || press.modifiers.command && press.key.name().is_some() {
        return None;
    }
    // The Atom has two cursor keys, which go the other way with SHIFT.
    let shift = matches!(press.key, HostKey::Left | HostKey::Down);
    if let Some(special) = SPECIAL_KEYS.iter().find(|special| special.1.contains(&press.key)) {
        return Some((Keystroke { shift, ..special.0.into() }, Shifting::AsHeld));
    }

    let as_held = |character| Some((Keystroke::from_char(character)?, Shifting::AsHeld));
    let on_cap = press.key.us_character();
    if layout == Layout::Position {
        return as_held(MOVED_KEYS.iter().find(|moved| moved.0 == press.key).map(|moved| moved.1).or(on_cap)?);
    }
    match latin_character(press) {
        // The case comes from SHIFT alone, never from Caps Lock.
        Some(letter) if letter.is_ascii_alphabetic() || letter == ' ' => as_held(letter.to_ascii_uppercase()),
        Some(symbol) if symbol.is_ascii() || symbol == '£' => {
            let stroke = Keystroke::from_char(if symbol == '£' { '#' } else { symbol })?;
            Some((Keystroke { ctrl: press.modifiers.control, ..stroke }, Shifting::Exact))
        }
        // CTRL may hide the character, and the Atom has no letters with accents.
        _ => as_held(on_cap.filter(|cap| cap.is_ascii_alphabetic() || *cap == ' ' || press.modifiers.control)?),
    }
}

/// The press's character, unless the layout is not Latin: then its letter keys, and any other that gives a character
/// which the Atom lacks, type as on a US keyboard.
fn latin_character(press: &KeyPress) -> Option<char> {
    // On a Turkish keyboard, the key that is marked I gives a letter with no dot.
    let character = press.character.map(|character| if character == 'ı' { 'i' } else { character })?;
    if !press.is_non_latin_layout || character.is_ascii() && !press.key.is_letter() {
        return Some(character);
    }
    let (cap, [plain, shifted]) = (press.key.us_character()?, US_SYMBOLS);
    plain.find(cap).filter(|_| press.modifiers.shift).map_or(Some(cap), |at| shifted.chars().nth(at))
}

/// The host key to press for an Atom key, where that is not plain from its legend.
pub fn host_key_for(key: Key, settings: &Settings, program: &str) -> Option<&'static str> {
    let remappings = settings.programs.get(program).into_iter().chain([&settings.remapping]);
    let remapped = remappings.flat_map(|each| &each.keys).find(|entry| *entry.1 == key.into()).map(|entry| *entry.0);
    let is_key = |character| Keystroke::from_char(character) == Some(key.into());
    let moved = MOVED_KEYS.iter().find(|moved| settings.layout == Layout::Position && is_key(moved.1));
    let special = SPECIAL_KEYS.iter().find(|special| special.0 == key);
    let special = special.filter(|_| matches!(key, Key::RETURN | Key::DELETE | Key::COPY | Key::LOCK | Key::REPT));
    remapped.or(moved.map(|moved| moved.0)).or(special.map(|special| special.1[0]))?.name()
}
