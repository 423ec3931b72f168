//! macOS: an app bundle for each entry, in `~/Applications`.
//!
//! Each holds a copy of the program, since the system gives the icon, the documents and the right to the microphone only
//! to a program inside the bundle. A game's copy is named after its tape, which is how it knows what to run.

#[cfg(target_os = "macos")]
pub mod application;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::{ENTRIES, Entry, FILE_TYPES, FileType, Installed, Places};
use crate::desktop::folders;
use crate::desktop::icon::Icon;

const APPLICATIONS: &str = "Applications";
const LAUNCH_SERVICES: &str =
    "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister";

pub fn install() -> Result<Installed> {
    let places = install_in(&folders::home()?.home_dir().join(APPLICATIONS), &super::this_program()?)?;
    // The system finds a new bundle by itself, but not at once.
    let is_registered =
        Command::new(LAUNCH_SERVICES).arg("-f").args(&places).output().is_ok_and(|run| run.status.success());
    let obstacle =
        (!is_registered).then(|| "Launch Services was not told; open Acorn Atom once from the Finder".into());
    Ok(Installed { places, obstacle })
}

pub fn uninstall() -> Result<Places> {
    let folder = folders::home()?.home_dir().join(APPLICATIONS);
    Command::new(LAUNCH_SERVICES).arg("-u").args(ENTRIES.iter().map(|entry| bundle(&folder, entry))).output().ok();
    uninstall_from(&folder)
}

fn install_in(folder: &Path, program: &Path) -> Result<Places> {
    let code = fs::read(program).with_context(|| format!("cannot read {}", program.display()))?;
    for entry in &ENTRIES {
        let files = files(folder, entry, &code);
        super::write_files(&files)?;
        #[cfg(unix)]
        fs::set_permissions(&files[0].0, std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .with_context(|| format!("cannot make {} a program", files[0].0.display()))?;
    }
    Ok(ENTRIES.iter().map(|entry| bundle(folder, entry).display().to_string()).collect())
}

fn uninstall_from(folder: &Path) -> Result<Places> {
    let mut places = Places::new();
    for entry in &ENTRIES {
        if !super::remove_files(files(folder, entry, &[]).map(|file| file.0), folder)?.is_empty() {
            places.push(bundle(folder, entry).display().to_string());
        }
    }
    Ok(places)
}

fn bundle(folder: &Path, entry: &Entry) -> PathBuf {
    folder.join(format!("{}.app", entry.title))
}

fn executable(entry: &Entry) -> &'static str {
    entry.tape.unwrap_or("atom")
}

/// The entry whose bundle this copy of the program is in.
fn entry_of(program: &Path) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| program.ends_with(Path::new("Contents/MacOS").join(executable(entry))))
}

/// The program comes first.
fn files(folder: &Path, entry: &Entry, code: &[u8]) -> [(PathBuf, Vec<u8>); 3] {
    let contents = bundle(folder, entry).join("Contents");
    [
        (contents.join("MacOS").join(executable(entry)), code.into()),
        (contents.join("Resources/icon.icns"), icns(entry.icon)),
        (contents.join("Info.plist"), property_list(entry).into()),
    ]
}

fn property_list(entry: &Entry) -> String {
    let strings = [
        ("CFBundleExecutable", executable(entry)),
        ("CFBundleIconFile", "icon.icns"),
        ("CFBundleIdentifier", &format!("local.{}", entry.id)),
        ("CFBundleName", entry.title),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleShortVersionString", env!("CARGO_PKG_VERSION")),
        ("CFBundleGetInfoString", entry.about),
        ("LSApplicationCategoryType", "public.app-category.games"),
        ("NSMicrophoneUsageDescription", "The microphone feeds the Atom's cassette socket."),
    ];
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n");
    for (key, value) in strings {
        writeln!(xml, "<key>{key}</key><string>{value}</string>").ok();
    }
    xml += "<key>NSHighResolutionCapable</key><true/>\n<key>CFBundleDocumentTypes</key><array>\n";
    for FileType { extension, description, is_shared } in FILE_TYPES.iter().filter(|_| entry.tape.is_none()) {
        let rank = if *is_shared { "Alternate" } else { "Owner" };
        writeln!(
            xml,
            "<dict><key>CFBundleTypeName</key><string>{description}</string>\n\
             <key>CFBundleTypeExtensions</key><array><string>{extension}</string></array>\n\
             <key>CFBundleTypeIconFile</key><string>icon.icns</string>\n\
             <key>CFBundleTypeRole</key><string>Viewer</string>\n\
             <key>LSHandlerRank</key><string>{rank}</string></dict>"
        )
        .ok();
    }
    xml + "</array>\n</dict></plist>\n"
}

/// The file and each picture in it are a four-letter type, a length that counts those eight bytes, and the data.
fn icns(icon: Icon) -> Vec<u8> {
    let chunk = |kind: &[u8; 4], data: &[u8]| [kind, &(data.len() as u32 + 8).to_be_bytes()[..], data].concat();
    let pictures = [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)];
    chunk(b"icns", &pictures.map(|(kind, size)| chunk(kind, &icon.png(size))).concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bundles_know_what_they_run_and_go_without_trace() {
        let home = tempfile::tempdir().unwrap();
        let (folder, program) = (home.path().join("Applications"), home.path().join("atom"));
        fs::create_dir_all(folder.join("Other.app")).unwrap();
        fs::write(&program, "code").unwrap();
        let places = install_in(&folder, &program).unwrap();

        let lander = folder.join("Atom Moon Lander.app/Contents/MacOS/moonlander");
        assert_eq!(fs::read(&lander).unwrap(), b"code");
        assert_eq!(entry_of(&lander).unwrap().tape, Some("moonlander"));
        assert!(entry_of(&program).is_none());
        let list = |app: &str| fs::read_to_string(folder.join(app).join("Contents/Info.plist")).unwrap();
        assert!(list("Acorn Atom.app").contains("<array><string>atm</string></array>"));
        assert!(!list("Atom Breakout.app").contains("atm"));

        assert_eq!(uninstall_from(&folder).unwrap(), places);
        let left: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert_eq!(left, ["Other.app"]);
    }

    #[test]
    fn an_icon_file_has_its_lengths() {
        let (file, first) = (icns(Icon::Atom), Icon::Atom.png(32));
        let length_at = |at: usize| u32::from_be_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((length_at(4), length_at(12)), (file.len(), first.len() + 8));
        assert!(file[16..].starts_with(&[&first[..], b"ic12"].concat()));
    }
}
