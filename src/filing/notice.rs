//! What happens during a run that a user may want to be told.

use std::fmt;
use std::path::{Path, PathBuf};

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

impl Notice {
    /// What it prints as, with its path written by `show_path`.
    pub(crate) fn describe(&self, show_path: fn(&Path) -> String) -> String {
        let name = |backup: &Path| backup.file_name().unwrap_or_default().display().to_string();
        match self {
            Self::BasicError { number, line: 0 } => format!("BASIC reported ERROR {number}"),
            Self::BasicError { number, line } => format!("BASIC reported ERROR {number} at line {line}"),
            Self::Saved { path, backup: None } => format!("saved {}", show_path(path)),
            Self::Saved { path, backup: Some(old) } => {
                format!("saved {}; the old one is {}", show_path(path), name(old))
            }
            Self::Deleted { path, backup } => format!("deleted {}; it is kept as {}", show_path(path), name(backup)),
            Self::Problem(problem) => problem.clone(),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|path| path.display().to_string()))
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
