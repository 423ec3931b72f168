//! What goes wrong with a tape: errors, which stop the work, and warnings, which do not.

use std::{fmt, io};

/// Why a tape could not be read or written. It prints as one line: the file, if there is one, and the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    pub(super) kind: ErrorKind,
}

/// What an error in one entry of a zip means for the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ErrorKind {
    /// The entry is no tape at all, which is common and needs no explaining.
    NotATape,
    /// The entry is skipped with a warning.
    Damaged,
    /// The same, and the host file itself is a listing with a row that cannot be made a line.
    BadListing,
    /// The whole zip is refused.
    PastLimit,
}

impl Error {
    pub(super) fn new(cause: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Damaged, cause)
    }

    pub(super) fn of_kind(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { message: one_line(cause), kind }
    }

    /// Whether the file is something else altogether, as many in a folder are. It is no part of the stable API.
    #[doc(hidden)]
    pub fn is_not_a_tape(&self) -> bool {
        self.kind == ErrorKind::NotATape
    }

    /// Whether the file is a listing that can still be checked. It is no part of the stable API.
    #[doc(hidden)]
    pub fn is_bad_listing(&self) -> bool {
        self.kind == ErrorKind::BadListing
    }

    /// Puts the name of a file, or of an archive round it, before the message.
    pub(super) fn in_file(self, file: impl fmt::Display) -> Self {
        Self::of_kind(self.kind, format_args!("{file}: {self}"))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Self>() {
            Ok(ours) => ours,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::new("no such file or folder"),
            Err(error) => Self::new(error),
        }
    }
}

/// Something that was repaired, skipped or found damaged. It prints as one line, which does not name the tape.
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
#[display("{message}")]
pub struct Warning {
    message: String,
}

impl Warning {
    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self { message: one_line(message) }
    }
}

/// Messages quote names from other people's files, which must not be able to drive the terminal.
fn one_line(text: impl fmt::Display) -> String {
    text.to_string().chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Returns an [`Error`] with a formatted cause.
macro_rules! fail {
    ($($cause:tt)*) => {
        return Err($crate::media::Error::new(format_args!($($cause)*)))
    };
}
pub(super) use fail;
