//! The records of a `.dbg` file, version 2.
//!
//! Each line is a kind and its fields, such as `span id=7,seg=0,start=8,size=1`. Records refer to each other by id, and
//! those of one kind are numbered from 0. Every reference is checked here, so that its users can simply index.

use std::collections::HashMap;
use std::ops::Range;

use crate::debug::engine::error::{Error, Result};
use crate::media::internal::lines_of;

/// Scopes and cheap local labels lead to their parents. No source nests deeper than this.
pub const MAX_DEPTH: usize = 64;

pub struct Records {
    pub files: Vec<File>,
    pub lines: Vec<Line>,
    /// The main source file of each module.
    pub modules: Vec<usize>,
    pub segments: Vec<Segment>,
    pub spans: Vec<Span>,
    pub scopes: Vec<Scope>,
    pub symbols: Vec<Symbol>,
}

pub struct File {
    /// As the assembler was given it.
    pub name: String,
    pub size: u64,
}

pub struct Line {
    pub file: usize,
    pub number: usize,
    pub origin: Origin,
    /// How many macros and `.repeat`s it lies in.
    pub depth: u64,
    pub spans: Vec<usize>,
}

/// Outermost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The C that a compiler turned into assembly.
    Compiler,
    Assembly,
    Macro,
    MacroArgument,
}

pub struct Segment {
    pub start: i64,
    /// Whether its bytes are written to a file, as variables are not.
    pub is_written: bool,
}

/// A run of bytes in a segment.
pub struct Span {
    pub segment: usize,
    pub offsets: Range<i64>,
    /// `.byte`, `.word` and their like give their bytes a type.
    pub has_type: bool,
}

pub struct Scope {
    /// It is empty for the outermost scope of a module.
    pub name: String,
    pub module: usize,
    pub parent: Option<usize>,
    /// The label, if it is a `.proc`.
    pub label: Option<usize>,
    pub spans: Vec<usize>,
}

pub struct Symbol {
    pub name: String,
    /// A cheap local label has none.
    pub scope: Option<usize>,
    /// An import has none, nor has a constant too large for an address.
    pub value: Option<u16>,
    pub is_label: bool,
    /// How many bytes the rest of a label's line makes.
    pub size: Option<u16>,
    pub segment: Option<usize>,
    pub definition: Option<usize>,
    /// For an import, the symbol that it stands for.
    pub export: Option<usize>,
}

pub fn is_debug_file(text: &str) -> bool {
    let mut words = text.trim_start_matches('\u{FEFF}').split_whitespace();
    words.next() == Some("version") && words.next().is_some_and(|fields| fields.starts_with("major="))
}

impl Records {
    pub fn parse(text: &str) -> Result<Self> {
        let table = Table::parse(text)?;
        for version in table.of("version").iter().filter(|version| version.number("major") != Ok(2)) {
            version.check(false, "only version 2 of ld65's debug files can be read")?;
        }
        for info in table.of("info") {
            let is_whole = |kind: &&str| info.number(kind) == Ok(table.of(kind).len() as u64);
            // ld65 counts some lines and files that it does not write, but these come last and are exact.
            info.check(["span", "scope", "sym"].iter().all(is_whole), "the file is cut short; link it again")?;
        }
        let origin = |record: &Record| {
            Ok(match record.optional_number("type")? {
                None | Some(0) => Origin::Assembly,
                Some(1) => Origin::Compiler,
                Some(2) => Origin::Macro,
                Some(_) => Origin::MacroArgument,
            })
        };
        Ok(Self {
            files: table.read("file", |it| Ok(File { name: it.text("name")?, size: it.number("size")? }))?,
            lines: table.read("line", |it| {
                Ok(Line {
                    file: table.id(it, "file", "file")?,
                    number: it.number("line")? as usize,
                    origin: origin(it)?,
                    depth: it.optional_number("count")?.unwrap_or(0),
                    spans: table.ids(it, "span", "span")?,
                })
            })?,
            modules: table.read("mod", |it| table.id(it, "file", "file"))?,
            segments: table
                .read("seg", |it| Ok(Segment { start: it.number("start")? as i64, is_written: it.has("oname") }))?,
            spans: table.read("span", |it| {
                let (start, size) = (it.number("start")? as i64, it.number("size")? as i64);
                Ok(Span {
                    segment: table.id(it, "seg", "seg")?,
                    offsets: start..start + size,
                    has_type: it.has("type"),
                })
            })?,
            scopes: table.read("scope", |it| {
                Ok(Scope {
                    name: it.text("name")?,
                    module: table.id(it, "mod", "mod")?,
                    parent: table.ids(it, "parent", "scope")?.pop(),
                    label: table.ids(it, "sym", "sym")?.pop(),
                    spans: table.ids(it, "span", "span")?,
                })
            })?,
            symbols: table.read("sym", |it| {
                Ok(Symbol {
                    name: it.text("name")?,
                    scope: table.ids(it, "scope", "scope")?.pop(),
                    // A negative constant is written as a very large one.
                    value: it.number("val").ok().and_then(|value| value.try_into().ok()),
                    is_label: it.value("type") == Some("lab"),
                    size: it.optional_number("size")?.and_then(|size| size.try_into().ok()),
                    segment: table.ids(it, "seg", "seg")?.pop(),
                    definition: table.ids(it, "def", "line")?.first().copied(),
                    export: table.ids(it, "exp", "sym")?.pop(),
                })
            })?,
        })
    }
}

