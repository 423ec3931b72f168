//! Writes the JavaScript and the TypeScript declarations through which the page calls the emulator, and the emulator
//! itself, packed.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use lzma_rust2::{CheckType, LzmaOptions, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: atom-bindgen FILE.wasm FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    // The functions' names would add to every visitor's download.
    bindgen.remove_name_section(true).generate(folder)?;
    let folder = Path::new(folder);
    Ok(fs::write(folder.join("atom.wasm.xz"), packed(&fs::read(folder.join("atom_bg.wasm"))?)?)?)
}

/// A static host gives gzip at best, and xz is a quarter smaller.
fn packed(wasm: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly has no alignment, so a byte is better foretold by the one before (`lc`) than by its place (`pb`).
    let lzma_options = LzmaOptions { lc: 4, pb: 0, nice_len: LzmaOptions::NICE_LEN_MAX, ..LzmaOptions::with_preset(6) };
    let options = XzOptions { lzma_options, check_type: CheckType::Crc32, ..XzOptions::default() };
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
