//! A launch configuration. It takes what the command line takes, and so means the same.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use serde::Deserialize;

use crate::cli::debug::args::Args;
use crate::host::terminal;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Launch {
    program: Option<String>,
    args: Vec<String>,
    cwd: Option<PathBuf>,
    pub stop_on_entry: bool,
    /// The editor's "Run without debugging".
    pub no_debug: bool,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct CommandLine {
    #[command(flatten)]
    args: Args,
}

impl Launch {
    /// Goes to its folder, and parses its flags.
    pub fn enter(&self) -> Result<Args> {
        if let Some(folder) = &self.cwd {
            std::env::set_current_dir(folder).with_context(|| folder.display().to_string())?;
        }
        let program = self.program.iter().map(|program| format!("--tape={program}"));
        let parsed = CommandLine::try_parse_from(program.chain(self.args.clone()));
        // The rest of clap's message is about the command line.
        let cause =
            |error: String| anyhow!("args: {}", error.split("\n\n").next().unwrap_or_default().replace("error: ", ""));
        let args = parsed.map_err(|error| cause(error.to_string()))?.args;

        ensure!(args.commands.is_empty(), "--commands is for the debugger at a terminal");
        let is_taken = |path: &PathBuf| terminal::is_standard_output(path) || path == Path::new("/dev/stdout");
        let mut outputs = args.run.output.iter().chain(&args.run.printer);
        ensure!(!outputs.any(is_taken), "standard output is the editor's; give a file");
        Ok(args)
    }
}
