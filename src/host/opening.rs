//! Opens the file or the built-in tape that a name on the command line stands for.

use std::path::Path;

use anyhow::{Result, anyhow};
use atom::debug::doubt_about;
use atom::frontend::built_in;
use atom::frontend::opened_tape::{Binary, OpenedTape};
use atom::media::{Tape, internal};
use atom::storage::{HostFolder, Storage};

use super::terminal;

/// A bare name that is no file is looked up among the built-in tapes.
pub fn open_tape(path: &Path) -> Result<OpenedTape> {
    let name = path.to_str().filter(|_| path.components().count() == 1 && !path.is_file());
    if let Some(built_in) = name.and_then(built_in::find) {
        return OpenedTape::of_built_in(built_in);
    }
    let with_hint = |error: atom::media::Error| match name.filter(|_| !path.exists()).and_then(built_in::nearest) {
        Some(near) => anyhow!("{error}; did you mean {}.atm? `atom list` shows the built-in tapes", near.name),
        None => error.into(),
    };
    let tape = terminal::with_progress("Reading", |progress| Tape::open_with_progress(path, progress));
    Ok(OpenedTape::new(tape.map_err(with_hint)?, path))
}

/// The same, unless it is a bare binary with these addresses.
pub fn open_program(path: &Path, binary: Option<Binary>) -> Result<OpenedTape> {
    let Some(binary) = binary else { return open_tape(path) };
    let opened = OpenedTape::of_binary(path, binary)?;
    if let Some(doubt) = doubt_about(path, binary.load) {
        terminal::warn(format_args!("warning: {doubt}"));
    }
    Ok(opened)
}

/// Opens a tape and prints its warnings.
pub fn open_tape_and_warn(path: &Path) -> Result<OpenedTape> {
    open_tape(path).inspect(|tape| tape.warnings().for_each(terminal::warn))
}

/// Whether a host file is a saved state. A pipe is judged by its name alone, as it can be read only once.
pub fn is_state(path: &Path) -> bool {
    let (folder, name) = HostFolder::containing(path);
    let start = path.is_file().then(|| folder.read(name, internal::STATE_MAGIC.len() as u64).ok());
    internal::is_state(&path.to_string_lossy(), &start.flatten().unwrap_or_default())
}
