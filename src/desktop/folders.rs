//! Where the window keeps things, and how it names them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub use atom::media::internal::STATE_EXTENSION;

pub struct Folders {
    pub settings_file: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places. Nothing is made until it is needed.
    pub fn find() -> Result<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        let (base, data) = base.zip(crate::host::data_folder()).context("cannot find the home folder")?;
        // On macOS the native folder for configuration is meant for the system's own format.
        let settings = if cfg!(target_os = "macos") { data.clone() } else { base.config_dir().join("atom") };
        Ok(Self { settings_file: settings.join("settings.toml"), data })
    }

    pub fn captures(&self) -> PathBuf {
        self.data.join("captures")
    }

    pub fn printouts(&self) -> PathBuf {
        self.data.join("printouts")
    }

    pub fn states(&self) -> PathBuf {
        self.data.join("states")
    }

    pub fn sessions(&self) -> PathBuf {
        self.data.join("sessions")
    }

    pub fn recent_list(&self) -> PathBuf {
        self.sessions().join("recent.txt")
    }
}

/// `NAME-001.EXTENSION` in `folder`, numbered after all that are there.
pub fn next_numbered(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let numbers = paths.filter_map(|path| split_number(&path).filter(|split| split.0 == name).map(|split| split.1));
    folder.join(format!("{name}-{:03}.{extension}", numbers.max().map_or(1, |last| u64::from(last) + 1)))
}

/// The name and the number of a numbered file.
pub fn split_number(path: &Path) -> Option<(&str, u32)> {
    let (name, number) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    Some((name, number.parse().ok()?))
}

pub fn make_folder_for(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    make_folder_for(path)?;
    atom::storage::write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// A path as it is shown, with `~` for the home folder.
pub fn shown(path: &Path) -> String {
    let home = etcetera::home_dir().ok().filter(|_| cfg!(unix));
    let inside = home.and_then(|home| path.strip_prefix(home).ok());
    inside.map_or_else(|| path.display().to_string(), |inside| format!("~/{}", inside.display()))
}

/// A file's time as it is shown.
pub fn ago(time: SystemTime) -> String {
    let (age, units) = (
        time.elapsed().unwrap_or_default(),
        [(365 * 86_400, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute")],
    );
    let count = units.into_iter().map(|(seconds, unit)| (age.as_secs() / seconds, unit)).find(|count| count.0 > 0);
    count.map_or("Just now".into(), |(count, unit)| format!("{count} {unit}{} ago", if count > 1 { "s" } else { "" }))
}
