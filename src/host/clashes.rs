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
        let Some(file) = plain_file(path) else { continue };
        for &(user, other) in &taken {
            let is_carried_on = (user, flag) == ("--load-state", "--save-state");
            if !is_carried_on && other.and_then(|other| plain_file(other)).as_ref() == Some(&file) {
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

/// The one name of a file that need not exist yet. A device or a pipe has none, as it may be shared.
fn plain_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    Some(Path::new(".").join(path).parent()?.canonicalize().ok()?.join(path.file_name()?))
}
