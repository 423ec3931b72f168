//! A tape: the files in a host file, where each lies, and their signal.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::cassette::Modulator;
use super::cassette::layout::file_sounds;
use super::reader::Reader;
use super::source::Source;
use super::{AtomFile, Error, Signal, Warning, limits};
use crate::storage::{HostFolder, Storage};

/// What a tape image, a recording, a listing or a zip of them holds. The format is told from the contents.
///
/// A recording may hold no files, and still have a signal to play.
#[derive(Debug, Clone, Default)]
pub struct Tape {
    pub(super) files: Vec<AtomFile>,
    pub(super) entries: Vec<Entry>,
    pub(super) warnings: Vec<Warning>,
    pub(super) loose_bytes: usize,
    pub(super) micros: u64,
    /// Where to read the signal from, if any of the tape is a recording. It is large and seldom wanted.
    pub(super) recording: Option<Source>,
}

/// What a tape knows about one of its files, beyond the file itself.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The name, without folders, of the host file or zip entry that held this file and no other.
    ///
    /// Programs often ask for their further parts by this name and not by the Atom name.
    pub host_name: Option<String>,
    /// The path of the zip entry that held this file, if one did.
    pub zip_path: Option<String>,
    /// Whether it was recorded at 1200 baud, which the standard firmware cannot read as a signal.
    pub is_fast: bool,
    /// Whether blocks were missing or misread. Zeros stand for lost bytes, and the tape's warnings name the blocks.
    pub is_damaged: bool,
    /// Where the file lies on the tape's signal, in microseconds: from its first leader to the end of its last byte.
    pub span: Range<u64>,
    /// Stray bytes after the name in an ATM header, kept only so that a copy is exact.
    pub(super) padding: Vec<u8>,
}

impl Entry {
    pub(super) fn new(span: Range<u64>) -> Self {
        Self { host_name: None, zip_path: None, is_fast: false, is_damaged: false, span, padding: Vec::new() }
    }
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
            tape.add_file(file, None, Vec::new());
        }
        tape
    }

    /// The files in tape order, damaged ones included.
    pub fn files(&self) -> &[AtomFile] {
        &self.files
    }

    /// An entry for each of [`files`](Self::files), in the same order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A tape of only the file at `index`, which stays marked if it is damaged. It is empty if there is no such file.
    #[must_use]
    pub fn only(&self, index: usize) -> Self {
        let mut tape = Self::from_files(self.files.get(index).cloned());
        if let Some(entry) = tape.entries.first_mut() {
            *entry = Entry { span: entry.span.clone(), ..self.entries[index].clone() };
        }
        tape
    }

    /// What was repaired, skipped or found damaged.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The length of the tape's signal in microseconds.
    pub fn micros(&self) -> u64 {
        self.micros
    }

    /// How many bytes of a recording are in no file, such as those of `BPUT`. [`Signal::bytes`] reads them.
    pub fn loose_bytes(&self) -> usize {
        self.loose_bytes
    }

    /// The signal to play: the recording itself if the tape is one, or else its files at 300 baud.
    ///
    /// It is made afresh at each call, for which a long recording is read again from the host.
    pub fn signal(&self) -> Result<Signal, Error> {
        match &self.recording {
            Some(source) => Reader::read_signal(source),
            None => signal_of(&self.files),
        }
    }

    fn read(source: Source, progress: &mut dyn FnMut(f32)) -> Result<Self, Error> {
        let (tape, is_recording) = Reader::read_tape(&source, progress)?;
        Ok(Self { recording: is_recording.then_some(source), ..tape })
    }

    pub(super) fn add_file(&mut self, file: AtomFile, host_name: Option<String>, padding: Vec<u8>) {
        let mut clock = Modulator::new(false);
        let span = self.micros..self.micros + clock.play(&file_sounds(&file));
        self.micros += clock.micros();
        self.files.push(file);
        self.entries.push(Entry { host_name, padding, ..Entry::new(span) });
    }
}

/// The signal of files as an Atom would save them.
pub(super) fn signal_of<'a>(files: impl IntoIterator<Item = &'a AtomFile>) -> Result<Signal, Error> {
    let mut modulator = Modulator::new(true);
    for file in files {
        modulator.play(&file_sounds(file));
        limits::check_length(modulator.micros())?;
    }
    Ok(modulator.finish().expect("the modulator keeps its signal"))
}
