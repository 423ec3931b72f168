//! The ROM images that a machine is fitted with.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::Error;
use crate::machine::addresses::{BASIC_ROM, FLOAT_ROM, KERNEL_ROM, UTILITY_ROM};
use crate::machine::{Board, ROM_SIZE, Ram};
use crate::media::{internal::plain_atm, read_file};

/// A set of ROM images. The default is this project's own firmware.
#[derive(Clone, PartialEq, Eq)]
pub struct Firmware {
    basic: Vec<u8>,
    float: Vec<u8>,
    kernel: Vec<u8>,
    utility: Vec<u8>,
}

impl Default for Firmware {
    fn default() -> Self {
        Self {
            basic: include_bytes!("../../roms/abasic.rom").into(),
            float: include_bytes!("../../roms/afloat.rom").into(),
            kernel: include_bytes!("../../roms/akernel.rom").into(),
            utility: Vec::new(),
        }
    }
}

impl fmt::Debug for Firmware {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Firmware").finish_non_exhaustive()
    }
}

impl Firmware {
    /// Reads `abasic.rom`, `akernel.rom` and, if it is there, `afloat.rom`; or MAME's `abasic.ic20` and `afloat.ic21`.
    pub fn from_folder(folder: &Path) -> Result<Self, Error> {
        let entries = fs::read_dir(folder).map_err(|error| Error::in_file(folder, error))?;
        let paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        let find =
            |name: &str| paths.iter().find(|path| path.file_name().is_some_and(|n| n.eq_ignore_ascii_case(name)));
        let need = |name| find(name).ok_or_else(|| Error::in_file(&folder.join(name), "no such file"));

        let (basic, kernel) = match find("abasic.ic20") {
            Some(both) if find("abasic.rom").is_none() => {
                let mut basic = read_exactly(both, 2 * ROM_SIZE)?;
                let kernel = basic.split_off(ROM_SIZE);
                (basic, kernel)
            }
            _ => (read_exactly(need("abasic.rom")?, ROM_SIZE)?, read_exactly(need("akernel.rom")?, ROM_SIZE)?),
        };
        let float = find("afloat.rom").or_else(|| find("afloat.ic21")).map(|path| read_exactly(path, ROM_SIZE));
        Ok(Self { basic, float: float.transpose()?.unwrap_or_default(), kernel, utility: Vec::new() })
    }

    /// Adds a ROM at #A000, from an image of up to 4K that may have an ATM header.
    pub fn with_utility_rom(mut self, path: &Path) -> Result<Self, Error> {
        let bytes = read_file(path)?;
        self.utility = plain_atm(&bytes).ok().filter(|file| file.load == UTILITY_ROM).map_or(bytes, |file| file.data);
        match self.utility.len() {
            0 => Err(Error::in_file(path, "the file is empty")),
            1..=ROM_SIZE => Ok(self),
            _ => Err(Error::in_file(path, format_args!("a utility ROM has at most {ROM_SIZE} bytes"))),
        }
    }

    pub(super) fn fit(&self, board: &mut Board) {
        board.fit_rom(UTILITY_ROM, &self.utility);
        board.fit_rom(BASIC_ROM, &self.basic);
        board.fit_rom(KERNEL_ROM, &self.kernel);
        // Our three images are one program. So an unexpanded Atom keeps this one, less the signature that BASIC seeks.
        let hidden = if board.ram() == Ram::Unexpanded { 2 } else { 0 };
        board.fit_rom(FLOAT_ROM + hidden, self.float.get(hidden.into()..).unwrap_or_default());
    }
}

fn read_exactly(path: &Path, size: usize) -> Result<Vec<u8>, Error> {
    let bytes = read_file(path)?;
    if bytes.len() != size {
        let how = if bytes.len() < size { "short" } else { "long" };
        return Err(Error::in_file(path, format_args!("too {how}: this ROM image must have {size} bytes")));
    }
    Ok(bytes)
}
