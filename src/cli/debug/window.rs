//! The debugger as the driver of a window.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::{Error, Result};
use atom::emulator::Emulator;

use super::input::Patience;
use super::monitor::{Monitor, State};
use crate::desktop::{self, Attention, Driver, WindowArgs};
use crate::host::RunArgs;

struct Beside {
    monitor: Monitor,
    has_failed: bool,
    /// The window keeps its driver, so a failure comes out this way.
    failure: Rc<Cell<Option<Error>>>,
}

pub fn run(monitor: Monitor, session: &RunArgs, window: &WindowArgs) -> Result<()> {
    let failure = Rc::default();
    let driver = Beside { monitor, has_failed: false, failure: Rc::clone(&failure) };
    desktop::run(session, window, Some(Box::new(driver)))?;
    failure.take().map_or(Ok(()), Err)
}

impl Beside {
    fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        self.has_failed |= result.is_err();
        result.map_err(|error| self.failure.set(Some(error))).ok()
    }
}

impl Driver for Beside {
    fn run_frame(&mut self, atom: &mut Emulator) -> bool {
        let report = self.monitor.run_frames(atom, 1);
        let shown = self.monitor.show(report);
        self.check(shown).is_some() && self.monitor.is_running()
    }

    fn attend(&mut self, atom: &mut Emulator) -> Attention {
        if self.has_failed {
            return Attention::Quit;
        }
        let state = self.monitor.attend(atom, Patience::Glance);
        match self.check(state) {
            // A short step must not wait for a window that is paused, or has its menu open.
            Some(State::Starting) if self.run_frame(atom) => Attention::Run,
            Some(State::Running) => Attention::Run,
            Some(State::Starting | State::Stopped) => Attention::Hold,
            Some(State::Quit) | None => Attention::Quit,
        }
    }

    fn break_in(&mut self) {
        self.monitor.break_in();
    }
}
