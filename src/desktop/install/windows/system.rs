//! The part of the installer that calls Windows: the registry, shortcuts and the console.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use windows::Win32::Foundation::HANDLE;
use windows::Win32::System::Com::{
    CLSCTX_INPROC_SERVER, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx, IPersistFile,
};
use windows::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows::Win32::UI::Shell::{IShellLinkW, SHCNE_ASSOCCHANGED, SHCNF_IDLIST, SHChangeNotify, ShellLink};
use windows::core::{HSTRING, Interface};
use windows_registry::{CLASSES_ROOT, CURRENT_USER, Key};

use super::{Value, class, class_values, extension_values, ico};
use crate::desktop::folders::{self, cannot_write};
use crate::desktop::install::{
    EMULATOR, ENTRIES, Entry, FILE_TYPES, Installed, Places, remove_files, this_program, write_files,
};

const CLASSES: &str = r"Software\Classes";
const START_MENU: &str = r"Microsoft\Windows\Start Menu\Programs";

pub fn install() -> Result<Installed> {
    let (data, program) = (folders::home()?.data_dir(), this_program()?);
    let icons: Vec<_> = ENTRIES.iter().map(|entry| (icon_path(&data, entry), ico(entry.icon))).collect();
    let mut places = write_files(&icons)?;
    for entry in &ENTRIES {
        let path = shortcut_path(&data, entry);
        write_shortcut(&path, entry, &program, &icon_path(&data, entry)).with_context(cannot_write(&path))?;
        places.push(path.display().to_string());
    }

    let (classes, icon) = (classes()?, icon_path(&data, &EMULATOR));
    let (program, icon) = (program.to_string_lossy(), icon.to_string_lossy());
    // An extension that another program has is left to it; ours is then offered under "Open with".
    let is_free = |value: &Value| read(CLASSES_ROOT, value).is_none_or(|text| text.is_empty());
    let own = FILE_TYPES.iter().flat_map(|kind| class_values(kind, &program, &icon));
    for Value { key, name, text } in own.chain(extension_values().filter(is_free)) {
        let written = classes.create(&key).and_then(|key| key.set_string(name, text));
        written.with_context(|| format!("cannot write {}", full_name(&key)))?;
    }
    places.extend(FILE_TYPES.iter().map(|kind| full_name(&class(kind))));
    notify_explorer();
    let is_taken = |value: &Value| value.key == ".atm" && read(&classes, value).as_ref() != Some(&value.text);
    let obstacle = extension_values().find(is_taken);
    let obstacle = obstacle.map(|_| "another program has that type; choose Acorn Atom under \"Open with\"".into());
    Ok(Installed { places, obstacle })
}

pub fn uninstall() -> Result<Places> {
    let (data, classes) = (folders::home()?.data_dir(), classes()?);
    let mut places = remove_files(ENTRIES.iter().map(|entry| icon_path(&data, entry)), &data)?;
    places.extend(remove_files(ENTRIES.iter().map(|entry| shortcut_path(&data, entry)), &data.join(START_MENU))?);
    for value in extension_values().filter(|value| read(&classes, value).as_ref() == Some(&value.text)) {
        let removed = classes.create(&value.key).and_then(|key| key.remove_value(&value.name));
        removed.with_context(|| format!("cannot change {}", full_name(&value.key)))?;
        let parent = value.key.split_once('\\').map(|keys| keys.0);
        for key in [&*value.key].into_iter().chain(parent).filter(|key| is_empty(&classes, key)) {
            classes.remove_tree(key).with_context(|| format!("cannot remove {}", full_name(key)))?;
        }
    }
    for key in FILE_TYPES.iter().map(class).filter(|key| classes.open(key).is_ok()) {
        classes.remove_tree(&key).with_context(|| format!("cannot remove {}", full_name(&key)))?;
        places.push(full_name(&key));
    }
    notify_explorer();
    Ok(places)
}

/// Closes the console if Windows opened it for this program alone, as it does for a double-click.
pub fn leave_own_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: these calls have no preconditions, and the standard library asks for its handles afresh at each use.
    unsafe {
        if GetConsoleProcessList(&mut [0; 2]) == 1 && FreeConsole().is_ok() {
            // The console's handles are closed, and a file might be given the same number.
            for (stream, _) in streams.into_iter().filter(|stream| stream.1) {
                SetStdHandle(stream, HANDLE::default()).ok();
            }
        }
    }
}

fn icon_path(data: &Path, entry: &Entry) -> PathBuf {
    data.join(format!(r"atom\icons\{}.ico", entry.id))
}

fn shortcut_path(data: &Path, entry: &Entry) -> PathBuf {
    data.join(START_MENU).join(format!("{}.lnk", entry.title))
}

fn write_shortcut(path: &Path, entry: &Entry, program: &Path, icon: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // SAFETY: COM is started on this thread before it is used, and each string outlives the call that takes it.
    unsafe {
        CoInitializeEx(None, COINIT_APARTMENTTHREADED).ok()?;
        let link: IShellLinkW = CoCreateInstance(&ShellLink, None, CLSCTX_INPROC_SERVER)?;
        link.SetPath(&HSTRING::from(program))?;
        link.SetArguments(&HSTRING::from(entry.tape.unwrap_or_default()))?;
        link.SetDescription(&HSTRING::from(entry.about))?;
        link.SetIconLocation(&HSTRING::from(icon), 0)?;
        Ok(link.cast::<IPersistFile>()?.Save(&HSTRING::from(path), true)?)
    }
}

fn classes() -> Result<Key> {
    CURRENT_USER.create(CLASSES).context("cannot open the registry")
}

fn read(root: &Key, value: &Value) -> Option<String> {
    root.open(&value.key).and_then(|key| key.get_string(&value.name)).ok()
}

fn is_empty(root: &Key, key: &str) -> bool {
    let count = || anyhow::Ok(root.open(key)?.keys()?.count() + root.open(key)?.values()?.count());
    count().is_ok_and(|count| count == 0)
}

fn full_name(key: &str) -> String {
    format!(r"HKEY_CURRENT_USER\{CLASSES}\{key}")
}

fn notify_explorer() {
    // SAFETY: this event takes no items.
    unsafe { SHChangeNotify(SHCNE_ASSOCCHANGED, SHCNF_IDLIST, None, None) }
}
