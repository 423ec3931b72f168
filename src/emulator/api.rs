//! The stable methods of [`Emulator`].

use std::mem::take;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::config::Config;
use super::error::Error;
use super::keystroke::Keystroke;
use super::parts::Emulator;
use super::picture::Picture;
use super::type_ahead::TypeAhead;
use crate::filing::{self, Cassette, Notice};
use crate::machine::addresses::SCREEN;
use crate::machine::{Joystick, Key, clock};
use crate::media::internal::OddByte;
use crate::media::{AtomFile, Tape};
use crate::storage::HostFolder;

const COLUMNS: u16 = 32;
const ROWS: u16 = 16;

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

impl Default for Emulator {
    fn default() -> Self {
        Self::new(&Config::default())
    }
}

/// # Running
impl Emulator {
    /// The cycles made since switch-on.
    pub fn cycles(&self) -> u64 {
        self.machine.cycle()
    }

    /// Runs for exactly this many cycles.
    pub fn run_cycles(&mut self, cycles: u64) {
        self.run_until(cycles, |_| false);
    }

    /// Runs until this many more frames have begun. There are 59.92 in a second.
    pub fn run_frames(&mut self, frames: u32) {
        let end = clock::frame_start(self.frame() + u64::from(frames));
        self.run_cycles(end.saturating_sub(self.cycles()));
    }

    /// Runs until the machine waits for a key and there is none left to type or paste, but for no more than `limit`
    /// cycles. Returns whether it does.
    pub fn run_until_idle(&mut self, limit: u64) -> bool {
        self.run_until(limit, Self::is_idle)
    }

    /// Whether the machine waits for a key and there is none left to type or paste.
    pub fn is_idle(&self) -> bool {
        self.is_waiting_for_key() && !self.is_typing() && !self.is_pasting()
    }

    /// Whether the machine is in the firmware's read-character routine. A game that scans the keys is not.
    pub fn is_waiting_for_key(&self) -> bool {
        self.console.is_waiting()
    }

    /// Presses BREAK and lets it go: resets the CPU and the chips, and keeps RAM.
    pub fn press_break(&mut self) {
        self.filing.reset(self.cycles());
        self.save_card_files();
        self.machine.reset();
        self.console.cancel_paste();
        self.console.end_wait();
    }

    /// What a read of this address would give. It disturbs no chip.
    pub fn peek(&self, address: u16) -> u8 {
        self.machine.board.peek(address)
    }

    /// Writes RAM from `address` up. Bytes for an address that is not RAM are dropped.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        self.machine.board.poke(address, bytes);
    }
}

/// # Input
impl Emulator {
    /// Puts a key down until it is released.
    pub fn hold(&mut self, key: Key) {
        self.typist.hold(key, true, &mut self.machine.board);
    }

    /// Lets a held key go.
    pub fn release(&mut self, key: Key) {
        self.typist.hold(key, false, &mut self.machine.board);
    }

    /// Moves the joystick. Programs find it on row 0 of the keyboard and, if there is a card, at #B401.
    pub fn set_joystick(&mut self, joystick: Joystick) {
        self.typist.move_joystick(joystick, &mut self.machine.board);
    }

    /// Queues a keystroke, which is made as the machine runs.
    ///
    /// The key goes down after 8 frames, and comes up when it has been read or after 4 more. Games that scan the
    /// keyboard see it; a key that nothing reads is lost, as on the real machine. Keystrokes wait for the machine
    /// to come up, for a program to be started, for a served load or save, and for pasted text.
    pub fn press(&mut self, keystroke: impl Into<Keystroke>) {
        self.typist.queue(keystroke.into(), &self.machine.board);
    }

    /// Queues a keystroke for each character, or none at all if there is one that no key gives. `\n` is RETURN.
    pub fn type_text(&mut self, text: &str) -> Result<(), Error> {
        for keystroke in Keystroke::all_of(text)? {
            self.press(keystroke);
        }
        Ok(())
    }

    /// Whether any keystroke is still to be made or finished.
    pub fn is_typing(&self) -> bool {
        self.typist.is_typing() || !self.type_ahead.is_empty()
    }

    /// Lets go of every key and the joystick, and forgets the keystrokes that are queued.
    pub fn release_all(&mut self) {
        self.typist.release_all(&mut self.machine.board);
        self.type_ahead = TypeAhead::default();
    }

    /// Queues text to be handed to the machine a character each time it asks for one, so that none is lost.
    ///
    /// A line break is RETURN and a tab is a space. Other characters that are not printable ASCII are left out.
    pub fn paste(&mut self, text: &str) {
        self.console.paste(text, &mut self.machine);
    }

    /// Whether any pasted text is still to be read.
    pub fn is_pasting(&self) -> bool {
        self.console.pasted_left() > 0
    }

    /// Forgets pasted text that has not been read.
    pub fn cancel_paste(&mut self) {
        self.console.cancel_paste();
    }
}

