//! Linux and the BSDs: desktop entries, icons and MIME types in the user's XDG data folder.
//!
//! `mimeapps.list` holds the user's own choices and is left alone. The only program for a type is its default anyway.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::{EMULATOR, ENTRIES, Entry, FILE_TYPES, FileType, Installed, Places};
use crate::desktop::folders;

const ICON_SIZES: [usize; 4] = [16, 32, 48, 256];

/// The files that `update-mime-database` always makes.
const MIME_DATABASE: &str =
    "XMLnamespaces aliases generic-icons globs globs2 icons magic mime.cache subclasses treemagic types version";

pub fn install() -> Result<Installed> {
    let (data, program) = (folders::home()?.data_dir(), super::this_program()?);
    let program = program.to_str().filter(|path| !path.contains(char::is_control)).with_context(|| {
        format!("a menu entry cannot name {}; move the program to a plainer path", program.display())
    })?;
    let places = super::write_files(&files(&data, program))?;
    let obstacles = [refresh_types(&data), refresh_menus(&data)].into_iter().filter_map(Result::err);
    Ok(Installed { places, obstacle: obstacles.reduce(|first, second| format!("{first}, and {second}")) })
}

pub fn uninstall() -> Result<Places> {
    let data = folders::home()?.data_dir();
    let removed = super::remove_files(files(&data, "").into_iter().map(|file| file.0), &data)?;
    if removed.is_empty() {
        return Ok(removed);
    }
    refresh_menus(&data).ok();
    let mime = data.join("mime");
    if mime.join("packages").exists() {
        refresh_types(&data).ok();
    } else {
        // The database was made from our package alone.
        super::remove_files(MIME_DATABASE.split(' ').map(|name| mime.join(name)), &data)?;
    }
    super::remove_files(FILE_TYPES.iter().map(|kind| mime.join(mime_type(kind) + ".xml")), &data)?;
    fs::remove_dir(mime.join("application")).ok();
    let cache = data.join("applications/mimeinfo.cache");
    if fs::read_to_string(&cache).is_ok_and(|cache| !cache.contains('=')) {
        super::remove_files([cache], &data)?;
    }
    Ok(removed)
}

fn files(data: &Path, program: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = vec![(data.join(format!("mime/packages/{}.xml", EMULATOR.id)), mime_package().into())];
    for entry @ Entry { id, icon, .. } in &ENTRIES {
        let path = |size| data.join(format!("icons/hicolor/{size}x{size}/apps/{id}.png"));
        files.extend(ICON_SIZES.map(|size| (path(size), icon.png(size))));
        files.push((data.join(format!("applications/{id}.desktop")), desktop_entry(entry, program).into()));
    }
    files
}

fn mime_type(kind: &FileType) -> String {
    format!("application/x-acorn-{}", kind.extension)
}

fn mime_package() -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += "<mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\n";
    for kind @ FileType { extension, description, is_shared } in &FILE_TYPES {
        // Others' patterns have a weight of 50, and the heaviest wins.
        let weight = if *is_shared { 20 } else { 60 };
        writeln!(xml, "  <mime-type type=\"{}\">\n    <comment>{description}</comment>", mime_type(kind)).ok();
        writeln!(xml, "    <icon name=\"{}\"/>", EMULATOR.id).ok();
        writeln!(xml, "    <glob pattern=\"*.{extension}\" weight=\"{weight}\"/>\n  </mime-type>").ok();
    }
    xml + "</mime-info>\n"
}

fn desktop_entry(Entry { id, title, about, tape, .. }: &Entry, program: &str) -> String {
    let (command, argument) = (quote_for_exec(program), tape.unwrap_or("%f"));
    let mut text = format!("[Desktop Entry]\nType=Application\nName={title}\nComment={about}\nIcon={id}\n");
    writeln!(text, "Exec={command} {argument}\nTerminal=false").ok();
    if tape.is_some() {
        return text + "Categories=Game;ArcadeGame;\n";
    }
    text.extend(["MimeType=".into()].into_iter().chain(FILE_TYPES.iter().map(|kind| mime_type(kind) + ";")));
    text + &format!("\nCategories=Game;Emulator;\nKeywords=BASIC;6502;retro;\nStartupWMClass={id}\n")
}

/// A path as the `Exec` key takes it. It is quoted only if it must be, since `xdg-open` on its own knows no quotes.
fn quote_for_exec(path: &str) -> String {
    if !path.contains(|character| " \"'\\><~|&;$*?#()`%".contains(character)) {
        return path.into();
    }
    // Backslashes are undone twice: once as in any value, and once between the quotes.
    let escaped = path.replace('\\', r"\\\\").replace('"', "\\\\\"").replace('`', r"\\`").replace('$', r"\\$");
    // GLib looks for the program before it turns %% into %, and hides the entry if there is none.
    let launcher = if path.contains('%') { "env " } else { "" };
    format!("{launcher}\"{}\"", escaped.replace('%', "%%"))
}

fn refresh_types(data: &Path) -> Result<(), String> {
    run("update-mime-database", "shared-mime-info", &data.join("mime"))
}

/// Menus find the entries by themselves, but only this tool's cache says which program opens a type.
fn refresh_menus(data: &Path) -> Result<(), String> {
    // A cache of icons that is older than its folder is ignored.
    File::open(data.join("icons/hicolor")).and_then(|theme| theme.set_modified(SystemTime::now())).ok();
    run("update-desktop-database", "desktop-file-utils", &data.join("applications"))
}

fn run(tool: &str, package: &str, folder: &Path) -> Result<(), String> {
    match Command::new(tool).arg(folder).stdout(Stdio::null()).stderr(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{tool} failed on {}", folder.display())),
        Err(_) => Err(format!("{tool} (from {package}) is missing")),
    }
}
