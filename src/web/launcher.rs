//! Starts programs on the page's machine.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use wasm_bindgen::prelude::*;

use super::dropped::{Contents, Opened};
use super::error::thrown;
use super::files::ROMS;
use super::hardware;
use super::machine::Machine;
use crate::frontend::built_in::{self, BuiltIn};
use crate::frontend::data_folder::DISCS;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::program::Program;
use crate::frontend::sessions::Session;
use crate::frontend::tree::file_name;
use crate::media::Tape;
use crate::media::internal::only_program;
use crate::storage::{ImageFile, Storage};

const UTILITY_ROMS: &str = "utility-roms";
/// No more of a name from a link is repeated to the user, or compared with the tapes' names.
const LONGEST_NAME: usize = 40;

/// A tape or a disc of several programs, which is for the shelf to show.
#[wasm_bindgen]
pub struct Collection(OpenedTape);

impl Collection {
    pub(super) fn as_it_is_now(&self, machine: &mut Machine) -> OpenedTape {
        machine.read_again(&self.0)
    }
}

#[wasm_bindgen]
impl Machine {
    #[wasm_bindgen(js_name = runTape)]
    pub fn run_tape(&mut self, name: &str) -> Result<(), JsError> {
        tape_named(name).and_then(|tape| self.run_built_in(tape)).map_err(thrown)
    }

    /// Runs a program, loads a state or fits ROMs. If the user must choose among programs, it gives those instead.
    pub fn open(&mut self, opened: Opened) -> Result<Option<Collection>, JsError> {
        let done = match opened.0 {
            Contents::Tape(tape) => return self.open_tape(*tape).map_err(thrown),
            Contents::State((name, state)) => self.player.open_state(&name, &state).map(|()| self.follow_state()),
            Contents::Firmware(roms) => self.fit_firmware(&roms),
            Contents::UtilityRom((name, image)) => self.fit_utility_rom(&name, &image),
        };
        done.map(|()| None).map_err(thrown)
    }

    /// A program of the user's own stays in memory.
    #[wasm_bindgen(js_name = goToBasic)]
    pub fn go_to_basic(&mut self) -> Result<(), JsError> {
        if self.runs > 0 && self.player.return_to_prompt() {
            return Ok(());
        }
        self.start(&Program::none(), None).map_err(thrown)
    }

    /// Goes on with the session that has this file, and returns whether there is one.
    pub fn resume(&mut self, file: &str) -> Result<bool, JsError> {
        let sessions = Session::list(&self.player.data);
        let Some(session) = sessions.iter().find(|session| session.file == Path::new(file)) else { return Ok(false) };
        self.resume_session(session).map(|()| true).map_err(thrown)
    }
}

impl Machine {
    fn open_tape(&mut self, tape: OpenedTape) -> Result<Option<Collection>> {
        let silence = tape.ensure_not_silent().err().map(|error| error.to_string());
        let warnings: Vec<_> = tape.warnings().chain(silence).collect();
        let collection = match only_program(&tape.tape) {
            Some(index) => self.run_from(tape, index).map(|()| None)?,
            None => Some(Collection(self.with_copy(tape)?)),
        };
        for warning in warnings {
            self.player.notifications.warn(warning);
        }
        Ok(collection)
    }

    pub(super) fn run_built_in(&mut self, tape: &'static BuiltIn) -> Result<()> {
        self.start(&Program::built_in(tape), Some(OpenedTape::of_built_in(tape)?))
    }

    pub(super) fn run_from(&mut self, tape: OpenedTape, index: usize) -> Result<()> {
        self.start(&Program::on_tape(&tape, index), Some(tape))
    }

    /// Starts the program afresh, or else the prompt.
    pub(super) fn restart(&mut self) -> Result<()> {
        let program = self.player.program.clone();
        match (program.built_in, self.tape.clone()) {
            (Some(tape), _) => self.run_built_in(tape),
            (None, Some(tape)) => {
                let tape = self.read_again(&tape);
                self.start(&program.found_again(Some(&tape)), Some(tape))
            }
            (None, None) => self.start(&Program::none(), None),
        }
    }

    pub(super) fn start(&mut self, program: &Program, tape: Option<OpenedTape>) -> Result<()> {
        let mut new = hardware::new_machine(&self.settings.machine, &self.files, &mut self.player.notifications);
        let tape = tape.map(|tape| self.with_copy(tape)).transpose()?;
        program.start_on(&mut new, tape.clone(), true)?;
        self.player.switch_to(program.clone(), |atom| {
            *atom = new;
            Ok(())
        })?;
        self.follow_new_program(tape);
        Ok(())
    }

