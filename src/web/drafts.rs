//! The editor's texts, each kept as a numbered file of the data folder.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use super::clock;
use super::error::thrown;
use super::files::Files;
use crate::frontend::data_folder::{DataFolder, split_number};
use crate::frontend::program::Program;

const DRAFTS: &str = "drafts";
const EXTENSION: &str = "bas";

/// One text. It replaces no file but its own, and that only as it left it.
#[wasm_bindgen]
pub struct Draft {
    data: DataFolder,
    /// What it is named after.
    program: Program,
    file: Option<PathBuf>,
    /// As it was last read or saved.
    text: String,
}

#[wasm_bindgen]
impl Draft {
    /// An empty draft, which has no file until it is saved.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Files, title: &str) -> Self {
        Self { data: files.data(), program: Program::titled(title), file: None, text: String::new() }
    }

    /// The draft that has this name, if there is one.
    pub fn open(files: &Files, name: &str) -> Option<Self> {
        let (data, file) = (files.data(), Path::new(name));
        let program = Program::titled(&split_number(file).filter(|_| is_draft(file))?.0.replace('_', " "));
        let text = String::from_utf8(data.read(file).ok()?).ok()?;
        Some(Self { data, program, file: Some(file.into()), text })
    }

    /// The one that was saved last comes first.
    pub fn all(files: &Files) -> Vec<Self> {
        let data = files.data();
        let mut names: Vec<_> = data.files_in(DRAFTS).collect();
        names.sort_by_key(|file| Reverse(data.modified(file)));
        names.iter().filter_map(|file| Self::open(files, file.to_str()?)).collect()
    }

    /// The name of its file, which a save may change.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> Option<String> {
        self.file.as_ref().map(|file| file.display().to_string())
    }

    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        self.program.title.clone()
    }

    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.text.clone()
    }

    /// How long ago it was saved, in words.
    #[wasm_bindgen(getter)]
    pub fn age(&self) -> Option<String> {
        self.data.modified(self.file.as_ref()?).map(clock::ago)
    }

    /// If another tab has changed or deleted its file, it goes on in a new one.
    pub fn save(&mut self, text: String) -> Result<(), JsError> {
        if text == self.text { Ok(()) } else { self.write(self.own_file(), text) }
    }

    /// Saves it under another title, in place of its old file.
    pub fn rename(&mut self, title: &str, text: String) -> Result<(), JsError> {
        let old = self.own_file();
        self.program = Program::titled(title);
        self.write(None, text)?;
        old.map_or(Ok(()), |old| self.data.0.remove(&old).map_err(thrown))
    }
}

impl Draft {
    /// Its file, if that is as it left it.
    fn own_file(&self) -> Option<PathBuf> {
        self.file.clone().filter(|file| self.data.read(file).is_ok_and(|old| old == self.text.as_bytes()))
    }

    /// With no file, it makes a new one.
    fn write(&mut self, file: Option<PathBuf>, text: String) -> Result<(), JsError> {
        let saved = match file {
            Some(file) => self.data.write(&file, text.as_bytes()).map(|()| file),
            None => self.data.write_numbered(DRAFTS, &self.program.name, EXTENSION, text.as_bytes()),
        };
        (self.file, self.text) = (Some(saved.map_err(thrown)?), text);
        Ok(())
    }
}

fn is_draft(file: &Path) -> bool {
    file.parent() == Some(DRAFTS.as_ref()) && file.extension().is_some_and(|extension| extension == EXTENSION)
}
