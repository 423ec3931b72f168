//! The command line: one file a command.

mod bench;
mod check;
mod completions;
mod convert;
mod debug;
mod flat_out;
mod framing;
mod help;
mod info;
#[cfg(feature = "window")]
mod install;
mod list;
mod lsp;
mod manual;
mod programs;
mod renumber;
mod run;
mod test;
mod text_mode;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::host::terminal;

/// An Acorn Atom emulator with its own firmware and Atom BASIC built in.
#[derive(Parser)]
#[command(name = "atom", version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Args,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in tapes
    #[command(after_help = "For LIST in Atom BASIC, see: atom help LIST")]
    List,
    /// Show what a tape or a disc holds
    Info(info::Args),
    /// Convert a tape or a disc to another format, or to a folder of .atm files
    Convert(convert::Args),
    /// Find the faults in BASIC programs, without running them
    Check(check::Args),
    /// Renumber a BASIC program, with its jumps
    Renumber(renumber::Args),
    /// Check and explain BASIC in an editor, by the Language Server Protocol
    Lsp(lsp::Args),
    /// Run .atomtest scripts
    Test(test::Args),
    /// Debug a program in BASIC or machine code
    Debug(Box<debug::Args>),
    /// Measure emulated MHz on standard work
    Bench(bench::Args),
    /// Add the menu entries, icons and file types, for this user
    #[cfg(feature = "window")]
    Install,
    /// Remove what `atom install` added
    #[cfg(feature = "window")]
    Uninstall,
    /// Print a script of completions for a shell
    Completions(completions::Args),
    /// Print the man page
    Manual,
    /// Explain a command, a BASIC keyword or an error: help PLOT, help 94, help topics
    Help(help::Args),
}

pub fn main() -> ExitCode {
    #[cfg(all(feature = "window", target_os = "macos"))]
    let cli = parse(crate::desktop::install::arguments());
    #[cfg(not(all(feature = "window", target_os = "macos")))]
    let cli = parse(std::env::args_os());
    let result = match cli.command {
        None => run::run(&cli.run),
        Some(Command::List) => list::run(),
        Some(Command::Info(args)) => info::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Check(args)) => return exit_status(check::run(&args)),
        Some(Command::Renumber(args)) => renumber::run(&args),
        Some(Command::Lsp(_)) => return exit_status(lsp::run()),
        Some(Command::Test(args)) => return exit_status(test::run(&args)),
        Some(Command::Debug(args)) => debug::run(&args),
        Some(Command::Bench(args)) => bench::run(&args),
        #[cfg(feature = "window")]
        Some(Command::Install) => install::install(),
        #[cfg(feature = "window")]
        Some(Command::Uninstall) => install::uninstall(),
        Some(Command::Completions(args)) => completions::run(&args, Cli::command()),
        Some(Command::Manual) => manual::run(Cli::command()),
        Some(Command::Help(args)) => help::run(&args, Cli::command()),
    };
    exit_status(result.map(|()| ExitCode::SUCCESS))
}

/// `atom check` and `atom renumber` run a file of that name, if there is one and they are given nothing to work on.
fn parse(arguments: impl IntoIterator<Item = OsString>) -> Cli {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        if !arguments.get(1).is_some_and(|word| (word == "check" || word == "renumber") && Path::new(word).exists()) {
            error.exit();
        }
        arguments.insert(1, "--tape".into());
        Cli::try_parse_from(arguments).unwrap_or_else(|_| error.exit())
    })
}

fn exit_status(result: anyhow::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        // A broken pipe only says that a program such as `head` has read enough.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            terminal::warn(format_args!("{error:#}"));
        }
        ExitCode::FAILURE
    })
}
