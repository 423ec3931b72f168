//! What happens during a run that a user may want to be told.

use std::fmt;
use std::path::PathBuf;

use crate::storage::Saved;
use crate::storage::card::Report;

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
    /// The Atom saved a file.
    Saved {
        /// Where it went.
        path: PathBuf,
        /// Where the file that it replaced has been kept.
        backup: Option<PathBuf>,
    },
    /// The Atom deleted this from a card, and it has been kept as that.
    #[doc(hidden)]
    Deleted { path: PathBuf, backup: PathBuf },
    /// Something could not be saved, loaded or played.
    Problem(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BasicError { number, line: 0 } => write!(f, "BASIC reported ERROR {number}"),
            Self::BasicError { number, line } => write!(f, "BASIC reported ERROR {number} at line {line}"),
            Self::Saved { path, backup: None } => write!(f, "saved {}", path.display()),
            Self::Saved { path, backup: Some(backup) } => {
                let backup = backup.file_name().unwrap_or_default();
                write!(f, "saved {}; the old one is {}", path.display(), backup.display())
            }
            Self::Deleted { path, backup } => {
                let backup = backup.file_name().unwrap_or_default();
                write!(f, "deleted {}; it is kept as {}", path.display(), backup.display())
            }
            Self::Problem(problem) => f.write_str(problem),
        }
    }
}

#[doc(hidden)]
impl From<Report> for Notice {
    fn from(report: Report) -> Self {
        match report {
            Report::Saved(Saved { path, backup }) => Self::Saved { path, backup },
            Report::Deleted { path, backup } => Self::Deleted { path, backup },
            Report::Problem(problem) => Self::Problem(problem),
        }
    }
}
