//! The file of settings, in whichever storage a front end keeps it.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Settings, text};
use crate::frontend::notifications::Notifications;
use crate::media::internal::{decode_text, encode_text_like};
use crate::storage::Storage;

pub const NAME: &str = "settings.toml";

/// Warns of each line that has to be ignored.
pub fn load(folder: &dyn Storage, notifications: &mut Notifications) -> Settings {
    let (settings, bad_lines) = text::parse(&decode_text(&notifications.report(read(folder)).unwrap_or_default()));
    for (line, cause) in bad_lines {
        notifications.warn(format!("{}, line {line}: {cause}", shown(folder)));
    }
    settings
}

/// Writes what differs between `before` and `after` into the file as it is now.
pub fn update(folder: &dyn Storage, before: &Settings, after: &Settings) -> Result<()> {
    let _lock = folder.lock(Path::new(""));
    let file = read(folder)?;
    let toml = text::update(&decode_text(&file), before, after)
        .with_context(|| format!("{} has a bad line, so the change is not kept", shown(folder)))?;
    folder
        .write(NAME.as_ref(), &encode_text_like(&file, &toml))
        .with_context(|| format!("cannot write {}", shown(folder)))
}

fn read(folder: &dyn Storage) -> Result<Vec<u8>> {
    match folder.read(NAME.as_ref(), u64::MAX) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}", shown(folder))),
    }
}

fn shown(folder: &dyn Storage) -> String {
    folder.path(NAME.as_ref()).display().to_string()
}
