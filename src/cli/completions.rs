//! `atom completions`: a script that teaches a shell the commands and flags.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that is to read the script
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<ExitCode> {
    // Given the output itself, the generator would panic when the reader has gone.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "atom", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
