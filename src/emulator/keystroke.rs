//! A key with its SHIFT and CTRL, and the characters and names that stand for one.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::error::Error;
use crate::machine::Key;

/// Each shifted character, and under it the key that gives it.
const SHIFTED: &str = "!\"#$%&'()*+<=>?`{|}~";
const UNSHIFTED: &str = "123456789:;,-./@[\\]^";

/// A key, pressed with or without SHIFT and CTRL.
///
/// It parses from, and prints as, a KEY of a test script: `A`, `?`, `RETURN`, `LEFT`, `CTRL+G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[display("{}{}{key}", if *shift { "SHIFT+" } else { "" }, if *ctrl { "CTRL+" } else { "" })]
pub struct Keystroke {
    /// The key itself.
    pub key: Key,
    /// Whether SHIFT goes down with it.
    pub shift: bool,
    /// Whether CTRL goes down with it.
    pub ctrl: bool,
}

impl Keystroke {
    /// The keystroke that types a character. A lower-case letter is SHIFT with the letter, and `\n` is RETURN.
    pub fn from_char(character: char) -> Option<Self> {
        let (legend, shift) = match character {
            ' ' => return Some(Key::SPACE.into()),
            '\n' | '\r' => return Some(Key::RETURN.into()),
            'a'..='z' => (character.to_ascii_uppercase(), true),
            _ => SHIFTED.find(character).map_or((character, false), |at| (UNSHIFTED.as_bytes()[at].into(), true)),
        };
        Some(Self { key: Key::named(legend.encode_utf8(&mut [0; 4]))?, shift, ctrl: false })
    }

    /// A keystroke for each character.
    pub(super) fn all_of(text: &str) -> Result<Vec<Self>, Error> {
        let stroke = |each| Self::from_char(each).ok_or_else(|| Error::new(format_args!("no key gives {each:?}")));
        text.replace("\r\n", "\n").chars().map(stroke).collect()
    }

    /// The keys that are down during the keystroke.
    pub fn keys(self) -> impl Iterator<Item = Key> {
        [self.shift.then_some(Key::SHIFT), self.ctrl.then_some(Key::CTRL), Some(self.key)].into_iter().flatten()
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, shift: false, ctrl: false }
    }
}

impl FromStr for Keystroke {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let (mut rest, mut shift, mut ctrl) = (name, false, false);
        while let Some((modifier @ ("SHIFT" | "CTRL"), after)) = rest.split_once('+') {
            (rest, shift, ctrl) = (after, shift || modifier == "SHIFT", ctrl || modifier == "CTRL");
        }
        let plain = match rest {
            "DOWN" => Some(Self { shift: true, ..Key::UP.into() }),
            "LEFT" => Some(Self { shift: true, ..Key::RIGHT.into() }),
            _ => Key::named(rest).map(Self::from).or_else(|| Self::from_char(rest.parse().ok()?)),
        };
        let plain = plain.ok_or_else(|| Error::new(format_args!("unknown key {name:?}")))?;
        Ok(Self { key: plain.key, shift: plain.shift || shift, ctrl })
    }
}
