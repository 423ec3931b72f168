//! The parts of an emulator, and what passes between them as the machine runs.
//!
//! Time goes by in slices. A slice ends where a frame begins, or where the CPU is about to enter a hook: a routine of
//! the firmware that one of the parts watches or serves. A breakpoint ends one too, and a run's condition is asked
//! between slices.

use std::mem::{replace, take};
use std::path::PathBuf;
use std::sync::Arc;

use super::config::Config;
use super::console::{self, Console};
use super::error::Error;
use super::firmware::Firmware;
use super::jam::Jam;
use super::keystroke::Keystroke;
use super::type_ahead::TypeAhead;
use super::typist::Typist;
use crate::basic::addresses::{BASIC_BRK, SEED};
use crate::basic::check::Capacity;
use crate::basic::{Diagnosis, Program};
use crate::chips::mos6502::BusCycle;
use crate::filing::{self, Cassette, Deck, Filing, Notice, Step};
use crate::machine::addresses::{FILING_ROM, READ_CHARACTER, WRITE_CHARACTER};
use crate::machine::devices::{Card, SidSocket};
use crate::machine::{Board, Machine, Options, Stop, StrayJump, clock};
use crate::media::Signal;
use crate::storage::{Saver, Storage};

/// An Acorn Atom.
///
/// What it gives out (text, printout, sound, notices) collects until it is taken, so a long run should take each now
/// and then.
#[derive(Clone)]
pub struct Emulator {
    pub(super) machine: Box<Machine>,
    pub(crate) console: Console,
    pub(crate) typist: Typist,
    pub(super) type_ahead: TypeAhead,
    pub(super) filing: Filing,
    /// For the ROMs of hardware that is fitted later.
    pub(super) firmware: Arc<Firmware>,
    /// The codes written to the screen. The printer's codes and the cassette output collect on the board.
    pub(super) output: Vec<u8>,
    pub(super) samples: Vec<i16>,
    /// Why BASIC has reported its latest error. The stable [`Notice::BasicError`] has no room for that.
    diagnosis: Option<Diagnosis>,
}

pub(super) fn hooks() -> impl Iterator<Item = u16> {
    [WRITE_CHARACTER, READ_CHARACTER, BASIC_BRK, FILING_ROM].into_iter().chain(filing::HOOKS)
}

impl Emulator {
    /// An Atom that has just been switched on, and has not yet made a cycle.
    pub fn new(config: &Config) -> Self {
        let mut machine = Box::new(Machine::new(config.ram));
        config.firmware.fit(&mut machine.board);
        machine.board.poke(SEED, &config.seed.bytes());
        if config.card {
            machine.board.fit(Card::default());
        }
        if config.sid {
            machine.board.fit(SidSocket::default());
        }
        let Config { picture, snow, sound, .. } = *config;
        machine.board.set_options(Options { picture, snow, sound, record_tape: false });
        hooks().for_each(|address| machine.set_watched(address, true));
        let (console, typist, type_ahead, filing, output, samples) = Default::default();
        let firmware = config.firmware.clone().into();
        Self { machine, console, typist, type_ahead, filing, firmware, output, samples, diagnosis: None }
    }

    /// Runs until `done`, but for no more than `limit` cycles, and returns whether it is done.
    ///
    /// `done` is asked at once, as each frame begins, at each [breakpoint](Self::set_breakpoint) and at the limit. It
    /// may be asked at other times too. To ask after every instruction, use [`step`](Self::step).
    ///
    /// ```
    /// use atom::emulator::{Emulator, SECOND};
    ///
    /// let mut atom = Emulator::default();
    /// assert!(atom.run_until(SECOND, |atom| atom.screen_text().contains("ACORN ATOM")));
    /// ```
    pub fn run_until(&mut self, limit: u64, mut done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.machine.cycle().saturating_add(limit);
        while !done(self) {
            if self.machine.cycle() >= end {
                return false;
            }
            let next_frame = self.begin_slice();
            self.machine.stack_mark = self.console.stack_mark();
            if self.machine.run(end.min(next_frame)) == Stop::Fetch {
                self.serve_hook();
            }
            self.end_slice(next_frame);
        }
        true
    }
}

