//! Reads and writes `settings.toml`. What its text means is for `frontend::settings` to say.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use atom::frontend::settings::{Settings, text};

use super::folders;

pub struct SettingsFile(pub PathBuf);

impl SettingsFile {
    /// The settings, and a message for each line that was ignored.
    pub fn load(&self) -> (Settings, Vec<String>) {
        match self.read() {
            Ok(toml) => {
                let (settings, bad_lines) = text::parse(&toml);
                let describe = |(line, cause)| format!("{}, line {line}: {cause}", self.0.display());
                (settings, bad_lines.into_iter().map(describe).collect())
            }
            Err(error) => (Settings::default(), vec![format!("{error:#}")]),
        }
    }

    /// Writes what differs between `before` and `after` into the file as it is now.
    pub fn update(&self, before: &Settings, after: &Settings) -> Result<()> {
        let toml = text::update(&self.read()?, before, after)
            .with_context(|| format!("{} has a bad line, so the change is not kept", self.0.display()))?;
        folders::write(&self.0, toml.as_bytes())
    }

    fn read(&self) -> Result<String> {
        match fs::read(&self.0) {
            Ok(bytes) => Ok(atom::media::internal::decode_text(&bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(error).with_context(|| format!("cannot read {}", self.0.display())),
        }
    }
}
