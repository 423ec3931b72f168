//! What a front end knows about a program: where it is, how it is started and how it is played.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::archive::{Setup, Title};
use super::built_in::{self, BuiltIn};
use super::controls::host_key_for;
use super::input::Button;
use super::opened_tape::{Binary, OpenedTape};
use super::settings::Settings;
use crate::emulator::{Config, Emulator, Key, Keystroke};
use crate::media::Tape;
use crate::media::internal::programs_on;

const ARROWS_PURPOSE: &str = "also work";

/// The name of a machine that was started at the prompt.
pub const NO_PROGRAM: &str = "basic";

/// A file's side, its qualifier and its name.
pub type NameOnDisc = (usize, u8, Vec<u8>);

#[derive(Clone, Default)]
pub struct Program {
    /// Names its states and captures, so it is safe in a file name.
    pub name: String,
    /// For the title bar and the status line. It is empty if there is no program.
    pub title: String,
    /// The file that it came from, or the name of a built-in tape.
    pub source: Option<PathBuf>,
    pub built_in: Option<&'static BuiltIn>,
    /// Its source is a folder that is to be the memory card.
    pub is_card: bool,
    /// Its source is text, which somebody may have mistyped.
    pub is_listing: bool,
    /// Its source is a bare binary, with these addresses.
    pub binary: Option<Binary>,
    /// The index of the file on its tape that starts it.
    pub file: usize,
    /// That file's name, if it is on a disc.
    pub name_on_disc: Option<NameOnDisc>,
    /// It is this title of the archive, which says what it needs and how it is started.
    pub catalogued: Option<Arc<Title>>,
    /// Its keys, each with what it does.
    pub keys: Vec<(String, String)>,
    /// The keys that the gamepad and the arrow keys press in it. With none, they are the joystick.
    pub pad: BTreeMap<Button, Keystroke>,
}

impl Program {
    pub fn none() -> Self {
        Self::titled("")
    }

    pub fn built_in(tape: &'static BuiltIn) -> Self {
        let button = |(button, key): (&String, &String)| Button::named(button).zip(key.parse().ok());
        let pad = tape.pad.iter().filter_map(button).collect();
        Self {
            name: tape.name.into(),
            source: Some(tape.name.into()),
            built_in: Some(tape),
            keys: host_keys(tape, &pad),
            pad,
            ..Self::titled(&tape.title)
        }
    }

    /// The file of a tape that has this index. On a tape of several, it goes by its own name.
    pub fn on_tape(opened: &OpenedTape, index: usize) -> Self {
        let (files, entries) = (opened.tape.files(), opened.tape.entries());
        let own_name = || {
            // The name in a zip says more, unless that is a tape of several files.
            let is_alone =
                |path: &&str| entries.iter().filter(|each| each.zip_path.as_deref() == Some(path)).count() == 1;
            let in_zip = entries[index].zip_path.as_deref().filter(is_alone);
            let name = in_zip.map_or_else(|| files[index].printable_name(), |name| stem(Path::new(name)));
            if name.trim().is_empty() { format!("File {}", index + 1) } else { name }
        };
        // A disc that has one program goes by the name of its image.
        let zip_path = entries.get(index).and_then(|entry| entry.zip_path.as_deref());
        let is_whole_disc = opened.tape.placement(index).is_some()
            && programs_on(&opened.tape)
                .into_iter()
                .filter(|&other| entries[other].zip_path.as_deref() == zip_path)
                .eq([index]);
        let title = match zip_path {
            Some(path) if is_whole_disc => stem(path.as_ref()),
            _ if files.len() > 1 && index < files.len() && !is_whole_disc => own_name(),
            _ => stem(&opened.path),
        };
        let from_file = || Self { source: Some(opened.path.clone()), ..Self::titled(&title) };
        Self {
            file: index,
            name_on_disc: name_on_disc(&opened.tape, index),
            binary: opened.binary(),
            is_listing: opened.tape.listing().is_some(),
            ..opened.built_in.map_or_else(from_file, Self::built_in)
        }
    }

    /// The same program on its tape, which has been read again. The Atom may have saved or deleted files on a disc.
    ///
    /// If it is no longer there, or was only the disc's catalogue, its index is past the last file.
    #[must_use]
    pub fn found_again(&self, opened: Option<&OpenedTape>) -> Self {
        let place_on = |disc: &Tape| {
            let count = disc.files().len();
            (0..count).find(|&index| name_on_disc(disc, index) == self.name_on_disc).unwrap_or(count)
        };
        let disc = opened.map(|opened| &opened.tape).filter(|tape| tape.is_disc_image());
        Self { file: disc.map_or(self.file, place_on), ..self.clone() }
    }

