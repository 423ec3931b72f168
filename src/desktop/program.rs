//! What the window knows about the program in the machine.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use atom::emulator::Keystroke;

use super::input::Button;

/// The name of a machine that was started at the prompt.
const NO_PROGRAM: &str = "basic";

#[derive(Clone, Debug)]
pub struct Program {
    /// Names its states and captures, so it is safe in a file name.
    pub name: String,
    /// For the title bar and the status line. It is empty if there is no program.
    pub title: String,
    /// The file or the built-in tape that it came from.
    pub source: Option<PathBuf>,
    /// Which file of that tape, by name or number, if not the first.
    pub file: Option<String>,
    /// Its keys, each with what it does.
    pub keys: Vec<(String, String)>,
    /// The keys that the gamepad and the arrow keys press in it. With none, they are the joystick.
    pub pad: BTreeMap<Button, Keystroke>,
}

impl Program {
    pub fn none() -> Self {
        Self::named(NO_PROGRAM)
    }

    pub fn from_source(source: &Path, file: Option<&str>) -> Self {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        Self { source: Some(source.into()), file: file.map(Into::into), ..Self::named(&stem) }
    }

    pub fn named(name: &str) -> Self {
        let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
        Self {
            name: name.to_lowercase().chars().map(safe).take(48).collect(),
            title: if name == NO_PROGRAM { String::new() } else { name.into() },
            source: None,
            file: None,
            keys: Vec::new(),
            pad: BTreeMap::new(),
        }
    }

    pub fn key_hints(&self) -> impl Iterator<Item = (&str, &str)> {
        self.keys.iter().map(|(key, purpose)| (key.as_str(), purpose.as_str()))
    }
}
