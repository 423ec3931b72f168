//! Registers the program with this user's desktop: menu entries, icons and file types.
//!
//! Every name that is installed is the program's own and stays the same from release to release, so uninstalling needs
//! no record of what was done. Each platform's files and values are plain data, which is tested on all of them.

#[cfg(any(target_os = "macos", test))]
#[cfg_attr(not(target_os = "macos"), allow(dead_code))]
mod macos;
#[cfg(any(windows, test))]
#[cfg_attr(not(windows), allow(dead_code))]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod xdg;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atom::media::internal::STATE_EXTENSION;

#[cfg(target_os = "macos")]
pub use self::macos::{application::answer_requests, application::arguments, install, uninstall};
#[cfg(windows)]
pub use self::windows::system::{install, leave_own_console, uninstall};
#[cfg(not(any(windows, target_os = "macos")))]
pub use self::xdg::{install, uninstall};
use crate::desktop::folders;
use crate::desktop::icon::Icon;

/// Something to start from the desktop's menu.
struct Entry {
    /// Names its files. Plain `atom` belongs to a text editor.
    id: &'static str,
    title: &'static str,
    about: &'static str,
    /// The built-in tape that it runs. The entry with none opens the shelf, and documents.
    tape: Option<&'static str>,
    icon: Icon,
}

const EMULATOR: Entry = Entry {
    id: "acorn-atom",
    title: "Acorn Atom",
    about: "Run Acorn Atom programs, and write your own in BASIC",
    tape: None,
    icon: Icon::Atom,
};

const ENTRIES: [Entry; 3] = [
    EMULATOR,
    Entry {
        id: "acorn-atom-breakout",
        title: "Atom Breakout",
        about: "Dig a way through the wall before time runs out",
        tape: Some("breakout"),
        icon: Icon::Breakout,
    },
    Entry {
        id: "acorn-atom-moonlander",
        title: "Atom Moon Lander",
        about: "Set down gently on the pad before the fuel runs out",
        tape: Some("moonlander"),
        icon: Icon::Lander,
    },
];

struct FileType {
    extension: &'static str,
    description: &'static str,
    /// Other machines' emulators open it too, so it is never taken from them.
    is_shared: bool,
}

const FILE_TYPES: [FileType; 9] = [
    FileType { extension: "atm", description: "Acorn Atom program", is_shared: false },
    FileType { extension: STATE_EXTENSION, description: "Acorn Atom saved state", is_shared: false },
    FileType { extension: "csw", description: "Compressed square wave tape", is_shared: true },
    FileType { extension: "tap", description: "Tape image", is_shared: true },
    FileType { extension: "uef", description: "Acorn tape image", is_shared: true },
    FileType { extension: "40t", description: "Acorn Atom disc image", is_shared: false },
    FileType { extension: "dsk", description: "Disc image", is_shared: true },
    FileType { extension: "ssd", description: "Acorn single-sided disc image", is_shared: true },
    FileType { extension: "dsd", description: "Acorn double-sided disc image", is_shared: true },
];

/// The places that were written to or removed, for the user to see.
pub type Places = Vec<String>;

pub struct Installed {
    pub places: Places,
    /// Why a double-click may not run a tape, if the file types could not be registered.
    pub obstacle: Option<String>,
}

fn this_program() -> Result<PathBuf> {
    std::env::current_exe().context("cannot tell where this program is")
}

/// Writes each file whole, making its folder if need be.
fn write_files(files: &[(PathBuf, Vec<u8>)]) -> Result<Places> {
    files.iter().try_for_each(|(path, contents)| folders::write(path, contents))?;
    Ok(files.iter().map(|file| file.0.display().to_string()).collect())
}

/// Removes files, and then the folders below `top` that this leaves empty. Returns the files that existed.
fn remove_files(paths: impl IntoIterator<Item = PathBuf>, top: &Path) -> Result<Places> {
    let mut places = Places::new();
    for path in paths {
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            removed => removed.with_context(|| format!("cannot remove {}", path.display()))?,
        }
        path.ancestors().skip(1).take_while(|&folder| folder != top).try_for_each(fs::remove_dir).ok();
        places.push(path.display().to_string());
    }
    Ok(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_are_built_in() {
        let tapes = ENTRIES.iter().filter_map(|entry| atom::frontend::built_in::find(entry.tape?));
        assert_eq!(tapes.count(), 2);
    }
}
