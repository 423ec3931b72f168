//! Writes the JavaScript and the TypeScript declarations through which the page calls the emulator.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: atom-bindgen FILE.wasm FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    // The functions' names would add to every visitor's download.
    bindgen.remove_name_section(true).generate(folder)
}
