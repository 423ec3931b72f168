//! Reads and updates the text of `settings.toml`. A bad line is skipped, and an update keeps all other lines as typed.

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::{Settings, is_table};

/// A file with more lines that are not TOML than this is not a file of settings at all.
const MAX_SYNTAX_ERRORS: usize = 10;

/// Writes into `text` only what differs, so that flags are not made permanent and other windows' changes are kept.
/// Returns `None` if the text is not valid TOML.
pub fn update(text: &str, before: &Settings, after: &Settings) -> Option<String> {
    let (before, after) = (before.values(), after.values());
    let mut removed = before.keys().filter(|&path| !after.contains_key(path));
    let mut document: DocumentMut =
        removed.try_fold(text.to_owned(), |text, path| without(&text, path))?.parse().ok()?;
    for (path, value) in &after {
        if before.get(path).is_none_or(|old| old.to_string() != value.to_string()) {
            let (table, name) = find(document.as_table_mut(), path);
            let item = table.entry(&name).or_insert(Item::None);
            let mut value = value.clone();
            *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(value);
        }
    }
    Some(document.to_string())
}

/// The text without an entry. The comments above it and beside it stay, though `toml_edit` takes them as part of it.
fn without(text: &str, path: &[&str]) -> Option<String> {
    let document = Document::parse(text).ok()?;
    let entry = path.iter().try_fold(document.as_item(), |item, name| {
        Some(item.as_table()?.iter().find(|entry| entry.0.eq_ignore_ascii_case(name))?.1)
    });
    if let Some(value) = entry.and_then(Item::as_value).and_then(Value::span) {
        let line_start = text[..value.start].rfind('\n').map_or(0, |end| end + 1);
        let rest = text[value.end..].trim_start_matches([' ', '\t', '\r']);
        return Some([&text[..line_start], rest.strip_prefix('\n').unwrap_or(rest)].concat());
    }
    // It has no line of its own, but may be between braces.
    let mut document = document.into_mut();
    let (table, name) = find(document.as_table_mut(), path);
    table.remove(&name);
    Some(document.to_string())
}

/// The table that holds an entry, which is made if need be, and the entry's name as it is typed there.
fn find<'a>(table: &'a mut dyn TableLike, path: &[&str]) -> (&'a mut dyn TableLike, String) {
    let typed = table.iter().map(|entry| entry.0).find(|name| name.eq_ignore_ascii_case(path[0]));
    let name = typed.unwrap_or(path[0]).to_owned();
    if path.len() == 1 {
        return (table, name);
    }
    if !table.get(&name).is_some_and(Item::is_table_like) {
        let mut inner = Table::new();
        inner.set_implicit(true);
        table.insert(&name, inner.into());
    }
    find(table.get_mut(&name).and_then(Item::as_table_like_mut).expect("it has just been made a table"), &path[1..])
}

/// The settings, and for each line that was ignored its number and the cause.
pub fn parse(text: &str) -> (Settings, Vec<(usize, String)>) {
    let mut text = text.to_owned();
    let line_at = |text: &str, offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let (mut settings, mut faults) = (Settings::default(), Vec::new());
    let document = loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => break document,
            Err(error) => error,
        };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        if faults.len() == MAX_SYNTAX_ERRORS || faults.iter().any(|fault: &(usize, _)| fault.0 == line) {
            return (settings, faults);
        }
        faults.push((line, error.message().lines().next().unwrap_or_default().into()));
        let lines: Vec<_> = (1..).zip(text.split('\n')).map(|(at, kept)| if at == line { "" } else { kept }).collect();
        text = lines.join("\n");
    };

    let mut report = |offset, cause| faults.push((line_at(&text, offset), cause));
    read_table(&mut settings, document.as_table(), &[], &mut report);
    faults.sort();
    (settings, faults)
}

/// `report` is given each fault's offset in the text, and its cause.
fn read_table(settings: &mut Settings, table: &dyn TableLike, path: &[&str], report: &mut dyn FnMut(usize, String)) {
    for (name, item) in table.iter() {
        let path = [path, &[name]].concat();
        if let Some(inner) = item.as_table_like().filter(|_| is_table(&path)) {
            read_table(settings, inner, &path, report);
            continue;
        }
        let value = item.as_value().ok_or_else(|| "is not a table of settings".into());
        if let Err(cause) = value.and_then(|value| settings.read(&path, value)) {
            let start = table.key(name).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
            report(start, format!("{} {cause}", name.escape_debug()));
        }
    }
}
