//! `atom lsp`: the Language Server Protocol, as a client of [`atom::frontend::editing`].

mod answers;
mod renumber;
mod server;
mod texts;

use std::io;
use std::process::ExitCode;

use anyhow::Result;

use self::server::Server;
use super::framing;

#[derive(clap::Args)]
pub struct Args {
    /// Some editors ask for standard input and output, which are always used
    #[arg(long, hide = true)]
    stdio: bool,
}

/// The protocol asks for failure if the editor has gone without a `shutdown`.
pub fn run() -> Result<ExitCode> {
    let (mut server, mut input) = (Server::default(), io::stdin().lock());
    while let Some(message) = framing::read(&mut input) {
        if server.receive(message)?.is_break() {
            break;
        }
    }
    Ok(if server.is_shut_down() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
