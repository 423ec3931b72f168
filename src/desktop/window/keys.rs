//! The host's keys: their names, and how the platform's separate reports of keys and characters become presses.

use minifb::Key;

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawKey {
    /// A key went down or up. Under X11 it is named by its cap, and elsewhere by its place.
    Key(Key, bool),
    Character(char),
    /// The same from X11, by the kernel's code for the key's place. These follow all the others of their batch.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Code(u8, bool),
}

/// What tells one held key from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKey {
    Named(Key),
    /// A key that a US keyboard does not have, which minifb does not name.
    Code(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    /// The Command or Windows key.
    pub command: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: HostKey,
    /// The printable character that the press gave, if any.
    pub character: Option<char>,
    pub modifiers: Modifiers,
    /// The key was already down, and the host is repeating it.
    pub repeat: bool,
}

/// Each key's name in settings and menus, and the kernel's code for its place.
#[rustfmt::skip]
const KEYS: &[(Key, &str, u8)] = {
    use Key as K;
    &[
        (K::Escape, "Esc", 1), (K::Key1, "1", 2), (K::Key2, "2", 3), (K::Key3, "3", 4), (K::Key4, "4", 5),
        (K::Key5, "5", 6), (K::Key6, "6", 7), (K::Key7, "7", 8), (K::Key8, "8", 9), (K::Key9, "9", 10),
        (K::Key0, "0", 11), (K::Minus, "-", 12), (K::Equal, "=", 13), (K::Backspace, "Backspace", 14),
        (K::Tab, "Tab", 15), (K::Q, "Q", 16), (K::W, "W", 17), (K::E, "E", 18), (K::R, "R", 19), (K::T, "T", 20),
        (K::Y, "Y", 21), (K::U, "U", 22), (K::I, "I", 23), (K::O, "O", 24), (K::P, "P", 25),
        (K::LeftBracket, "[", 26), (K::RightBracket, "]", 27), (K::Enter, "Enter", 28), (K::LeftCtrl, "LeftCtrl", 29),
        (K::A, "A", 30), (K::S, "S", 31), (K::D, "D", 32), (K::F, "F", 33), (K::G, "G", 34), (K::H, "H", 35),
        (K::J, "J", 36), (K::K, "K", 37), (K::L, "L", 38), (K::Semicolon, ";", 39), (K::Apostrophe, "'", 40),
        (K::Backquote, "`", 41), (K::LeftShift, "LeftShift", 42), (K::Backslash, "\\", 43), (K::Z, "Z", 44),
        (K::X, "X", 45), (K::C, "C", 46), (K::V, "V", 47), (K::B, "B", 48), (K::N, "N", 49), (K::M, "M", 50),
        (K::Comma, ",", 51), (K::Period, ".", 52), (K::Slash, "/", 53), (K::RightShift, "RightShift", 54),
        (K::NumPadAsterisk, "KeypadStar", 55), (K::LeftAlt, "LeftAlt", 56), (K::Space, "Space", 57),
        (K::CapsLock, "CapsLock", 58), (K::F1, "F1", 59), (K::F2, "F2", 60), (K::F3, "F3", 61), (K::F4, "F4", 62),
        (K::F5, "F5", 63), (K::F6, "F6", 64), (K::F7, "F7", 65), (K::F8, "F8", 66), (K::F9, "F9", 67),
        (K::F10, "F10", 68), (K::ScrollLock, "ScrollLock", 70), (K::NumPad7, "Keypad7", 71),
        (K::NumPad8, "Keypad8", 72), (K::NumPad9, "Keypad9", 73), (K::NumPadMinus, "KeypadMinus", 74),
        (K::NumPad4, "Keypad4", 75), (K::NumPad5, "Keypad5", 76), (K::NumPad6, "Keypad6", 77),
        (K::NumPadPlus, "KeypadPlus", 78), (K::NumPad1, "Keypad1", 79), (K::NumPad2, "Keypad2", 80),
        (K::NumPad3, "Keypad3", 81), (K::NumPad0, "Keypad0", 82), (K::NumPadDot, "KeypadDot", 83),
        (K::F11, "F11", 87), (K::F12, "F12", 88), (K::NumPadEnter, "KeypadEnter", 96), (K::RightCtrl, "RightCtrl", 97),
        (K::NumPadSlash, "KeypadSlash", 98), (K::RightAlt, "RightAlt", 100), (K::Home, "Home", 102),
        (K::Up, "Up", 103), (K::PageUp, "PageUp", 104), (K::Left, "Left", 105), (K::Right, "Right", 106),
        (K::End, "End", 107), (K::Down, "Down", 108), (K::PageDown, "PageDown", 109), (K::Insert, "Insert", 110),
        (K::Delete, "Delete", 111), (K::Pause, "Pause", 119), (K::LeftSuper, "LeftSuper", 125),
        (K::RightSuper, "RightSuper", 126), (K::Menu, "Menu", 127),
    ]
};

/// The key between the left SHIFT and Z, which a US keyboard lacks.
const EXTRA_KEY_CODE: u8 = 86;

pub fn key_name(key: Key) -> Option<&'static str> {
    KEYS.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

pub fn key_named(name: &str) -> Option<Key> {
    KEYS.iter().find(|entry| entry.1.eq_ignore_ascii_case(name)).map(|entry| entry.0)
}

fn key_at(code: u8) -> Option<Key> {
    KEYS.iter().find(|entry| entry.2 == code).map(|entry| entry.0)
}

/// The character on a key of a US keyboard, without SHIFT but in capitals.
pub fn us_character(key: Key) -> Option<char> {
    match key {
        Key::Space => Some(' '),
        Key::NumPadAsterisk => Some('*'),
        Key::NumPadMinus => Some('-'),
        Key::NumPadPlus => Some('+'),
        Key::NumPadDot => Some('.'),
        Key::NumPadSlash => Some('/'),
        _ => {
            let name = key_name(key)?;
            let name = name.strip_prefix("Keypad").unwrap_or(name);
            name.chars().next().filter(|_| name.len() == 1)
        }
    }
}

