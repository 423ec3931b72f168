//! `atom debug`: the debugger at a terminal or in an editor, beside the window or alone.

mod args;
mod dap;
mod echo;
mod editor;
mod input;
mod repl;
mod target;
#[cfg(feature = "window")]
mod window;

use anyhow::Result;
use atom::emulator::Emulator;

pub use self::args::Args;
use self::echo::Echo;
use self::input::INPUT_TIMEOUT;
use self::repl::{FRAMES_AT_ONCE, Repl, State};
use crate::host::{self, Captures, RunArgs, signals, terminal};

pub fn run(args: &Args) -> Result<()> {
    if args.dap {
        dap::run();
        return Ok(());
    }
    let (target, console) = args.open()?;
    let (run, repl) = (target.run.clone(), Repl::new(console, target, &args.commands)?);
    if args.headless { run_headless(repl, &run) } else { args.run_beside_window(&run, repl) }
}

fn run_headless(repl: Repl, args: &RunArgs) -> Result<()> {
    let mut atom = host::start_headless(args)?;
    let mut captures = Captures::create(args, &atom)?;
    let shows_output = !args.output.as_deref().is_some_and(terminal::is_standard_output);
    let ran = command_loop(repl, &mut atom, &mut captures, shows_output);
    ran.and(captures.finish(&mut atom, args.monitor.unwrap_or_default())).map(|()| signals::pass_on())
}

fn command_loop(mut repl: Repl, atom: &mut Emulator, captures: &mut Captures, shows_output: bool) -> Result<()> {
    // What the machine prints before its first stop, such as its banner, is not echoed.
    let (mut echo, mut has_started) = (Echo::default(), false);
    while !signals::must_end() {
        match repl.poll(atom, INPUT_TIMEOUT)? {
            State::Quit => break,
            State::Restart => {
                let started = repl.target.restart_headless(atom);
                has_started = started.is_err();
                let report = started.and_then(|()| repl.take_over(atom));
                repl.show(report)?;
            }
            State::Stopped => has_started = true,
            State::Resumed | State::Running => {
                let report = repl.console.run_frames(atom, FRAMES_AT_ONCE);
                captures.capture(atom)?;
                if shows_output && has_started {
                    for line in echo.lines(&captures.output, !repl.console.is_running()) {
                        // The bar tells the Atom's lines from the debugger's own.
                        terminal::print(format_args!("{}\n", format!("| {line}").trim_end()))?;
                    }
                }
                echo::warn_of_notices(atom);
                repl.show(report)?;
                has_started |= !repl.console.is_running();
            }
        }
    }
    Ok(())
}
