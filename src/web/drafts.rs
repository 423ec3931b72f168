//! The editor's texts, each kept as a numbered file of the data folder.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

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
        let program = Program::named(split_number(file).filter(|_| is_draft(file))?.0);
        let text = String::from_utf8(data.read(file).ok()?).ok()?;
        Some(Self { data, program, file: Some(file.into()), text })
    }

    /// The draft that was saved last.
    pub fn latest(files: &Files) -> Option<Self> {
        let data = files.data();
        let file = data.files_in(DRAFTS).filter(|file| is_draft(file)).max_by_key(|file| data.modified(file))?;
        Self::open(files, file.to_str()?)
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

    /// If another tab has changed or deleted its file, it goes on in a new one.
    pub fn save(&mut self, text: String) -> Result<(), JsError> {
        if text == self.text {
            return Ok(());
        }
        let own = self.file.clone().filter(|file| self.data.read(file).is_ok_and(|old| old == self.text.as_bytes()));
        let saved = match own {
            Some(file) => self.data.write(&file, text.as_bytes()).map(|()| file),
            None => self.data.write_numbered(DRAFTS, &self.program.name, EXTENSION, text.as_bytes()),
        };
        self.file = Some(saved.map_err(|error| JsError::new(&format!("{error:#}")))?);
        self.text = text;
        Ok(())
    }
}

fn is_draft(file: &Path) -> bool {
    file.parent() == Some(DRAFTS.as_ref()) && file.extension().is_some_and(|extension| extension == EXTENSION)
}
