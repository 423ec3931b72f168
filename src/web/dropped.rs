//! Finds out what the files are that a user has dropped or picked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use wasm_bindgen::prelude::*;

use super::error::thrown;
use crate::emulator::Firmware;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::tree::file_name;
use crate::media::Tape;
use crate::media::internal::{STATE_MAGIC, is_state, read_limited};
use crate::storage::{Memory, Storage};

#[wasm_bindgen]
#[derive(Default)]
pub struct Dropped {
    files: Memory,
    names: Vec<PathBuf>,
}

#[wasm_bindgen]
pub struct Opened(pub(super) Contents);

/// A file's name and its bytes.
type File = (PathBuf, Vec<u8>);

pub(super) enum Contents {
    Tape(Box<OpenedTape>),
    State(File),
    Firmware(Vec<File>),
    UtilityRom(File),
}

#[wasm_bindgen]
impl Dropped {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Any folders are taken off the name.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        let name = PathBuf::from(file_name(name.as_ref()));
        self.files.write(&name, bytes).with_context(|| name.display().to_string()).map_err(thrown)?;
        self.names.push(name);
        Ok(())
    }

    pub fn read(self) -> Result<Opened, JsError> {
        self.contents().map(Opened).map_err(thrown)
    }

    /// Takes the file for a utility ROM, whatever it is called.
    #[wasm_bindgen(js_name = readUtilityRom)]
    pub fn read_utility_rom(self) -> Result<Opened, JsError> {
        self.utility_rom().map(Opened).map_err(thrown)
    }

    /// Takes the files for firmware, whatever they are called.
    #[wasm_bindgen(js_name = readFirmware)]
    pub fn read_firmware(self) -> Result<Opened, JsError> {
        self.firmware().map(Opened).map_err(thrown)
    }
}

impl Dropped {
    fn contents(&self) -> Result<Contents> {
        let first = self.names.first().context("there is no file")?;
        if self.names.iter().any(|name| is_firmware(name)) {
            return self.firmware();
        } else if has_extension(first, "rom") {
            return self.utility_rom();
        } else if self.names.len() == 1
            && is_state(&file_name(first), &self.files.read(first, STATE_MAGIC.len() as u64)?)
        {
            return self.file(first).map(Contents::State);
        }
        // An `.inf` is read with the file that it describes.
        let is_sidecar = |name: &&Path| has_extension(name, "inf") && self.names.contains(&name.with_extension(""));
        let names: Vec<_> = self.names.iter().map(PathBuf::as_path).filter(|name| !is_sidecar(name)).collect();
        let tape = Tape::open_all(&(Arc::new(self.files.clone()) as _), &names)?;
        Ok(Contents::Tape(Box::new(OpenedTape::new(tape, names[0]))))
    }

    fn firmware(&self) -> Result<Contents> {
        Firmware::from_storage(&self.files, "".as_ref()).context("choose all the ROMs of the set together")?;
        let roms = self.names.iter().filter(|name| is_firmware(name)).map(|name| self.file(name));
        roms.collect::<Result<_>>().map(Contents::Firmware)
    }

    fn utility_rom(&self) -> Result<Contents> {
        ensure!(self.names.len() == 1, "there is one socket for a utility ROM, so choose one file");
        let (name, image) = self.file(&self.names[0])?;
        Firmware::default().with_utility_image(&image).with_context(|| name.display().to_string())?;
        Ok(Contents::UtilityRom((name, image)))
    }

    fn file(&self, name: &Path) -> Result<File> {
        Ok((name.into(), read_limited(&self.files, name).with_context(|| name.display().to_string())?))
    }
}

fn is_firmware(name: &Path) -> bool {
    Firmware::is_read_from_folder(&file_name(name))
}

fn has_extension(name: &Path, extension: &str) -> bool {
    name.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
