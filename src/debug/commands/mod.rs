//! The debugger's commands. `table` lists them, with their help.

mod basic;
mod breaking;
mod call;
mod completion;
mod help;
mod machine;
mod memory;
mod running;
mod table;

use std::path::PathBuf;

use call::Call;
pub use completion::{Completion, Vocabulary};

use super::Debugger;
use crate::emulator::Emulator;

/// What a command gives back. It may also have begun a run.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Lines(Vec<String>),
    /// The commands of this file are to come next.
    Source(PathBuf),
    Quit,
}

type Outcome = Result<Reply, String>;

const NOTHING: Outcome = Ok(Reply::Lines(Vec::new()));

#[allow(clippy::unnecessary_wraps, reason = "it is the last word of a command")]
fn say(line: impl Into<String>) -> Outcome {
    Ok(Reply::Lines(vec![line.into()]))
}

/// The lines, or else a sentence that says there are none.
fn lines_or(lines: Vec<String>, otherwise: &str) -> Outcome {
    if lines.is_empty() { say(otherwise) } else { Ok(Reply::Lines(lines)) }
}

impl Debugger {
    /// Obeys one line. One that is blank, or begins with `#`, does nothing. A command that fails changes nothing.
    pub fn obey(&mut self, atom: &mut Emulator, line: &str) -> Outcome {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            return NOTHING;
        }
        self.sequel.clear();
        let (name, rest) = table::split_name(line);
        let command = table::find(name)?;
        self.rejoin(atom);
        let reply = (command.obey)(&mut Call { debugger: self, atom, rest, command })?;
        if command.repeats {
            line.clone_into(&mut self.sequel);
        }
        Ok(reply)
    }
}