/// The records of each kind, in order of id.
struct Table<'a>(HashMap<&'a str, Vec<Record<'a>>>);

impl<'a> Table<'a> {
    fn parse(text: &'a str) -> Result<Self> {
        let mut table = HashMap::<_, Vec<_>>::new();
        for (line, text) in lines_of(text).filter(|(_, text)| !text.trim().is_empty()) {
            let (kind, fields) = text.trim().split_once(char::is_whitespace).unwrap_or_default();
            let record = Record { line, fields: split_fields(fields) };
            record.check(!record.fields.is_empty(), "this is not a record that ld65 wrote")?;
            table.entry(kind).or_default().push(record);
        }
        for records in table.values_mut() {
            records.sort_by_cached_key(|record| record.number("id").ok());
        }
        Ok(Self(table))
    }

    fn of(&self, kind: &str) -> &[Record<'a>] {
        self.0.get(kind).map_or(&[], Vec::as_slice)
    }

    fn read<T>(&self, kind: &str, read: impl Fn(&Record) -> Result<T>) -> Result<Vec<T>> {
        let checked = |(record, id): (&Record, u64)| {
            record.check(record.number("id")? == id, "a record is missing before this one, or repeated")?;
            read(record)
        };
        self.of(kind).iter().zip(0..).map(checked).collect()
    }

    /// The ids in a field such as `span=3+7`, which are those of records of this kind.
    fn ids(&self, record: &Record, key: &str, kind: &str) -> Result<Vec<usize>> {
        let id = |digits: &str| digits.parse().ok().filter(|&id| id < self.of(kind).len());
        let ids = record.value(key).into_iter().flat_map(|ids| ids.split('+'));
        ids.map(|digits| id(digits).ok_or_else(|| record.bad(key))).collect()
    }

    fn id(&self, record: &Record, key: &str, kind: &str) -> Result<usize> {
        self.ids(record, key, kind)?.pop().ok_or_else(|| record.bad(key))
    }
}

struct Record<'a> {
    line: usize,
    fields: Vec<(&'a str, &'a str)>,
}

impl Record<'_> {
    fn value(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == key).map(|field| field.1)
    }

    fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    fn text(&self, key: &str) -> Result<String> {
        let inside = self.value(key).and_then(|value| value.strip_prefix('"')?.strip_suffix('"'));
        inside.map(str::to_owned).ok_or_else(|| self.bad(key))
    }

    fn number(&self, key: &str) -> Result<u64> {
        let parse =
            |text: &str| text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u32::from_str_radix(hex, 16));
        self.value(key).and_then(|text| parse(text).ok()).map(u64::from).ok_or_else(|| self.bad(key))
    }

    fn optional_number(&self, key: &str) -> Result<Option<u64>> {
        self.has(key).then(|| self.number(key)).transpose()
    }

    fn check(&self, holds: bool, problem: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(Error::BadRecord { line: self.line, problem: problem.into() }) }
    }

    fn bad(&self, key: &str) -> Error {
        Error::BadRecord { line: self.line, problem: format!("its `{key}` is missing or wrong") }
    }
}

/// A file's name may have a comma in it, so only those outside quotes separate fields.
fn split_fields(text: &str) -> Vec<(&str, &str)> {
    let mut is_quoted = false;
    let separates = |next: char| {
        is_quoted ^= next == '"';
        next == ',' && !is_quoted
    };
    text.split(separates).filter_map(|field| field.trim().split_once('=')).collect()
}
