//! The program, as a user runs it.

mod archive;
mod check;
mod hardware;
mod headless;
mod help;
mod lsp;
mod outputs;
mod suites;
mod terminal;

use std::path::{Path, PathBuf};

use assert_cmd::Command;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program, with `folder` as its working folder and its home.
fn atom(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_atom"));
    command.current_dir(folder).env("HOME", folder).env_remove("XDG_DATA_HOME").env_remove("XDG_CONFIG_HOME");
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