    /// The `MENU` of a folder, started as SHIFT with BREAK would start it from a card.
    pub fn menu_of_card(folder: &Path, title: &str) -> Self {
        Self { source: Some(folder.into()), is_card: true, ..Self::titled(title) }
    }

    pub fn of_title(title: Title) -> Self {
        let plain = Self { source: Some(title.first_file.clone()), ..Self::titled(&title.row.name) };
        Self { catalogued: Some(title.into()), ..plain }
    }

    /// The folder that it needs as the memory card.
    pub fn card(&self) -> Option<&Path> {
        self.source.as_deref().filter(|_| self.is_card)
    }

    /// The program whose states have this name, as far as the name can tell.
    pub fn named(name: &str) -> Self {
        let other = || if name == NO_PROGRAM { Self::none() } else { Self::titled(&name.replace('_', " ")) };
        built_in::find(name).map_or_else(other, Self::built_in)
    }

    /// The same, for a file that is named after it.
    pub fn of_file_name(path: &Path) -> Self {
        Self::named(&stem(path))
    }

    pub fn titled(title: &str) -> Self {
        let safe = |character: char| if character.is_alphanumeric() { character } else { '_' };
        let name = if title.is_empty() { NO_PROGRAM } else { title };
        Self { name: name.to_lowercase().chars().map(safe).take(48).collect(), title: title.into(), ..Self::default() }
    }

    /// Whether it stands for a machine that was started at the prompt.
    pub fn is_none(&self) -> bool {
        self.title.is_empty()
    }

    pub fn title_or_basic(&self) -> &str {
        if self.is_none() { "BASIC" } else { &self.title }
    }

    /// The user's machine with whatever else it needs, and the warnings for it. `keeps_rom` if the user has named the
    /// utility ROM.
    pub fn config_from(&self, chosen: &Config, keeps_rom: bool) -> Result<(Config, Vec<String>)> {
        let Some(title) = &self.catalogued else { return Ok((chosen.clone(), Vec::new())) };
        let setup = Setup::new(title, chosen, keeps_rom)?;
        let warnings = setup.warnings().collect();
        Ok((setup.config, warnings))
    }

    /// Puts its card or its tape in a new machine, and starts it. A title reads its own files, and always runs.
    pub fn start_on(&self, atom: &mut Emulator, tape: Option<OpenedTape>, run: bool) -> Result<()> {
        if let Some(title) = &self.catalogued {
            return title.start_on(atom);
        }
        if let Some(folder) = self.card() {
            atom.insert_card_folder(folder)?;
            atom.paste("*MENU\n");
        }
        tape.map_or(Ok(()), |tape| tape.start_file(atom, self.file, run))
    }

    /// Whether it comes with a recording for the cassette input, and so could use a microphone instead.
    pub fn listens(&self) -> bool {
        self.built_in.is_some_and(|tape| tape.sound.is_some())
    }

    pub fn key_hints(&self) -> impl Iterator<Item = (&str, &str)> {
        self.keys.iter().map(|(key, purpose)| (key.as_str(), purpose.as_str()))
    }

    /// The one of those hints which says that the arrow keys work too.
    pub fn arrows_hint(&self) -> Option<(&str, &str)> {
        self.key_hints().find(|hint| hint.1 == ARROWS_PURPOSE)
    }
}

fn name_on_disc(tape: &Tape, index: usize) -> Option<NameOnDisc> {
    tape.placement(index).map(|place| (place.side, place.qualifier, tape.files()[index].name.clone()))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A built-in tape's keys, as a host keyboard has them.
fn host_keys(tape: &BuiltIn, pad: &BTreeMap<Button, Keystroke>) -> Vec<(String, String)> {
    let rept = format!("REPT ({})", host_key_for(Key::REPT, &Settings::default(), "").unwrap_or_default());
    let mut keys: Vec<_> = tape.keys.iter().map(|(key, does)| (key.replace("REPT", &rept), does.clone())).collect();
    let arrows = [(Button::Left, "←"), (Button::Up, "↑"), (Button::Down, "↓"), (Button::Right, "→")];
    let arrows: Vec<_> = arrows.iter().filter(|arrow| pad.contains_key(&arrow.0)).map(|arrow| arrow.1).collect();
    if arrows.len() > 1 {
        // The key that stops the program stays last.
        keys.insert(keys.len().saturating_sub(1), (arrows.join(" "), ARROWS_PURPOSE.into()));
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gamepad_button_of_a_built_in_tape_has_a_key() {
        for tape in built_in::ALL.iter() {
            assert_eq!(Program::built_in(tape).pad.len(), tape.pad.len(), "{}", tape.name);
        }
    }
}
