//! The corners of loading and saving: careless programs, zips of several games, and the microphone.

mod data_files;
mod microphone;
mod recording;
mod starting;
mod timing;

use std::path::{Path, PathBuf};

use atom::emulator::{Emulator, SECOND};
use atom::media::Tape;
use tempfile::TempDir;

/// An Atom with an empty folder of its own.
struct Desk {
    atom: Emulator,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        let mut desk = Self { atom: Emulator::default(), folder: TempDir::new().unwrap() };
        desk.atom.set_folder(Some(desk.folder.path().into()));
        desk.answer("");
        desk
    }

    fn with_tape(tape: Tape, real: bool) -> Self {
        let mut desk = Self::new();
        desk.atom.insert_tape(tape, None);
        desk.atom.set_real_tape(real);
        desk
    }

    /// All that is written from the pasting of `text` until the Atom waits again, with single spaces between words.
    fn answer(&mut self, text: &str) -> String {
        self.atom.paste(text);
        assert!(self.atom.run_until_idle(100 * SECOND), "no answer to {text:?}:\n{}", self.atom.screen_text());
        let output = self.atom.take_output();
        let words = output.split(|byte| !byte.is_ascii_graphic()).filter(|word| !word.is_empty());
        words.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn expect(&mut self, text: &str, ending: &str) {
        let answer = self.answer(text);
        assert!(answer.trim_end_matches(['>', ' ']).ends_with(ending), "{answer}");
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The data of an ATM file in the folder.
    fn saved(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap().split_off(22)
    }

    fn notices(&mut self) -> Vec<String> {
        self.atom.take_notices().iter().map(ToString::to_string).collect()
    }
}

fn media(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "media", name].iter().collect()
}

fn open(path: impl AsRef<Path>) -> Tape {
    Tape::open(path.as_ref()).unwrap()
}
