//! Notices that a file has been saved.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

const INTERVAL: Duration = Duration::from_millis(150);

type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    last_look: Instant,
}

impl Watcher {
    pub fn new(path: PathBuf) -> Self {
        let mut watcher = Self { path, loaded: None, seen: None, last_look: Instant::now() };
        watcher.loaded = watcher.stamp();
        watcher
    }

    /// Editors save in several steps, so a change counts only when two looks running find the same.
    pub fn was_saved(&mut self, now: Instant) -> bool {
        if now < self.last_look + INTERVAL {
            return false;
        }
        self.last_look = now;
        let stamp = self.stamp();
        let settled = std::mem::replace(&mut self.seen, stamp) == stamp && stamp.is_some();
        settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }

    fn stamp(&self) -> Stamp {
        let file = fs::metadata(&self.path).ok()?;
        Some((file.modified().ok()?, file.len()))
    }
}
