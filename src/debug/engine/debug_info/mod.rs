//! What an assembler and a linker say about a program: its names and, in ld65's `.dbg` file, its source lines.

mod code;
mod label_file;
mod names;
mod records;

use std::collections::HashSet;

pub use self::label_file::{Label, is_local, parse_definitions, parse_labels};
use self::records::Records;
use super::error::{Error, Result};
use super::source_map::{SourceFile, SourceMap};

#[derive(Clone, Default)]
pub struct DebugInfo {
    /// A name in a scope is written as ca65 has it, such as `sound::play`.
    pub labels: Vec<Label>,
    /// What `=` has defined. Many are sizes or codes, so they are never shown in place of an address.
    pub constants: Vec<Label>,
    pub data: Vec<Data>,
    pub source: SourceMap,
    /// Where each segment that is written to a file was linked to begin.
    pub segment_starts: Vec<u16>,
}

/// What a label marks, if that is not code: a variable or a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Data {
    pub name: String,
    pub address: u16,
    pub size: u16,
}

impl DebugInfo {
    /// Parses a `.dbg` file or a label file. `find_source` is given the name and size of each source file of a `.dbg`.
    pub fn parse(text: &str, mut find_source: impl FnMut(&str, u64) -> SourceFile) -> Result<Self> {
        if !records::is_debug_file(text) {
            return parse_labels(text).map(Self::from);
        }
        let records = Records::parse(text)?;
        if records.symbols.is_empty() && records.lines.iter().all(|line| line.spans.is_empty()) {
            return Err(Error::NoDebugInfo);
        }
        let files: Vec<_> = records.files.iter().map(|file| find_source(&file.name, file.size)).collect();
        let names = names::of_symbols(&records);
        let named = |are_labels: bool| {
            let symbols = records.symbols.iter().zip(&names).filter(|(symbol, _)| symbol.is_label == are_labels);
            let labels = symbols.filter_map(|(symbol, name)| Some((name.clone()?, symbol.value?)));
            // Each module that includes a file of definitions has its own copy of them.
            let mut seen = HashSet::new();
            labels.filter(|label| seen.insert(label.clone())).collect()
        };
        let source = code::map(&records, &names, files);
        let data = records.symbols.iter().zip(&names).filter_map(|(symbol, name)| {
            let address = symbol.value.filter(|&address| symbol.segment.is_some() && source.at(address).is_none())?;
            let name = name.clone().filter(|name| symbol.is_label && !name.contains('@') && !name.starts_with("__"))?;
            Some(Data { name, address, size: symbol.size.unwrap_or(1) })
        });
        // One at 0 is empty, or is a header that is never loaded.
        let written = records.segments.iter().filter(|segment| segment.is_written && segment.start > 0);
        let segment_starts = written.filter_map(|segment| segment.start.try_into().ok()).collect();
        Ok(Self { labels: named(true), constants: named(false), data: data.collect(), source, segment_starts })
    }
}

impl From<Vec<Label>> for DebugInfo {
    fn from(labels: Vec<Label>) -> Self {
        Self { labels, ..Self::default() }
    }
}
