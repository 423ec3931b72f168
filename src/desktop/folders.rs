//! Where the window keeps its settings and files on this host, and how their paths and times are shown.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result};
use atom::frontend::data_folder::DataFolder;
use atom::frontend::notifications::Notifications;
use atom::frontend::settings::{Settings, text};
use atom::media::internal::{decode_text, encode_text_like};
use atom::storage::{HostFolder, Nowhere, Storage};
use etcetera::BaseStrategy;

const NO_HOME: &str = "there is no home folder";

/// The platform's usual places for a user's files.
pub fn home() -> Result<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy().ok().context(NO_HOME)
}

/// The settings file and the data folder, in the platform's usual places. Nothing is made until it is needed.
///
/// With no home folder there is no settings file, and every write to the data folder is refused with that cause.
pub fn find() -> (Option<PathBuf>, DataFolder) {
    let Some((base, data)) = home().ok().zip(crate::host::data_folder()) else {
        return (None, DataFolder(Arc::new(Nowhere(NO_HOME))));
    };
    // On macOS the native folder for configuration is meant for the system's own format.
    let settings = if cfg!(target_os = "macos") { data.clone() } else { base.config_dir().join("atom") };
    (Some(settings.join("settings.toml")), DataFolder(Arc::new(HostFolder::new(data))))
}

/// Warns of each line that has to be ignored.
pub fn load_settings(path: Option<&Path>, notifications: &mut Notifications) -> Settings {
    let Some(path) = path else { return Settings::default() };
    let (mut settings, bad_lines) =
        text::parse(&decode_text(&notifications.report(read_settings(path)).unwrap_or_default()));
    for (line, cause) in bad_lines {
        notifications.warn(format!("{}, line {line}: {cause}", path.display()));
    }
    for named in settings.machine.paths_mut() {
        *named = resolve(named, path.parent().unwrap_or(path));
    }
    settings
}

/// A path as it was typed: from the home folder if it starts with `~`, and otherwise from `folder` if it is relative.
pub fn resolve(typed: &Path, folder: &Path) -> PathBuf {
    let from_home = typed.strip_prefix("~").ok().and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    from_home.unwrap_or_else(|| folder.join(typed))
}

/// Writes what differs between `before` and `after` into the file as it is now.
pub fn update_settings(path: Option<&Path>, before: &Settings, after: &Settings) -> Result<()> {
    let path = path.with_context(|| format!("{NO_HOME}, so the change is not kept"))?;
    let _lock = HostFolder::containing(path).0.lock("".as_ref());
    let file = read_settings(path)?;
    let toml = text::update(&decode_text(&file), before, after)
        .with_context(|| format!("{} has a bad line, so the change is not kept", path.display()))?;
    write(path, &encode_text_like(&file, &toml))
}

fn read_settings(path: &Path) -> Result<Vec<u8>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}", path.display())),
    }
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
