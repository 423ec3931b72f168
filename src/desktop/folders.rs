//! Where the window keeps its settings and files on this host, and how their paths and times are shown.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use atom::frontend::data_folder::DataFolder;
use atom::frontend::notifications::Notifications;
use atom::frontend::settings::{Settings, file};
use atom::storage::{HostFolder, Nowhere, Storage};
use etcetera::BaseStrategy;

const NO_HOME: &str = "there is no home folder";

/// The platform's usual places for a user's files.
pub fn home() -> Result<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy().ok().context(NO_HOME)
}

/// The folder of the settings and the data folder, in the platform's usual places. Nothing is made until it is needed.
///
/// With no home folder there is no settings file, and every write to the data folder is refused with that cause.
pub fn find() -> (Option<PathBuf>, DataFolder) {
    let Some((base, data)) = home().ok().zip(crate::host::data_folder()) else {
        return (None, DataFolder(Arc::new(Nowhere(NO_HOME))));
    };
    // On macOS the native folder for configuration is meant for the system's own format.
    let settings = if cfg!(target_os = "macos") { data.clone() } else { base.config_dir().join("atom") };
    (Some(settings), DataFolder(Arc::new(HostFolder::new(data))))
}

/// The settings in this folder, whose paths start from there.
pub fn load_settings(folder: Option<&Path>, notifications: &mut Notifications) -> Settings {
    let Some(folder) = folder else { return Settings::default() };
    let mut settings = file::load(&HostFolder::new(folder), notifications);
    for named in settings.machine.paths_mut() {
        *named = resolve(named, folder);
    }
    settings
}

/// A path as it was typed: from the home folder if it starts with `~`, and otherwise from `folder` if it is relative.
pub fn resolve(typed: &Path, folder: &Path) -> PathBuf {
    let from_home = typed.strip_prefix("~").ok().and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    from_home.unwrap_or_else(|| folder.join(typed))
}

pub fn update_settings(folder: Option<&Path>, before: &Settings, after: &Settings) -> Result<()> {
    let folder = folder.with_context(|| format!("{NO_HOME}, so the change is not kept"))?;
    file::update(&HostFolder::new(folder), before, after)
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
    atom::frontend::text::age(time.elapsed().unwrap_or_default())
}
