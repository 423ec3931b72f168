//! Turns the platform's separate reports of keys and characters into key presses and releases.

use atom::frontend::input::{HostKey, KeyPress, Modifiers};

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawKey {
    /// A key went down or up. Under X11 it is named by its cap, and elsewhere by its position.
    Key(HostKey, bool),
    Character(char),
    /// The same from X11, by the kernel's code for the key's position. These follow all the others of their batch.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Code(u8, bool),
}

/// Pairs each of minifb's keys with our key of the same name, and with the Linux kernel's code for its position.
macro_rules! keys {
    ($($key:ident $code:literal,)*) => { &[$((minifb::Key::$key, HostKey::$key, $code)),*] };
}

const KEYS: &[(minifb::Key, HostKey, u8)] = keys! {
    Escape 1, Key1 2, Key2 3, Key3 4, Key4 5, Key5 6, Key6 7, Key7 8, Key8 9, Key9 10, Key0 11, Minus 12, Equal 13,
    Backspace 14, Tab 15, Q 16, W 17, E 18, R 19, T 20, Y 21, U 22, I 23, O 24, P 25, LeftBracket 26, RightBracket 27,
    Enter 28, LeftCtrl 29, A 30, S 31, D 32, F 33, G 34, H 35, J 36, K 37, L 38, Semicolon 39, Apostrophe 40,
    Backquote 41, LeftShift 42, Backslash 43, Z 44, X 45, C 46, V 47, B 48, N 49, M 50, Comma 51, Period 52, Slash 53,
    RightShift 54, NumPadAsterisk 55, LeftAlt 56, Space 57, CapsLock 58, F1 59, F2 60, F3 61, F4 62, F5 63, F6 64,
    F7 65, F8 66, F9 67, F10 68, ScrollLock 70, NumPad7 71, NumPad8 72, NumPad9 73, NumPadMinus 74, NumPad4 75,
    NumPad5 76, NumPad6 77, NumPadPlus 78, NumPad1 79, NumPad2 80, NumPad3 81, NumPad0 82, NumPadDot 83, F11 87,
    F12 88, NumPadEnter 96, RightCtrl 97, NumPadSlash 98, RightAlt 100, Home 102, Up 103, PageUp 104, Left 105,
    Right 106, End 107, Down 108, PageDown 109, Insert 110, Delete 111, Pause 119, LeftSuper 125, RightSuper 126,
    Menu 127,
};

/// The key between the left SHIFT and Z, which a US keyboard lacks.
const EXTRA_KEY_CODE: u8 = 86;

pub fn host_key(key: minifb::Key) -> Option<HostKey> {
    KEYS.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

fn is_function_key(key: HostKey) -> bool {
    (HostKey::F1..=HostKey::F12).contains(&key)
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
                self.handle_code(code, down, events);
            }
        }
        let mut batch = batch.iter().copied().peekable();
        while let Some(raw) = batch.next() {
            match raw {
                // Function keys come from minifb in both modes, so that one that changes the mode counts once.
                RawKey::Key(key, down) if !self.by_position || is_function_key(key) => {
                    let has_character = down && key.us_character().is_some();
                    let character = match batch.next_if(|raw| has_character && matches!(raw, RawKey::Character(_))) {
                        Some(RawKey::Character(character)) => Some(character),
                        _ => None,
                    };
                    self.set(key, down, character, events);
                }
                RawKey::Character(character) if !self.by_position && is_printable(character) => {
                    self.character_without_key(character, events);
                }
                _ => {}
            }
        }
    }

    fn handle_code(&mut self, code: u8, down: bool, events: &mut Vec<Event>) {
        let key = KEYS.iter().find(|entry| entry.2 == code).map(|entry| entry.1);
        if self.by_position {
            if let Some(key) = key.filter(|&key| !is_function_key(key)) {
                self.set(key, down, None, events);
            }
        } else if !down {
            self.set(HostKey::Other(code), false, None, events);
            self.newest_code.take_if(|newest| *newest == code);
        } else if code == EXTRA_KEY_CODE || key.and_then(HostKey::us_character).is_some() {
            self.newest_repeats = self.newest_code.replace(code) == Some(code);
        }
    }

    /// A character came with no key. It belongs to the newest key if that is still down; if not, it was a tap.
    fn character_without_key(&mut self, character: char, events: &mut Vec<Event>) {
        let key = HostKey::Other(self.newest_code.unwrap_or(0));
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
        let either = |keys: [HostKey; 2]| keys.iter().any(|&key| self.down.contains(&key));
        Modifiers {
            shift: either([HostKey::LeftShift, HostKey::RightShift]),
            control: either([HostKey::LeftCtrl, HostKey::RightCtrl]),
            command: either([HostKey::LeftSuper, HostKey::RightSuper]),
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
        let a = [RawKey::Key(HostKey::A, true), RawKey::Character('a')];
        assert_eq!(read(&mut reader, &[a, a].concat()), "+a*a");
        assert_eq!(read(&mut reader, &[RawKey::Key(HostKey::LeftShift, true), RawKey::Character('1')]), "+_+1-");
    }

    #[test]
    fn a_key_with_no_name_is_held_until_its_position_goes_up() {
        let mut reader = KeyReader::default();
        let press = [RawKey::Character('#'), RawKey::Code(43, true)];
        assert_eq!(read(&mut reader, &press), "+#");
        assert_eq!(read(&mut reader, &press), "*#");
        assert_eq!(read(&mut reader, &[RawKey::Code(43, false)]), "-");
        let twice = [press[0], press[0], press[1], RawKey::Code(43, false), press[1]];
        assert_eq!(read(&mut reader, &twice), "+#-+#");
    }
}
