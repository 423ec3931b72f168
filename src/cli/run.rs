//! `atom` with no command: runs a machine, in a window or without one.

use anyhow::{Result, ensure};
use atom::emulator::{Emulator, Notice, SECOND};

use crate::host::{self, Captures, RunArgs, signals, terminal};

const LONGEST_SECONDS: u64 = 120;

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
#[command(next_help_heading = "Without a window")]
struct HeadlessArgs {
    /// Run flat out with no window or sound device, then print the text screen
    #[arg(long)]
    headless: bool,
    /// Run for exactly this long [default: until it waits for a key, 120 at most]
    #[arg(long = "seconds", value_name = "N", value_parser = cycles, requires = "headless")]
    cycles: Option<u64>,
    /// Exit with status 1 if BASIC reports an error or the CPU jams
    #[arg(long, requires = "headless")]
    fail_on_error: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let run = args.run.with_state_as_flag();
    if args.headless.headless {
        return run_headless(&run, &args.headless);
    }
    #[cfg(all(feature = "window", windows))]
    crate::desktop::install::leave_own_console();
    #[cfg(feature = "window")]
    return crate::desktop::run(&run, &args.window, None).inspect_err(crate::desktop::alert_if_no_terminal);
    #[cfg(not(feature = "window"))]
    anyhow::bail!("this build has no window; use --headless")
}

fn run_headless(run: &RunArgs, args: &HeadlessArgs) -> Result<()> {
    let mut atom = host::start_headless(run)?;
    let mut captures = Captures::create(run, &atom)?;
    let first_error = run_to_the_end(&mut atom, &mut captures, args.cycles);
    let screen = atom.screen_text();
    let finished = captures.finish(&mut atom, run.monitor.unwrap_or_default());
    let first_error = first_error?;
    terminal::print(screen)?;
    finished?;
    signals::pass_on();
    let jam = atom.jam().map(|jam| jam.to_string());
    let failures: Vec<String> = first_error.iter().map(Notice::to_string).chain(jam.clone()).collect();
    ensure!(failures.is_empty() || !args.fail_on_error, failures.join("; then "));
    jam.into_iter().for_each(terminal::warn);
    Ok(())
}

/// Gives the first error that BASIC reported.
fn run_to_the_end(atom: &mut Emulator, captures: &mut Captures, cycles: Option<u64>) -> Result<Option<Notice>> {
    let end = atom.cycles() + cycles.unwrap_or(LONGEST_SECONDS * SECOND);
    let (mut first_error, mut has_ended) = (None, false);
    while !has_ended && atom.cycles() < end && !signals::must_end() {
        let slice = (end - atom.cycles()).min(SECOND);
        let is_over = |atom: &Emulator| cycles.is_none() && (atom.is_idle() || atom.machine().is_jammed());
        atom.run_until(slice, |atom| is_over(atom) || atom.has_diagnosis());
        has_ended = is_over(atom);
        atom.take_diagnosis().iter().for_each(terminal::explain);
        captures.capture(atom)?;
        for notice in atom.take_notices() {
            match notice {
                Notice::BasicError { .. } => _ = first_error.get_or_insert(notice),
                _ => terminal::warn(notice),
            }
        }
    }
    if !has_ended && cycles.is_none() && !signals::must_end() {
        terminal::warn(format_args!("stopped after {LONGEST_SECONDS} seconds, still running; --seconds sets the time"));
    }
    Ok(first_error)
}

fn cycles(seconds: &str) -> Result<u64, &'static str> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    Ok((seconds.ok_or("it must be a number from 0 to 1000000000")? * SECOND as f64).round() as u64)
}
