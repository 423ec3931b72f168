//! `atom` with no command: runs a machine, in a window or without one.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use atom::emulator::{Keystroke, Monitor, SECOND};

use super::headless;
use super::machine_args::MachineArgs;

#[derive(clap::Args, Clone, Default)]
#[command(group = clap::ArgGroup::new("start").args(["program", "tape", "basic"]))]
pub struct Args {
    /// A tape, image or listing to load and run, or the name of a built-in tape
    #[arg(value_name = "FILE")]
    program: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, value_name = "FILE")]
    tape: Option<PathBuf>,
    /// Start at the BASIC prompt
    #[arg(long)]
    pub basic: bool,
    /// Keys to type once it has started: \n is RETURN and \\ a backslash
    #[arg(long = "type", value_name = "TEXT", value_parser = keys_to_type, allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// The display [default: colour]
    #[arg(long, value_name = "colour|mono|green")]
    pub monitor: Option<Monitor>,

    /// Write what the printer gets to this file, or to standard output for -
    #[arg(long, value_name = "FILE|-", help_heading = "Captures")]
    pub printer: Option<PathBuf>,
    /// Write all that is written to the screen to this file, or to standard output for -
    #[arg(long, value_name = "FILE|-", help_heading = "Captures")]
    pub output: Option<PathBuf>,
    /// Write the picture when the run ends
    #[arg(long, value_name = "FILE.png", help_heading = "Captures")]
    pub screenshot: Option<PathBuf>,
    /// Write the sound of the run
    #[arg(long, value_name = "FILE.wav", help_heading = "Captures")]
    pub audio: Option<PathBuf>,

    /// Run flat out with no window or sound device, then print the text screen
    #[arg(long, help_heading = "Without a window")]
    pub headless: bool,
    /// Run for exactly this long [default: until it waits for a key, 120 at most]
    #[arg(long = "seconds", value_name = "N", value_parser = cycles, requires = "headless")]
    #[arg(help_heading = "Without a window")]
    pub cycles: Option<u64>,
    /// Exit with status 1 if BASIC reports an error
    #[arg(long, requires = "headless", help_heading = "Without a window")]
    pub fail_on_error: bool,

    #[command(flatten)]
    pub machine: MachineArgs,
}

impl Args {
    /// The file to run, whichever way it was given.
    pub fn tape(&self) -> Option<&PathBuf> {
        self.program.as_ref().or(self.tape.as_ref())
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.headless {
        return headless::run(args);
    }
    bail!("this build has no window; use --headless")
}

fn keys_to_type(text: &str) -> Result<String, String> {
    let keys = text.split("\\\\").map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
    match keys.chars().find(|&character| Keystroke::from_char(character).is_none()) {
        Some(character) => Err(format!("no key of the Atom gives {character:?}")),
        None => Ok(keys),
    }
}

fn cycles(seconds: &str) -> Result<u64, &'static str> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    Ok((seconds.ok_or("it must be a number from 0 to 1000000000")? * SECOND as f64).round() as u64)
}
