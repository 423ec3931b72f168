//! `atom --terminal`: the Atom as a text program, on a terminal's whole screen or in a pipe.

mod captions;
mod keys;
mod pipe;
mod raw_mode;
mod screen;
mod session;

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use atom::emulator::{Emulator, Notice};

use crate::host::{RunArgs, terminal};

/// Runs for no more than so many cycles. Gives the machine, and the first error that BASIC reported.
pub fn run(args: &RunArgs, cycles: Option<u64>) -> Result<(Emulator, Option<Notice>)> {
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal();
    for (flag, path, can_share) in [("--output", &args.output, false), ("--printer", &args.printer, !has_screen)] {
        let is_shared = path.as_deref().is_some_and(terminal::is_standard_output);
        ensure!(can_share || !is_shared, "--terminal has standard output, so {flag} needs a file");
    }
    if has_screen { session::run(args, cycles) } else { pipe::run(args, cycles) }
}
