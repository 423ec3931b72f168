//! The filing system as a whole: which part answers each hooked routine.

use super::call::{Answer, Reply};
use super::cassette::Cassette;
use super::commands::Commands;
use super::deck::Transport;
use super::disc_files::DiscFiles;
use super::files::Files;
use super::open_files::OpenFiles;
use super::starter::Starter;
use super::whole_files;
use crate::machine::addresses::{
    COMMAND, GET_BYTE, LOAD_FILE, LOAD_FILE_UNPROMPTED, OPEN_FILE, OSRDAR, OSSHUT, OSSTAR, PUT_BYTE, SAVE_FILE,
};
use crate::machine::{Board, Machine};

pub const HOOKS: [u16; 10] =
    [COMMAND, LOAD_FILE, LOAD_FILE_UNPROMPTED, SAVE_FILE, OPEN_FILE, GET_BYTE, PUT_BYTE, OSSHUT, OSRDAR, OSSTAR];

/// Whether a call to this address may depend on the storage. The bytes of an open file are in the machine's state.
pub fn may_use_storage(address: u16) -> bool {
    HOOKS.contains(&address) && ![GET_BYTE, PUT_BYTE].contains(&address)
}

#[derive(Clone, Default)]
pub struct Filing {
    pub files: Files,
    pub starter: Starter,
    pub open_files: OpenFiles,
    pub commands: Commands,
    pub reply: Reply,
    pub discs: DiscFiles,
}

impl Filing {
    /// Answers the call that the CPU is about to enter, if it is one of the [`HOOKS`].
    pub fn serve(&mut self, machine: &mut Machine) {
        let (files, address) = (&mut self.files, machine.cpu.registers.pc);
        if !files.has_any() || address == COMMAND && self.reply.go_on(machine) {
            return;
        }
        if [LOAD_FILE, LOAD_FILE_UNPROMPTED, SAVE_FILE].contains(&address) {
            self.commands.restore_line(&mut machine.board);
        }
        let outcome = match address {
            COMMAND => Ok(self.commands.obey(files, &mut machine.board)),
            LOAD_FILE | LOAD_FILE_UNPROMPTED => whole_files::load(files, self.starter.next_load.take(), machine),
            SAVE_FILE => whole_files::save(files, machine),
            OPEN_FILE => self.open_files.open(files, machine),
            GET_BYTE => self.open_files.get_byte(files, machine),
            PUT_BYTE => self.open_files.put_byte(files, machine),
            OSSHUT => self.open_files.shut(files, machine),
            OSRDAR | OSSTAR => Ok(self.open_files.arguments(machine)),
            _ => Ok(Answer::PassOn),
        };
        self.reply.give(outcome, machine);
    }

    pub fn begin_frame(&mut self, machine: &mut Machine, is_waiting_for_key: bool) {
        let (files, now) = (&mut self.files, machine.cycle());
        self.starter.follow_tape(files.deck.counter(now), is_waiting_for_key);
        files.notices.extend(files.deck.work_motor(machine, is_waiting_for_key).err());
        self.open_files.flush_when_due(files, now);
        self.discs.begin_frame(files, &mut machine.board);
    }

    /// Changes the tape, or takes it out.
    pub fn insert(&mut self, cassette: Option<Cassette>, board: &mut Board) {
        board.silence_tape();
        (self.files.deck.cassette, self.files.deck.transport) = (cassette.map(Into::into), Transport::default());
        self.files.saved_names.clear();
        self.starter.loaded_at = None;
    }

    /// Writes the open files now, unless the machine has gone back in time and the storage may have newer ones.
    pub fn flush(&mut self, now: u64) {
        if !self.files.saver.as_ref().is_some_and(|saver| saver.is_in_past(now)) {
            _ = self.open_files.flush(&mut self.files, now);
        }
    }

    /// BREAK shuts every file and ends whatever was being served.
    pub fn reset(&mut self, now: u64) {
        _ = self.open_files.flush(&mut self.files, now);
        (self.open_files, self.starter, self.reply) = Default::default();
    }
}
