//! The public face of a tape: opening it, what it holds, choosing a file, and saving it.

use std::path::Path;
use std::sync::Arc;

use super::cassette::{Contents, Entry, signal_of};
use super::save::{self, Format};
use super::source::Source;
use super::{AtomFile, Error, Signal, Warning, choice, reader};
use crate::storage::{HostFolder, Storage};

/// What a tape image, a recording, a listing or a zip of them holds. The format is told from the contents.
///
/// A recording may hold no files, and still have a signal to play.
#[derive(Debug, Clone, Default)]
pub struct Tape {
    contents: Contents,
    /// Where to read the signal from, if any of the tape is a recording. It is large and seldom wanted.
    recording: Option<Source>,
}

impl Tape {
    /// Reads a host file. Bare data is read with the `.inf` file beside it, whichever of the two is named.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_with_progress(path, |_| {})
    }

    /// Like [`open`](Self::open), but now and then tells `progress` how much has been read, from 0 to 1.
    pub fn open_with_progress(path: &Path, mut progress: impl FnMut(f32)) -> Result<Self, Error> {
        let (folder, name) = HostFolder::containing(path);
        Self::read(Source::open(&(Arc::new(folder) as _), name)?, &mut progress)
    }

    /// Like [`open`](Self::open), for a file of any storage.
    pub(crate) fn open_in(storage: &Arc<dyn Storage>, name: &Path) -> Result<Self, Error> {
        Self::read(Source::open(storage, name)?, &mut |_| {})
    }

    /// Reads the contents of a host file called `name`. The name is used in errors, and to name a listing's program.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::read(Source::from_bytes(name, bytes), &mut |_| {})
    }

    /// A tape of these files, to play or to save.
    pub fn from_files(files: impl IntoIterator<Item = AtomFile>) -> Self {
        let mut tape = Self::default();
        for file in files {
            tape.contents.add_file(file, None, Vec::new());
        }
        tape
    }

    /// The files in tape order, damaged ones included.
    pub fn files(&self) -> &[AtomFile] {
        &self.contents.files
    }

    /// An entry for each of [`files`](Self::files), in the same order.
    pub fn entries(&self) -> &[Entry] {
        &self.contents.entries
    }

    /// A tape of only the file at `index`, which stays marked if it is damaged. It is empty if there is no such file.
    #[must_use]
    pub fn only(&self, index: usize) -> Self {
        let mut tape = Self::from_files(self.contents.files.get(index).cloned());
        if let Some(entry) = tape.contents.entries.first_mut() {
            *entry = Entry { span: entry.span.clone(), ..self.contents.entries[index].clone() };
        }
        tape
    }

    /// The index of the file that a user means by `choice`: its name, its host name, its path in a zip, or its number from 1.
    ///
    /// Capitals count only between two names that differ in nothing else. An undamaged copy is taken before a damaged one.
    pub fn find(&self, choice: &str) -> Result<usize, Error> {
        choice::find(&self.contents, choice)
    }

    /// The index of the file to run when the user names none: the first, or an undamaged copy of it if it is damaged.
    ///
    /// The order of a zip means nothing, so there a part that another program loads is passed over.
    pub fn first_program(&self) -> Option<usize> {
        choice::first_program(&self.contents)
    }

    /// What was repaired, skipped or found damaged.
    pub fn warnings(&self) -> &[Warning] {
        &self.contents.warnings
    }

    /// The length of the tape's signal in microseconds.
    pub fn micros(&self) -> u64 {
        self.contents.micros
    }

    /// How many bytes of a recording are in no file, such as those of `BPUT`. [`Signal::bytes`] reads them.
    pub fn loose_bytes(&self) -> usize {
        self.contents.loose_bytes
    }

    /// The signal to play: the recording itself if the tape is one, or else its files at 300 baud.
    ///
    /// It is made afresh at each call, for which a long recording is read again from the host.
    pub fn signal(&self) -> Result<Signal, Error> {
        match &self.recording {
            Some(source) => reader::read_signal(source),
            None => signal_of(&self.contents.files),
        }
    }

    /// Writes the tape to `path`, which is replaced only if all goes well. The warnings say what the format lost.
    ///
    /// A recording is made afresh from the files, at 300 baud, unless the tape has damage or bytes outside its files:
    /// then it is copied as it sounds. It is an error to save several files in a format that holds one.
    pub fn save(&self, path: &Path, format: Format) -> Result<Vec<Warning>, Error> {
        self.save_with_progress(path, format, |_| {})
    }

    /// Like [`save`](Self::save), but now and then tells `progress` how much has been written, from 0 to 1.
    pub fn save_with_progress(
        &self,
        path: &Path,
        format: Format,
        mut progress: impl FnMut(f32),
    ) -> Result<Vec<Warning>, Error> {
        save::Writer { tape: &self.contents, recording: self.recording.as_ref() }.save(path, format, &mut progress)
    }

    /// A different host file name for each file's ATM image, safe on any host, for a folder or a zip.
    ///
    /// A second `GAME` is `GAME-2.atm`, and a damaged one is `GAME.damaged.atm`.
    pub fn atm_names(&self) -> Vec<String> {
        save::atm_names(&self.contents)
    }

    fn read(source: Source, progress: &mut dyn FnMut(f32)) -> Result<Self, Error> {
        let (contents, is_recording) = reader::read_contents(&source, progress)?;
        Ok(Self { contents, recording: is_recording.then_some(source) })
    }
}

/// The indices of the files that are programs in their own right: not data, nor further parts of another.
pub fn programs_on(tape: &Tape) -> Vec<usize> {
    choice::programs(&tape.contents)
}

/// The index of the file to start without asking, or `None` if the tape has several programs to choose from.
pub fn only_program(tape: &Tape) -> Option<usize> {
    choice::only_program(&tape.contents)
}
