//! Atom files in a folder of the host.
//!
//! A name from the Atom is never made into a path to read: it is compared with what the folder lists. A name to write
//! keeps only safe characters. Links are passed over, so nothing outside the folder is reached.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Report;
use crate::media::internal::{AtmHeader, plain_atm};
use crate::media::{AtomFile, Draft, Tape, backup_path, free_backup_number, write_atomically};

/// A file is also found by its name less one of these.
const ENDINGS: [&str; 7] = ["atm", "bas", "tap", "uef", "csw", "wav", "bin"];

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    /// What is there is kept as a backup.
    Afresh,
    /// More of a data file. If that fails, the file that it replaced is put back.
    More,
}

#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// The cycle and the CRC of each save, so that going back in time does not repeat one.
    saves: HashSet<(u64, u32)>,
    /// The files written in this run, each with the number of the backup of what it replaced.
    written: HashMap<PathBuf, Option<u32>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, saves: HashSet::new(), written: HashMap::new() }
    }

    /// Gives nothing to report for a save that has been made before, or that only adds to a data file.
    pub fn save(&mut self, file: &AtomFile, now: u64, writing: Writing) -> Result<Option<Report>, String> {
        let path = self.place_for(file);
        let problem = |cause: &dyn std::fmt::Display| format!("cannot save {}: {cause}", path.display());
        let bytes = file.to_atm().map_err(|error| problem(&error))?;
        let save = (now, crc32fast::hash(&bytes));
        if self.saves.contains(&save) && path.exists() {
            return Ok(None);
        }
        // A data file may have been opened in another run, and come here in a saved state.
        let report = if writing == Writing::More && self.written.contains_key(&path) {
            self.extend(&path, &bytes).map(|()| None)
        } else {
            self.replace(&path, &bytes).map(|backup| Some(Report::Saved { path: path.clone(), backup }))
        };
        report.inspect(|_| _ = self.saves.insert(save)).map_err(|error| problem(&error))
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

    fn make_ready(&self) -> io::Result<()> {
        if self.path.is_file() {
            return Err(io::Error::other(format!("{} is not a folder", self.path.display())));
        }
        fs::create_dir_all(&self.path)?;
        // The superuser is not stopped by permissions, but their meaning is the same.
        if fs::metadata(&self.path)?.permissions().readonly() && cfg!(unix) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the folder is read-only"));
        }
        Ok(())
    }

    /// Returns where the old file has been kept.
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
        self.make_ready()?;
        let old = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            old => Some(old?),
        };
        let mut number = None;
        if old.as_deref() != Some(bytes) {
            let draft = Draft::new(path)?;
            draft.file().write_all(bytes)?;
            if let Some(old) = old {
                let lowest = self.written.get(path).copied().flatten().unwrap_or(1);
                let free = *number.insert(free_backup_number(path, lowest));
                write_atomically(&backup_path(path, free), &old)?;
            }
            draft.finish()?;
        }
        self.written.insert(path.to_owned(), number);
        Ok(number.map(|number| backup_path(path, number)))
    }

    fn extend(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let result = self.make_ready().and_then(|()| write_atomically(path, bytes));
        if result.is_err()
            && let Some(&Some(number)) = self.written.get(path)
            && fs::rename(backup_path(path, number), path).is_ok()
        {
            self.written.remove(path);
        }
        result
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

/// The bytes of the host file with this very name, whatever they are, if an Atom file can hold them.
pub fn bare_bytes(folder: &Path, name: &[u8]) -> Option<Vec<u8>> {
    let is_meant =
        |path: &PathBuf| path.file_name().is_some_and(|own| own.as_encoded_bytes().eq_ignore_ascii_case(name));
    let path = plain_files(folder).into_iter().find(is_meant)?;
    (fs::metadata(&path).ok()?.len() <= u16::MAX.into()).then(|| fs::read(path).ok())?
}

/// The ATM files of a folder, and its listings and bare files under the names that load them.
pub fn list(folder: &Path) -> Vec<AtomFile> {
    let read = |path: PathBuf| {
        if atm_name(&path).is_some() {
            return plain_atm(&fs::read(path).ok()?).ok();
        }
        let ending = path.extension()?;
        let tape =
            ["bas", "inf"].iter().any(|own| ending.eq_ignore_ascii_case(own)).then(|| Tape::open(&path).ok())??;
        let name = path.file_stem()?.as_encoded_bytes().to_ascii_uppercase();
        Some(AtomFile { name, ..tape.files().first()?.clone() })
    };
    plain_files(folder).into_iter().filter_map(read).collect()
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
    let mut header = [0; AtmHeader::BYTES];
    file.read_exact(&mut header).ok()?;
    let header = AtmHeader::parse(&header)?;
    (file.metadata().ok()?.len() == header.image_bytes()).then_some(header.name)
}
