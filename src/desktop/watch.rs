//! Notices that a file has been saved, for `--watch`.

use std::fs;
use std::path::PathBuf;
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
        let mut watcher = Self { path, loaded: None, seen: None, last_poll: Duration::ZERO };
        watcher.loaded = watcher.stamp();
        watcher
    }

    /// Editors save in several steps, so a change counts only when two polls in a row find the same.
    pub fn was_saved(&mut self, now: Duration) -> bool {
        if now < self.last_poll + INTERVAL {
            return false;
        }
        self.last_poll = now;
        let stamp = self.stamp();
        let settled = std::mem::replace(&mut self.seen, stamp) == stamp && stamp.is_some();
        settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }

    fn stamp(&self) -> Stamp {
        let file = fs::metadata(&self.path).ok()?;
        Some((file.modified().ok()?, file.len()))
    }
}
