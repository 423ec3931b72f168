//! The browser's data folder.
//!
//! The machine cannot wait for the browser's storage, so the files are all in memory. The page
//! (`web/page/storage/database.ts`) stores each one that changes, and brings in those that other tabs have changed.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::Result;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::clock;
use crate::frontend::data_folder::DataFolder;
use crate::frontend::notifications::Notifications;
use crate::frontend::settings::{self, Settings};
use crate::storage::{Entry, Input, Memory, NewFile, Storage};

/// The folder for the owner's ROMs.
pub const ROMS: &str = "roms";

/// Its clones share their files.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Files {
    memory: Memory,
    log: Arc<Mutex<Log>>,
}

#[derive(Default)]
struct Log {
    /// The names that have been written or deleted since the page last asked.
    changed: BTreeSet<PathBuf>,
    /// The files that another tab has written and this one has not read. It keeps a backup of any that it replaces.
    unseen: BTreeSet<PathBuf>,
    on_change: Option<Function>,
}

impl Files {
    pub fn data(&self) -> DataFolder {
        DataFolder(Arc::new(self.clone()))
    }

    pub fn settings(&self, notifications: &mut Notifications) -> Settings {
        settings::file::load(self, notifications)
    }

    pub fn update_settings(&self, before: &Settings, after: &Settings) -> Result<()> {
        settings::file::update(self, before, after)
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_changes(&self, names: impl IntoIterator<Item = PathBuf>) {
        let mut log = self.log();
        for name in names {
            log.unseen.remove(&name);
            log.changed.insert(name);
        }
        let on_change = log.on_change.clone();
        drop(log);
        on_change.map(|on_change| on_change.call0(&JsValue::UNDEFINED));
    }
}

/// Times are in milliseconds since 1970.
#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `on_change` is called in the middle of the machine's work, so it should only arrange for `takeChanges`.
    pub fn watch(&self, #[wasm_bindgen(unchecked_param_type = "() => void")] on_change: Function) {
        self.log().on_change = Some(on_change);
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<String> {
        std::mem::take(&mut self.log().changed).iter().map(|name| name.display().to_string()).collect()
    }

    /// Takes in a stored file. `is_new` if it has been written since this tab was opened.
    pub fn receive(&self, name: &str, bytes: &[u8], modified: f64, is_new: bool) -> Result<(), JsError> {
        self.memory.write(name.as_ref(), bytes)?;
        self.memory.set_modified(name.as_ref(), clock::time_at(modified));
        self.log().unseen.extend(is_new.then(|| name.into()));
        Ok(())
    }

    /// Drops a file that another tab has deleted.
    pub fn forget(&self, name: &str) {
        self.memory.remove(name.as_ref()).ok();
        self.log().unseen.remove(Path::new(name));
    }

    #[wasm_bindgen(js_name = nextBackup)]
    pub fn name_for_backup(&self, name: &str) -> Result<String, JsError> {
        Ok(self.next_backup(name.as_ref())?.display().to_string())
    }

    pub fn names(&self) -> Vec<String> {
        self.memory.names_under("".as_ref()).iter().map(|name| name.display().to_string()).collect()
    }

    pub fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        self.memory.read(name.as_ref(), u64::MAX).ok()
    }

    pub fn size(&self, name: &str) -> f64 {
        self.entry(name.as_ref()).map_or(0.0, |entry| entry.length as f64)
    }

    pub fn modified(&self, name: &str) -> f64 {
        let since_1970 =
            self.entry(name.as_ref()).ok().and_then(|entry| entry.modified.duration_since(SystemTime::UNIX_EPOCH).ok());
        since_1970.unwrap_or_default().as_millis() as f64
    }

    /// All the files, as a zip of the data folder.
    pub fn zip(&self) -> Result<Vec<u8>, JsError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in self.names() {
            zip.start_file(&name, SimpleFileOptions::default())?;
            io::copy(&mut self.memory.open(name.as_ref())?, &mut zip)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    pub fn delete(&self, name: &str) {
        self.remove(name.as_ref()).ok();
    }
}

impl Storage for Files {
    fn path(&self, name: &Path) -> PathBuf {
        self.memory.path(name)
    }

    fn entry(&self, name: &Path) -> io::Result<Entry> {
        self.memory.entry(name)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        self.memory.list(folder)
    }

    fn open(&self, name: &Path) -> io::Result<Box<dyn Input>> {
        self.log().unseen.remove(name);
        self.memory.open(name)
    }

    fn create(&self, name: &Path) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(LoggedFile { files: self.clone(), name: name.into(), file: self.memory.create(name)? }))
    }

    fn make_folder(&self, name: &Path) -> io::Result<()> {
        self.memory.make_folder(name)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let old_names = self.memory.names_under(from);
        self.memory.rename(from, to)?;
        self.note_changes(old_names.into_iter().chain(self.memory.names_under(to)));
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.memory.remove(name).map(|()| self.note_changes([name.into()]))
    }
}

struct LoggedFile {
    files: Files,
    name: PathBuf,
    file: Box<dyn NewFile>,
}

impl NewFile for LoggedFile {
    fn finish(self: Box<Self>) -> io::Result<()> {
        let Self { files, name, file } = *self;
        let is_unseen = files.log().unseen.contains(&name);
        if is_unseen {
            files.back_up(&name)?;
        }
        file.finish()?;
        files.memory.set_modified(&name, clock::now());
        files.note_changes([name]);
        Ok(())
    }
}

impl Write for LoggedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
