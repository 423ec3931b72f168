//! The filing system as a whole: which part answers each hooked routine.

use smart_default::SmartDefault;

use super::call::{Answer, Outcome, Reply};
use super::cassette::Cassette;
use super::commands::Commands;
use super::deck::Transport;
use super::disc_files::DiscFiles;
use super::files::Files;
use super::open_files::OpenFiles;
use super::starter::Starter;
use super::steps::Steps;
use super::whole_files::WholeFiles;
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

#[derive(Clone, SmartDefault)]
pub struct Filing {
    pub files: Files,
    pub starter: Starter,
    pub steps: Steps,
    #[default(WholeFiles::TIMED)]
    pub whole_files: WholeFiles,
    pub open_files: OpenFiles,
    pub commands: Commands,
    pub reply: Reply,
    pub discs: DiscFiles,
}

impl Filing {
    /// Answers the call that the CPU is about to enter, if it is one of the [`HOOKS`].
    ///
    /// If the call is one that takes time, gives the cycles that it will take.
    pub fn serve(&mut self, machine: &mut Machine) -> Option<u64> {
        let outcome = self.whole_files.finish_if_due(machine).unwrap_or_else(|| self.answer(machine));
        let cycles = if let Ok(Answer::Later(cycles)) = outcome { Some(cycles) } else { None };
        self.reply.give(outcome, machine);
        cycles
    }

    fn answer(&mut self, machine: &mut Machine) -> Outcome {
        let (files, address) = (&mut self.files, machine.cpu.registers.pc);
        if !files.has_any() || address == COMMAND && self.reply.go_on(machine) {
            return Ok(Answer::PassOn);
        }
        if [LOAD_FILE, LOAD_FILE_UNPROMPTED, SAVE_FILE].contains(&address) {
            self.commands.restore_line(&mut machine.board);
        }
        match address {
            COMMAND => Ok(self.commands.obey(files, &mut machine.board)),
            LOAD_FILE | LOAD_FILE_UNPROMPTED => self.whole_files.load(files, self.starter.next_load.take(), machine),
            SAVE_FILE => self.whole_files.save(files, machine),
            OPEN_FILE => self.open_files.open(files, machine),
            GET_BYTE => self.open_files.get_byte(files, machine),
            PUT_BYTE => self.open_files.put_byte(files, machine),
            OSSHUT => self.open_files.shut(files, machine),
            OSRDAR | OSSTAR => Ok(self.open_files.arguments(machine)),
            _ => Ok(Answer::PassOn),
        }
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
        self.whole_files.takes_time = true;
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
        (self.open_files, self.starter, self.steps, self.reply, self.whole_files.transfer) = Default::default();
    }
}
