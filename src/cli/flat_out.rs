//! What the runs that go flat out share: a machine that runs by slices, fills its captures, and reports as it goes.

use anyhow::Result;
use atom::emulator::{Emulator, Notice, SECOND};

use crate::host::{Captures, RunArgs, terminal};

/// A program that asks for no key is stopped after this long, unless `--seconds` says otherwise.
pub const LONGEST_SECONDS: u64 = 120;

pub struct FlatOut {
    pub atom: Emulator,
    pub captures: Captures,
    first_error: Option<Notice>,
}

impl FlatOut {
    pub fn new(atom: Emulator, args: &RunArgs) -> Result<Self> {
        Ok(Self { captures: Captures::create(args, &atom)?, atom, first_error: None })
    }

    /// Runs for a second at most, and not past an error or the cycle `end`. Returns whether it is `done`.
    pub fn run_slice(&mut self, end: u64, done: impl Fn(&Emulator) -> bool) -> Result<bool> {
        self.atom.run_until((end - self.atom.cycles()).min(SECOND), |atom| done(atom) || atom.has_diagnosis());
        self.captures.capture(&mut self.atom)?;
        Ok(done(&self.atom))
    }

    /// Says on standard error what has happened. If anything has, `make_way` is called first.
    pub fn report(&mut self, mut make_way: impl FnMut() -> Result<()>) -> Result<()> {
        for notice in self.atom.take_notices() {
            match notice {
                Notice::BasicError { .. } => _ = self.first_error.get_or_insert(notice),
                _ => make_way().map(|()| terminal::warn(notice))?,
            }
        }
        if let Some(error) = self.atom.take_diagnosis() {
            make_way()?;
            terminal::explain(&error);
        }
        Ok(())
    }

    /// Writes the last captures. Gives the machine, and the first error that BASIC reported.
    pub fn finish(mut self, args: &RunArgs) -> Result<(Emulator, Option<Notice>)> {
        self.captures.finish(&mut self.atom, args.monitor.unwrap_or_default())?;
        Ok((self.atom, self.first_error))
    }
}
