//! The `atom` program.

mod built_in;
mod cli;
#[cfg(feature = "window")]
mod desktop;
mod progress;
mod session;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::main()
}
