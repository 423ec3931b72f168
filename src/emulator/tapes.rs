//! Programs and tapes.

use super::{Emulator, SECOND};
use crate::filing::{self, Deck};
use crate::media::{AtomFile, Signal};

impl Emulator {
    /// Puts a file in RAM. If it is BASIC text, also selects its page and sets TOP, so that it can be listed or run.
    pub fn load(&mut self, file: &AtomFile) {
        filing::load_program(&mut self.state.machine.board, file);
    }

    /// Runs to the prompt, loads a file and starts it.
    pub fn start(&mut self, file: &AtomFile) {
        self.run_until_idle(2 * SECOND);
        self.load(file);
        self.paste(&if filing::basic_page(file).is_some() {
            "RUN\n".into()
        } else {
            format!("LINK#{:X}\n", file.exec)
        });
    }

    /// Plays a signal into the cassette input from its start, in place of any tape.
    #[doc(hidden)]
    pub fn play_signal(&mut self, signal: Signal) {
        self.signal = Some(signal);
        self.state.machine.board.silence_tape();
        self.state.deck = Deck::default();
        self.state.deck.play(self.state.machine.cycle());
    }

    pub(super) fn feed_tape(&mut self, until: u64) {
        if let Some(signal) = &self.signal {
            self.state.deck.feed(signal, &mut self.state.machine.board, until);
        }
    }
}
