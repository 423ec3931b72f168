//! The `atom` program.

mod cli;
#[cfg(feature = "window")]
mod desktop;
mod host;

fn main() -> std::process::ExitCode {
    cli::main()
}
