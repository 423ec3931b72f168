//! Detects the waits that are run flat out: a program's warm-up, a paste, a served load or save, and a disc at work.

use super::text;
use crate::basic::{self, addresses::DIRECT_LINE};
use crate::emulator::{Emulator, SECOND};

/// The firmware has given its prompt by then.
const RESET_TIME: u64 = SECOND / 12;
const LONGEST_WARM_UP: u64 = 3 * SECOND;
const AUDIBLE: i16 = 1_000;

/// A paste is hurried for as long as the machine has taken a character within this many frames.
const PASTE_PATIENCE: u32 = 30;

/// The warm-up is the time from switching on until a program first shows or sounds anything.
#[derive(Default)]
pub struct Hurry {
    is_warming_up: bool,
    /// The visible characters that were printed up to the end of the command that started the program.
    printed: Vec<u8>,
    has_started: bool,
    pasted_left: usize,
    /// The frames since a pasted character was last read.
    frames_stalled: u32,
}

impl Hurry {
    /// A machine that comes from a saved state has no warm-up.
    pub fn new(atom: &Emulator) -> Self {
        Self { is_warming_up: atom.cycles() == 0, ..Self::default() }
    }

    /// Whether the machine should run flat out at this moment.
    pub fn is_on(&self, atom: &Emulator) -> bool {
        self.is_warming_up || self.is_pasting(atom) || atom.is_transferring() || atom.is_disc_working()
    }

    /// Whether a paste is being read, as opposed to waiting for a busy program.
    pub fn is_pasting(&self, atom: &Emulator) -> bool {
        atom.is_pasting() && self.frames_stalled < PASTE_PATIENCE
    }

    /// Looks at the machine after a frame in which it made these samples and this output.
    pub fn follow(&mut self, atom: &Emulator, samples: &[i16], output: &[u8]) {
        let before = std::mem::replace(&mut self.pasted_left, atom.console.pasted_left());
        self.frames_stalled = if self.pasted_left == before { self.frames_stalled.saturating_add(1) } else { 0 };
        if self.is_warming_up {
            if !self.has_started {
                self.printed.extend(output.iter().filter(|code| code.is_ascii_graphic()));
                if !atom.is_starting() {
                    self.forget_after_command(atom);
                }
            }
            self.has_started = !atom.is_starting();
            // A lone click swings only one way.
            let has_tone = samples.iter().any(|&high| high > AUDIBLE) && samples.iter().any(|&low| low < -AUDIBLE);
            let has_begun = has_tone || atom.is_idle() || !atom.is_pasting() && self.has_shown(atom);
            self.is_warming_up = atom.cycles() <= if has_begun { RESET_TIME } else { LONGEST_WARM_UP };
        }
    }

    /// The program may already have printed in the frame in which it was started.
    fn forget_after_command(&mut self, atom: &Emulator) {
        let mut command = basic::text_at(atom, DIRECT_LINE);
        command.retain(u8::is_ascii_graphic);
        let end = (0..=self.printed.len()).rfind(|&end| self.printed[..end].ends_with(&command));
        self.printed.truncate(end.unwrap_or(self.printed.len()));
    }

    /// What is printed later need not be seen, since a program may turn the screen off to hide its assembler.
    fn has_shown(&self, atom: &Emulator) -> bool {
        let on_screen: String = text::screen(atom).split_whitespace().collect();
        atom.machine().board.video().mode().graphics || on_screen.as_bytes() != self.printed
    }
}
