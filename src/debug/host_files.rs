//! Reads label files, source and firmware maps from the host, so that the engine needs only their text.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::engine::{DebugInfo, Debugger, Error, FirmwareMap, SourceFile, machine_with};
use crate::emulator::Firmware;
use crate::media::internal::{lines_of, read_text};

/// Reads a label file, or a `.dbg` file with the source that it names.
pub fn read_debug_info(path: &Path) -> Result<DebugInfo> {
    DebugInfo::parse(&read_text(path)?, |name, size| find_source(path, name, size)).map_err(|error| {
        let has_line = matches!(error, Error::BadLabel { .. } | Error::BadRecord { .. });
        anyhow!("{}:{}{error}", path.display(), if has_line { "" } else { " " })
    })
}

/// The file of labels that goes with a program or a ROM by its name, as `game.dbg` goes with `game.bin`.
pub fn debug_file_beside(program: &Path) -> Option<PathBuf> {
    Some(program.with_extension("dbg")).filter(|path| path.is_file())
}

/// Why a bare binary or a ROM is unlikely to run at this address, if the files of its build show that. It is no error,
/// since code may run anywhere or move itself.
pub fn doubt_about(program: &Path, address: u16) -> Option<String> {
    let shown = program.display();
    let extension = program.extension().unwrap_or_default();
    if ["s", "asm", "o", "dbg"].iter().any(|other| extension.eq_ignore_ascii_case(other)) {
        return Some(format!("{shown} is not named as machine code; give the file that the linker writes"));
    }
    let info = read_debug_info(&debug_file_beside(program)?).ok()?;
    // After an `.org`, only the labels know where the code belongs.
    let fits = info.segment_starts.contains(&address) || info.labels.iter().any(|label| label.1 == address);
    let linked = info.segment_starts.iter().min().filter(|_| !fits)?;
    Some(format!("{shown} is put at #{address:04X}, but was linked for #{linked:04X}"))
}

/// Gives a debugger what a file of labels now holds. Returns how many labels that is.
pub fn load_labels(debugger: &mut Debugger, path: &Path) -> Result<usize> {
    let info = read_debug_info(path)?;
    let count = info.labels.len();
    debugger.set_labels(&std::path::absolute(path)?, info);
    Ok(count)
}

/// A source file's name starts from where the assembler was run, which is not recorded. That is taken to be the folder
/// of the `.dbg` file, or one above it, or the working directory. A file is read only if it has the size that it had.
fn find_source(debug_file: &Path, name: &str, size: u64) -> SourceFile {
    // It may have been assembled on Windows, which takes either kind of slash.
    let name = name.replace('\\', "/");
    let debug_file = std::path::absolute(debug_file).unwrap_or_default();
    let folders = debug_file.ancestors().skip(1).chain([Path::new("")]);
    let found: Vec<_> = folders.map(|folder| folder.join(&name)).filter(|path| path.is_file()).collect();
    let unchanged = found.iter().find(|path| path.metadata().is_ok_and(|file| file.len() == size));
    let text = unchanged.and_then(|path| read_text(path).ok());
    SourceFile {
        path: unchanged.or(found.first()).and_then(|path| path.canonicalize().ok()).unwrap_or_else(|| name.into()),
        text: text.map(|text| lines_of(&text).map(|(_, line)| line.to_owned()).collect()),
    }
}

/// The map of this firmware, if it is the built-in one, or is another build whose `folder` has the builder's files.
pub fn find_firmware_map(firmware: &Firmware, folder: Option<&Path>) -> Result<Option<FirmwareMap>> {
    let built_in = FirmwareMap::built_in();
    if built_in.describes(&machine_with(firmware)) {
        return Ok(Some(built_in));
    }
    let files = folder.map(firmware_map_files);
    let Some([layout, labels]) = files.filter(|files| files.iter().all(|file| file.is_file())) else { return Ok(None) };
    let map = FirmwareMap::new(firmware, &read_text(&layout)?, read_debug_info(&labels)?.labels);
    map.map(Some).map_err(|error| anyhow!("{}: {error}", layout.display()))
}

/// The layout and the labels that the builder writes beside its ROM images.
pub fn firmware_map_files(folder: &Path) -> [PathBuf; 2] {
    ["layout.txt", "firmware.lbl"].map(|name| folder.join(name))
}
