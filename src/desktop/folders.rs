//! Where the window keeps its files on this host, and how their paths and times are shown.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use atom::frontend::data_folder::DataFolder;
use atom::storage::{HostFolder, Storage};
use etcetera::BaseStrategy;

/// The settings file and the data folder, in the platform's usual places. Nothing is made until it is needed.
pub fn find() -> Result<(PathBuf, DataFolder)> {
    let base = etcetera::base_strategy::choose_native_strategy().ok();
    let (base, data) = base.zip(crate::host::data_folder()).context("cannot find the home folder")?;
    // On macOS the native folder for configuration is meant for the system's own format.
    let settings = if cfg!(target_os = "macos") { data.clone() } else { base.config_dir().join("atom") };
    Ok((settings.join("settings.toml"), DataFolder(Arc::new(HostFolder::new(data)))))
}

/// The host path for the next numbered file in a folder of the data folder, which is made if need be.
pub fn new_numbered(data: &DataFolder, folder: &str, name: &str, extension: &str) -> Result<PathBuf> {
    let path = data.path(folder);
    std::fs::create_dir_all(&path).with_context(|| format!("cannot make the folder {}", path.display()))?;
    Ok(data.path(data.next_numbered(folder, name, extension)))
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let (folder, name) = HostFolder::containing(path);
    folder.write(name, bytes).with_context(cannot_write(path))
}

pub fn cannot_write(path: &Path) -> impl FnOnce() -> String {
    move || format!("cannot write {}", path.display())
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
