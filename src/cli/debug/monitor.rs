//! The conversation: it gives each line to the debugger, and prints what comes back.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use atom::debug::{Debugger, Reply};
use atom::emulator::Emulator;

use super::input::{Input, Line, Next, Patience};
use crate::host::terminal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// A run has just been begun, or been told to stop.
    Starting,
    Running,
    Stopped,
    Quit,
}

pub struct Monitor {
    debugger: Debugger,
    input: Input,
    has_started: bool,
    wants_to_stop: bool,
    /// Where the command that is being obeyed came from, unless it was typed.
    origin: Option<String>,
    ctrl_c: Arc<AtomicBool>,
}

impl Monitor {
    pub fn new(debugger: Debugger, files: &[PathBuf]) -> Result<Self> {
        let (mut input, ctrl_c) = (Input::new(), Arc::default());
        for path in files.iter().rev() {
            input.open(path)?;
        }
        // With no terminal there is no prompt to come back to, and so Ctrl+C ends the program as usual.
        if input.is_terminal() {
            signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&ctrl_c))?;
        }
        Ok(Self { debugger, input, has_started: false, wants_to_stop: false, origin: None, ctrl_c })
    }

    pub fn is_running(&self) -> bool {
        self.debugger.is_running()
    }

    /// Obeys the next command, unless the machine is running.
    pub fn attend(&mut self, atom: &mut Emulator, patience: Patience) -> Result<State> {
        if self.ctrl_c.swap(false, Ordering::Relaxed) {
            // The terminal has shown ^C.
            terminal::print("\n")?;
            self.input.close_files();
            self.wants_to_stop = true;
        }
        if std::mem::take(&mut self.wants_to_stop) {
            self.debugger.interrupt(atom);
        } else if self.is_running() {
            return Ok(State::Running);
        } else if !std::mem::replace(&mut self.has_started, true) {
            if self.input.is_terminal() {
                terminal::print("`help` lists the commands. `continue` runs the Atom, and Ctrl+C stops it.\n")?;
            }
            print_lines(&self.debugger.start(atom))?;
        } else {
            match self.input.next(&self.debugger, patience)? {
                Next::Line(line) => return self.obey(atom, line),
                Next::NotYet => {}
                Next::End => return Ok(State::Quit),
            }
        }
        Ok(self.state())
    }

    #[cfg(feature = "window")]
    pub fn break_in(&mut self) {
        self.wants_to_stop = true;
    }

    /// What it gives is for [`Self::show`].
    pub fn run_frames(&mut self, atom: &mut Emulator, frames: u64) -> Result<Vec<String>, String> {
        self.debugger.run_frames(atom, frames)
    }

    /// A failure ends the files that are being obeyed and, with nobody at a terminal, the program.
    pub fn show(&mut self, report: Result<Vec<String>, String>) -> Result<()> {
        let cause = match report {
            Ok(lines) => return Ok(print_lines(&lines)?),
            Err(cause) => self.origin.iter().cloned().chain([cause]).collect::<Vec<_>>().join(": "),
        };
        if !self.input.is_terminal() {
            bail!(cause);
        }
        self.input.close_files();
        terminal::warn(cause);
        Ok(())
    }

    fn obey(&mut self, atom: &mut Emulator, Line { mut text, origin }: Line) -> Result<State> {
        if origin.is_none() && text.trim().is_empty() {
            self.debugger.sequel().clone_into(&mut text);
        } else if origin.is_some() && !text.trim().is_empty() && !text.trim_start().starts_with('#') {
            // So that the output reads as a session at a terminal does.
            terminal::print(format_args!("{}{}\n", self.debugger.prompt(), text.trim().replace('\t', " ")))?;
        }
        self.origin = origin;
        let report = match self.debugger.obey(atom, &text) {
            Ok(Reply::Quit) => return Ok(State::Quit),
            Ok(Reply::Lines(lines)) => Ok(lines),
            Ok(Reply::Source(path)) => self.input.open(&path).map(|()| Vec::new()).map_err(|error| error.to_string()),
            Err(cause) => Err(cause),
        };
        self.show(report).map(|()| self.state())
    }

    fn state(&self) -> State {
        if self.is_running() { State::Starting } else { State::Stopped }
    }
}

fn print_lines(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| terminal::print(format_args!("{line}\n")))
}
