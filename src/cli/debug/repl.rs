//! The read-eval-print loop: it gives each line to the console, and prints the reply. It also handles Ctrl+C.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use atom::debug::console::{Console, Reply};
use atom::emulator::Emulator;

use super::input::{Input, Line, Next};
use super::target::Target;
use crate::host::{signals, terminal};

/// With no window to paint, the machine is run this many frames at a time.
pub const FRAMES_AT_ONCE: u64 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// A run has just been started, or told to pause, and so may be about to end.
    Resumed,
    Running,
    Stopped,
    /// The machine is to be started afresh from its files, and given to [`Repl::take_over`].
    Restart,
    Quit,
}

pub struct Repl {
    pub console: Console,
    pub target: Target,
    pub input: Input,
    has_started: bool,
    /// Setting it pauses any run at the next poll.
    pub wants_pause: bool,
    /// Where the command that is being executed came from, unless it was typed.
    origin: Option<String>,
    ctrl_c: Arc<AtomicBool>,
}

impl Repl {
    pub fn new(console: Console, target: Target, files: &[PathBuf]) -> Result<Self> {
        let (mut input, ctrl_c) = (Input::new(), Arc::default());
        for path in files.iter().rev() {
            input.open(path)?;
        }
        // With no terminal there is no prompt to come back to, and so Ctrl+C ends the program as usual.
        if input.is_terminal() {
            signals::take_ctrl_c(Arc::clone(&ctrl_c))?;
        }
        Ok(Self { console, target, input, has_started: false, wants_pause: false, origin: None, ctrl_c })
    }

    /// Executes the next command, waiting no longer than `timeout` for one, unless the machine is running.
    pub fn poll(&mut self, atom: &mut Emulator, timeout: Duration) -> Result<State> {
        if self.ctrl_c.swap(false, Ordering::Relaxed) {
            // The terminal has shown ^C.
            terminal::print("\n")?;
            self.input.close_files();
            self.wants_pause = true;
        }
        if std::mem::take(&mut self.wants_pause) {
            self.console.pause(atom);
        } else if self.console.is_running() {
            return Ok(State::Running);
        } else if !std::mem::replace(&mut self.has_started, true) {
            if self.input.is_terminal() {
                terminal::print("`help` lists the commands. `continue` runs the Atom, and Ctrl+C stops it.\n")?;
            }
            let lines = self.console.start(atom);
            self.show(Ok(lines))?;
        } else {
            match self.input.next(&self.console, timeout)? {
                Next::Line(line) => return self.execute(atom, line),
                Next::NotYet => {}
                Next::End => return Ok(State::Quit),
            }
        }
        Ok(self.state())
    }

    /// Goes on with a machine that has been started afresh, and gives the lines to show.
    pub fn take_over(&mut self, atom: &mut Emulator) -> Result<Vec<String>> {
        self.console.restart(atom, |debugger| self.target.reload(debugger))
    }

    /// Prints a reply or an error. An error closes the command files and, if there is no terminal, ends the program.
    pub fn show(&mut self, report: Result<Vec<String>>) -> Result<()> {
        let cause = match report {
            Ok(lines) => return Ok(lines.iter().try_for_each(|line| terminal::print(format_args!("{line}\n")))?),
            Err(cause) => self.origin.iter().cloned().chain([cause.to_string()]).collect::<Vec<_>>().join(": "),
        };
        if !self.input.is_terminal() {
            bail!(cause);
        }
        self.input.close_files();
        terminal::warn(cause);
        Ok(())
    }

    fn execute(&mut self, atom: &mut Emulator, Line { mut text, origin }: Line) -> Result<State> {
        if origin.is_none() && text.trim().is_empty() {
            self.console.repeat_command.clone_into(&mut text);
        } else if origin.is_some() && !text.trim().is_empty() && !text.trim_start().starts_with('#') {
            // Echo the command, so that the output reads as it would at a terminal.
            terminal::print(format_args!("{}{}\n", self.console.prompt(), text.trim().replace('\t', " ")))?;
        }
        self.origin = origin;
        let report = match self.console.execute(atom, &text) {
            Ok(Reply::Quit) => return Ok(State::Quit),
            Ok(Reply::Restart) => return Ok(State::Restart),
            Ok(Reply::Lines(lines)) => Ok(lines),
            Ok(Reply::Source(path)) => self.input.open(&path).map(|()| Vec::new()),
            Err(cause) => Err(cause),
        };
        self.show(report).map(|()| self.state())
    }

    fn state(&self) -> State {
        if self.console.is_running() { State::Resumed } else { State::Stopped }
    }
}
