//! Atom files in a folder of the host.
//!
//! A name from the Atom is never made into a path to read: it is compared with what the folder lists. A name to write
//! keeps only safe characters. Links are passed over, so nothing outside the folder is reached.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Report;
use crate::media::{AtomFile, Tape, plain_atm, write_atomically};

const ATM_HEADER: u64 = 22;
/// A file is also found by its name less one of these.
const ENDINGS: [&str; 7] = ["atm", "bas", "tap", "uef", "csw", "wav", "bin"];

#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// The cycle and the CRC of each save, so that going back in time does not repeat one.
    saves: Vec<(u64, u32)>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, saves: Vec::new() }
    }

    /// Gives nothing to report for a save that has been made before.
    pub fn save(&mut self, file: &AtomFile, now: u64, keep_backup: bool) -> Result<Option<Report>, String> {
        let path = self.place_for(file);
        let problem = |cause: &dyn std::fmt::Display| format!("cannot save {}: {cause}", path.display());
        let bytes = file.to_atm().map_err(|error| problem(&error))?;
        let save = (now, crc32fast::hash(&bytes));
        if self.saves.contains(&save) && path.exists() {
            return Ok(None);
        }
        let backup = self.replace(&path, &bytes, keep_backup).map_err(|error| problem(&error))?;
        self.saves.push(save);
        Ok(keep_backup.then_some(Report::Saved { path, backup }))
    }

    /// Different Atom names can give one host name, so it may take a number.
    fn place_for(&self, file: &AtomFile) -> PathBuf {
        let stem = file.host_name();
        let is_free_or_ours = |path: &PathBuf| match fs::symlink_metadata(path) {
            Ok(old) => old.is_file() && atm_name(path).is_none_or(|name| name == file.name.trim_ascii_end()),
            Err(_) => true,
        };
        let names = (1..u32::MAX)
            .map(|number| if number == 1 { format!("{stem}.atm") } else { format!("{stem}~{number}.atm") });
        names.map(|name| self.path.join(name)).find(is_free_or_ours).expect("no folder has four billion files")
    }

    /// Returns where the old file has been kept.
    fn replace(&self, path: &Path, bytes: &[u8], keep_backup: bool) -> io::Result<Option<PathBuf>> {
        fs::create_dir_all(&self.path)?;
        // The superuser is not stopped by permissions, but their meaning is the same.
        if fs::metadata(&self.path)?.permissions().readonly() && cfg!(unix) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the folder is read-only"));
        }
        let old = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            old => Some(old?),
        };
        if old.as_deref() == Some(bytes) {
            return Ok(None);
        }
        let mut backup = None;
        if let Some(old) = old.filter(|_| keep_backup) {
            let names = (1..u32::MAX).map(|number| path.with_extension(format!("atm.{number}.bak")));
            backup = names.into_iter().find(|name| fs::symlink_metadata(name).is_err());
            backup.iter().try_for_each(|backup| write_atomically(backup, &old))?;
        }
        write_atomically(path, bytes).inspect_err(|_| _ = backup.as_ref().map(fs::remove_file))?;
        Ok(backup)
    }
}

/// Whether a host file's name stands for this Atom name.
pub fn is_named(host_name: &str, name: &[u8]) -> bool {
    let has_ending = |ending: &str| ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending));
    let stem = host_name.rsplit_once('.').filter(|(_, ending)| has_ending(ending)).map_or(host_name, |(stem, _)| stem);
    [host_name, stem].iter().any(|text| text.as_bytes().eq_ignore_ascii_case(name))
}

/// The file that a name means, by the host's name for it or the one in its header, and whether it is damaged.
pub fn find(folder: &Path, name: &[u8]) -> Option<(AtomFile, bool)> {
    let rank = |path: &PathBuf| {
        let by_host_name = path.file_name()?.to_str().is_some_and(|host_name| is_named(host_name, name));
        let own = atm_name(path);
        let (exact, near) = (own.as_deref() == Some(name), own.is_some_and(|own| own.eq_ignore_ascii_case(name)));
        let is_saved_here = exact && path.extension().is_some_and(|ending| ending == "atm");
        [exact && by_host_name, is_saved_here, by_host_name, exact, near].iter().position(|&is| is)
    };
    let mut paths: Vec<_> = plain_files(folder).into_iter().filter_map(|path| Some((rank(&path)?, path))).collect();
    paths.sort();
    paths.iter().find_map(|(_, path)| {
        let tape = Tape::open(path).ok()?;
        let index = tape.files().iter().position(|file| file.name == name).unwrap_or(0);
        Some((tape.files().get(index)?.clone(), tape.entries()[index].is_damaged))
    })
}

/// The ATM files of a folder.
pub fn list(folder: &Path) -> Vec<AtomFile> {
    let images = plain_files(folder).into_iter().filter(|path| atm_name(path).is_some());
    images.filter_map(|path| plain_atm(&fs::read(path).ok()?).ok()).collect()
}

/// In order of name, without links, hidden files and backups.
fn plain_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    let visible = files.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_none_or(|ending| ending != "bak"));
    paths.sort();
    paths
}

/// The name in a file's header, if it is one whole ATM image.
fn atm_name(path: &Path) -> Option<Vec<u8>> {
    let mut file = File::open(path).ok()?;
    let mut header = [0; ATM_HEADER as usize];
    file.read_exact(&mut header).ok()?;
    let length = u64::from(u16::from_le_bytes([header[20], header[21]]));
    (file.metadata().ok()?.len() == ATM_HEADER + length).then_some(plain_atm(&header).ok()?.name)
}
