//! `atom debug`: the debugger at a terminal, beside the window or alone.

mod echo;
mod editor;
mod input;
mod repl;
mod target;
#[cfg(feature = "window")]
mod window;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use atom::debug::console::Console;
use atom::debug::engine::Keyboard;
use atom::emulator::{Emulator, Notice};

use self::echo::Echo;
use self::repl::{Repl, State};
use self::target::Target;
use crate::host::{self, Captures, RunArgs, signals, terminal};

/// With no window to paint, the machine is run this many frames at a time.
const FRAMES_AT_ONCE: u64 = 12;
/// A wait for a command is broken off this often, to look for a signal.
const INPUT_TIMEOUT: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// Open no window: run flat out, and show what the Atom prints
    #[arg(long)]
    headless: bool,
    /// Obey the commands in this file before those of standard input
    #[arg(long, short = 'x', value_name = "FILE")]
    commands: Vec<PathBuf>,
    /// Load names for addresses from ld65's .dbg file or a label file [default: any .dbg beside FILE or a ROM]
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::desktop::WindowArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let mut run = args.run.with_state_as_flag();
    run.other_inputs.add("--commands", &args.commands);
    run.other_inputs.add("standard input", ["/dev/stdin"]);
    let target = Target::new(run, &args.labels);
    let debugger = target.debugger(if args.headless { Keyboard::Unattended } else { Keyboard::Attended })?;
    let (run, repl) = (target.run.clone(), Repl::new(Console::new(debugger), target, &args.commands)?);
    if args.headless {
        return run_headless(repl, &run);
    }
    #[cfg(feature = "window")]
    return crate::desktop::run(&run, &args.window, Some(Box::new(repl)));
    #[cfg(not(feature = "window"))]
    anyhow::bail!("this build has no window; use --headless")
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
                // The new machine may read what this one has only just written.
                atom.flush_files();
                let started = host::start_headless(&repl.target.run).map(|new| *atom = new);
                has_started = started.is_err();
                let report = started.and_then(|()| repl.take_over(atom));
                repl.show(report)?;
            }
            State::Stopped => has_started = true,
            State::Resumed | State::Running => {
                let report = repl.console.run_frames(atom, FRAMES_AT_ONCE);
                captures.capture(atom)?;
                if shows_output && has_started {
                    echo.write(&captures.output, !repl.console.is_running())?;
                }
                let notices = atom.take_notices().into_iter();
                notices.filter(|notice| !matches!(notice, Notice::BasicError { .. })).for_each(terminal::warn);
                repl.show(report)?;
                has_started |= !repl.console.is_running();
            }
        }
    }
    Ok(())
}
