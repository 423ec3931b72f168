//! The debugger's command language: it parses lines, calls the engine, and formats the answers as text.
//!
//! `manual` lists the commands. Reading and editing lines, and printing them, is left to the caller.

mod call;
mod chips;
mod commands;
mod completion;
mod manual;
mod trace;
pub mod view;

use std::collections::BTreeMap;

use anyhow::Result;
use call::Call;
pub use call::Reply;
pub use completion::{Completion, complete};
use manual::Command;
pub use manual::is_command;
use trace::Trace;

use super::engine::{Debugger, Level, Motion, Stop};
use crate::emulator::Emulator;

pub struct Console {
    pub debugger: Debugger,
    /// The level of the last stop, which the prompt shows and the stepping commands use.
    pub level: Level,
    trace: Option<Trace>,
    /// The command that an empty line stands for at a terminal.
    pub repeat_command: String,
    /// The command that made each breakpoint, by its number, so that it can follow its labels.
    origins: BTreeMap<usize, (Command, String)>,
}

impl Console {
    pub fn new(debugger: Debugger) -> Self {
        Self { debugger, level: Level::Machine, trace: None, repeat_command: String::new(), origins: BTreeMap::new() }
    }

    /// Starts a run to the first statement or instruction on a new machine. Of any other, it says where it is.
    pub fn start(&mut self, atom: &mut Emulator) -> Vec<String> {
        self.debugger.sync(atom);
        if atom.cycles() > 0 {
            return view::stop(&Stop::Completed(Motion::Start), self.debugger.inspect(atom), &mut self.level);
        }
        self.debugger.resume(atom, Motion::Start, 1);
        Vec::new()
    }

    /// Executes one line. A blank line or a `#` comment does nothing. A command that fails changes nothing.
    pub fn execute(&mut self, atom: &mut Emulator, line: &str) -> Result<Reply> {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(Reply::Lines(Vec::new()));
        }
        self.repeat_command.clear();
        let (name, rest) = manual::split_name(line);
        let command = manual::find(name)?;
        self.debugger.sync(atom);
        let reply = commands::execute(&mut self.call(atom, command, rest))?;
        if commands::REPEATING.contains(&command.name) {
            line.clone_into(&mut self.repeat_command);
        }
        Ok(reply)
    }

    /// Takes over a machine that has been started afresh. `reload` reads the labels again, and the breakpoints follow
    /// them. It then runs to the first statement or instruction or, if the last machine was running, runs on.
    pub fn restart(
        &mut self,
        atom: &mut Emulator,
        reload: impl FnOnce(&mut Debugger) -> Result<()>,
    ) -> Result<Vec<String>> {
        let was_running = self.is_running();
        self.debugger.sync(atom);
        let (reloaded, mut lines) =
            commands::following_labels(&mut self.call(atom, manual::find("restart")?, ""), reload);
        if was_running {
            self.debugger.resume(atom, Motion::Continue, 1);
        } else {
            lines.extend(self.start(atom));
        }
        reloaded.map(|()| lines)
    }

    fn call<'a>(&'a mut self, atom: &'a mut Emulator, command: Command, rest: &'a str) -> Call<'a> {
        let Self { debugger, level, trace, repeat_command, origins } = self;
        Call { debugger, atom, level, trace, repeat_command, origins, command, rest }
    }

    /// Whether a command has started a run, which [`Self::run_frames`] has yet to finish.
    pub fn is_running(&self) -> bool {
        self.debugger.is_running()
    }

    /// Carries on with the run, and with any trace, until it stops or this many more frames have begun.
    pub fn advance(&mut self, atom: &mut Emulator, frames: u64) -> Result<Option<Stop>> {
        let stop = self.debugger.run_frames(atom, frames, |now| self.trace.iter_mut().for_each(|it| it.record(now)));
        if let Some(Err(error)) = self.trace.as_mut().map(Trace::flush) {
            self.trace = None;
            self.debugger.cancel_run();
            return Err(error);
        }
        Ok(stop)
    }

    /// The same, and says why and where it has stopped.
    pub fn run_frames(&mut self, atom: &mut Emulator, frames: u64) -> Result<Vec<String>> {
        let Some(stop) = self.advance(atom, frames)? else { return Ok(Vec::new()) };
        let error = atom.take_diagnosis();
        let now = self.debugger.inspect(atom);
        // A stop at the error itself explains it.
        let passed = error.filter(|_| now.error_site().is_none()).map(|error| view::passed_error(&error));
        Ok([passed.unwrap_or_default(), view::stop(&stop, now, &mut self.level)].concat())
    }

    /// Makes any run stop at the end of the present instruction.
    pub fn pause(&mut self, atom: &Emulator) {
        if self.is_running() {
            self.debugger.resume(atom, Motion::Pause, 1);
        }
    }

    pub fn prompt(&self) -> &'static str {
        if self.level == Level::Basic { "basic> " } else { "6502> " }
    }

    /// The symbols' names, for [`complete`]. They are copies, so that a line editor can use them on another thread.
    pub fn symbol_names(&self) -> Vec<String> {
        self.debugger.symbols().iter().map(|(name, _)| name.to_owned()).collect()
    }
}
