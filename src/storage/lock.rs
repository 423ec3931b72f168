//! Keeps two runs of the program from choosing the same name, or from replacing the same file, at the same moment.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

/// A lock is held for some milliseconds. A run that keeps one for this many pauses has been suspended.
const MOST_PAUSES: u32 = 5000;
const PAUSE: Duration = Duration::from_millis(2);

/// While it exists, any other that is asked for on its folder has to wait. The host ends it if the process dies.
///
/// The default one holds nothing. So does one that cannot be had: a save is better made without it than not at all.
#[derive(Default)]
#[must_use = "it ends when it is dropped"]
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// Waits for its turn at a folder of the host.
    pub fn on_folder(folder: &Path) -> Self {
        // Windows cannot lock a folder, so there one file stands for them all.
        let file = if cfg!(windows) {
            File::create(std::env::temp_dir().join("atom.lock"))
        } else {
            File::open(folder.join("."))
        };
        for _ in 0..MOST_PAUSES {
            match &file {
                Ok(file) if try_lock(file) == Attempt::Busy => std::thread::sleep(PAUSE),
                _ => break,
            }
        }
        Self { _file: file.ok() }
    }
}

#[derive(PartialEq)]
#[cfg_attr(not(any(unix, windows)), allow(dead_code))]
pub(super) enum Attempt {
    Locked,
    Busy,
    /// The file system has no locks.
    Unsupported,
}

/// Locks a file until it is closed.
#[cfg(any(unix, windows))]
pub(super) fn try_lock(file: &File) -> Attempt {
    match fs4::FileExt::try_lock(file) {
        Ok(()) => Attempt::Locked,
        Err(fs4::TryLockError::WouldBlock) => Attempt::Busy,
        Err(fs4::TryLockError::Error(_)) => Attempt::Unsupported,
    }
}

#[cfg(not(any(unix, windows)))]
pub(super) fn try_lock(_: &File) -> Attempt {
    Attempt::Unsupported
}
