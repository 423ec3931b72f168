//! Finds out what a path holds, reads tapes, and builds the machines that run them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::emulator::Config;
use atom::frontend::built_in;
use atom::frontend::hardware::{Hardware, Part};
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::player::Player;
use atom::frontend::program::Program;
use atom::media::internal::{only_program, read_file};

use super::recent;
use crate::host::{self, RunArgs};

/// What a path turns out to be, if it is not a saved state.
pub enum Opened {
    Folder(PathBuf),
    /// A tape of several programs.
    List(OpenedTape),
    /// A tape, and the index of the file to run.
    Program(OpenedTape, usize),
}

impl Opened {
    pub fn at(path: &Path) -> Result<Self> {
        if path.is_dir() && path.to_str().and_then(built_in::find).is_none() {
            fs::read_dir(path).with_context(|| path.display().to_string())?;
            return Ok(Self::Folder(path.into()));
        }
        let opened = host::open_tape(path)?;
        Ok(match only_program(&opened.tape) {
            Some(index) => Self::Program(opened, index),
            None => Self::List(opened),
        })
    }
}

/// Reads a program's tape afresh, if it has one.
pub fn read_tape(program: &Program) -> Result<Option<OpenedTape>> {
    match (program.built_in, &program.source) {
        (Some(tape), _) => OpenedTape::of_built_in(tape).map(Some),
        _ if program.is_card || program.catalogued.is_some() => Ok(None),
        (None, source) => source.as_deref().map(|path| host::open_program(path, program.binary)).transpose(),
    }
}

/// Where a new machine gets a card or discs, besides any that its program brings.
#[derive(Clone, Copy)]
enum Supply {
    Nothing,
    MachineMenu,
    OldMachine,
}

pub struct Launcher {
    pub args: RunArgs,
    /// What the next machine has.
    hardware: Hardware,
    /// The card or the disc pack has been chosen or given up since the last machine was built.
    pub has_new_filing: bool,
    /// The folder that the next file dialog starts in.
    pub last_folder: PathBuf,
}

impl Launcher {
    pub fn new(args: &RunArgs, hardware: &Hardware) -> Self {
        Self { args: args.clone(), hardware: hardware.clone(), has_new_filing: false, last_folder: ".".into() }
    }

    pub fn set_hardware(&mut self, hardware: &Hardware) {
        let filing = |hardware: &Hardware| (hardware.card.clone(), hardware.has(Part::Discs));
        self.has_new_filing |= filing(hardware) != filing(&self.hardware);
        self.hardware = hardware.clone();
    }

    /// Whether the next machine's ROMs are other than the flags alone would give.
    pub fn has_roms_from_settings(&self) -> Result<bool> {
        Ok(self.hardware.firmware()? != self.args.machine.firmware.firmware()?)
    }

    /// The next machine's configuration.
    pub fn config(&self) -> Result<Config> {
        Ok(self.args.machine.for_play(self.args.machine.config_of(&self.hardware)?))
    }

    /// Gives the player a new machine, and starts on it a program whose tape has been read.
    pub fn start(&mut self, player: &mut Player, program: &Program, tape: Option<OpenedTape>) -> Result<()> {
        let (config, warnings) = host::config_for(&self.args, &self.config()?, program)?;
        let supply = self.supply_for(player, program, tape.as_ref());
        let mut missing = Vec::new();
        player.switch_to(program.clone(), |atom| {
            let mut new = host::new_machine(&self.args, &config, atom);
            match supply {
                Supply::Nothing => {}
                Supply::MachineMenu => missing = self.hardware.fit_card_or_discs(&mut new),
                Supply::OldMachine => new.take_discs_from(atom).and_then(|()| new.take_card_from(atom))?,
            }
            program.start_on(&mut new, tape, !self.args.no_run)?;
            *atom = new;
            Ok(())
        })?;
        self.has_new_filing &= program.source.is_some();
        for error in missing {
            player.notifications.warn(error);
        }
        for warning in warnings {
            player.notifications.warn(warning);
        }
        Ok(())
    }

    /// The disc pack and the card's ROM would be in the way of many tapes, so a newly opened one gets neither.
    fn supply_for(&self, player: &Player, program: &Program, tape: Option<&OpenedTape>) -> Supply {
        let old = &player.atom;
        // A card in memory came with a title, and would lose whatever was saved on it.
        let has_users_card = old.has_writable_card() && old.card_folder().is_some();
        let is_kept = match tape {
            None if program.is_card || program.catalogued.is_some() => false,
            None if self.has_new_filing || !(old.has_disc_pack() || has_users_card) => {
                return Supply::MachineMenu;
            }
            None => true,
            Some(opened) if opened.tape.disc_with(program.file).is_some() => {
                old.has_disc_pack() && opened.is_started_by_dos(program.file)
            }
            Some(_) => program.source == player.program.source,
        };
        if is_kept { Supply::OldMachine } else { Supply::Nothing }
    }

    pub fn load_state(&mut self, player: &mut Player, path: &Path) -> Result<()> {
        player.open_state(path, &read_file(path)?)?;
        self.remember(player, path);
        Ok(())
    }

    /// Changes the tape in the deck, and leaves the machine as it is.
    pub fn insert_tape(&mut self, player: &mut Player, path: &Path) -> Result<()> {
        let tape = host::open_tape(path)?;
        tape.warnings().for_each(|warning| player.notifications.warn(warning));
        self.remember_folder_of(path);
        tape.insert(player.emulator_mut());
        player.rewind.clear();
        Ok(())
    }

    pub fn insert_disc(&mut self, player: &mut Player, drive: usize, path: &Path) -> Result<()> {
        // It may be the file of a disc that is in a drive now.
        player.atom.flush_files();
        player.insert_disc(drive, &host::open_tape(path)?)?;
        self.remember_folder_of(path);
        Ok(())
    }

    /// Shows the warnings of what the user has opened, and puts it among the recent files.
    pub fn note(&mut self, player: &mut Player, opened: &Opened) {
        match opened {
            Opened::Folder(folder) => self.remember(player, folder),
            Opened::List(tape) | Opened::Program(tape, _) => {
                tape.warnings().for_each(|warning| player.notifications.warn(warning));
                // A bare binary could not be opened again from the shelf, with no address.
                if tape.built_in.is_none() && tape.binary().is_none() {
                    self.remember(player, &tape.path);
                }
            }
        }
    }

    pub fn remember(&mut self, player: &Player, path: &Path) {
        self.remember_folder_of(path);
        recent::add(&player.data, path);
    }

    fn remember_folder_of(&mut self, file: &Path) {
        if let Some(folder) = fs::canonicalize(file).ok().as_deref().and_then(Path::parent) {
            self.last_folder = folder.into();
        }
    }
}
