//! Lists the tapes in `tapes/`, and the files that go with them, for `src/frontend/built_in.rs` to embed.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=tapes");
    let mut code = String::from("&[\n");
    for (folder, ending) in [("", ".atm"), ("", ".csw"), ("src/", ".toml"), ("pictures/", ".png")] {
        let entries = fs::read_dir(format!("tapes/{folder}"))?.flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        for name in names.iter().filter(|name| name.ends_with(ending)) {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/tapes/{folder}{name}\")");
            writeln!(code, "({name:?}, include_bytes!({path})),")?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in.rs"), code + "]")?)
}
