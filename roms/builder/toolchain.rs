//! Runs cc65's assembler, object dumper and linker.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::block::Block;
use crate::layout::Layout;

const ROM_START: usize = 0xC000;
/// How `entry` in `layout.inc` begins the second label of a fixed address.
const FIXED_MARK: &str = ".fixed__";
/// A folder with this file is an expansion ROM of its own for #E000. The file includes the rest of the folder.
const EXPANSION_TOP_FILE: &str = "rom.s";

pub struct Object {
    subsystem: String,
    path: PathBuf,
}

pub struct Linked {
    /// The whole address space.
    pub memory: Vec<u8>,
    /// The exported labels, in VICE's format.
    pub labels: String,
    /// Those whose addresses are fixed, each as its address and its name.
    pub fixed: String,
}

/// Assembles each `.s` file in each folder of `roms`, except those of the expansion ROMs.
pub fn assemble(roms: &Path, scratch: &Path) -> Result<Vec<Object>> {
    let mut objects = Vec::new();
    for folder in entries(roms)?.iter().filter(|path| path.is_dir() && !is_expansion(path)) {
        for source in entries(folder)?.iter().filter(|path| path.extension().is_some_and(|ending| ending == "s")) {
            let path = scratch.join(format!("{}.o", objects.len()));
            ca65(roms, source, &path)?;
            objects.push(Object { subsystem: name_of(folder), path });
        }
    }
    Ok(objects)
}

pub fn blocks(objects: &[Object]) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for Object { subsystem, path } in objects {
        let dump = output(Command::new("od65").arg("--dump-segsize").arg(path))?;
        for (segment, size) in dump.lines().filter_map(|line| line.trim().split_once(':')) {
            if let Ok(size @ 1..) = size.trim().parse() {
                let block = Block::from_segment(segment, subsystem, size);
                blocks.push(block.ok_or_else(|| format!("{subsystem} has {size} bytes outside any block"))?);
            }
        }
    }
    Ok(blocks)
}

pub fn link(objects: &[Object], layout: &Layout, scratch: &Path) -> Result<Linked> {
    let mut config = format!("MEMORY {{ ROM: start = ${ROM_START:X}, size = $4000, fill = yes; }}\nSEGMENTS {{\n");
    for (address, block) in &layout.placed {
        writeln!(config, "{}: load = ROM, start = ${address:X};", block.segment)?;
    }
    config.push_str("}\n");
    let [config_path, image, labels] = ["layout.cfg", "image", "labels"].map(|name| scratch.join(name));
    fs::write(&config_path, config)?;

    let mut ld65 = Command::new("ld65");
    ld65.arg("-C").arg(config_path).arg("-o").arg(&image).arg("-Ln").arg(&labels);
    output(ld65.args(objects.iter().map(|object| &object.path)))?;

    let labels = fs::read_to_string(labels)?;
    let sorted: BTreeSet<&str> = labels.split_inclusive('\n').collect();
    let (fixed, labels): (Vec<&str>, Vec<&str>) = sorted.into_iter().partition(|line| line.contains(FIXED_MARK));
    let fixed = fixed.concat().replace("al 00", "").replace(FIXED_MARK, "");
    Ok(Linked { memory: [vec![0; ROM_START], fs::read(image)?].concat(), labels: labels.concat(), fixed })
}

/// Assembles and links each expansion ROM alone. Gives its folder's name and its image.
pub fn build_expansions(roms: &Path, scratch: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let [object, image] = ["expansion.o", "expansion"].map(|name| scratch.join(name));
    let mut images = Vec::new();
    for folder in entries(roms)?.iter().filter(|path| is_expansion(path)) {
        ca65(roms, &folder.join(EXPANSION_TOP_FILE), &object)?;
        output(Command::new("ld65").arg("-C").arg(roms.join("expansion.cfg")).arg("-o").arg(&image).arg(&object))?;
        images.push((name_of(folder), fs::read(&image)?));
    }
    Ok(images)
}

fn is_expansion(folder: &Path) -> bool {
    folder.join(EXPANSION_TOP_FILE).is_file()
}

fn ca65(roms: &Path, source: &Path, object: &Path) -> Result<String> {
    output(Command::new("ca65").arg("-I").arg(roms.join("include")).arg("-o").arg(object).arg(source))
}

fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().display().to_string()
}

fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    entries.map(|entry| Ok(entry?.path())).collect()
}

/// What the command prints. A warning counts as a failure.
fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().map_err(|error| format!("cannot run {name} (install cc65): {error}"))?;
    if !output.status.success() || !output.stderr.is_empty() {
        return Err(format!("{name} failed:\n{}", String::from_utf8_lossy(&output.stderr).trim_end()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
