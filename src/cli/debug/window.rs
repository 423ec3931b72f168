//! Runs the debugger beside the window, as the driver of the window's machine.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use atom::emulator::Emulator;

use super::repl::{Repl, State};
use crate::desktop::{Attention, Driver};

/// Long enough for a line that is ready to come from the input thread, and too short to hold up the window.
pub const WAIT_IN_A_TICK: Duration = Duration::from_millis(1);

impl Driver for Repl {
    fn run_frame(&mut self, atom: &mut Emulator) -> Result<bool> {
        let report = self.console.run_frames(atom, 1);
        self.show(report).map(|()| self.console.is_running())
    }

    fn attend(&mut self, atom: &mut Emulator) -> Result<Attention> {
        attention(self.poll(atom, WAIT_IN_A_TICK)?, self, atom)
    }

    fn restarted(&mut self, atom: &mut Emulator) -> Result<()> {
        self.input.interrupt_prompt("The Atom has started again.")?;
        let report = self.take_over(atom);
        self.show(report)
    }

    fn files(&self) -> Vec<PathBuf> {
        self.console.debugger.label_files().map(PathBuf::from).collect()
    }

    fn break_in(&mut self) {
        self.wants_pause = true;
    }
}

pub fn attention(state: State, driver: &mut impl Driver, atom: &mut Emulator) -> Result<Attention> {
    Ok(match state {
        // A short step must not wait for a window that is paused, or has its menu open.
        State::Resumed if driver.run_frame(atom)? => Attention::Run,
        State::Running => Attention::Run,
        State::Resumed | State::Stopped => Attention::Hold,
        State::Restart => Attention::Restart,
        State::Quit => Attention::Quit,
    })
}
