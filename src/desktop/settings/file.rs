//! Reads and updates `settings.toml`. A bad line costs only itself, and an update keeps the rest as it was typed.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{Settings, TABLES};
use crate::desktop::folders;

/// A file with more lines that are not TOML than this is not a file of settings at all.
const MOST_SYNTAX_ERRORS: usize = 10;

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// The settings, and a message for each line that was ignored.
    pub fn load(&self) -> (Settings, Vec<String>) {
        match self.text() {
            Ok(text) => {
                let (settings, faults) = parse(text);
                let describe = |(line, cause)| format!("{}, line {line}: {cause}", self.path.display());
                (settings, faults.into_iter().map(describe).collect())
            }
            Err(error) => (Settings::default(), vec![format!("{error:#}")]),
        }
    }

    /// Writes only what differs, so that flags are not made permanent and other windows' changes are kept.
    pub fn update(&self, before: &Settings, after: &Settings) -> Result<()> {
        let unsound = |_| anyhow!("{} has a bad line, so the change is not kept", self.path.display());
        let mut document: DocumentMut = self.text()?.parse().map_err(unsound)?;
        let (before, after) = (before.written(), after.written());
        for &(table, name) in before.keys().filter(|place| !after.contains_key(place)) {
            let table = table_in(&mut document, table);
            table.remove(&spelling(table, name));
        }
        for (&(table, name), value) in &after {
            if before.get(&(table, name)).is_none_or(|old| old.to_string() != value.to_string()) {
                let table = table_in(&mut document, table);
                let item = table.entry(&spelling(table, name)).or_insert(Item::None);
                let mut value = value.clone();
                *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
                *item = Item::Value(value);
            }
        }
        folders::write(&self.path, document.to_string().as_bytes())
    }

    fn text(&self) -> Result<String> {
        match fs::read(&self.path) {
            Ok(bytes) => Ok(String::from_utf8_lossy(&atom::media::decode_text(&bytes)).into_owned()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(error).with_context(|| format!("cannot read {}", self.path.display())),
        }
    }
}

fn table_in<'a>(document: &'a mut DocumentMut, name: Option<&str>) -> &'a mut dyn TableLike {
    let Some(name) = name else { return document.as_table_mut() };
    let item = &mut document[name];
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    item.as_table_like_mut().expect("it has just been made a table")
}

/// Names of keys may be typed in either case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|entry| entry.0).find(|other| other.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}

fn parse(mut text: String) -> (Settings, Vec<(usize, String)>) {
    let line_at = |text: &str, offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let (mut settings, mut faults) = (Settings::default(), Vec::new());
    let document = loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => break document,
            Err(error) => error,
        };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        if faults.len() == MOST_SYNTAX_ERRORS || faults.iter().any(|fault: &(usize, _)| fault.0 == line) {
            return (settings, faults);
        }
        faults.push((line, error.message().lines().next().unwrap_or_default().into()));
        let lines: Vec<_> = (1..).zip(text.split('\n')).map(|(at, kept)| if at == line { "" } else { kept }).collect();
        text = lines.join("\n");
    };

    let tables = TABLES.iter().filter_map(|&name| Some((Some(name), document.get(name)?.as_table_like()?)));
    for (table_name, table) in tables.chain([(None, document.as_table() as &dyn TableLike)]) {
        for (name, item) in table.iter() {
            let result = match item.as_value() {
                _ if table_name.is_none() && TABLES.contains(&name) && item.is_table_like() => Ok(()),
                Some(value) => settings.read(table_name, name, value),
                None => Err("is not a table of settings".into()),
            };
            if let Err(cause) = result {
                let start = table.key(name).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
                faults.push((line_at(&text, start), format!("{} {cause}", name.escape_debug())));
            }
        }
    }
    faults.sort();
    (settings, faults)
}

#[cfg(test)]
mod tests {
    use minifb::Key;

    use super::*;

    #[test]
    fn each_bad_line_is_reported_by_number_and_the_rest_count() {
        let text =
            "volume = 170\nmute = true\nmonitor = green\nlayot = 1\n\n[keys]\nq = \"Z\"\nW = \"FIRE\"\n[other]\n";
        let (settings, faults) = parse(text.into());
        assert_eq!(faults.iter().map(|fault| fault.0).collect::<Vec<_>>(), [1, 3, 4, 8, 9]);
        assert_eq!(faults[0].1, "volume must be a whole number from 0 to 100");
        let keys = [(Key::Q, "Z".parse().unwrap())].into();
        assert_eq!(settings, Settings { mute: true, keys, ..Settings::default() });
    }

    #[test]
    fn an_update_changes_its_own_lines_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(folder.path().join("settings.toml"));
        fs::write(&file.path, "\u{FEFF}# Mine\r\nvolume = 10 # quiet\r\n\r\n[keys]\r\nq = \"Z\"\r\n").unwrap();
        let by_flag = Settings { scan_lines: true, ..file.load().0 };
        let keys = [(Key::Comma, "REPT".parse().unwrap())].into();
        file.update(&by_flag, &Settings { volume: 20, keys, ..by_flag.clone() }).unwrap();
        assert_eq!(
            fs::read_to_string(&file.path).unwrap(),
            "# Mine\nvolume = 20 # quiet\n\n[keys]\n\",\" = \"REPT\"\n"
        );
    }
}
