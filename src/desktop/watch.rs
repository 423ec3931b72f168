//! Notices that a file has been saved, for `--watch`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(150);

/// A file's time and length, if it exists.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    pub path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    last_poll: Duration,
}

impl Watcher {
    pub fn new(path: PathBuf) -> Self {
        Self { loaded: stamp(&path), path, seen: None, last_poll: Duration::ZERO }
    }

    /// Editors save in several steps, so a change counts only when two polls in a row find the same.
    pub fn was_saved(&mut self, now: Duration) -> bool {
        if now < self.last_poll + INTERVAL {
            return false;
        }
        self.last_poll = now;
        let stamp = stamp(&self.path);
        let settled = std::mem::replace(&mut self.seen, stamp) == stamp && stamp.is_some();
        settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}
