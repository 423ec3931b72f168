//! The front door: an Atom with its tape and folder, that can be typed on, run, watched and saved.
//!
//! It is deterministic. It reads no clock and no randomness, so the same calls give the same run.

mod config;
mod console;
mod error;
mod firmware;
pub(crate) mod history;
mod keyboard;
mod keystroke;
mod notice;
mod picture;
mod rehearsal;
mod running;
mod screen;
mod state;
mod still;
mod tapes;

pub use config::{Config, Seed};
pub use error::Error;
pub use firmware::Firmware;
pub use keystroke::Keystroke;
pub use notice::Notice;
pub(crate) use picture::encode_png;
pub use picture::{Monitor, Picture};
pub use tapes::TapeStatus;

use self::state::State;
use crate::basic::addresses::SEED;
use crate::filing::Filing;
pub use crate::machine::{Joystick, Key, Ram, SAMPLE_RATE};
use crate::machine::{Machine, Options, Watch};

/// CPU cycles in a second.
pub const SECOND: u64 = crate::machine::clock::SECOND;

/// An Acorn Atom.
///
/// What it gives out (text, printout, sound, notices) collects until it is taken, so a long run should take each now
/// and then.
#[derive(Clone)]
pub struct Emulator {
    state: Box<State>,
    filing: Filing,
    watch: Watch,
    output: Vec<u8>,
    samples: Vec<i16>,
    notices: Vec<Notice>,
}

impl crate::basic::Memory for Emulator {
    fn peek(&self, address: u16) -> u8 {
        self.peek(address)
    }
}

impl Default for Emulator {
    fn default() -> Self {
        Self::new(&Config::default())
    }
}

impl Emulator {
    /// An Atom that has just been switched on, and has not yet made a cycle.
    pub fn new(config: &Config) -> Self {
        let mut machine = Machine::new(config.ram);
        config.firmware.fit(&mut machine.board);
        machine.board.poke(SEED, &config.seed.bytes());
        machine.board.card = config.card;
        let Config { picture, snow, sound, .. } = *config;
        machine.board.set_options(Options { picture, snow, sound, record_tape: false });
        let mut emulator = Self {
            state: Box::new(State::new(machine)),
            filing: Filing::default(),
            watch: Watch::default(),
            output: Vec::new(),
            samples: Vec::new(),
            notices: Vec::new(),
        };
        emulator.watch_hooks();
        emulator
    }

    /// The cycles made since switch-on.
    pub fn cycles(&self) -> u64 {
        self.state.machine.cycle()
    }

    /// Presses BREAK and lets it go: resets the CPU and the chips, and keeps RAM.
    pub fn press_break(&mut self) {
        self.filing.reset(self.state.machine.cycle());
        self.state.machine.reset();
        self.state.start = None;
        self.cancel_paste();
        self.end_wait();
    }

    /// What a read of this address would give. It disturbs no chip.
    pub fn peek(&self, address: u16) -> u8 {
        self.state.machine.board.peek(address)
    }

    /// Writes RAM from `address` up. Bytes for an address that is not RAM are dropped.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        self.state.machine.board.poke(address, bytes);
    }

    /// The last frame that the display has finished.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.state.machine.board.video().frame())
    }

    /// Moves the sound made so far to the end of `samples`: mono, at [`SAMPLE_RATE`].
    pub fn take_samples(&mut self, samples: &mut Vec<i16>) {
        samples.append(&mut self.samples);
    }

    /// Takes the codes that have been written to the screen. A new line is LF and then CR.
    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    /// Takes the codes that the printer has received.
    pub fn take_printer(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.state.machine.board.printed)
    }

    /// Takes what has happened that a user may want to be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.collect_reports();
        std::mem::take(&mut self.notices)
    }

    /// Takes the output and the printer's codes into these buffers, in place of what they hold, with no allocation.
    #[doc(hidden)]
    pub fn move_text(&mut self, output: &mut Vec<u8>, printed: &mut Vec<u8>) {
        for (from, to) in [(&mut self.output, output), (&mut self.state.machine.board.printed, printed)] {
            to.clear();
            to.append(from);
        }
    }

    #[doc(hidden)]
    pub fn machine(&self) -> &Machine {
        &self.state.machine
    }

    #[doc(hidden)]
    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.state.machine
    }

    fn collect_reports(&mut self) {
        self.notices.extend(self.filing.reports.drain(..).map(Notice::from));
    }
}
