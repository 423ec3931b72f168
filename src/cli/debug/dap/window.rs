//! Runs a session beside the window, as the driver of the window's machine.

use std::path::PathBuf;

use anyhow::Result;
use atom::emulator::Emulator;

use super::requests;
use super::session::Session;
use crate::cli::debug::window::{WAIT_IN_A_TICK, attention};
use crate::desktop::{Attention, Driver};

impl Driver for Session {
    fn run_frame(&mut self, atom: &mut Emulator) -> Result<bool> {
        self.run_frames(atom, 1)
    }

    fn attend(&mut self, atom: &mut Emulator) -> Result<Attention> {
        attention(requests::poll(self, atom, WAIT_IN_A_TICK), self, atom)
    }

    fn restarted(&mut self, atom: &mut Emulator) -> Result<()> {
        self.take_over(atom);
        Ok(())
    }

    fn files(&self) -> Vec<PathBuf> {
        self.console.debugger.label_files().map(PathBuf::from).collect()
    }

    fn break_in(&mut self) {
        self.wants_pause = true;
    }
}
