//! One launch: running its machine, and keeping the editor told of whether it runs.

use std::rc::Rc;

use anyhow::Result;
use atom::debug::console::Console;
use atom::debug::engine::{Motion, Stop, Unit};
use atom::emulator::Emulator;
use serde_json::json;

use super::breakpoints::Breakpoints;
use super::client::{self, Requests, THREAD};
use super::launch::Launch;
use super::running;
use super::sources::Sources;
use super::variables::Variables;
use crate::cli::debug::repl::State;
use crate::cli::debug::target::Target;
use crate::host::terminal;

pub struct Session {
    pub requests: Rc<Requests>,
    pub target: Target,
    /// It holds the engine, and takes what is typed in the editor's debug console.
    pub console: Console,
    pub sources: Sources,
    pub breakpoints: Breakpoints,
    pub variables: Variables,
    /// Set to have the machine restarted or ended.
    pub wanted: Option<State>,
    /// Setting it pauses any run at the next poll.
    pub wants_pause: bool,
    launch: Launch,
    /// A stop that the editor has yet to be told of. It must first have the response to the request that caused it.
    stop: Option<Stop>,
    /// The cycle and the program counter of the stop that the editor is showing.
    shown: Option<(u64, u16)>,
}

impl Session {
    pub fn new(launch: Launch, target: Target, console: Console, requests: Rc<Requests>) -> Self {
        let sources = Sources::of_program(target.run.tape());
        let (breakpoints, variables) = Default::default();
        Self {
            requests,
            target,
            console,
            sources,
            breakpoints,
            variables,
            wanted: None,
            wants_pause: false,
            launch,
            stop: None,
            shown: None,
        }
    }

    pub fn start(&mut self, atom: &Emulator) {
        let stops = self.launch.stop_on_entry && !self.launch.no_debug;
        self.console.debugger.resume(atom, if stops { Motion::Start } else { Motion::Continue }, 1);
    }

    /// Goes on with a machine that has been started afresh.
    pub fn take_over(&mut self, atom: &mut Emulator) {
        match self.console.restart(atom, |debugger| self.target.reload(debugger)) {
            Ok(lines) => lines.iter().for_each(|line| client::print("console", line)),
            Err(error) => terminal::warn(format_args!("{error:#}")),
        }
        self.sources = Sources::of_program(self.target.run.tape());
        self.breakpoints.place_again(&self.sources, &mut self.console.debugger, atom);
        self.stop = None;
        self.start(atom);
    }

    pub fn resume(&mut self, atom: &Emulator, motion: Motion) {
        // An editor that has asked for a run needs no telling.
        self.shown = None;
        self.console.debugger.resume(atom, motion, 1);
    }

    pub fn go_back(&mut self, atom: &mut Emulator, unit: Option<Unit>) {
        self.console.debugger.cancel_run();
        self.stop = Some(self.console.debugger.go_back(atom, unit, 1));
    }

    /// Returns whether the run goes on.
    pub fn run_frames(&mut self, atom: &mut Emulator, frames: u64) -> Result<bool> {
        if self.launch.no_debug {
            self.console.debugger.breakpoints.list.clear();
        }
        match self.console.advance(atom, frames)? {
            Some(Stop::WaitingForKey | Stop::TimeLimit) if self.launch.no_debug => self.wanted = Some(State::Quit),
            stop => self.stop = stop.or(self.stop.take()),
        }
        if self.stop.is_some() && self.console.debugger.inspect(atom).error_site().is_some() {
            // The stop explains the error, and the window need not do so again.
            atom.take_diagnosis();
        }
        Ok(self.console.is_running())
    }

    /// Tells the editor of any change. A typed command or the window may also have run or moved the machine.
    pub fn report(&mut self, atom: &mut Emulator) {
        if self.console.is_running() {
            if self.shown.take().is_some() {
                client::event("continued", json!({"threadId": THREAD, "allThreadsContinued": true}));
            }
            return;
        }
        let place = (atom.cycles(), atom.registers().pc);
        let moved = self.shown.is_some_and(|shown| shown != place).then_some(Stop::Completed(Motion::Pause));
        if let Some(stop) = self.stop.take().or(moved) {
            self.console.debugger.sync(atom);
            let now = self.console.debugger.inspect(atom);
            running::report(&stop, &self.breakpoints, now);
            (self.console.level, self.shown) = (running::level_at(&stop, now), Some(place));
        }
    }
}
