//! Reads label files and firmware maps from the host, so that the engine needs only their text.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::engine::{FirmwareMap, Label, machine_with, parse_labels};
use crate::emulator::Firmware;
use crate::media::internal::read_text;

pub fn read_labels(path: &Path) -> Result<Vec<Label>> {
    parse_labels(&read_text(path)?).map_err(|error| anyhow!("{}:{error}", path.display()))
}

/// The map of this firmware, if it is the built-in one, or is another build whose `folder` has the builder's files.
pub fn find_firmware_map(firmware: &Firmware, folder: Option<&Path>) -> Result<Option<FirmwareMap>> {
    let built_in = FirmwareMap::built_in();
    if built_in.describes(&machine_with(firmware)) {
        return Ok(Some(built_in));
    }
    let files = folder.map(firmware_map_files);
    let Some([layout, labels]) = files.filter(|files| files.iter().all(|file| file.is_file())) else { return Ok(None) };
    let map = FirmwareMap::new(firmware, &read_text(&layout)?, read_labels(&labels)?);
    map.map(Some).map_err(|error| anyhow!("{}: {error}", layout.display()))
}

/// The layout and the labels that the builder writes beside its ROM images.
pub fn firmware_map_files(folder: &Path) -> [PathBuf; 2] {
    ["layout.txt", "firmware.lbl"].map(|name| folder.join(name))
}
