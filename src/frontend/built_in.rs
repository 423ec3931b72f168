//! The tapes that are built into the program. `build.rs` lists each `tapes/NAME.atm`, and what goes with it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::media::{Signal, Tape};

/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const NEAR_ENOUGH: f64 = 0.5;

/// These tapes lead the shelf, and the rest follow by category and number.
const FIRST: [&str; 2] = ["breakout", "moonlander"];
/// Any other category comes after these.
const CATEGORIES: [&str; 6] =
    ["Action", "Puzzles and board games", "Words and numbers", "Pictures and sound", "Learn", "Tools"];

/// The name and contents of each tape, description, picture and sound.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// A tape, with the description from `tapes/src/NAME.toml`. `tests/built_in.rs` checks that none is incomplete.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BuiltIn {
    /// Without `.atm`.
    #[serde(skip)]
    pub name: &'static str,
    #[serde(skip)]
    pub image: &'static [u8],
    pub title: String,
    pub category: String,
    pub about: String,
    pub credit: String,
    /// Its keys, each with what it does.
    pub keys: Vec<(String, String)>,
    /// Gamepad buttons, each with the key that it presses.
    pub pad: BTreeMap<String, String>,
    /// The CSW file in `tapes/` that stands in for a microphone, and what the user is told that it is.
    pub sound: Option<String>,
    pub sound_title: Option<String>,
    number: u32,
}

/// In the order of the shelf.
pub static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let place = |list: &[&str], name: &str| list.iter().position(|&other| other == name).unwrap_or(list.len());
    let mut all: Vec<_> = FILES.iter().filter_map(|file| file.0.strip_suffix(".atm")).map(BuiltIn::new).collect();
    all.sort_by_key(|tape| {
        (place(&CATEGORIES, &tape.category), tape.category.clone(), place(&FIRST, tape.name), tape.number)
    });
    all
});

impl BuiltIn {
    fn new(name: &'static str) -> Self {
        let description = toml_edit::de::from_slice(file(&format!("{name}.toml")));
        let described = description.unwrap_or_else(|error| panic!("{name}.toml: {error}"));
        Self { name, image: file(&format!("{name}.atm")), ..described }
    }

    /// A PNG file.
    pub fn picture(&self) -> &'static [u8] {
        file(&format!("{}.png", self.name))
    }

    /// Its sound, as the cassette input hears it.
    pub fn signal(&self) -> Option<Signal> {
        Tape::from_bytes(self.name, file(self.sound.as_ref()?)).ok()?.signal().ok()
    }
}

/// A file that is missing is empty, so that a new tape can be run in order to take its picture.
fn file(name: &str) -> &'static [u8] {
    FILES.iter().find(|file| file.0 == name).map_or(&[], |file| file.1)
}

/// The tape with this name, in either case and with or without `.atm`.
pub fn find(name: &str) -> Option<&'static BuiltIn> {
    let name = normalised(name);
    ALL.iter().find(|tape| tape.name == name)
}

/// The tape that a mistyped name, or a title, most likely means.
pub fn nearest(name: &str) -> Option<&'static BuiltIn> {
    let name = normalised(name);
    let similarity = |other: &str| strsim::normalized_damerau_levenshtein(&other.to_lowercase(), &name);
    let scored = ALL.iter().map(|tape| (similarity(tape.name).max(similarity(&tape.title)), tape));
    scored.filter(|(score, _)| *score >= NEAR_ENOUGH).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tape)| tape)
}

fn normalised(name: &str) -> String {
    name.to_ascii_lowercase().trim_end_matches(".atm").to_owned()
}
