//! The tapes that are built into the program. `build.rs` lists each `tapes/NAME.atm`, with its description and picture.

use std::sync::LazyLock;

use crate::media::{Signal, Tape};
use toml_edit::{DocumentMut, Item, Value};

/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const NEAR_ENOUGH: f64 = 0.5;

/// These tapes lead the shelf, and the rest follow by category and number.
const FIRST: [&str; 2] = ["breakout", "moonlander"];
/// Any other category comes after these.
const CATEGORIES: [&str; 5] = ["Action", "Puzzles and board games", "Words and numbers", "Pictures and sound", "Tools"];

struct Parts {
    name: &'static str,
    image: &'static [u8],
    description: &'static [u8],
    picture: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

pub struct BuiltIn {
    /// Without `.atm`.
    pub name: &'static str,
    pub image: &'static [u8],
    /// A PNG file.
    pub picture: &'static [u8],
    pub title: String,
    pub category: String,
    pub about: String,
    pub credit: String,
    /// Its keys, each with what it does.
    pub keys: Vec<(String, String)>,
    /// Gamepad buttons, each with the key that it presses.
    pub pad: Vec<(String, String)>,
    /// A WAV file that stands in for a microphone.
    pub sound: Option<&'static [u8]>,
    number: i64,
}

/// In the order of the shelf.
pub static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let place = |list: &[&str], name: &str| list.iter().position(|&other| other == name).unwrap_or(list.len());
    let mut all: Vec<_> = PARTS.iter().map(BuiltIn::new).collect();
    all.sort_by_key(|tape| {
        (place(&CATEGORIES, &tape.category), tape.category.clone(), place(&FIRST, tape.name), tape.number)
    });
    all
});

impl BuiltIn {
    /// Makes do with whatever the description lacks. It is `tests/built_in.rs` that insists.
    fn new(parts: &Parts) -> Self {
        let description: DocumentMut = String::from_utf8_lossy(parts.description).parse().unwrap_or_default();
        let text = |key| description.get(key).and_then(Item::as_str).map(str::to_owned);
        let pair = |pair: &Value| {
            let half = |index| Some(pair.as_array()?.get(index)?.as_str()?.to_owned());
            half(0).zip(half(1))
        };
        let keys = description.get("keys").and_then(Item::as_array).into_iter().flatten();
        let pad = description.get("pad").and_then(Item::as_table_like).into_iter().flat_map(|pad| pad.iter());
        Self {
            name: parts.name,
            image: parts.image,
            picture: parts.picture,
            title: text("title").unwrap_or_else(|| parts.name.into()),
            category: text("category").unwrap_or_else(|| "Other".into()),
            about: text("about").unwrap_or_default(),
            credit: text("credit").unwrap_or_default(),
            keys: keys.filter_map(pair).collect(),
            pad: pad.filter_map(|(button, key)| Some((button.into(), key.as_str()?.into()))).collect(),
            sound: text("sound").and_then(|name| SOUNDS.iter().find(|sound| sound.0 == name)).map(|sound| sound.1),
            number: description.get("number").and_then(Item::as_integer).unwrap_or(i64::MAX),
        }
    }

    /// Its sound, as the cassette input hears it.
    pub fn signal(&self) -> Option<Signal> {
        Tape::from_bytes(self.name, self.sound?).ok()?.signal().ok()
    }
}

/// The tape with this name, in either case and with or without `.atm`.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    let name = bare(name);
    ALL.iter().find(|tape| tape.name == name)
}

/// The tape that a mistyped name, or a title, most likely means.
pub fn nearest(name: &str) -> Option<&'static BuiltIn> {
    let name = bare(name);
    let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&other.to_lowercase(), &name);
    let scored = ALL.iter().map(|tape| (likeness(tape.name).max(likeness(&tape.title)), tape));
    scored.filter(|(score, _)| *score >= NEAR_ENOUGH).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tape)| tape)
}

fn bare(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".atm").to_owned()
}
