//! `atom debug`: the debugger at a terminal, beside the window or alone.

mod echo;
mod editor;
mod input;
mod monitor;
#[cfg(feature = "window")]
mod window;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use atom::debug::{Debugger, FirmwareMap, Keyboard};
use atom::emulator::Notice;

use self::echo::Echo;
use self::input::Patience;
use self::monitor::{Monitor, State};
use crate::host::terminal;
use crate::host::{Run, RunArgs};

/// With no window to paint, the machine is run this many frames at a time.
const FRAMES_AT_ONCE: u64 = 12;

#[derive(clap::Args)]
pub struct Args {
    /// Open no window: run flat out, and show what the Atom prints
    #[arg(long)]
    headless: bool,
    /// Obey the commands in this file before those of standard input
    #[arg(long, short = 'x', value_name = "FILE")]
    commands: Vec<PathBuf>,
    /// Load names for addresses from a ca65 or VICE label file
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    #[command(flatten)]
    session: RunArgs,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::desktop::WindowArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let session = args.session.with_state_apart();
    let firmware = &session.machine.firmware;
    let map = FirmwareMap::find(&firmware.firmware()?, firmware.rom_dir.as_deref()).map_err(Error::msg)?;
    let mut debugger = Debugger::new(map, if args.headless { Keyboard::Unattended } else { Keyboard::Attended });
    for path in &args.labels {
        debugger.load_labels(path).map_err(Error::msg)?;
    }
    let monitor = Monitor::new(debugger, &args.commands)?;
    if args.headless {
        return run_headless(monitor, &session).map(|()| ExitCode::SUCCESS);
    }
    #[cfg(feature = "window")]
    return window::run(monitor, &session, &args.window).map(|()| ExitCode::SUCCESS);
    #[cfg(not(feature = "window"))]
    anyhow::bail!("this build has no window; use --headless")
}

fn run_headless(monitor: Monitor, args: &RunArgs) -> Result<()> {
    ensure!(args.microphone != Some(None), "a headless run has no microphone; use --microphone=FILE.wav");
    let mut config = args.machine.config()?;
    config.sound = true;
    let mut session = Run::new(args, &config)?;
    let ran = converse(monitor, &mut session, args.output.as_deref() != Some(Path::new("-")));
    ran.and(session.finish())
}

fn converse(mut monitor: Monitor, session: &mut Run, shows_output: bool) -> Result<()> {
    // What the machine prints as it comes up is no news.
    let (mut echo, mut has_started) = (Echo::default(), false);
    loop {
        match monitor.attend(&mut session.atom, Patience::Wait)? {
            State::Quit => return Ok(()),
            State::Stopped => has_started = true,
            State::Starting | State::Running => {
                let report = monitor.run_frames(&mut session.atom, FRAMES_AT_ONCE);
                session.capture()?;
                if shows_output && has_started {
                    echo.write(&session.output, !monitor.is_running())?;
                }
                let notices = session.atom.take_notices().into_iter();
                notices.filter(|notice| !matches!(notice, Notice::BasicError { .. })).for_each(terminal::warn);
                monitor.show(report)?;
                has_started |= !monitor.is_running();
            }
        }
    }
}
