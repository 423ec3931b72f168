//! A tape: its files, and where each lies on its signal. Reading it, choosing a file and saving it have a module each.

use std::ops::Range;

use super::cassette::{Modulator, file_segments};
use super::disc::{Disc, Placement};
use super::error::fail;
use super::source::Source;
use super::warnings::Warnings;
use super::{AtomFile, Error, Warning};

/// What a tape image, a recording, a listing or a zip of them holds. The format is told from the contents.
///
/// A recording may hold no files, and still have a signal to play.
#[derive(Debug, Clone, Default)]
pub struct Tape {
    pub(super) files: Vec<AtomFile>,
    pub(super) entries: Vec<Entry>,
    pub(super) warnings: Warnings,
    pub(super) loose_bytes: usize,
    pub(super) micros: u64,
    /// Where to read the signal from, if any of the tape is a recording. It is large and seldom wanted.
    pub(super) recording: Option<Source>,
    /// The discs that any of its files are on, and any blank ones.
    pub(super) discs: Vec<Disc>,
    /// Whether the host file is just one disc image, and not a zip or gzip file round it.
    pub(super) is_disc_image: bool,
    /// Whether the host file is bare data, whose addresses the user has given.
    pub(super) is_binary: bool,
    /// The host file's bytes, if it is just a listing.
    pub(super) listing: Option<Vec<u8>>,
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
    pub(super) placement: Option<Placement>,
}

impl Entry {
    pub(super) fn new(span: Range<u64>) -> Self {
        let (host_name, zip_path, is_fast, is_damaged, padding, placement) = Default::default();
        Self { host_name, zip_path, is_fast, is_damaged, span, padding, placement }
    }
}

impl Tape {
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

    /// What was repaired, skipped or found damaged. After the first 50, one more says how many are left out.
    pub fn warnings(&self) -> &[Warning] {
        self.warnings.listed()
    }

    /// The length of the tape's signal in microseconds.
    pub fn micros(&self) -> u64 {
        self.micros
    }

    /// How many bytes of a recording are in no file, such as those of `BPUT`.
    /// [`Signal::bytes`](super::Signal::bytes) reads them.
    pub fn loose_bytes(&self) -> usize {
        self.loose_bytes
    }

    /// Adds a file at the end, where it takes as long as an Atom would to save it.
    pub(super) fn add_file(&mut self, file: AtomFile, host_name: Option<String>, padding: Vec<u8>) {
        let mut clock = Modulator::new(false);
        let span = self.micros..self.micros + clock.play(&file_segments(&file));
        self.micros += clock.micros();
        self.files.push(file);
        self.entries.push(Entry { host_name, padding, ..Entry::new(span) });
    }

    /// Adds another tape at the end.
    pub(super) fn append(&mut self, other: Self) {
        let moved =
            |entry: Entry| Entry { span: self.micros + entry.span.start..self.micros + entry.span.end, ..entry };
        self.entries.extend(other.entries.into_iter().map(moved));
        self.files.extend(other.files);
        self.warnings.append("", &other.warnings);
        self.loose_bytes += other.loose_bytes;
        self.micros += other.micros;
    }
}

/// What the rest of the crate and the program need of a tape. It is no part of the stable API.
#[doc(hidden)]
impl Tape {
    /// The host file's bytes, if it is a listing, and not a zip or gzip file round one.
    pub fn listing(&self) -> Option<&[u8]> {
        self.listing.as_deref()
    }

    pub fn is_binary(&self) -> bool {
        self.is_binary
    }

    pub fn discs(&self) -> &[Disc] {
        &self.discs
    }

    /// Whether it holds discs and nothing else.
    pub fn is_discs(&self) -> bool {
        !self.discs.is_empty() && self.entries.iter().all(|entry| entry.placement.is_some())
    }

    /// Whether its discs could be written back to the host file that they were read from.
    pub fn is_disc_image(&self) -> bool {
        self.is_disc_image
    }

    /// The disc to put in a drive.
    pub fn only_disc(&self) -> Result<&Disc, Error> {
        match &self.discs[..] {
            [disc] => Ok(disc),
            [] => fail!("it is a tape, not a disc image"),
            discs => fail!("it holds {} discs, and a drive takes one: unpack it, or open it to choose", discs.len()),
        }
    }

    pub fn placement(&self, index: usize) -> Option<&Placement> {
        self.entries.get(index)?.placement.as_ref()
    }

    /// The disc that a file is on. An index past the last file stands for the first disc.
    pub fn disc_with(&self, index: usize) -> Option<&Disc> {
        if index < self.files.len() { Some(&self.placement(index)?.disc) } else { self.discs.first() }
    }
}
