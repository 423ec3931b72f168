//! The host's keys and gamepad buttons, as every front end reports them. `controls` maps them to the Atom's.

/// Declares [`HostKey`], giving each key the name that it has in settings and menus.
macro_rules! host_keys {
    ($($key:ident $name:literal),*) => {
        /// A key of the host's keyboard, named as on a US keyboard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum HostKey {
            $($key,)*
            /// A key that a US keyboard lacks. The number only serves to match its release to its press.
            Other(u8),
        }

        const KEY_NAMES: &[(HostKey, &str)] = &[$((HostKey::$key, $name)),*];
    };
}

host_keys! {
    Key0 "0", Key1 "1", Key2 "2", Key3 "3", Key4 "4", Key5 "5", Key6 "6", Key7 "7", Key8 "8", Key9 "9",
    A "A", B "B", C "C", D "D", E "E", F "F", G "G", H "H", I "I", J "J", K "K", L "L", M "M",
    N "N", O "O", P "P", Q "Q", R "R", S "S", T "T", U "U", V "V", W "W", X "X", Y "Y", Z "Z",
    F1 "F1", F2 "F2", F3 "F3", F4 "F4", F5 "F5", F6 "F6", F7 "F7", F8 "F8", F9 "F9", F10 "F10", F11 "F11", F12 "F12",
    Down "Down", Left "Left", Right "Right", Up "Up",
    Apostrophe "'", Backquote "`", Backslash "\\", Comma ",", Equal "=", LeftBracket "[", Minus "-", Period ".",
    RightBracket "]", Semicolon ";", Slash "/",
    Backspace "Backspace", Delete "Delete", End "End", Enter "Enter", Escape "Esc", Home "Home", Insert "Insert",
    Menu "Menu", PageDown "PageDown", PageUp "PageUp", Pause "Pause", Space "Space", Tab "Tab",
    CapsLock "CapsLock", ScrollLock "ScrollLock",
    LeftShift "LeftShift", RightShift "RightShift", LeftCtrl "LeftCtrl", RightCtrl "RightCtrl",
    NumPad0 "Keypad0", NumPad1 "Keypad1", NumPad2 "Keypad2", NumPad3 "Keypad3", NumPad4 "Keypad4",
    NumPad5 "Keypad5", NumPad6 "Keypad6", NumPad7 "Keypad7", NumPad8 "Keypad8", NumPad9 "Keypad9",
    NumPadDot "KeypadDot", NumPadSlash "KeypadSlash", NumPadAsterisk "KeypadStar", NumPadMinus "KeypadMinus",
    NumPadPlus "KeypadPlus", NumPadEnter "KeypadEnter",
    LeftAlt "LeftAlt", RightAlt "RightAlt", LeftSuper "LeftSuper", RightSuper "RightSuper"
}

impl HostKey {
    /// The key with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        KEY_NAMES.iter().find(|entry| entry.1.eq_ignore_ascii_case(name)).map(|entry| entry.0)
    }

    pub fn name(self) -> Option<&'static str> {
        KEY_NAMES.iter().find(|entry| entry.0 == self).map(|entry| entry.1)
    }

    /// The character that the key gives on a US keyboard without Shift. Letters are capitals.
    pub fn us_character(self) -> Option<char> {
        match self {
            Self::Space => Some(' '),
            Self::NumPadAsterisk => Some('*'),
            Self::NumPadMinus => Some('-'),
            Self::NumPadPlus => Some('+'),
            Self::NumPadDot => Some('.'),
            Self::NumPadSlash => Some('/'),
            _ => self.name()?.trim_start_matches("Keypad").parse().ok(),
        }
    }

    pub fn is_letter(self) -> bool {
        (Self::A..=Self::Z).contains(&self)
    }
}

/// Whether the character belongs to Greek, Cyrillic, Hebrew, Arabic, Thai or another script that Unicode puts with them.
pub fn is_non_latin(character: char) -> bool {
    ('\u{370}'..'\u{1D00}').contains(&character)
}

/// The accents of dead keys as the platforms report them, and the combining form of each.
pub const ACCENTS: [(&str, char); 13] = [
    ("`", '\u{300}'),
    ("'΄", '\u{301}'),
    ("^", '\u{302}'),
    ("~", '\u{303}'),
    ("¯", '\u{304}'),
    ("˘", '\u{306}'),
    ("˙", '\u{307}'),
    ("\"¨", '\u{308}'),
    ("˚°", '\u{30A}'),
    ("˝", '\u{30B}'),
    ("ˇ", '\u{30C}'),
    ("¸", '\u{327}'),
    ("˛", '\u{328}'),
];

/// The characters of the keys that were pressed to make a text, whose accents must stand apart (Unicode's NFD).
///
/// A dead key comes before its letter. So `"` and then `A` is what it says, although the host has made `Ä` of it.
pub fn keys_that_made(text: &str) -> Vec<char> {
    let mut keys = Vec::new();
    for character in text.chars() {
        if let Some(digit) = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|pair| pair.0 == character) {
            keys.extend(['^', digit.1]);
        } else if let Some((forms, _)) = ACCENTS.iter().find(|accent| accent.1 == character) {
            let letter = keys.pop();
            keys.extend(forms.chars().take(1).chain(letter));
        } else {
            keys.push(plain_accent(character));
        }
    }
    keys
}

/// The character that a dead key stands for. Layouts such as US International make accents of their quotes.
pub fn plain_accent(accent: char) -> char {
    match accent {
        '´' => '\'',
        '¨' => '"',
        'ˆ' => '^',
        '˜' => '~',
        _ => accent,
    }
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
    /// The printable character that the press gave, if any. A dead key gives its accent at once.
    pub character: Option<char>,
    /// After a dead key, the one character that the two would make in a text: `ê`, or with Space the accent alone.
    pub composed: Option<char>,
    /// The layout's letters are of another script, so its key caps carry the US layout as well.
    pub is_non_latin_layout: bool,
    pub modifiers: Modifiers,
    /// The key was already down, and the host is repeating it.
    pub repeat: bool,
}

impl KeyPress {
    /// A first press, with no modifiers, on a Latin layout.
    pub fn new(key: HostKey, character: Option<char>) -> Self {
        let modifiers = Modifiers::default();
        Self { key, character, composed: None, is_non_latin_layout: false, modifiers, repeat: false }
    }
}

/// A gamepad's button, or a direction of its stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Fire2,
    Start,
    Menu,
    Rewind,
    FastForward,
}

impl Button {
    /// The buttons that can be mapped to Atom keys, and their names in settings and in the descriptions of tapes.
    const MAPPABLE: [Self; 7] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Fire, Self::Fire2, Self::Start];
    const NAMES: [&str; 7] = ["up", "down", "left", "right", "fire", "fire2", "start"];

    /// The button with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| Self::MAPPABLE[index])
    }

    pub fn name(self) -> Option<&'static str> {
        Self::MAPPABLE.iter().position(|&button| button == self).map(|index| Self::NAMES[index])
    }

    /// The key that it stands for on the shelf and in a menu.
    pub fn key_in_menus(self) -> Option<HostKey> {
        Some(match self {
            Self::Up => HostKey::Up,
            Self::Down => HostKey::Down,
            Self::Left => HostKey::Left,
            Self::Right => HostKey::Right,
            Self::Fire | Self::Start => HostKey::Enter,
            Self::Fire2 => HostKey::Escape,
            Self::Menu | Self::Rewind | Self::FastForward => return None,
        })
    }
}
