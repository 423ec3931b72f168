//! Builds the built-in tapes from their sources: `cargo run --example build-tapes -- [NAME...]`.
//!
//! With no name it builds them all. With `--check` it writes nothing, and fails if a checked-in tape is stale.

mod art;
mod built;
mod listing;
mod names;
mod source;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use atom::media::Tape;
use tempfile::NamedTempFile;

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|argument| argument.starts_with('-'));
    if flags.iter().any(|flag| flag != "--check") {
        eprintln!("usage: build-tapes [--check] [NAME...]");
        return ExitCode::from(2);
    }
    match run(Path::new("tapes"), names, !flags.is_empty()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("build-tapes: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(tapes: &Path, mut names: Vec<String>, check_only: bool) -> Result<()> {
    let sources = tapes.join("src");
    if names.is_empty() {
        for entry in fs::read_dir(&sources).with_context(|| sources.display().to_string())? {
            names.extend(entry?.file_name().to_str().and_then(|name| name.strip_suffix(".bas")).map(String::from));
        }
    }
    for name in names {
        let (image, path) = (build(&sources, &name)?, tapes.join(format!("{name}.atm")));
        if fs::read(&path).is_ok_and(|old| old == image) {
            continue;
        }
        ensure!(!check_only, "{} is stale: run `cargo run --example build-tapes`", path.display());
        let mut draft = NamedTempFile::new_in(tapes)?;
        draft.write_all(&image)?;
        draft.as_file().set_permissions(fs::metadata(sources.join(format!("{name}.bas")))?.permissions())?;
        draft.persist(&path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// The ATM image of one tape.
fn build(sources: &Path, name: &str) -> Result<Vec<u8>> {
    let tape = Tape::from_bytes(&format!("{name}.bas"), expand(sources, name)?.as_bytes())?;
    if let Some(warning) = tape.warnings().first() {
        bail!("{name}.bas: {warning}");
    }
    Ok(tape.files()[0].to_atm()?)
}

/// The listing that a source stands for.
fn expand(sources: &Path, name: &str) -> Result<String> {
    let mut program = source::read(sources, name)?;
    let mut names = names::Names::gather(&mut program)?;
    built::place_labels(&program.lines, &mut names)?;
    listing::write(&built::finish(&program.lines, &names)?, program.lines.iter().any(|line| line.is_built))
}

#[cfg(test)]
mod tests;
