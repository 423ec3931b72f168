//! What happens during a run that a user may want to be told.

use std::fmt;

/// Something that happened during a run. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// BASIC reported an error that the program did not handle.
    BasicError {
        /// The number after `ERROR`.
        number: u8,
        /// The line, or 0 for one that was typed at the prompt.
        line: u16,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BasicError { number, line: 0 } => write!(f, "BASIC reported ERROR {number}"),
            Self::BasicError { number, line } => write!(f, "BASIC reported ERROR {number} at line {line}"),
        }
    }
}
