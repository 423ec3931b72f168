//! Runs the debugger beside the window, as the driver of the window's machine.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Error, Result};
use atom::emulator::Emulator;

use super::repl::{Repl, State};
use crate::desktop::{self, Attention, Driver, WindowArgs};
use crate::host::RunArgs;

/// Long enough for a line that is ready to come from the input thread, and too short to hold up the window.
const INPUT_TIMEOUT: Duration = Duration::from_millis(1);

struct WindowDriver {
    repl: Repl,
    /// The window owns its driver, so this is shared in order to return a failure.
    failure: Rc<RefCell<Option<Error>>>,
}

pub fn run(repl: Repl, args: &RunArgs, window: &WindowArgs) -> Result<()> {
    let failure = Rc::default();
    let driver = WindowDriver { repl, failure: Rc::clone(&failure) };
    desktop::run(args, window, Some(Box::new(driver)))?;
    failure.take().map_or(Ok(()), Err)
}

impl WindowDriver {
    fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.failure.replace(Some(error))).ok()
    }
}

impl Driver for WindowDriver {
    fn run_frame(&mut self, atom: &mut Emulator) -> bool {
        let report = self.repl.console.run_frames(atom, 1);
        let shown = self.repl.show(report);
        self.check(shown).is_some() && self.repl.console.is_running()
    }

    fn attend(&mut self, atom: &mut Emulator) -> Attention {
        if self.failure.borrow().is_some() {
            return Attention::Quit;
        }
        let state = self.repl.poll(atom, INPUT_TIMEOUT);
        match self.check(state) {
            // A short step must not wait for a window that is paused, or has its menu open.
            Some(State::Resumed) if self.run_frame(atom) => Attention::Run,
            Some(State::Running) => Attention::Run,
            Some(State::Resumed | State::Stopped) => Attention::Hold,
            Some(State::Quit) | None => Attention::Quit,
        }
    }

    fn break_in(&mut self) {
        self.repl.wants_pause = true;
    }
}
