//! What serves the firmware's file calls: the tape in the deck, and folders on the host.
//!
//! It hooks the standard routines at their fixed addresses, from outside, so it works with Acorn's ROMs too. A call
//! that it leaves alone goes on to the firmware's own cassette code, and the deck plays when that code listens.

mod cassette;
mod commands;
mod data_files;
mod deck;
mod folder;
mod guest;
mod microphone;
mod motor;
mod program;
mod whole_files;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use cassette::Cassette;
use commands::Rewritten;
use data_files::Channel;
use deck::Deck;
use guest::Reply;
pub use microphone::StandIn;
pub use program::{Start, load_program};

use crate::machine::Machine;
use crate::machine::addresses::{
    COMMAND, GET_BYTE, LOAD_FILE, LOAD_FILE_UNPROMPTED, OPEN_FILE, OSRDAR, OSSHUT, OSSTAR, PUT_BYTE, SAVE_FILE,
};
use crate::media::AtomFile;
use crate::storage::{Saved, Saver, Storage, Writing};

pub const HOOKS: [u16; 10] =
    [COMMAND, LOAD_FILE, LOAD_FILE_UNPROMPTED, SAVE_FILE, OPEN_FILE, GET_BYTE, PUT_BYTE, OSSHUT, OSRDAR, OSSTAR];

/// What the user should hear of.
#[derive(Clone, Debug)]
pub enum Report {
    Saved { path: PathBuf, backup: Option<PathBuf> },
    Problem(String),
}

/// The part that belongs to a saved state.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FilingState {
    /// Whether the tape's files go through the cassette input, and not at once.
    pub real_tape: bool,
    /// The folder that the tape came from. It is only read.
    pub beside: Option<PathBuf>,
    deck: Deck,
    /// What the next load takes, whatever it asks for: a program that is being started.
    forced_load: Option<AtomFile>,
    /// A file saved since the tape went in hides one of that name on it.
    saved_names: Vec<Vec<u8>>,
    channels: Vec<Channel>,
    reply: Option<Reply>,
    rewritten: Option<Rewritten>,
}

#[derive(Clone, Default)]
pub struct Filing {
    pub state: FilingState,
    pub cassette: Option<Arc<Cassette>>,
    /// Whether the host feeds the cassette input itself, as from a microphone.
    pub live_input: bool,
    pub stand_in: Option<StandIn>,
    pub reports: Vec<Report>,
    /// The place on the tape that must be reached before the program that is being started is in RAM.
    program_ends_at: Option<u64>,
    pub folder: Option<Saver>,
}

impl Filing {
    pub fn set_storage(&mut self, storage: Option<Arc<dyn Storage>>) {
        self.folder = storage.map(Saver::new);
    }

    /// The CPU is about to enter one of the [`HOOKS`].
    pub fn serve(&mut self, machine: &mut Machine) {
        let has_files = self.cassette.as_ref().is_some_and(|cassette| cassette.is_served());
        if self.folder.is_none() && !has_files {
            return;
        }
        let address = machine.cpu.registers.pc;
        if [LOAD_FILE, LOAD_FILE_UNPROMPTED, SAVE_FILE].contains(&address) {
            self.restore_command(&mut machine.board);
        }
        match address {
            COMMAND if self.go_on_replying(machine) => {}
            COMMAND => self.command(machine),
            LOAD_FILE | LOAD_FILE_UNPROMPTED => self.load(machine),
            SAVE_FILE => self.save(machine),
            OPEN_FILE => self.open(machine),
            GET_BYTE => self.get_byte(machine),
            PUT_BYTE => self.put_byte(machine),
            OSSHUT => self.shut(machine),
            OSRDAR | OSSTAR => self.file_arguments(machine),
            _ => {}
        }
    }

    /// BREAK ends whatever was being served.
    pub fn reset(&mut self, now: u64) {
        self.flush(now);
        self.state.channels.clear();
        (self.state.forced_load, self.state.reply) = (None, None);
        self.program_ends_at = None;
    }

    /// Whether the program that is being started is still coming in as a signal.
    pub fn is_loading_program(&self) -> bool {
        self.program_ends_at.is_some()
    }

    /// Whether the firmware may find on the cassette input a file that the host does not have.
    fn signal_may_have_more(&self) -> bool {
        self.has_microphone() || self.state.real_tape && self.cassette.is_some() || self.state.deck.is_playing_by_hand()
    }

    /// Writes a file to the folder, and says whether that worked.
    fn store(&mut self, file: &AtomFile, now: u64, writing: Writing) -> bool {
        let Some(folder) = &mut self.folder else { return false };
        let name = folder::name_for(&*folder.storage, file);
        let bytes = file.to_atm().map_err(std::io::Error::other);
        match bytes.and_then(|bytes| folder.save(&name, &bytes, now, writing)) {
            Ok(saved) => self.reports.extend(saved.map(|Saved { path, backup }| Report::Saved { path, backup })),
            Err(cause) => {
                let path = folder.storage.path(&name);
                self.reports.push(Report::Problem(format!("cannot save {}: {cause}", path.display())));
                return false;
            }
        }
        if !self.state.saved_names.contains(&file.name) {
            self.state.saved_names.push(file.name.clone());
        }
        true
    }

    /// Whether what the Atom saves goes to the folder, and not out as a signal.
    fn saves_to_folder(&self, machine: &Machine) -> bool {
        self.folder.is_some() && !machine.board.options().record_tape
    }
}
