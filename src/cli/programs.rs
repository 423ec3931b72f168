//! What `atom check` and `atom renumber` share: the BASIC programs in a file, and putting a changed one back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use atom::basic::addresses::EXPANDED_TEXT;
use atom::media::AtomFile;
use atom::media::internal::{AtmImage, Document, plain_listing, read_file};
use atom::storage::{HostFolder, Storage};

use crate::host::{open_tape, terminal};

/// A BASIC program, and where it came from.
pub struct Program {
    pub path: PathBuf,
    /// Its name on a tape or disc that holds several files.
    pub name: Option<String>,
    pub document: Document,
    /// The address of its text.
    pub start: u16,
    pub origin: Origin,
}

pub enum Origin {
    /// The host file, which has these bytes.
    Listing(Vec<u8>),
    Tape(AtomFile),
}

impl Program {
    /// Each program in a file, or the one that `choice` names. Prints the warnings of reading them.
    pub fn all_in(path: &Path, choice: Option<&str>) -> Result<Vec<Self>> {
        let opened = match open_tape(path) {
            Ok(opened) => opened,
            // A listing that is too faulty to open is what the checker is for.
            Err(error) if error.downcast_ref().is_some_and(atom::media::Error::is_bad_listing) && path.is_file() => {
                return Ok(vec![Self::of_listing(path, read_file(path)?, EXPANDED_TEXT)?]);
            }
            Err(error) => return Err(error),
        };
        let files = opened.tape.files();
        if let Some(bytes) = opened.tape.listing() {
            return Ok(vec![Self::of_listing(path, bytes.to_vec(), files[0].load)?]);
        }
        opened.warnings().for_each(terminal::warn);
        let chosen = choice.map(|choice| opened.index_of(Some(choice))).transpose()?;
        let program = |file: &AtomFile| {
            let (document, start) = Document::of_file(file)?;
            let name = (files.len() > 1).then(|| file.printable_name());
            Some(Self { path: path.to_owned(), name, document, start, origin: Origin::Tape(file.clone()) })
        };
        Ok(chosen.map_or(files, |index| &files[index..=index]).iter().filter_map(program).collect())
    }

    fn of_listing(path: &Path, bytes: Vec<u8>, start: u16) -> Result<Self> {
        let document = Document::read(&bytes).with_context(|| path.display().to_string())?;
        for warning in document.warnings() {
            terminal::warn(format_args!("{}: warning: {warning}", path.display()));
        }
        Ok(Self { path: path.to_owned(), name: None, document, start, origin: Origin::Listing(bytes) })
    }

    /// The file, and the program's name if that is needed to tell which is meant.
    pub fn title(&self) -> String {
        let name = self.name.as_ref().map(|name| format!(" (\"{name}\")")).unwrap_or_default();
        terminal::escape_controls(format_args!("{}{name}", self.path.display())).replace('\n', " ")
    }

    /// Writes a changed document to the file, and gives the path of the backup.
    pub fn replace(&self, changed: &Document) -> Result<PathBuf> {
        let (folder, name) = HostFolder::containing(&self.path);
        let replace = || {
            ensure!(self.path.is_file(), "it is not a file that can be changed: `atom convert` makes a listing of it");
            let _lock = folder.lock(Path::new(""));
            let bytes = self.changed_file(&read_file(&self.path)?, changed)?;
            // The new file comes first, so that one that cannot be written leaves no backup.
            let mut file = folder.create(name)?;
            file.write_all(&bytes)?;
            let backup = folder.back_up(name)?;
            file.finish()?;
            Ok(folder.path(&backup))
        };
        replace().with_context(|| format!("{}: nothing was changed", self.title()))
    }

    /// Fails if a change would move what the `//atom data` rows of a listing put after the program.
    pub fn ensure_nothing_moves(&self, changed: &Document) -> Result<()> {
        if let Origin::Listing(bytes) = &self.origin
            && let Ok(file) = plain_listing(bytes)
        {
            changed.put_in(&file)?;
        }
        Ok(())
    }

    fn changed_file(&self, old: &[u8], changed: &Document) -> Result<Vec<u8>> {
        let is_just =
            |file: &AtomFile| AtmImage::parse(old).is_some_and(|image| image.file == *file && image.size == old.len());
        ensure!(!changed.is_wrapped(), "a row of notes would be taken for part of a line: begin it with //");
        match &self.origin {
            Origin::Listing(bytes) if bytes == old => {
                self.ensure_nothing_moves(changed).map(|()| changed.encoded_like(old))
            }
            Origin::Listing(_) => bail!("another program has changed it meanwhile"),
            Origin::Tape(file) if is_just(file) => Ok(changed.put_in(file)?.to_atm()?),
            Origin::Tape(_) => bail!("only a listing or an .atm file can be changed: `atom convert` makes one"),
        }
    }
}
