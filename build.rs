//! Lists the tapes in `tapes/`, for `src/built_in.rs` to embed.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=tapes");
    let mut names = Vec::new();
    for entry in fs::read_dir("tapes")? {
        names.extend(entry?.file_name().to_str().and_then(|name| name.strip_suffix(".atm")).map(str::to_owned));
    }
    names.sort();

    let mut list = String::from("&[\n");
    for name in names {
        let image = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/tapes/{name}.atm\"))");
        writeln!(list, "BuiltIn {{ name: {name:?}, image: {image} }},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in.rs"), list + "]")?)
}
