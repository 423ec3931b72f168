//! Where a recorded test begins: the script's first lines, and the machine that they lead to.
//!
//! It begins afresh wherever a script can, so that it tests the program's file and the ROMs as they are when it is run.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::data_folder::DataFolder;
use super::opened_tape::{Binary, OpenedTape};
use super::program::Program;
use super::sessions::state_with_keys_up;
use crate::basic;
use crate::emulator::{Config, Emulator, Origin, Ram};
use crate::media::internal::{Disc, STATE_EXTENSION};
use crate::script::{LONGEST_START, RESET_WAIT, has_waited};
use crate::storage::Memory;

pub struct TestStart {
    /// The machine after the first lines.
    pub state: Vec<u8>,
    /// The empty folder of the script's `dir`.
    pub folder: Memory,
    /// The user's disc, if `run` starts one. The machine has a private copy, as the script will.
    pub own_disc: Option<(Disc, Origin)>,
    /// The lines that describe the machine.
    setup: String,
    source: Source,
}

/// Where the program comes from.
enum Source {
    Nothing,
    /// These lines run it from the user's file.
    File(String),
    /// This image is written beside the script.
    BuiltIn(&'static [u8]),
    /// The state is written beside the script.
    State,
}

impl TestStart {
    /// The start of a test of the program on `atom`. `tape` has been read afresh from its source, if it has one.
    pub fn new(atom: &Emulator, program: &Program, tape: Option<OpenedTape>, config: &Config) -> Result<Self> {
        let (source, folder) = (Source::of(atom, program, tape.as_ref()), Memory::default());
        if let Source::State = source {
            return Ok(Self::of_state(atom));
        }

        // These are the steps of the script's runner, to the cycle.
        let mut fresh = Emulator::new(config);
        fresh.run_until(RESET_WAIT, has_waited);
        fresh.set_storage(Some(Arc::new(folder.clone())));
        let own_disc = tape.as_ref().and_then(|opened| opened.disc_with(program.file));
        if let Some(opened) = tape {
            match own_disc {
                Some(_) => fresh.start_disc(&opened.tape, program.file, true, Origin::Private)?,
                None => opened.start_file(&mut fresh, program.file, true)?,
            }
            fresh.run_until(LONGEST_START, |atom| !atom.is_starting());
        }
        Ok(Self { state: fresh.save_state(), folder, own_disc, setup: setup(config)?, source })
    }

    /// The start of a test that goes on from `atom` as it is.
    pub fn of_state(atom: &Emulator) -> Self {
        let (folder, own_disc, setup) = Default::default();
        Self { state: state_with_keys_up(atom), folder, own_disc, setup, source: Source::State }
    }

    pub fn is_fresh(&self) -> bool {
        !matches!(self.source, Source::State)
    }

    /// Writes any file that the first lines need, as `stem` with an extension, and returns those lines.
    pub fn write(&self, data: &DataFolder, stem: &Path) -> Result<String> {
        let beside = |command: &str, extension: &str, bytes: &[u8]| {
            let file = stem.with_extension(extension);
            data.write(&file, bytes).map(|()| format!("{command} {}\n", file.file_name().unwrap_or_default().display()))
        };
        let last = match &self.source {
            Source::Nothing => String::new(),
            Source::File(lines) => lines.clone(),
            Source::BuiltIn(image) => beside("run", "atm", image)?,
            Source::State => beside("state", STATE_EXTENSION, &self.state)?,
        };
        Ok(format!("{}dir\n{last}", self.setup))
    }
}

impl Source {
    fn of(atom: &Emulator, program: &Program, tape: Option<&OpenedTape>) -> Self {
        let is_empty = || atom.is_at_prompt() && basic::Program::current(atom).lines.is_empty();
        let is_disc = tape.is_some_and(|opened| opened.tape.disc_with(program.file).is_some());
        match (tape, program.built_in) {
            // `run` puts in no card, and no disc but the program's own.
            _ if atom.has_card() || atom.has_disc_pack() && !is_disc || atom.drive(1).is_some() => Self::State,
            _ if program.catalogued.is_some() => Self::State,
            (Some(_), Some(built_in)) => Self::BuiltIn(built_in.image),
            (Some(tape), None) => run_lines(tape, program.file).map_or(Self::State, Self::File),
            (None, _) if is_empty() => Self::Nothing,
            _ => Self::State,
        }
    }
}

fn setup(config: &Config) -> Result<String> {
    let mut lines = String::new();
    if config.ram != Ram::default() {
        writeln!(lines, "ram {}", config.ram)?;
    }
    writeln!(lines, "seed {}", config.seed.bytes().map(|byte| format!("{byte:02X}")).concat())?;
    if config.card {
        writeln!(lines, "card")?;
    }
    if config.sid {
        writeln!(lines, "sid")?;
    }
    writeln!(lines, "port-directions")?;
    Ok(lines)
}

/// The lines that run this file of the tape, or `None` if a line cannot hold its path.
fn run_lines(opened @ OpenedTape { tape, path, .. }: &OpenedTape, index: usize) -> Option<String> {
    let fits_line = |text: &str| !text.is_empty() && text.trim() == text && !text.contains(char::is_control);
    let path = std::path::absolute(path).ok()?;
    let run = format!("run {}\n", path.to_str().filter(|path| fits_line(path))?);
    if let Some(Binary { load, start }) = opened.binary() {
        return Some(format!("load-at {load:04X} {start:04X}\n{run}"));
    } else if tape.first_program() == Some(index) {
        return Some(run);
    }
    let choices = [tape.files().get(index)?.printable_name(), (index + 1).to_string()];
    let choice = choices.iter().find(|choice| fits_line(choice) && tape.find(choice) == Ok(index))?;
    Some(format!("file {choice}\n{run}"))
}
