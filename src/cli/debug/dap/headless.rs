//! Runs a session with no window: flat out, with what the Atom prints in the editor's debug console.

use anyhow::Result;
use atom::emulator::Emulator;

use super::session::Session;
use super::{client, requests};
use crate::cli::debug::echo::{self, Echo};
use crate::cli::debug::input::INPUT_TIMEOUT;
use crate::cli::debug::repl::{FRAMES_AT_ONCE, State};
use crate::host::{self, Captures, RunArgs, terminal};

pub fn run(session: Session, args: &RunArgs) -> Result<()> {
    let mut atom = host::start_headless(args)?;
    let mut captures = Captures::create(args, &atom)?;
    let ran = serve(session, &mut atom, &mut captures);
    ran.and(captures.finish(&mut atom, args.monitor.unwrap_or_default()))
}

fn serve(mut session: Session, atom: &mut Emulator, captures: &mut Captures) -> Result<()> {
    let mut echo = Echo::default();
    loop {
        match requests::poll(&mut session, atom, INPUT_TIMEOUT) {
            State::Quit => return Ok(()),
            State::Stopped => {}
            State::Restart => match session.target.restart_headless(atom) {
                Ok(()) => session.take_over(atom),
                Err(error) => terminal::warn(format_args!("{error:#}")),
            },
            State::Resumed | State::Running => {
                let goes_on = session.run_frames(atom, FRAMES_AT_ONCE)?;
                captures.capture(atom)?;
                echo.lines(&captures.output, !goes_on).iter().for_each(|line| client::print("stdout", line));
                echo::warn_of_notices(atom);
            }
        }
    }
}
