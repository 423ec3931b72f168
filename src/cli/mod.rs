//! The command line: one file a command.

mod bench;
mod convert;
mod headless;
mod info;
mod run;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::terminal;

/// An Acorn Atom emulator with its own firmware and Atom BASIC built in.
#[derive(Parser)]
#[command(name = "atom", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Show what a tape holds
    Info(info::Args),
    /// Convert a tape to another format, or to a folder of .atm files
    Convert(convert::Args),
    /// Run .atomtest scripts
    Test(test::Args),
    /// Measure emulated MHz on standard work
    Bench(bench::Args),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => run::run(&cli.run),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Test(args)) => test::run(&args),
        Some(Command::Bench(args)) => bench::run(&args),
    };
    result.unwrap_or_else(|error| {
        if !terminal::reader_has_gone(&error) {
            terminal::warn(format_args!("{error:#}"));
        }
        ExitCode::FAILURE
    })
}