/// What the rest of the crate and the program need. It is no part of the stable API.
#[doc(hidden)]
impl Emulator {
    /// The debugger's run loop, which is slower. It asks `done` after every cycle, and says what that cycle did.
    ///
    /// The lazy chips may be behind when `done` is asked, but the hooks have been served. It also ends after a hook
    /// or a cycle that may have used a storage, and returns whether it has: running again need not give the same.
    pub fn run_by_cycles(&mut self, limit: u64, mut done: impl FnMut(&Self, BusCycle) -> bool) -> bool {
        let end = self.machine.cycle().saturating_add(limit);
        let (mut next_frame, mut made, mut has_used_storage) = (self.begin_slice(), None, false);
        loop {
            let has_time = self.machine.cycle() < end;
            while has_time && let Some(hook) = self.serve_if_watched() {
                has_used_storage |= filing::may_use_storage(hook);
            }
            if made.is_some_and(|made| done(self, made)) || has_used_storage || !has_time {
                break;
            }
            made = Some(self.machine.make_cycle());
            has_used_storage = self.machine.board.wires.card.as_mut().is_some_and(|card| take(&mut card.was_used));
            if self.machine.cycle() == next_frame {
                self.machine.board.catch_up();
                self.end_slice(next_frame);
                next_frame = self.begin_slice();
            }
        }
        self.machine.board.catch_up();
        self.end_slice(next_frame);
        has_used_storage
    }

    /// Returns the first cycle of the next frame, having fed the cassette input up to it.
    fn begin_slice(&mut self) -> u64 {
        let next_frame = clock::frame_start(self.frame() + 1);
        self.filing.files.deck.feed(&mut self.machine.board, next_frame);
        next_frame
    }

    /// Collects the sound and, if the next frame has come, gives each part its turn.
    fn end_slice(&mut self, next_frame: u64) {
        self.machine.board.make_samples(&mut self.samples);
        self.collect_card_reports();
        if self.machine.cycle() == next_frame {
            self.move_keys();
            self.console.hand_over_pasted(&mut self.machine);
            self.type_pasted_in_bbc_mode();
            self.filing.begin_frame(&mut self.machine, self.console.is_waiting());
        }
    }

    fn move_keys(&mut self) {
        let (frame, is_starting) = (self.frame(), self.is_starting());
        if is_starting || self.typist.is_typing() {
            self.type_ahead.leave_gap(frame);
            return self.typist.begin_frame(is_starting, &mut self.machine.board);
        }
        // It is taken out so that the copies that are tried type nothing.
        let mut type_ahead = take(&mut self.type_ahead);
        if let Some(keystroke) =
            type_ahead.take_if_ready(frame, self.console.is_waiting(), |keys| self.would_notice(keys))
        {
            self.typist.strike(keystroke, &mut self.machine.board);
        }
        self.type_ahead = type_ahead;
    }

    /// The number of the present frame.
    pub(super) fn frame(&self) -> u64 {
        clock::frame_at(self.machine.cycle())
    }

    /// For a run by cycles: serves the hook that the CPU is about to enter, if there is one, and gives its address.
    #[inline]
    fn serve_if_watched(&mut self) -> Option<u16> {
        self.machine.stack_mark = self.console.stack_mark();
        let address = self.machine.report_fetch().then_some(self.machine.cpu.registers.pc)?;
        self.machine.board.catch_up();
        self.serve_hook();
        // The hook may have started the tape.
        self.begin_slice();
        Some(address)
    }