    /// Gives a disc image a copy in the data folder, to take what the Atom writes. One that is just like it will serve.
    fn with_copy(&self, opened: OpenedTape) -> Result<OpenedTape> {
        if !opened.tape.is_disc_image()
            || opened.copy.as_ref().is_some_and(|copy| self.files.entry(&copy.path()).is_ok())
        {
            return Ok(opened);
        }
        let (data, disc) = (&self.player.data, opened.tape.only_disc()?);
        let is_same = |file: &PathBuf| {
            file.extension().is_some_and(|extension| extension == disc.extension())
                && data.read(file).is_ok_and(|image| image == disc.image())
        };
        let name = Program::of_file_name(&opened.path).name;
        let write = || data.write_numbered(DISCS, &name, disc.extension(), disc.image());
        let copy = data.files_in(DISCS).find(is_same).map_or_else(write, Ok)?;
        Ok(OpenedTape { copy: Some(ImageFile::new(data.0.clone(), &copy)), ..opened })
    }

    /// With all that the Atom has written, if it is a disc whose copy the user has not deleted.
    pub(super) fn read_again(&mut self, opened: &OpenedTape) -> OpenedTape {
        self.player.atom.flush_files();
        let written = opened.copy.as_ref().and_then(|copy| Tape::open_all(&self.player.data.0, &[&copy.path()]).ok());
        written.map_or_else(|| opened.clone(), |tape| OpenedTape { tape, ..opened.clone() })
    }

    pub(super) fn resume_session(&mut self, session: &Session) -> Result<()> {
        self.player.resume(session).map(|()| self.follow_state())
    }

    /// A state has only its name to say what it is, and a built-in program keeps that when it is edited.
    fn follow_state(&mut self) {
        let on_deck = self.player.atom.deck().cassette.iter().flat_map(|cassette| &cassette.files);
        let original = self.player.program.built_in.and_then(|tape| OpenedTape::of_built_in(tape).ok());
        if original.is_some_and(|original| original.tape.files().iter().ne(on_deck.map(|each| &each.file))) {
            (self.player.program.built_in, self.player.program.source) = (None, None);
        }
        self.follow_new_program(None);
    }

    fn follow_new_program(&mut self, tape: Option<OpenedTape>) {
        self.tape.iter().flat_map(OpenedTape::warnings).for_each(|old| self.player.notifications.withdraw(&old));
        let recording = self.player.program.built_in.and_then(BuiltIn::signal);
        self.player.atom.deck_mut().microphone.set_recording(recording);
        (self.tape, self.runs) = (tape, self.runs + 1);
    }

    /// They take the place of any set that the browser has.
    fn fit_firmware(&mut self, roms: &[(PathBuf, Vec<u8>)]) -> Result<()> {
        self.player.data.files_in(ROMS).try_for_each(|old| self.files.remove(&old))?;
        roms.iter().try_for_each(|(name, image)| self.player.data.write(&Path::new(ROMS).join(name), image))?;
        self.change_settings(|it| (it.machine.rom_dir, it.machine.uses_own_firmware) = (Some(ROMS.into()), true));
        let names: Vec<_> = roms.iter().map(|rom| file_name(&rom.0)).collect();
        self.switch_on_with(&names.join(", "))
    }

    fn fit_utility_rom(&mut self, name: &Path, image: &[u8]) -> Result<()> {
        let file = Path::new(UTILITY_ROMS).join(name);
        self.player.data.write(&file, image)?;
        self.change_settings(|settings| settings.machine.utility_rom = Some(file));
        self.switch_on_with(&file_name(name))
    }

    fn switch_on_with(&mut self, roms: &str) -> Result<()> {
        self.start(&Program::none(), None)?;
        self.player.notifications.tell(format!("Fitted {roms}. Your ROMs stay in this browser"));
        Ok(())
    }
}

/// The built-in tape that a link names.
pub(super) fn tape_named(name: &str) -> Result<&'static BuiltIn> {
    let name: String = name.chars().take(LONGEST_NAME).collect();
    built_in::find(&name).ok_or_else(|| {
        let hint = built_in::nearest(&name).map(|near| format!("; did you mean {}?", near.name));
        anyhow!("there is no tape called {name:?}{}", hint.unwrap_or_default())
    })
}
