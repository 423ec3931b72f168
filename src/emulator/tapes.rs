//! Tapes, the deck that plays them, and the folder that keeps what is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Emulator, Error};
use crate::filing::{self, Cassette, Report, StandIn, Start};
use crate::machine::Options;
use crate::media::{AtomFile, Signal, Tape};
use crate::storage::{HostFolder, Saver, Storage};

/// What the deck is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TapeStatus {
    /// Whether the tape is moving.
    pub is_playing: bool,
    /// Microseconds from its start.
    pub counter: u64,
    /// Its length in microseconds.
    pub length: u64,
}

impl Emulator {
    /// Puts a file in RAM. If it is BASIC text, also selects its page and sets TOP, so that it can be listed or run.
    pub fn load(&mut self, file: &AtomFile) {
        filing::load_program(&mut self.state.machine.board, file);
    }

    /// Puts a tape in the deck, wound to its start. `LOAD` then finds its files, and those in the folder `beside`.
    ///
    /// The deck plays by itself whenever a program listens to the cassette input.
    pub fn insert_tape(&mut self, tape: Tape, beside: Option<&Path>) {
        self.filing.insert(Some(Cassette::new(tape)), &mut self.state.machine.board);
        self.filing.state.beside =
            beside.and_then(|folder| std::path::absolute(folder).ok()).filter(|path| path.to_str().is_some());
    }

    /// Takes the tape out.
    pub fn eject_tape(&mut self) {
        self.filing.insert(None, &mut self.state.machine.board);
        self.filing.state.beside = None;
    }

    /// Restarts the machine, and has it load and run a file of the tape, counted from 0, as soon as BASIC is ready.
    ///
    /// A damaged file is only loaded, with a notice.
    pub fn run_file(&mut self, index: usize) -> Result<(), Error> {
        self.start(index, true)
    }

    /// Like [`run_file`](Self::run_file), but only loads.
    pub fn load_file(&mut self, index: usize) -> Result<(), Error> {
        self.start(index, false)
    }

    /// Chooses whether the tape's files load at once, which is the default, or as a signal that the firmware decodes.
    pub fn set_real_tape(&mut self, real: bool) {
        self.filing.state.real_tape = real;
    }

    /// Chooses the host folder that keeps what the Atom saves, as `.atm` files. It is made when first needed.
    ///
    /// With none, which is the default, nothing is ever written to the host.
    pub fn set_folder(&mut self, folder: Option<PathBuf>) {
        self.set_storage(folder.map(|folder| Arc::new(HostFolder::new(folder)) as _));
    }

    #[doc(hidden)]
    pub fn set_storage(&mut self, storage: Option<Arc<dyn Storage>>) {
        self.flush_files();
        self.filing.set_storage(storage);
    }

    pub(crate) fn last_write(&self) -> u64 {
        self.filing.folder.as_ref().map_or(0, Saver::last_write)
    }

    /// Writes the data files that a program has left open. Otherwise that is done within half an emulated second.
    pub fn flush_files(&mut self) {
        if !self.filing.folder.as_ref().is_some_and(|folder| folder.is_in_past(self.cycles())) {
            self.filing.flush(self.state.machine.cycle());
        }
    }

    /// What the deck is doing, if it has a tape.
    pub fn tape_status(&self) -> Option<TapeStatus> {
        let length = self.filing.cassette.as_ref()?.micros;
        Some(TapeStatus { is_playing: self.filing.is_playing(), counter: self.filing.counter(self.cycles()), length })
    }

    /// Presses PLAY. The tape then plays to its end, whether or not anything listens.
    pub fn play_tape(&mut self) {
        self.filing.work_by_hand(true, &mut self.state.machine.board);
    }

    /// Presses STOP. The deck does not start by itself again before the next load.
    pub fn stop_tape(&mut self) {
        self.filing.work_by_hand(false, &mut self.state.machine.board);
    }

    /// Winds the tape to this many microseconds from its start.
    pub fn wind_tape(&mut self, micros: u64) {
        self.filing.move_tape(micros, self.filing.is_playing(), &mut self.state.machine.board);
    }

    /// The files of the tape, each with the place where it starts.
    #[doc(hidden)]
    pub fn tape_files(&self) -> impl Iterator<Item = (&AtomFile, u64)> {
        self.filing.cassette.iter().flat_map(|cassette| &cassette.files).map(|each| (&each.file, each.span.start))
    }

    #[doc(hidden)]
    pub fn is_real_tape(&self) -> bool {
        self.filing.state.real_tape
    }

    /// Plays a signal from its start in place of any tape. None of its files is served at once.
    #[doc(hidden)]
    pub fn play_signal(&mut self, signal: Signal) {
        self.filing.insert(Some(Cassette::of_signal(signal)), &mut self.state.machine.board);
        self.play_tape();
    }

    /// Says whether the host feeds the cassette input with [`Self::set_cassette_level`].
    #[doc(hidden)]
    pub fn set_live_input(&mut self, live: bool) {
        self.filing.live_input = live;
    }

    /// Feeds the cassette input with this sound, over and over, as if from a microphone. The deck keeps its tape.
    #[doc(hidden)]
    pub fn set_microphone_sound(&mut self, sound: Option<Signal>) {
        self.filing.stand_in = sound.and_then(StandIn::new);
    }

    #[doc(hidden)]
    pub fn microphone_sound(&self) -> Option<&Signal> {
        self.filing.stand_in.as_ref().map(|stand_in| &stand_in.signal)
    }

    /// Puts the cassette input at this level from the given cycle, or from now if that is past.
    #[doc(hidden)]
    pub fn set_cassette_level(&mut self, cycle: u64, high: bool) {
        if !self.filing.is_playing() {
            self.state.machine.board.play_level(cycle, high, false);
        }
    }

    /// Sends what is saved out as a signal, and notes the cassette output for [`Self::take_recorded_edges`].
    #[doc(hidden)]
    pub fn set_recording(&mut self, record_tape: bool) {
        let board = &mut self.state.machine.board;
        board.set_options(Options { record_tape, ..board.options() });
    }

    /// The cycles in which the cassette output has changed. It starts low.
    #[doc(hidden)]
    pub fn take_recorded_edges(&mut self) -> impl Iterator<Item = u64> {
        self.state.machine.board.recorded_edges().drain(..)
    }

    fn start(&mut self, index: usize, run: bool) -> Result<(), Error> {
        let cassette = self.filing.cassette.as_ref().filter(|cassette| index < cassette.files.len());
        let cassette =
            cassette.ok_or_else(|| Error::new(format_args!("the tape has no file {}", index.saturating_add(1))))?;
        let each = &cassette.files[index];
        let start = Start { file: each.file.clone(), span: each.span.clone(), run: run && !each.is_damaged };
        let problem = if self.is_real_tape() && cassette.is_fast(index) {
            Some(
                "is at 1200 baud, which the standard firmware cannot read from a real tape: load it at once, or convert it",
            )
        } else {
            (run && each.is_damaged).then_some("is damaged, so it is not run")
        };
        let name = each.file.printable_name();
        self.filing.reports.extend(problem.map(|problem| Report::Problem(format!("\"{name}\" {problem}"))));
        if self.cycles() > 0 {
            self.press_break();
        }
        self.state.start = Some(start);
        Ok(())
    }
}
