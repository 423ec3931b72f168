//! An editor's text with its program and all that the checker knows of it, and the ways between their places.

use std::ops::Range;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::positions::{Position, Rows};
use crate::basic::check::{Analysis, Capacity};
use crate::media::internal::{Document, TextEdit};

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Puts text in place of a range. The changes of one answer are in order, and in terms of the text before them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Change {
    pub range: Range<Position>,
    pub text: String,
}

pub struct CheckedText {
    pub(super) rows: Rows,
    /// The bytes of the editor's text that come before the document's.
    skipped: usize,
    pub(super) document: Document,
    pub(super) analysis: Analysis,
    /// Why the text could not be read at all. The document is then empty.
    pub(super) refusal: Option<String>,
}

impl CheckedText {
    /// Takes any text at all.
    pub fn new(text: String) -> Self {
        let skipped = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let read = || -> Result<Document> {
            let document = Document::read(text.as_bytes())?;
            ensure!(text.as_bytes()[skipped..].starts_with(document.text()), "the file is UTF-16: open it as that");
            Ok(document)
        };
        let (document, refusal) = match read() {
            Ok(document) => (document, None),
            Err(error) => (Document::of_lines(&[]), Some(error.to_string())),
        };
        let analysis = Analysis::of(document.lines(), Capacity::default());
        Self { rows: Rows::new(text), skipped, document, analysis, refusal }
    }

    pub fn text(&self) -> &str {
        &self.rows.text
    }

    /// A span of the document's text, as the editor has it.
    pub(super) fn range(&self, span: &Range<usize>) -> Range<Position> {
        self.rows.position(self.skipped + span.start)..self.rows.position(self.skipped + span.end)
    }

    /// The same for a span of a line of the program.
    pub(super) fn range_in(&self, line: usize, span: &Range<usize>) -> Range<Position> {
        self.range(&self.document.span(line, span))
    }

    pub(super) fn change(&self, edit: &TextEdit) -> Change {
        Change { range: self.range(&edit.span), text: edit.text.clone() }
    }

    /// The line of the program that a position is in, and the offset in its text. Its number is not in its text.
    pub(super) fn place(&self, position: Position) -> Option<(usize, usize)> {
        let offset = self.rows.offset(position).saturating_sub(self.skipped);
        self.document.place(offset).filter(|&(line, _)| offset >= self.document.number_span(line).end)
    }

    /// A line as LIST would show it, but with any odd bytes spelt out.
    pub(super) fn listed(&self, line: usize) -> String {
        self.document.line_after(line, &[])
    }
}
