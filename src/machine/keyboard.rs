//! The keyboard matrix, and the joystick that is wired across it.

use std::fmt;

use serde::{Deserialize, Serialize};

const COLUMNS: u8 = 6;

/// The unshifted legend of each position: ten rows of six, and then the three keys that are outside the matrix.
#[rustfmt::skip]
const NAMES: [&str; 63] = [
    "",      "3",      "-", "G", "Q", "ESC",
    "",      "2",      ",", "F", "P", "Z",
    "UP",    "1",      ";", "E", "O", "Y",
    "RIGHT", "0",      ":", "D", "N", "X",
    "LOCK",  "DELETE", "9", "C", "M", "W",
    "^",     "COPY",   "8", "B", "L", "V",
    "]",     "RETURN", "7", "A", "K", "U",
    "\\",    "",       "6", "@", "J", "T",
    "[",     "",       "5", "/", "I", "S",
    "SPACE", "",       "4", ".", "H", "R",
    "CTRL", "SHIFT", "REPT",
];

/// One key of the Atom's keyboard. It prints as its name. BREAK is not a key, but the reset line.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, derive_more::Debug)]
#[debug("{self}")]
#[serde(try_from = "u8")]
pub struct Key(u8);

#[deny(missing_docs, reason = "it is part of the stable API")]
impl Key {
    /// ESC.
    pub const ESC: Self = Self(5);
    /// The cursor key that moves up, or down with SHIFT.
    pub const UP: Self = Self(12);
    /// The cursor key that moves right, or left with SHIFT.
    pub const RIGHT: Self = Self(18);
    /// LOCK.
    pub const LOCK: Self = Self(24);
    /// DELETE.
    pub const DELETE: Self = Self(25);
    /// COPY.
    pub const COPY: Self = Self(31);
    /// RETURN.
    pub const RETURN: Self = Self(37);
    /// The space bar.
    pub const SPACE: Self = Self(54);
    /// CTRL.
    pub const CTRL: Self = Self(60);
    /// Either SHIFT.
    pub const SHIFT: Self = Self(61);
    /// REPT.
    pub const REPT: Self = Self(62);

    /// The key with this unshifted legend, such as `A`, `;` or `RETURN`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.name() == name)
    }

    /// Every key.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self).filter(|key| !key.name().is_empty())
    }

    /// The key's unshifted legend.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// The row of the matrix that the key is in. SHIFT, CTRL and REPT are in none.
    pub fn row(self) -> Option<u8> {
        (self < Self::CTRL).then_some(self.0 / COLUMNS)
    }
}

impl TryFrom<u8> for Key {
    type Error = &'static str;

    fn try_from(position: u8) -> Result<Self, Self::Error> {
        Self::all().find(|key| key.0 == position).ok_or("no such key")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeySet(u64);

impl KeySet {
    pub fn set(&mut self, key: Key, down: bool) {
        self.0 = self.0 & !(1 << key.0) | u64::from(down) << key.0;
    }

    pub fn contains(self, key: Key) -> bool {
        self.0 >> key.0 & 1 != 0
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(keys.into_iter().fold(0, |bits, key| bits | 1 << key.0))
    }
}

/// The switches of a joystick that are closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[deny(missing_docs, reason = "it is part of the stable API")]
pub struct Joystick {
    /// Pushed up.
    pub up: bool,
    /// Pushed down.
    pub down: bool,
    /// Pushed left.
    pub left: bool,
    /// Pushed right.
    pub right: bool,
    /// The button.
    pub fire: bool,
}

pub fn bits<const N: usize>(from_bit_0: [bool; N]) -> u8 {
    from_bit_0.iter().rev().fold(0, |bits, &bit| bits << 1 | u8::from(bit))
}

#[derive(Clone, Default)]
pub struct Keyboard {
    /// What port B reads for each row, with a 1 for each key that is down.
    rows: [u8; 16],
    pub is_rept_down: bool,
}

impl Keyboard {
    pub fn set(&mut self, keys: KeySet, stick: Joystick) {
        let modifiers = u8::from(keys.contains(Key::SHIFT)) << 7 | u8::from(keys.contains(Key::CTRL)) << 6;
        for (row, lines) in (0..).zip(&mut self.rows) {
            *lines = modifiers | if row < 10 { (keys.0 >> (row * COLUMNS)) as u8 & 0x3F } else { 0 };
        }
        self.rows[0] |= bits([stick.fire, stick.left, stick.down, stick.right, stick.up]);
        self.is_rept_down = keys.contains(Key::REPT);
    }

    /// The levels on port B while this row is selected.
    #[inline(always)]
    pub fn lines(&self, row: u8) -> u8 {
        !self.rows[usize::from(row)]
    }
}
