//! `atom` with no command: runs a machine, in a window or without one.

use std::process::ExitCode;

use anyhow::{Result, bail};

use super::headless::{self, HeadlessArgs};
use crate::session::SessionArgs;

#[derive(clap::Args, Clone)]
pub struct Args {
    #[command(flatten)]
    session: SessionArgs,
    #[command(flatten)]
    headless: HeadlessArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.headless.headless {
        return headless::run(&args.session, &args.headless);
    }
    bail!("this build has no window; use --headless")
}
