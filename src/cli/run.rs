//! `atom` with no command: runs a machine in a window, at a terminal, or with neither.

use anyhow::{Result, ensure};
use atom::basic::{Place, text_position};
use atom::emulator::{Emulator, Notice, SECOND};

use super::flat_out::{FlatOut, LONGEST_SECONDS};
use super::text_mode;
use crate::host::{self, RunArgs, signals, terminal};

#[derive(clap::Args, Clone)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::desktop::WindowArgs,
    #[command(flatten)]
    headless: HeadlessArgs,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Without a window", group = clap::ArgGroup::new("no_window"))]
struct HeadlessArgs {
    /// Run flat out with no window or sound device, then print the text screen
    #[arg(long, group = "no_window")]
    headless: bool,
    /// Be a text program, at a terminal or in a pipe: keys come from standard input, and text goes to standard output
    #[arg(long, group = "no_window")]
    terminal: bool,
    /// Run for exactly this long [default: until it waits for a key, 120 at most]
    #[arg(long = "seconds", value_name = "N", value_parser = cycles, requires = "no_window")]
    cycles: Option<u64>,
    /// Exit with status 1 if BASIC reports an error or the CPU jams
    #[arg(long, requires = "no_window")]
    fail_on_error: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let run = args.run.with_state_as_flag();
    if args.headless.headless || args.headless.terminal {
        return run_without_window(&run, &args.headless);
    }
    #[cfg(all(feature = "window", windows))]
    crate::desktop::install::leave_own_console();
    #[cfg(feature = "window")]
    return crate::desktop::run(&run, &args.window, None).inspect_err(crate::desktop::alert_if_no_terminal);
    #[cfg(not(feature = "window"))]
    anyhow::bail!("this build has no window; use --terminal or --headless")
}

fn run_without_window(run: &RunArgs, args: &HeadlessArgs) -> Result<()> {
    let (atom, first_error) =
        if args.terminal { text_mode::run(run, args.cycles) } else { run_headless(run, args.cycles) }?;
    signals::pass_on();
    atom.stray_jump().into_iter().for_each(terminal::warn);
    let jam = atom.jam().map(|jam| jam.to_string());
    let failures: Vec<String> = first_error.iter().map(Notice::to_string).chain(jam.clone()).collect();
    ensure!(failures.is_empty() || !args.fail_on_error, failures.join("; then "));
    jam.into_iter().for_each(terminal::warn);
    Ok(())
}

/// Gives the machine, and the first error that BASIC reported.
fn run_headless(args: &RunArgs, cycles: Option<u64>) -> Result<(Emulator, Option<Notice>)> {
    let mut run = FlatOut::new(host::start_headless(args)?, args)?;
    let ran = run_to_the_end(&mut run, cycles);
    let screen = run.atom.screen_text();
    let finished = run.finish(args);
    ran?;
    terminal::print(screen)?;
    finished
}

fn run_to_the_end(run: &mut FlatOut, cycles: Option<u64>) -> Result<()> {
    let end = run.atom.cycles() + cycles.unwrap_or(LONGEST_SECONDS * SECOND);
    let mut has_ended = false;
    while !has_ended && run.atom.cycles() < end && !signals::must_end() {
        has_ended = run.run_slice(end, |atom| cycles.is_none() && (atom.is_idle() || atom.machine().is_jammed()))?;
        run.report(|| Ok(()))?;
    }
    if !has_ended && cycles.is_none() && !signals::must_end() {
        // In a listing with a slip, this is often the only clue to an endless loop.
        let line = Place::at(&run.atom, text_position(&run.atom)).number;
        let line = line.map(|number| format!(" in line {number}")).unwrap_or_default();
        terminal::warn(format_args!(
            "stopped after {LONGEST_SECONDS} seconds, still running{line}; --seconds sets the time"
        ));
    }
    Ok(())
}

fn cycles(seconds: &str) -> Result<u64, &'static str> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    Ok((seconds.ok_or("it must be a number from 0 to 1000000000")? * SECOND as f64).round() as u64)
}
