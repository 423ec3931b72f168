//! Lists the tapes in `tapes/`, and what goes with them, for `src/frontend/built_in.rs` to embed.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=tapes");
    let mut code = String::from("type Bytes = &'static [u8];\nstatic TAPES: &[(&str, Bytes, Bytes, Bytes)] = &[\n");
    for name in names_ending(".atm")? {
        let [image, description, picture] =
            [format!("{name}.atm"), format!("src/{name}.toml"), format!("pictures/{name}.png")]
                .map(|path| bytes_of(&path));
        writeln!(code, "({name:?}, {image}, {description}, {picture}),")?;
    }
    code += "];\nstatic SOUNDS: &[(&str, Bytes)] = &[\n";
    for name in names_ending(".wav")? {
        writeln!(code, "(\"{name}.wav\", {}),", bytes_of(&format!("{name}.wav")))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built_in.rs"), code + "];")?)
}

fn names_ending(ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir("tapes")? {
        names.extend(entry?.file_name().to_str().and_then(|name| name.strip_suffix(ending)).map(str::to_owned));
    }
    names.sort();
    Ok(names)
}

/// A file that is missing is empty, so that a new tape can be run in order to take its picture.
fn bytes_of(path: &str) -> String {
    if Path::new("tapes").join(path).exists() {
        format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/tapes/{path}\"))")
    } else {
        "&[]".into()
    }
}
