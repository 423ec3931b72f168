//! Atom files in a folder: finding the one that a name means, and choosing where one is saved.
//!
//! A name from the Atom is never made into a path to read: it is compared with what the folder lists. A name to write
//! keeps only safe characters. Links are passed over, so nothing outside the folder is reached.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::media::internal::{AtmImage, plain_atm};
use crate::media::{AtomFile, Tape};
use crate::storage::{Entry, Storage};

/// A file is also found by its name less one of these.
const ENDINGS: [&str; 7] = ["atm", "bas", "tap", "uef", "csw", "wav", "bin"];

/// The name under which a file is saved. Different Atom names can give one host name, so it may take a number.
pub fn name_for(folder: &dyn Storage, file: &AtomFile) -> PathBuf {
    let stem = file.host_name();
    let is_free_or_ours = |name: &PathBuf| match folder.entry(name) {
        Ok(old) => old.is_plain_file() && atm_name(folder, &old).is_none_or(|own| own == unpadded(&file.name)),
        Err(_) => true,
    };
    let names = std::iter::once(format!("{stem}.atm")).chain((2..u32::MAX).map(|n| format!("{stem}~{n}.atm")));
    names.map(PathBuf::from).find(is_free_or_ours).expect("no folder has four billion files")
}

/// A name without the spaces at its end. An ATM header cannot tell those from padding, so they make no difference.
pub fn unpadded(name: &[u8]) -> &[u8] {
    &name[..name.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

/// Whether a host file's name stands for this Atom name.
pub fn is_named(host_name: &str, name: &[u8]) -> bool {
    let has_ending = |ending: &str| ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending));
    let stem = host_name.rsplit_once('.').filter(|(_, ending)| has_ending(ending)).map_or(host_name, |(stem, _)| stem);
    let is_meant = |text: &str| !text.is_empty() && unpadded(text.as_bytes()).eq_ignore_ascii_case(unpadded(name));
    is_meant(host_name) || is_meant(stem)
}

/// The file that a name means, by the host's name for it or the one in its header, and whether it is damaged.
pub fn find(folder: &Arc<dyn Storage>, name: &[u8]) -> Option<(AtomFile, bool)> {
    let name = unpadded(name);
    let rank = |entry: &Entry| {
        let by_host_name = entry.name.to_str().is_some_and(|host_name| is_named(host_name, name));
        let own = atm_name(&**folder, entry);
        let (exact, near) = (own.as_deref() == Some(name), own.is_some_and(|own| own.eq_ignore_ascii_case(name)));
        let is_saved_here = exact && entry.name.extension().is_some_and(|ending| ending == "atm");
        [exact && by_host_name, is_saved_here, by_host_name, exact, near].iter().position(|&is| is)
    };
    let mut matches: Vec<_> = plain_files(&**folder).filter_map(|entry| Some((rank(&entry)?, entry.name))).collect();
    matches.sort();
    matches.iter().find_map(|(_, host_name)| {
        let tape = Tape::open_in(folder, host_name).ok()?;
        let index = tape.files().iter().position(|file| unpadded(&file.name) == name).unwrap_or(0);
        Some((tape.files().get(index)?.clone(), tape.entries()[index].is_damaged))
    })
}

/// The bytes of the host file with this very name, whatever they are, if an Atom file can hold them.
pub fn bare_bytes(folder: &dyn Storage, name: &[u8]) -> Option<Vec<u8>> {
    let is_meant = |entry: &Entry| entry.name.as_os_str().as_encoded_bytes().eq_ignore_ascii_case(name);
    let entry = plain_files(folder).find(is_meant).filter(|entry| entry.length <= u16::MAX.into())?;
    folder.read(&entry.name, entry.length).ok()
}

/// The ATM files of a folder, and its listings and bare files under the names that load them.
pub fn list(folder: &Arc<dyn Storage>) -> Vec<AtomFile> {
    let read = |entry: Entry| {
        if atm_name(&**folder, &entry).is_some() {
            return plain_atm(&folder.read(&entry.name, entry.length).ok()?).ok();
        }
        entry.name.extension().filter(|ending| ["bas", "inf"].iter().any(|own| ending.eq_ignore_ascii_case(own)))?;
        let name = entry.name.file_stem()?.as_encoded_bytes().to_ascii_uppercase();
        Some(AtomFile { name, ..Tape::open_in(folder, &entry.name).ok()?.files().first()?.clone() })
    };
    plain_files(&**folder).filter_map(read).collect()
}

/// In order of name, without links, hidden files and backups.
fn plain_files(folder: &dyn Storage) -> impl Iterator<Item = Entry> {
    folder.list(Path::new("")).into_iter().flatten().filter(|entry| {
        let is_hidden = entry.name.as_os_str().as_encoded_bytes().starts_with(b".");
        entry.is_plain_file() && !is_hidden && entry.name.extension().is_none_or(|ending| ending != "bak")
    })
}

/// The name in a file's header, if it is one whole ATM image.
fn atm_name(folder: &dyn Storage, entry: &Entry) -> Option<Vec<u8>> {
    let image = AtmImage::parse(&folder.read(&entry.name, AtmImage::HEADER_BYTES as u64).ok()?)?;
    (entry.length == image.size as u64).then_some(image.file.name)
}
