//! The names that a memory card has: up to eight capitals, and perhaps a full stop and up to three more.

use std::collections::{HashMap, HashSet};

use crate::storage::interface::{Entry, Kind, is_windows_device, split_backup};

const LONGEST_STEM: usize = 8;
const LONGEST_EXTENSION: usize = 3;

fn is_allowed(byte: u8) -> bool {
    byte.is_ascii_graphic() && !br#""*+,[=]|./\"#.contains(&byte)
}

/// One part of a path as the card stores it, or `None` if it breaks the rules.
pub fn parse(part: &[u8]) -> Option<String> {
    let part = str::from_utf8(part).ok()?.to_ascii_uppercase();
    let (stem, extension) = part.split_once('.').unwrap_or((&part, ""));
    let is_short = (1..=LONGEST_STEM).contains(&stem.len()) && extension.len() <= LONGEST_EXTENSION;
    (is_short && stem.bytes().chain(extension.bytes()).all(is_allowed)).then(|| joined(stem, extension))
}

/// Whether every host would take a card's name as that of an ordinary file.
pub fn suits_any_host(name: &str) -> bool {
    !name.contains([':', '<', '>', '?']) && !is_windows_device(name.split('.').next().unwrap_or(name))
}

/// Gives each entry of a host's folder its name on the card. One that does not fit is shortened as a PC would do it:
/// `Space Invaders.atm` is `SPACEI~1.ATM`.
///
/// Links are left out, so that nothing outside the folder is reached; and so are hidden files and backups.
pub fn for_entries(mut entries: Vec<Entry>) -> Vec<(String, Entry)> {
    let host_name = |entry: &Entry| entry.name.file_name().unwrap_or_default().as_encoded_bytes().to_vec();
    entries.retain(|entry| {
        let is_hidden = host_name(entry).starts_with(b".") || split_backup(&entry.name).is_some();
        !entry.is_link && entry.kind != Kind::Other && !is_hidden
    });
    let (mut taken, mut numbers) = (HashSet::new(), HashMap::new());
    let own = |entry| parse(&host_name(entry)).filter(|name| taken.insert(name.clone()));
    let own_names: Vec<_> = entries.iter().map(own).collect();
    let mut alias = |entry: &Entry| {
        let (stem, extension) = shortened(&String::from_utf8_lossy(&host_name(entry)));
        let number = numbers.entry((stem.clone(), extension.clone())).or_insert(0_u32);
        loop {
            *number += 1;
            let tail = format!("~{number}");
            let name = joined(&format!("{stem:.*}{tail}", LONGEST_STEM.saturating_sub(tail.len())), &extension);
            if taken.insert(name.clone()) {
                return name;
            }
        }
    };
    own_names.into_iter().zip(entries).map(|(own, entry)| (own.unwrap_or_else(|| alias(&entry)), entry)).collect()
}

/// The start of an alias, and its extension.
fn shortened(name: &str) -> (String, String) {
    let clean = |text: &str, length| {
        let characters = text.chars().filter(|character| !matches!(character, ' ' | '.')).take(length);
        characters
            .map(|it| if u8::try_from(it).is_ok_and(is_allowed) { it.to_ascii_uppercase() } else { '_' })
            .collect()
    };
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (clean(stem, LONGEST_STEM - "~1".len()), clean(extension, LONGEST_EXTENSION))
}

fn joined(stem: &str, extension: &str) -> String {
    if extension.is_empty() { stem.to_owned() } else { format!("{stem}.{extension}") }
}
