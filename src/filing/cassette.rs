//! The tape that is in the deck.

use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize, Serializer};

use crate::media::{self, AtomFile, Signal, Tape};

/// A tape name is cut to this length.
pub const LONGEST_NAME: usize = 13;

#[derive(Clone, Serialize, Deserialize)]
pub struct TapeFile {
    pub file: AtomFile,
    pub host_name: Option<String>,
    pub is_damaged: bool,
    /// In microseconds.
    pub span: Range<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Cassette {
    pub files: Vec<TapeFile>,
    pub micros: u64,
    has_loose_bytes: bool,
    #[serde(with = "stored_signal")]
    signal: OnceLock<Result<Signal, media::Error>>,
    /// Where the signal comes from. It is large and seldom wanted, so it is made on first use.
    #[serde(skip)]
    source: Tape,
}

impl Cassette {
    pub fn new(tape: Tape) -> Self {
        let files = tape.files().iter().zip(tape.entries()).map(|(file, entry)| TapeFile {
            file: file.clone(),
            host_name: entry.host_name.clone(),
            is_damaged: entry.is_damaged,
            span: entry.span.clone(),
        });
        let (micros, has_loose_bytes) = (tape.micros(), tape.loose_bytes() > 0);
        Self { files: files.collect(), micros, has_loose_bytes, signal: OnceLock::new(), source: tape }
    }

    /// A tape that can only be played.
    pub fn of_signal(signal: Signal) -> Self {
        Self { micros: signal.micros(), signal: OnceLock::from(Ok(signal)), ..Self::new(Tape::default()) }
    }

    pub fn is_served(&self) -> bool {
        !self.files.is_empty() || self.has_loose_bytes
    }

    pub fn signal(&self) -> Result<&Signal, &media::Error> {
        self.signal.get_or_init(|| self.source.signal()).as_ref()
    }

    /// The file that a search from `counter` comes to. An empty name means the next file; a search for any other
    /// goes round to the start, and takes a sound copy before a damaged one and an exact name before a near one.
    pub fn find(&self, name: &[u8], counter: u64) -> Option<&TapeFile> {
        let (behind, ahead) =
            self.files.split_at(self.files.iter().take_while(|each| each.span.end <= counter).count());
        if name.is_empty() {
            return ahead.first().or_else(|| behind.iter().find(|each| each.file.name.is_empty()));
        }
        let nearness = |each: &TapeFile| {
            let own = &each.file.name[..];
            let by_host_name = each.host_name.as_ref().is_some_and(|host| super::folder::is_named(host, name));
            [own == name, by_host_name, own[..own.len().min(LONGEST_NAME)].eq_ignore_ascii_case(name)]
                .iter()
                .position(|&is| is)
        };
        let matches = ahead.iter().chain(behind).filter_map(|each| Some(((nearness(each)?, each.is_damaged), each)));
        matches.min_by_key(|(rank, _)| *rank).map(|(_, each)| each)
    }

    /// The first run of bytes after `counter` that belongs to no file, and where it ends.
    pub fn loose_data(&self, counter: u64) -> Option<(Vec<u8>, u64)> {
        let bytes = self.has_loose_bytes.then(|| self.signal().ok())??.bytes();
        let in_a_file = |at: u64| self.files.iter().any(|each| each.span.contains(&at));
        let run = bytes.iter().skip_while(|byte| byte.start < counter || in_a_file(byte.start));
        let run: Vec<_> = run.take_while(|byte| !in_a_file(byte.start)).collect();
        Some((run.iter().map(|byte| byte.value).collect(), run.last()?.end))
    }
}

impl Serialize for Cassette {
    /// A saved state holds the signal too, so that it does not depend on the file that was opened.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        _ = self.signal();
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Cassette {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }
}

mod stored_signal {
    use super::{Deserialize, OnceLock, Serialize, Serializer, Signal, media};

    type Cell = OnceLock<Result<Signal, media::Error>>;

    pub fn serialize<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        cell.get().and_then(|signal| signal.as_ref().ok()).serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        Ok(Option::<Signal>::deserialize(deserializer)?.map(Ok).map(Cell::from).unwrap_or_default())
    }
}
