//! A run with no window: flat out, and then the text screen.

use std::process::ExitCode;

use anyhow::Result;
use atom::emulator::{Notice, SECOND};

use super::run::Args;
use super::session::Session;
use super::terminal;

const LONGEST_SECONDS: u64 = 120;

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut config = args.machine.config()?;
    config.sound = args.audio.is_some();
    let mut session = Session::new(args, &config)?;

    let end = session.atom.cycles() + args.cycles.unwrap_or(LONGEST_SECONDS * SECOND);
    let mut first_error = None;
    let mut idle = false;
    while !idle && session.atom.cycles() < end {
        let slice = (end - session.atom.cycles()).min(SECOND);
        idle = session.atom.run_until(slice, |atom| args.cycles.is_none() && atom.is_idle());
        session.capture()?;
        for notice in session.atom.take_notices() {
            match notice {
                Notice::BasicError { .. } => _ = first_error.get_or_insert(notice),
                _ => terminal::warn(notice),
            }
        }
    }
    if !idle && args.cycles.is_none() {
        terminal::warn(format_args!("stopped after {LONGEST_SECONDS} seconds, still running; --seconds sets the time"));
    }

    let screen = session.atom.screen_text();
    if idle && args.screenshot.is_some() {
        // What was printed last has not been on the screen for a whole frame yet.
        session.atom.run_frames(2);
    }
    session.finish()?;
    terminal::print(screen)?;
    match first_error.filter(|_| args.fail_on_error) {
        Some(error) => Err(anyhow::anyhow!("{error}")),
        None => Ok(ExitCode::SUCCESS),
    }
}