fn is_function_key(key: Key) -> bool {
    (Key::F1..=Key::F15).contains(&key)
}

#[derive(Default)]
pub struct KeyReader {
    down: Vec<HostKey>,
    by_position: bool,
    /// The last key of the typewriter block that X11 saw go down, while it is down.
    newest_code: Option<u8>,
    /// That key has been reported as down more than once.
    newest_repeats: bool,
}

impl KeyReader {
    pub fn name_by_position(&mut self, by_position: bool, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.by_position, by_position) != by_position {
            self.release_all(events);
        }
    }

    pub fn release_all(&mut self, events: &mut Vec<Event>) {
        events.extend(self.down.drain(..).map(Event::KeyUp));
        self.newest_code = None;
    }

    pub fn read(&mut self, batch: &[RawKey], events: &mut Vec<Event>) {
        for raw in batch {
            if let RawKey::Code(code, down) = *raw {
                self.follow_code(code, down, events);
            }
        }
        let mut batch = batch.iter().copied().peekable();
        while let Some(raw) = batch.next() {
            match raw {
                // Function keys come from minifb in both modes, so that one that changes the mode counts once.
                RawKey::Key(key, down) if !self.by_position || is_function_key(key) => {
                    let has_character = down && us_character(key).is_some();
                    let character = match batch.next_if(|raw| has_character && matches!(raw, RawKey::Character(_))) {
                        Some(RawKey::Character(character)) => Some(character),
                        _ => None,
                    };
                    self.set(HostKey::Named(key), down, character, events);
                }
                RawKey::Character(character) if !self.by_position && is_printable(character) => {
                    self.unnamed_key(character, events);
                }
                _ => {}
            }
        }
    }

    fn follow_code(&mut self, code: u8, down: bool, events: &mut Vec<Event>) {
        let key = key_at(code);
        if self.by_position {
            if let Some(key) = key.filter(|&key| !is_function_key(key)) {
                self.set(HostKey::Named(key), down, None, events);
            }
        } else if !down {
            self.set(HostKey::Code(code), false, None, events);
            self.newest_code.take_if(|newest| *newest == code);
        } else if code == EXTRA_KEY_CODE || key.and_then(us_character).is_some() {
            self.newest_repeats = self.newest_code.replace(code) == Some(code);
        }
    }

    /// A character came with no key. It belongs to the newest key if that is still down; if not, it was a tap.
    fn unnamed_key(&mut self, character: char, events: &mut Vec<Event>) {
        let key = HostKey::Code(self.newest_code.unwrap_or(0));
        if !self.newest_repeats {
            self.set(key, false, None, events);
        }
        self.set(key, true, Some(character), events);
        if self.newest_code.is_none() {
            self.set(key, false, None, events);
        }
    }

    fn set(&mut self, key: HostKey, down: bool, character: Option<char>, events: &mut Vec<Event>) {
        let was_down = self.down.contains(&key);
        if down {
            if !was_down {
                self.down.push(key);
            }
            let character = character.filter(|&character| is_printable(character));
            let mut modifiers = self.modifiers();
            // Windows reports AltGr as the left CTRL. A true CTRL gives no printable character there.
            modifiers.control &= !(cfg!(windows) && character.is_some());
            events.push(Event::KeyDown(KeyPress { key, character, modifiers, repeat: was_down }));
        } else if was_down {
            self.down.retain(|&other| other != key);
            events.push(Event::KeyUp(key));
        }
    }

    fn modifiers(&self) -> Modifiers {
        let either = |keys: [Key; 2]| keys.iter().any(|&key| self.down.contains(&HostKey::Named(key)));
        Modifiers {
            shift: either([Key::LeftShift, Key::RightShift]),
            control: either([Key::LeftCtrl, Key::RightCtrl]),
            command: either([Key::LeftSuper, Key::RightSuper]),
        }
    }
}

/// macOS gives its arrow and function keys characters from the private use area.
fn is_printable(character: char) -> bool {
    !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each event as `+a` for a press, `*a` for a repeat and `-` for a release.
    fn read(reader: &mut KeyReader, batch: &[RawKey]) -> String {
        let mut events = Vec::new();
        reader.read(batch, &mut events);
        let describe = |event: &Event| match event {
            Event::KeyDown(press) => {
                format!("{}{}", ["+", "*"][usize::from(press.repeat)], press.character.unwrap_or('_'))
            }
            _ => "-".into(),
        };
        events.iter().map(describe).collect()
    }

    #[test]
    fn a_character_joins_its_key_but_not_a_shift_before_it() {
        let mut reader = KeyReader::default();
        let a = [RawKey::Key(Key::A, true), RawKey::Character('a')];
        assert_eq!(read(&mut reader, &[a, a].concat()), "+a*a");
        assert_eq!(read(&mut reader, &[RawKey::Key(Key::LeftShift, true), RawKey::Character('1')]), "+_+1-");
    }

    #[test]
    fn a_key_with_no_name_is_held_until_its_place_goes_up() {
        let mut reader = KeyReader::default();
        let press = [RawKey::Character('#'), RawKey::Code(43, true)];
        assert_eq!(read(&mut reader, &press), "+#");
        assert_eq!(read(&mut reader, &press), "*#");
        assert_eq!(read(&mut reader, &[RawKey::Code(43, false)]), "-");
        let twice = [press[0], press[0], press[1], RawKey::Code(43, false), press[1]];
        assert_eq!(read(&mut reader, &twice), "+#-+#");
    }
}