/// # Output
impl Emulator {
    /// The last frame that the display has finished.
    pub fn picture(&self) -> Picture<'_> {
        Picture { dots: self.machine.board.video().frame() }
    }

    /// The 16 rows of the text screen, whatever the display mode, each ended by `\n` and less its trailing spaces.
    ///
    /// Inverse letters are lower case. Any other code that is not a plain character is written `{XX}`, so the cursor
    /// on a space is `{A0}`.
    pub fn screen_text(&self) -> String {
        self.screen_text_with(|code| OddByte(code).to_string())
    }

    /// `show_odd` writes each code that is not a plain character or an inverse letter.
    pub(crate) fn screen_text_with(&self, show_odd: fn(u8) -> String) -> String {
        let row = |start| self.cells(start..start + COLUMNS, show_odd);
        (0..ROWS).map(|number| row(SCREEN + number * COLUMNS).trim_end_matches(' ').to_owned() + "\n").collect()
    }

    /// Whether this is on the screen, written as [`screen_text`](Self::screen_text) has it. It may span rows.
    pub(crate) fn shows_text(&self, text: &str) -> bool {
        let screen = self.cells(SCREEN..SCREEN + ROWS * COLUMNS, |code| OddByte(code).to_string());
        // The digits in `{A0}` are not on the screen.
        let begins_a_cell = |at: usize| !screen[at.saturating_sub(3)..at].contains('{');
        (0..screen.len()).any(|at| screen[at..].starts_with(text) && begins_a_cell(at))
    }

    fn cells(&self, addresses: Range<u16>, show_odd: fn(u8) -> String) -> String {
        let mut text = String::new();
        for address in addresses {
            match self.peek(address) {
                code @ 0x00..=0x1F => text.push(char::from(code + 0x40)),
                code @ 0x20..=0x3F => text.push(char::from(code)),
                code @ 0x81..=0x9A => text.push(char::from(code - 0x20)),
                code => text += &show_odd(code),
            }
        }
        text
    }

    /// Moves the sound made so far to the end of `samples`: mono, at [`SAMPLE_RATE`](super::SAMPLE_RATE).
    pub fn take_samples(&mut self, samples: &mut Vec<i16>) {
        samples.append(&mut self.samples);
    }

    /// Takes the codes that have been written to the screen. A new line is LF and then CR.
    pub fn take_output(&mut self) -> Vec<u8> {
        take(&mut self.output)
    }

    /// Takes the codes that the printer has received.
    pub fn take_printer(&mut self) -> Vec<u8> {
        take(&mut self.machine.board.wires.printed)
    }

    /// Takes what has happened that a user may want to be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        take(&mut self.filing.files.notices)
    }
}

/// # Files and tapes
impl Emulator {
    /// Puts a file in RAM. If it is BASIC text, also selects its page and sets TOP, so that it can be listed or run.
    pub fn load(&mut self, file: &AtomFile) {
        filing::load_program(&mut self.machine.board, file);
    }

    /// Puts a tape in the deck, wound to its start. `LOAD` then finds its files, and those in the folder `beside`.
    ///
    /// The deck plays by itself whenever a program listens to the cassette input.
    pub fn insert_tape(&mut self, tape: Tape, beside: Option<&Path>) {
        self.filing.insert(Some(Cassette::new(tape)), &mut self.machine.board);
        // A saved state holds this path, and may be loaded from any working directory.
        let beside = beside.and_then(|folder| std::path::absolute(folder).ok());
        self.filing.files.beside = beside.map(|path| Arc::new(HostFolder::new(path)) as _);
    }

    /// Takes the tape out.
    pub fn eject_tape(&mut self) {
        self.filing.insert(None, &mut self.machine.board);
        self.filing.files.beside = None;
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

    pub(crate) fn start(&mut self, index: usize, run: bool) -> Result<(), Error> {
        if index >= self.deck().files().len() {
            return Err(Error::new(format_args!("the tape has no file {}", index.saturating_add(1))));
        }
        if self.cycles() > 0 {
            self.press_break();
        }
        self.filing.starter.choose(&mut self.filing.files, index, run);
        Ok(())
    }

    /// Chooses whether the tape's files load at once, which is the default, or as a signal that the firmware decodes.
    pub fn set_real_tape(&mut self, real: bool) {
        self.deck_mut().is_real_tape = real;
    }

    /// Chooses the host folder that keeps what the Atom saves, as `.atm` files. It is made when first needed.
    ///
    /// With none, which is the default, nothing is ever written to the host.
    pub fn set_folder(&mut self, folder: Option<PathBuf>) {
        self.set_storage(folder.map(|folder| Arc::new(HostFolder::new(folder)) as _));
    }

    /// Writes the data files that a program has left open. Otherwise that is done within half an emulated second.
    pub fn flush_files(&mut self) {
        self.filing.flush(self.cycles());
        self.flush_discs();
        self.flush_card();
    }

    /// What the deck is doing, if it has a tape.
    pub fn tape_status(&self) -> Option<TapeStatus> {
        let (deck, length) = (self.deck(), self.deck().cassette.as_ref()?.micros);
        Some(TapeStatus { is_playing: deck.is_playing(), counter: deck.counter(self.cycles()), length })
    }

    /// Presses PLAY. The tape then plays to its end, whether or not anything listens.
    pub fn play_tape(&mut self) {
        self.work_deck(|deck, board| deck.press(true, board));
    }

    /// Presses STOP. The deck does not start by itself again before the next load.
    pub fn stop_tape(&mut self) {
        self.work_deck(|deck, board| deck.press(false, board));
    }

    /// Winds the tape to this many microseconds from its start.
    pub fn wind_tape(&mut self, micros: u64) {
        self.work_deck(|deck, board| deck.wind(micros, deck.is_playing(), board));
    }
}

impl crate::basic::Memory for Emulator {
    fn peek(&self, address: u16) -> u8 {
        self.peek(address)
    }
}
