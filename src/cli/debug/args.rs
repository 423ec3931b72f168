//! The flags of `atom debug`, which come from the command line or from an editor's launch configuration.

use std::path::PathBuf;

use anyhow::Result;
use atom::debug::console::Console;
use atom::debug::engine::Keyboard;

use super::target::Target;
use crate::host::RunArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Serve an editor by the Debug Adapter Protocol; its launch configuration gives the other flags
    #[arg(long, exclusive = true)]
    pub dap: bool,
    /// Open no window: run flat out, and show what the Atom prints
    #[arg(long)]
    pub headless: bool,
    /// Obey the commands in this file before those of standard input
    #[arg(long, short = 'x', value_name = "FILE")]
    pub commands: Vec<PathBuf>,
    /// Load names for addresses from ld65's .dbg file or a label file; a .dbg beside FILE or a ROM needs no flag
    #[arg(long, value_name = "FILE")]
    labels: Vec<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: crate::desktop::WindowArgs,
}

impl Args {
    /// What is to be debugged, and a debugger that has read its labels.
    pub fn open(&self) -> Result<(Target, Console)> {
        let mut run = self.run.with_state_as_flag();
        run.other_inputs.add("--commands", &self.commands);
        run.other_inputs.add("standard input", ["/dev/stdin"]);
        let target = Target::new(run, &self.labels);
        let debugger = target.debugger(if self.headless { Keyboard::Unattended } else { Keyboard::Attended })?;
        Ok((target, Console::new(debugger)))
    }

    #[cfg(feature = "window")]
    pub fn run_beside_window(&self, run: &RunArgs, driver: impl crate::desktop::Driver + 'static) -> Result<()> {
        crate::desktop::run(run, &self.window, Some(Box::new(driver)))
    }

    #[cfg(not(feature = "window"))]
    #[allow(clippy::unused_self, reason = "it is used where there is a window")]
    pub fn run_beside_window<T>(&self, _: &RunArgs, _: T) -> Result<()> {
        anyhow::bail!("this build has no window; use --headless")
    }
}
