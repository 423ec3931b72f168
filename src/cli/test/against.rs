//! The second set of ROMs that `atom test --against` runs each case on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atom::emulator::Firmware;
use atom::media;
use atom::script::{OtherSet, Script};

use crate::host::FirmwareArgs;

pub struct Against {
    pub firmware: Firmware,
    /// Each script again, with the folder's files.
    pub scripts: Vec<Script>,
}

impl Against {
    pub fn new(folder: &Path, args: &FirmwareArgs, scripts: &[Script]) -> Result<Self> {
        let entries = fs::read_dir(folder).map_err(media::Error::from).with_context(|| folder.display().to_string())?;
        let is_basic =
            |entry: fs::DirEntry| entry.file_name().to_ascii_lowercase().as_encoded_bytes().starts_with(b"abasic.");
        // With a BASIC ROM it is meant as a firmware, and any fault in that is reported.
        let has_firmware = entries.flatten().any(is_basic) || Firmware::from_folder(folder).is_ok();
        let set = OtherSet { folder: folder.to_owned(), has_firmware };

        let mut other_args = args.clone();
        other_args.rom_dir = has_firmware.then(|| folder.to_owned()).or(other_args.rom_dir);
        let banks = other_args.banks.iter_mut().map(|(_, file)| file);
        banks.chain(&mut other_args.utility_rom).for_each(|file| *file = set.file(file));
        other_args.roms =
            args.roms.iter().filter_map(|(socket, file)| Some((*socket, set.rom(*socket, file)?))).collect();
        let others: Vec<_> = scripts.iter().map(|script| script.for_other_set(&set)).collect();

        let has_own_file = other_args != *args || scripts.iter().zip(&others).any(|(a, b)| a.inputs != b.inputs);
        ensure!(
            has_firmware || has_own_file,
            "{}: there is nothing to compare with: it has no abasic.rom, and no other copy of a ROM or a program in use",
            folder.display()
        );
        Ok(Self { firmware: other_args.firmware()?, scripts: others })
    }
}
