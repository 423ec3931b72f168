//! Notices that files have been saved, for `--watch`.

use std::collections::BTreeMap;
use std::fs;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(150);

/// A file's time and length, if it exists.
type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct Watcher {
    loaded: BTreeMap<PathBuf, Stamp>,
    seen: BTreeMap<PathBuf, Stamp>,
    last_poll: Duration,
}

impl Watcher {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        Self { loaded: stamps(paths), ..Self::default() }
    }

    /// Whether it is time to call [`Self::saved_files`] again.
    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.last_poll + INTERVAL
    }

    /// Those of these files that have changed. One that was not asked about last time is taken as it is.
    ///
    /// An editor saves in several steps, and a linker writes several files. So changes count only when two polls in a
    /// row find all the same.
    pub fn saved_files(&mut self, now: Duration, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        self.last_poll = now;
        if replace(&mut self.seen, stamps(paths)) != self.seen {
            return Vec::new();
        }
        let loaded = replace(&mut self.loaded, self.seen.clone());
        let is_saved =
            |(path, new): &(&PathBuf, &Stamp)| new.is_some() && loaded.get(*path).is_some_and(|old| old != *new);
        self.seen.iter().filter(is_saved).map(|(path, _)| path.clone()).collect()
    }
}

fn stamps(paths: Vec<PathBuf>) -> BTreeMap<PathBuf, Stamp> {
    paths.into_iter().map(|path| (path.clone(), stamp(&path))).collect()
}

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}
