//! Where in the editor's files a statement or an instruction is, and what a row of a file stands for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atom::basic::{Line, Site};
use atom::debug::engine::{Inspector, SourceLine, Trigger};
use atom::media::internal::{Document, Position, read_file};
use emmy_dap_types::responses::SourceResponse;
use emmy_dap_types::types::{Source, StackFrame};

const NO_CODE: &str = "there is no code on this line or after it";

/// The BASIC listing that has been launched, if the program is one.
#[derive(Default)]
pub struct Sources {
    listing: Option<(PathBuf, Document)>,
}

impl Sources {
    pub fn of_program(path: Option<&PathBuf>) -> Self {
        let read = |path| Some((std::path::absolute(path).ok()?, Document::read(&read_file(path).ok()?).ok()?));
        Self { listing: path.map(PathBuf::as_path).and_then(read).filter(|(_, it)| !it.lines().is_empty()) }
    }

    /// A frame that marks a place in BASIC. A line that is not in the launched file is shown in a listing of memory.
    pub fn frame_at(&self, site: &Site, now: Inspector) -> Option<StackFrame> {
        let frame = |source, document: &Document| {
            let is_same = |line: &Line| {
                line.number == site.line.number
                    && line.text.trim_ascii_end().eq_ignore_ascii_case(site.line.text.trim_ascii_end())
            };
            let index = document.lines().iter().rposition(is_same).filter(|_| !site.is_typed)?;
            let length = document.lines()[index].text.len();
            let span = document.span(index, &(site.span.start.min(length)..site.span.end.min(length)));
            let [(line, column), (end_line, end_column)] =
                [span.start, span.end].map(|at| document.position(at)).map(|it| (it.row as i64, it.column as i64));
            let (end_line, end_column) = (Some(end_line), Some(end_column));
            Some(StackFrame { source: Some(source), line, column, end_line, end_column, ..StackFrame::default() })
        };
        self.listing.as_ref().and_then(|(path, document)| frame(file(path), document)).or_else(|| {
            let document = in_memory(now);
            // An editor keeps the text that a reference has given, so another text needs another reference.
            let source_reference = Some((crc32fast::hash(document.text()) >> 1).max(1) as i32);
            frame(Source { name: Some("memory.bas".into()), source_reference, ..Source::default() }, &document)
        })
    }

    /// The first row from this one on that has code, and what stops there.
    pub fn triggers(&self, source: &Source, row: usize, now: Inspector) -> Result<(usize, Vec<Trigger>)> {
        if source.source_reference.is_some_and(|reference| reference > 0) {
            return basic_line(&in_memory(now), row);
        }
        let path = Path::new(source.path.as_deref().context("the file has no path")?).canonicalize()?;
        if self.listing.as_ref().is_some_and(|(listing, _)| listing.canonicalize().is_ok_and(|it| it == path)) {
            // The row is one of the file as it is now, which may have been edited since the launch.
            return basic_line(&Document::read(&read_file(&path)?)?, row);
        }
        let file = now.source.file_at(&path).context("this file is neither the program nor named in its .dbg file")?;
        ensure!(now.source.files()[file].text.is_some(), "this file has changed since it was assembled");
        let line = now.source.code_line_from(SourceLine { file, number: row }).context(NO_CODE)?;
        let addresses = now.source.addresses_of(line);
        Ok((line.number, addresses.into_iter().map(|address| Trigger::Execute(address..=address)).collect()))
    }
}

/// The file and the line of an instruction.
pub fn line_of(address: u16, now: Inspector) -> Option<(Source, i64)> {
    let line = now.source.at(address)?.lines[0];
    let source = Some(&now.source.files()[line.file]).filter(|file| file.path.is_absolute())?;
    Some((file(&source.path), line.number as i64))
}

/// The text that a frame's reference stands for.
pub fn listing_of_memory(now: Inspector) -> SourceResponse {
    SourceResponse { content: String::from_utf8_lossy(in_memory(now).text()).into_owned(), mime_type: None }
}

fn in_memory(now: Inspector) -> Document {
    Document::of_lines(&now.program().lines)
}

fn basic_line(document: &Document, row: usize) -> Result<(usize, Vec<Trigger>)> {
    let end = |index, line: &Line| document.position(document.span(index, &(0..line.text.len())).end);
    let mut lines = document.lines().iter().enumerate();
    let (index, line) = lines.find(|&(index, line)| end(index, line).row >= row).context(NO_CODE)?;
    let Position { row, .. } = document.position(document.number_span(index).start);
    Ok((row, vec![Trigger::Line(line.number)]))
}

fn file(path: &Path) -> Source {
    let name = path.file_name().map(|name| name.display().to_string());
    Source { name, path: Some(dunce::simplified(path).display().to_string()), ..Source::default() }
}
