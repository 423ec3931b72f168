//! `atom` with no command: runs a machine, in a window or without one.

use anyhow::Result;

use super::headless::{self, HeadlessArgs};
use crate::host::RunArgs;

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

pub fn run(args: &Args) -> Result<()> {
    let run = args.run.with_state_as_flag();
    if args.headless.headless {
        return headless::run(&run, &args.headless);
    }
    #[cfg(all(feature = "window", windows))]
    crate::desktop::install::leave_own_console();
    #[cfg(feature = "window")]
    return crate::desktop::run(&run, &args.window, None).inspect_err(crate::desktop::alert_if_no_terminal);
    #[cfg(not(feature = "window"))]
    anyhow::bail!("this build has no window; use --headless")
}
