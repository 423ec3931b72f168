//! Writing to a terminal. Text may come from other people's files, so it must never act as an escape sequence.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use atom::media::internal::OddByte;

/// The text with each control character but a line feed made visible.
pub fn escape_controls(text: impl Display) -> String {
    let show = |character: char| match character {
        '\n' => character.to_string(),
        _ if character.is_control() => OddByte(character as u8).to_string(),
        _ => character.to_string(),
    };
    text.to_string().chars().map(show).collect()
}

/// Whether a file name on the command line stands for standard output.
pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writes to standard output. Unlike `print!`, it does not panic on a broken pipe.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(escape_controls(text).as_bytes())?;
    out.flush()
}

/// Writes one line to standard error.
pub fn warn(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "atom: {}", escape_controls(message).replace('\n', " "));
}

/// Whether the error only says that a program such as `head` has read enough.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
