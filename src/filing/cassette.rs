//! The tape that is in the deck: its files, where each lies, and its signal. The transport is in `deck`.

use std::ops::Range;
use std::sync::OnceLock;

use super::folder::{is_named, unpadded};
use crate::chips::saved_fields;
use crate::machine::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use crate::machine::clock::SECOND;
use crate::media::internal::tape_name;
use crate::media::{self, AtomFile, Signal, Tape, TapeByte};

const FILE_CHUNK: ChunkId = ChunkId(*b"FILE", 1);
const TAPE_CHUNK: ChunkId = ChunkId(*b"TAPE", 1);
const SIGNAL_CHUNK: ChunkId = ChunkId(*b"SGNL", 1);
/// Limits on a saved tape. A file's data is at most 64K, and its names are far less.
const MOST_FILES: usize = 4096;
const LARGEST_FILE: u64 = 1 << 17;

pub const LONGEST_NAME: usize = 13;
/// This much at the end of a tape is only the silence after its last file.
const RUN_OUT: u64 = 5 * SECOND / 2;

/// As much of a name as the cassette system keeps.
pub fn cut_name(name: &[u8]) -> &[u8] {
    &name[..name.len().min(LONGEST_NAME)]
}

#[derive(Clone)]
pub struct TapeFile {
    pub file: AtomFile,
    /// The name of the host file that held it alone, after its folders if that is in a zip.
    host_path: Option<String>,
    pub is_damaged: bool,
    /// In microseconds.
    pub span: Range<u64>,
}

saved_fields!(TapeFile { file, host_path, is_damaged, span });

impl TapeFile {
    fn folder_and_host_name(&self) -> (&str, &str) {
        let path = self.host_path.as_deref().unwrap_or_default();
        path.rsplit_once(['/', '\\']).unwrap_or(("", path))
    }
}

#[derive(Default)]
pub struct Cassette {
    pub files: Vec<TapeFile>,
    pub micros: u64,
    has_loose_bytes: bool,
    signal: OnceLock<Result<Signal, media::Error>>,
    /// Where the signal comes from. It is large and seldom wanted, so it is made on first use.
    source: Tape,
    bytes: OnceLock<Vec<TapeByte>>,
}

impl Cassette {
    pub fn new(tape: Tape) -> Self {
        let files = tape.files().iter().zip(tape.entries()).map(|(file, entry)| TapeFile {
            file: file.clone(),
            host_path: entry.host_name.as_ref().map(|name| entry.zip_path.as_ref().unwrap_or(name).clone()),
            is_damaged: entry.is_damaged,
            span: entry.span.clone(),
        });
        let (micros, has_loose_bytes) = (tape.micros(), tape.loose_bytes() > 0);
        Self { files: files.collect(), micros, has_loose_bytes, source: tape, ..Self::default() }
    }

    /// A tape that can only be played.
    pub fn of_signal(signal: Signal) -> Self {
        Self { micros: signal.micros(), signal: OnceLock::from(Ok(signal)), ..Self::default() }
    }

    /// The signal is saved too, so that a state does not depend on the file that was opened.
    pub fn save(&self, chunks: &mut ChunkWriter) {
        self.files.iter().for_each(|file| chunks.put(FILE_CHUNK, file));
        chunks.put(TAPE_CHUNK, &(self.micros, self.has_loose_bytes));
        if let Ok((rate, code)) = self.signal().map(Signal::saved) {
            chunks.put_raw(SIGNAL_CHUNK, &[&rate, code]);
        }
    }

    /// The tape whose chunks come next, if any do.
    pub fn load(chunks: &mut ChunkReader) -> Result<Option<Self>, StateError> {
        let mut files = Vec::new();
        while let Some(file) = chunks.take_next_within(FILE_CHUNK, LARGEST_FILE)? {
            StateError::check(files.len() < MOST_FILES)?;
            files.push(file);
        }
        let Some((micros, has_loose_bytes)) = chunks.take_if_next(TAPE_CHUNK)? else {
            return StateError::check(files.is_empty()).map(|()| None);
        };
        let signal =
            chunks.stream_if_next(SIGNAL_CHUNK, |input| Signal::read_saved(input).ok_or(StateError::Damaged))?;
        let signal = signal.map(Ok).map(OnceLock::from).unwrap_or_default();
        Ok(Some(Self { files, micros, has_loose_bytes, signal, ..Self::default() }))
    }

    /// Whether it holds anything that can be loaded at once, and not only played.
    pub fn is_served(&self) -> bool {
        !self.files.is_empty() || self.has_loose_bytes
    }

    pub fn signal(&self) -> Result<&Signal, &media::Error> {
        self.signal.get_or_init(|| self.source.signal()).as_ref()
    }

    /// The file that a search from `counter` comes to. An empty name means the next file; a search for any other
    /// goes round to the start, and takes an intact copy before a damaged one and an exact name before a near one.
    /// In a zip, the folder of the file last reached comes before any other.
    pub fn find(&self, name: &[u8], counter: u64) -> Option<&TapeFile> {
        let passed = self.files.iter().take_while(|each| each.span.end <= counter).count();
        let (behind, ahead) = self.files.split_at(passed);
        if name.is_empty() {
            return ahead.first().or_else(|| behind.iter().find(|each| each.file.name.is_empty()));
        }
        let nearness = |each: &TapeFile| {
            let own = &each.file.name[..];
            let by_host_name = is_named(each.folder_and_host_name().1, name);
            let is_near = unpadded(&tape_name(own)).eq_ignore_ascii_case(unpadded(name));
            [own == name, by_host_name, is_near].iter().position(|&is| is)
        };
        let here = self.files.iter().rfind(|each| each.span.start <= counter).map(|last| last.folder_and_host_name().0);
        let is_elsewhere = |each: &TapeFile| here.is_some_and(|here| here != each.folder_and_host_name().0);
        let rank = |each| Some((is_elsewhere(each), nearness(each)?, each.is_damaged));
        let matches = ahead.iter().chain(behind).filter_map(|each| Some((rank(each)?, each)));
        matches.min_by_key(|(rank, _)| *rank).map(|(_, each)| each)
    }

    /// Whether anything but the closing silence is still to come.
    pub fn has_more(&self, counter: u64) -> bool {
        let last_file_end = self.files.last().map_or(0, |last| last.span.end);
        counter < last_file_end || counter < self.micros.saturating_sub(if last_file_end > 0 { RUN_OUT } else { 0 })
    }

    /// Whether this file was recorded at 1200 baud.
    pub fn is_fast(&self, index: usize) -> bool {
        self.source.entries().get(index).is_some_and(|entry| entry.is_fast)
    }

    /// Where the first byte after `counter` begins.
    pub fn next_byte(&self, counter: u64) -> Option<u64> {
        self.bytes().iter().map(|byte| byte.start).find(|&start| start >= counter)
    }

    fn bytes(&self) -> &[TapeByte] {
        self.bytes.get_or_init(|| self.signal().map(Signal::bytes).unwrap_or_default())
    }

    /// The first run of bytes after `counter` that belongs to no file, and where it ends.
    pub fn loose_data(&self, counter: u64) -> Option<(Vec<u8>, u64)> {
        let bytes = self.has_loose_bytes.then(|| self.bytes())?;
        let in_a_file = |at: u64| self.files.iter().any(|each| each.span.contains(&at));
        let run = bytes.iter().skip_while(|byte| byte.start < counter || in_a_file(byte.start));
        let run: Vec<_> = run.take_while(|byte| !in_a_file(byte.start)).collect();
        Some((run.iter().map(|byte| byte.value).collect(), run.last()?.end))
    }
}
