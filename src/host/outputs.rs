//! Finds out before a command writes anything, and not after, that an output cannot be written or would destroy a file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atom::media::internal::Output;
use atom::storage::Draft;

/// The files that a command uses, each with what a message calls it.
#[derive(Clone, Default)]
pub struct FilesInUse(Vec<(&'static str, PathBuf)>);

impl FilesInUse {
    /// Notes files that the command reads.
    pub fn add(&mut self, user: &'static str, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        let files = paths.into_iter().filter_map(|path| path.as_ref().canonicalize().ok());
        self.0.extend(files.map(|file| (user, file)));
    }

    /// Notes the file that a flag will write, unless that would be a mistake or would fail.
    pub fn add_output(&mut self, flag: &'static str, path: &Path, output: Output) -> Result<()> {
        self.ensure_unused(flag, path)?;
        if let Some(what) = output.must_keep(path) {
            bail!("{}: {flag} would overwrite this file, which is {what}", path.display());
        }
        check_writable(path, output).with_context(|| path.display().to_string())?;
        self.0.extend(canonical_file(path).map(|file| (flag, file)));
        Ok(())
    }

    pub fn ensure_unused(&self, writer: &str, path: &Path) -> Result<()> {
        let file = canonical_file(path);
        if let Some((user, _)) = self.0.iter().find(|(_, used)| Some(used) == file.as_ref()) {
            bail!("{}: {writer} would overwrite this file, which is also {user}; choose another name", path.display());
        }
        Ok(())
    }
}

/// It changes nothing. Text is written in place, and the rest through a draft.
fn check_writable(path: &Path, output: Output) -> io::Result<()> {
    match path.metadata() {
        // To open and shut a pipe would tell its reader that nothing more will come.
        Ok(old) if !old.is_file() && !old.is_dir() => Ok(()),
        Ok(_) if output == Output::Text => File::options().write(true).open(path).map(drop),
        _ => Draft::new(path).map(drop),
    }
}

/// The canonical path of a file that need not exist yet. A device or a pipe gives none, since flags may share it.
fn canonical_file(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|path| path.is_file());
    }
    Some(Path::new(".").join(path).parent()?.canonicalize().ok()?.join(path.file_name()?))
}
