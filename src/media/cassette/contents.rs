//! The files on a tape, and where each lies on its signal.

use std::ops::Range;

use super::layout::file_segments;
use super::modulate::Modulator;
use crate::media::{AtomFile, Warning};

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
    pub(in crate::media) padding: Vec<u8>,
}

impl Entry {
    pub(in crate::media) fn new(span: Range<u64>) -> Self {
        Self { host_name: None, zip_path: None, is_fast: false, is_damaged: false, span, padding: Vec::new() }
    }
}

/// All that is known of a tape but its signal.
#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub files: Vec<AtomFile>,
    /// One for each file.
    pub entries: Vec<Entry>,
    pub warnings: Vec<Warning>,
    /// The number of bytes that are in no file.
    pub loose_bytes: usize,
    pub micros: u64,
}

impl Contents {
    /// Adds a file at the end, where it takes as long as an Atom would to save it.
    pub fn add_file(&mut self, file: AtomFile, host_name: Option<String>, padding: Vec<u8>) {
        let mut clock = Modulator::new(false);
        let span = self.micros..self.micros + clock.play(&file_segments(&file));
        self.micros += clock.micros();
        self.files.push(file);
        self.entries.push(Entry { host_name, padding, ..Entry::new(span) });
    }

    /// Adds another tape at the end.
    pub fn append(&mut self, other: Self) {
        let moved =
            |entry: Entry| Entry { span: self.micros + entry.span.start..self.micros + entry.span.end, ..entry };
        self.entries.extend(other.entries.into_iter().map(moved));
        self.files.extend(other.files);
        self.warnings.extend(other.warnings);
        self.loose_bytes += other.loose_bytes;
        self.micros += other.micros;
    }
}
