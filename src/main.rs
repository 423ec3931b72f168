//! The `atom` program.

mod built_in;
mod cli;
#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod icon;
#[cfg(feature = "window")]
mod install;
mod progress;
mod session;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::main()
}
