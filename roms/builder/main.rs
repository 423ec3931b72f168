//! Builds the firmware and the expansion ROMs from their ca65 sources: `cargo run --example build-roms`.
//!
//! With `--check` it writes nothing, and fails if a checked-in file is stale.

mod block;
mod layout;
mod toolchain;

use std::fmt::Write;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use block::Block;
use layout::{Layout, REGIONS};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const IMAGES: [(&str, usize); 3] = [("abasic.rom", 0xC000), ("afloat.rom", 0xD000), ("akernel.rom", 0xF000)];
const IMAGE_SIZE: usize = 0x1000;

fn main() -> ExitCode {
    let scratch = env::temp_dir().join(format!("atom-roms-{}", std::process::id()));
    let result = run(Path::new("roms"), &scratch, env::args().any(|argument| argument == "--check"));
    fs::remove_dir_all(&scratch).ok();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("build-roms: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(roms: &Path, scratch: &Path, check_only: bool) -> Result<()> {
    fs::create_dir(scratch)?;
    let objects = toolchain::assemble(roms, scratch)?;
    let blocks = toolchain::blocks(&objects)?;
    report_sizes(&blocks);
    let layout = Layout::fit(blocks)?;
    let linked = toolchain::link(&objects, &layout, scratch)?;
    println!("{} bytes free", layout.free_bytes());

    let memory = fill_gaps(&linked.memory, &layout);
    let mut files = vec![
        ("layout.txt".to_owned(), describe(&layout).into_bytes()),
        ("firmware.lbl".to_owned(), linked.labels.into_bytes()),
        ("fixed.txt".to_owned(), linked.fixed.into_bytes()),
    ];
    files.extend(IMAGES.map(|(name, start)| (name.to_owned(), memory[start..start + IMAGE_SIZE].to_vec())));
    for (name, image) in toolchain::build_expansions(roms, scratch)? {
        files.push((format!("{name}.rom"), image));
    }
    for (name, contents) in files {
        let path = roms.join(name);
        if fs::read(&path).is_ok_and(|old| old == contents) {
            continue;
        }
        if check_only {
            return Err(format!("{} is stale: run `cargo run --example build-roms`", path.display()).into());
        }
        let partial = path.with_extension("partial");
        fs::write(&partial, contents)?;
        fs::rename(partial, path)?;
    }
    Ok(())
}

fn report_sizes(blocks: &[Block]) {
    for subsystem in blocks.chunk_by(|a, b| a.subsystem == b.subsystem) {
        println!("{:5} bytes in {}", subsystem.iter().map(|block| block.size).sum::<usize>(), subsystem[0].subsystem);
    }
}

/// Games read the ROMs for noise, so unused bytes must vary.
fn fill_gaps(linked: &[u8], layout: &Layout) -> Vec<u8> {
    let mut state = 0x4154_4F4D_u32;
    let mut memory = linked.to_vec();
    for address in layout.gaps.iter().flat_map(Clone::clone) {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        memory[address] = state.to_be_bytes()[0];
    }
    memory
}

fn describe(layout: &Layout) -> String {
    let capacity: usize = REGIONS.iter().map(ExactSizeIterator::len).sum();
    let mut text = format!("# Written by build-roms. {} of {capacity} bytes are free.\n", layout.free_bytes());
    text.push_str("# address, bytes, kind, subsystem, name\n");
    for (address, block) in &layout.placed {
        let Block { size, kind, subsystem, name, .. } = block;
        writeln!(text, "{address:04X} {size:4} {kind} {subsystem} {name}").expect("a string takes any text");
    }
    text
}
