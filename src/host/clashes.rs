//! Finds out before a run, and not after it, that a capture cannot be written or would destroy another file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atom::storage::Draft;

use super::RunArgs;
use super::terminal::is_standard_output;

pub fn check(args: &RunArgs) -> Result<()> {
    let mut taken = vec![
        ("the tape", args.tape().filter(|path| path.exists())),
        ("--microphone", args.microphone.as_ref().and_then(Option::as_ref)),
        ("--utility-rom", args.machine.firmware.utility_rom.as_ref()),
        ("--load-state", args.load_state.as_ref()),
    ];
    let texts = [("--output", &args.output), ("--printer", &args.printer)];
    let others = [
        ("--screenshot", &args.screenshot),
        ("--audio", &args.audio),
        ("--record-tape", &args.record_tape),
        ("--save-state", &args.save_state),
    ];
    for (flag, path) in texts.into_iter().chain(others) {
        let Some(path) = path else { continue };
        if is_standard_output(path) {
            ensure!(
                texts.iter().any(|text| text.0 == flag),
                "{flag} needs a file, and cannot write to standard output"
            );
            continue;
        }
        let Some(file) = canonical_file(path) else { continue };
        for &(user, other) in &taken {
            let is_same_state = (user, flag) == ("--load-state", "--save-state");
            if !is_same_state && other.and_then(|other| canonical_file(other)).as_ref() == Some(&file) {
                bail!("{}: {flag} would overwrite this file, which is also {user}", path.display());
            }
        }
        taken.push((flag, Some(path)));
    }
    for path in args.screenshot.iter().chain(&args.save_state) {
        Draft::new(path).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// The canonical path of a file that need not exist yet. A device or a pipe gives none, since flags may share it.
fn canonical_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    Some(Path::new(".").join(path).parent()?.canonicalize().ok()?.join(path.file_name()?))
}