    fn serve_hook(&mut self) {
        let registers = self.machine.cpu.registers;
        if self.machine.has_returned() {
            self.console.end_wait();
            self.typist.end_keystroke(&mut self.machine.board);
        }
        match registers.pc {
            _ if self.is_in_bbc_mode() => {}
            WRITE_CHARACTER => self.output.push(registers.a),
            READ_CHARACTER if self.filing.steps.go_on(&mut self.filing.files, &mut self.machine) => {
                self.console.has_prompted = true;
            }
            READ_CHARACTER => {
                let command = self.filing.starter.begin(&mut self.filing.files, &mut self.machine.board);
                self.console.begin_wait(&command, &mut self.machine);
                self.type_ahead.begin_wait(self.frame());
            }
            FILING_ROM => self.check_hardware_of_rom_set(),
            BASIC_BRK => {
                if let Some(error) = console::unhandled_error(&self.machine) {
                    self.filing.files.notices.push(error);
                    self.diagnosis = Some(self.diagnose());
                }
            }
            _ => {
                if let Some(cycles) = self.filing.serve(&mut self.machine) {
                    self.typist.pause(cycles, &self.machine.board);
                }
            }
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    pub fn deck(&self) -> &Deck {
        &self.filing.files.deck
    }

    pub fn deck_mut(&mut self) -> &mut Deck {
        &mut self.filing.files.deck
    }

    /// The folder that the tape came from, in which a program's other parts lie.
    pub fn folder_beside(&self) -> Option<PathBuf> {
        self.filing.files.beside.as_ref().map(|folder| folder.path("".as_ref()))
    }

    /// Whether the machine is still coming up, or being given a program or pasted text.
    pub fn is_starting(&self) -> bool {
        let is_being_given = self.filing.starter.is_busy() || self.console.pasted_left() > 0;
        self.console.is_booting(self.machine.cycle()) || is_being_given && !self.is_in_bbc_mode()
    }

    /// Whether it is BASIC's prompt that waits for a key, and not a program.
    pub fn is_at_prompt(&self) -> bool {
        self.console.is_waiting() && crate::basic::is_at_prompt(&self.machine.board, self.machine.cpu.registers.s)
    }

    /// Whether a served load or save is taking its time.
    pub fn is_transferring(&self) -> bool {
        self.filing.whole_files.is_busy(&self.machine)
    }

    pub fn jam(&self) -> Option<Jam> {
        Jam::of(&self.machine)
    }

    /// The first jump since reset to a place that our firmware lacks, if that is what the machine has.
    pub fn stray_jump(&self) -> Option<StrayJump> {
        let board = &self.machine.board;
        board.stray_jump.filter(|_| Firmware::is_built_in_on(board) && !self.is_in_bbc_mode())
    }

    /// Has these steps taken, each as soon as BASIC is at its prompt. BREAK forgets them.
    pub fn follow_steps(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.filing.steps.0.extend(steps);
    }

    /// Like [`type_text`](Self::type_text), but each keystroke waits until a program reads or scans the keyboard.
    pub fn type_when_ready(&mut self, text: &str) -> Result<(), Error> {
        self.type_ahead.extend(Keystroke::all_of(text)?, self.frame());
        Ok(())
    }

    /// What this machine offers its present BASIC program, for the checker.
    pub fn capacity(&self) -> Capacity {
        self.machine.board.ram().capacity(Program::start(self))
    }

    /// Finds the cause and the place of the error for which the CPU is about to enter BASIC's routine for BRK.
    pub fn diagnose(&self) -> Diagnosis {
        Diagnosis::of(self, self.machine.cpu.registers, self.capacity())
    }

    pub fn has_diagnosis(&self) -> bool {
        self.diagnosis.is_some()
    }

    /// Takes the cause and the place of the latest error that BASIC has reported.
    pub fn take_diagnosis(&mut self) -> Option<Diagnosis> {
        self.diagnosis.take()
    }

    /// Chooses where the Atom's saves go.
    pub fn set_storage(&mut self, storage: Option<Arc<dyn Storage>>) {
        self.replace_saver(storage.map(Saver::new));
    }

    /// The same, for a caller that will put the old saver back with all that it remembers.
    pub(crate) fn replace_saver(&mut self, saver: Option<Saver>) -> Option<Saver> {
        self.flush_files();
        replace(&mut self.filing.files.saver, saver)
    }

    /// Makes FIN and FOUT give 0. Whole files still load and save.
    pub fn refuse_data_files(&mut self) {
        self.filing.files.refuses_to_open = true;
    }

    /// Sets [`Saver::is_replaying`], and returns what it was.
    pub fn set_replaying(&mut self, is_replaying: bool) -> bool {
        let of_card = self.machine.board.wires.card.as_mut().map(|card| &mut card.saver);
        let mut was_replaying = false;
        for saver in self.filing.files.saver.iter_mut().chain(of_card) {
            was_replaying |= replace(&mut saver.is_replaying, is_replaying);
        }
        if was_replaying {
            self.forget_disc_writes();
        }
        was_replaying
    }

    /// Changes whenever the storage, a disc's file or the card is written. It adds up the cycles of their last writes,
    /// since after a rewind the newest write need not have the highest cycle.
    pub fn write_stamp(&self) -> u64 {
        let card = self.machine.board.wires.card.iter().map(|card| &card.saver);
        let savers = self.filing.files.saver.iter().chain(card);
        savers.fold(self.filing.discs.last_write, |sum, saver| sum.wrapping_add(saver.last_write))
    }

    /// Sets [`Config::snow`] on a machine that is running.
    pub fn set_snow(&mut self, snow: bool) {
        let board = &mut self.machine.board;
        board.set_options(Options { snow, ..board.options() });
    }

    /// Sends what is saved out as a signal, whose edges the board records, and not to the storage.
    pub fn set_recording(&mut self, record_tape: bool) {
        let board = &mut self.machine.board;
        board.set_options(Options { record_tape, ..board.options() });
    }

    /// Plays a signal from its start in place of any tape. None of its files is served at once.
    pub fn play_signal(&mut self, signal: Signal) {
        self.filing.insert(Some(Cassette::of_signal(signal)), &mut self.machine.board);
        self.work_deck(|deck, board| deck.press(true, board));
    }

    /// For a live microphone: puts the cassette input at this level from the given cycle, unless the tape is playing.
    pub fn set_cassette_level(&mut self, cycle: u64, high: bool) {
        if !self.filing.files.deck.is_playing() {
            self.machine.board.play_level(cycle, high, false);
        }
    }

    pub(super) fn work_deck(&mut self, work: impl FnOnce(&mut Deck, &mut Board) -> Result<(), Notice>) {
        let files = &mut self.filing.files;
        files.notices.extend(work(&mut files.deck, &mut self.machine.board).err());
    }

    /// Takes the screen's and the printer's codes into these buffers, in place of what they hold, with no allocation.
    pub fn move_text(&mut self, output: &mut Vec<u8>, printed: &mut Vec<u8>) {
        for (from, to) in [(&mut self.output, output), (&mut self.machine.board.wires.printed, printed)] {
            to.clear();
            to.append(from);
        }
    }

    /// Does `work` with saves writing nothing, and throws away all that the machine gives out meanwhile.
    pub fn replay_silently<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.flush_discs();
        let given_out = (take(&mut self.output), take(&mut self.samples), take(&mut self.filing.files.notices));
        let on_board = (take(&mut self.machine.board.wires.printed), take(self.machine.board.recorded_edges()));
        let (was_replaying, diagnosis) = (self.set_replaying(true), self.diagnosis.take());
        let result = work(self);
        self.set_replaying(was_replaying);
        self.diagnosis = diagnosis;
        (self.output, self.samples, self.filing.files.notices) = given_out;
        (self.machine.board.wires.printed, *self.machine.board.recorded_edges()) = on_board;
        result
    }

    /// A copy for a preview or a trial. It reads the same files, and never writes one.
    #[must_use]
    pub fn read_only_copy(&self) -> Self {
        let mut copy = self.clone();
        copy.set_replaying(true);
        copy
    }
}
