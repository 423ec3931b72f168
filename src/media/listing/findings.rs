//! The checker's answers in terms of a listing's text, with the faults that only a text can have.

use std::ops::Range;

use super::document::{Document, TextEdit};
use super::escapes::spell;
use crate::basic::check::{Analysis, Edit, Fault, Severity, TooHigh};

/// A fault, at its place in a document's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The number of its BASIC line. A row that has none goes with the line before it.
    pub line: u16,
    /// It is empty where something is missing.
    pub span: Range<usize>,
    /// Whether it must stop the Atom.
    pub severity: Severity,
    /// The cause. It has no control characters.
    pub message: String,
    /// The error that the Atom gives, or may give.
    pub number: Option<u8>,
    /// The likeliest repair.
    pub fix: Option<Fix>,
}

/// A repair, in terms of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What to do, in a few words.
    pub advice: String,
    /// The line as it would be listed afterwards.
    pub result: String,
    /// In the order of the text.
    pub edits: Vec<TextEdit>,
    /// Whether the text has no other reading, so that the edits can be made without asking.
    pub is_certain: bool,
}

impl Document {
    /// All that is wrong, in the order of the text. The analysis is that of [`Self::lines`].
    pub fn findings(&self, analysis: &Analysis) -> Vec<Finding> {
        let misread_numbers = (0..self.lines().len()).filter_map(|line| self.misread_number(line));
        let mut findings: Vec<Finding> = self.rows_left_out().chain(misread_numbers).collect();
        findings.extend(self.small_letters().iter().chain(&analysis.faults).map(|fault| self.finding(fault)));
        findings.sort_by_key(|finding| finding.span.start);
        findings
    }

    /// One fault, such as [`Analysis::explain`] gives.
    pub fn finding(&self, fault: &Fault) -> Finding {
        let fix = fault.repair.as_ref().map(|repair| Fix {
            advice: repair.advice.clone(),
            result: self.line_after(fault.line, &repair.edits),
            edits: repair.edits.iter().map(|edit| self.text_edit(edit)).collect(),
            is_certain: repair.is_certain,
        });
        let is_of_number = fault.span == (0..0);
        Finding {
            line: self.lines()[fault.line].number,
            span: if is_of_number { self.number_span(fault.line) } else { self.span(fault.line, &fault.span) },
            severity: fault.severity,
            message: fault.message.clone(),
            number: fault.number,
            fix,
        }
    }

    /// A line as it would be listed after some edits.
    pub fn line_after(&self, index: usize, edits: &[Edit]) -> String {
        let line = &self.lines()[index];
        spell(line.number, &Edit::apply(edits, index, &line.text))
    }

    /// [`Self::warnings`], each at its row.
    pub fn warnings_in_place(&self) -> impl Iterator<Item = Finding> {
        self.notes.iter().map(|note| self.finding_in_row(note.row, Severity::Warning, &note.message))
    }

    fn rows_left_out(&self) -> impl Iterator<Item = Finding> {
        self.bad_rows.iter().map(|bad| self.finding_in_row(bad.row, Severity::Error, &bad.cause))
    }

    fn finding_in_row(&self, row: usize, severity: Severity, message: &str) -> Finding {
        let span = self.row(row);
        let line = self.lines()[..self.lines_begun_by(span.start)].last().map_or(0, |line| line.number);
        Finding { line, span, severity, message: message.to_owned(), number: None, fix: None }
    }

    fn misread_number(&self, index: usize) -> Option<Finding> {
        let (line, span) = (self.lines()[index].number, self.number_span(index));
        self.text()[span.clone()].iter().any(u8::is_ascii_alphabetic).then(|| {
            let edits = vec![TextEdit { span: span.clone(), text: line.to_string() }];
            let fix =
                Fix { advice: format!("write {line}"), result: self.line_after(index, &[]), edits, is_certain: true };
            let message = "the line's number has a letter in it".to_owned();
            Finding { line, span, severity: Severity::Error, message, number: None, fix: Some(fix) }
        })
    }

    fn small_letters(&self) -> Option<Fault> {
        let first = self.capitals.first()?;
        let message = "the listing is in small letters, which are read as capitals here but would stop a real Atom";
        let fault = Fault::warning(first.line, first.span.clone(), None, message);
        Some(fault.with_repair(self.capitals.clone(), "use capitals throughout", true))
    }

    /// The edits that renumber the program, and a warning for each jump that they leave as it is.
    pub fn renumber(
        &self,
        analysis: &Analysis,
        start: u16,
        step: u16,
    ) -> Result<(Vec<TextEdit>, Vec<Finding>), TooHigh> {
        let renumbering = analysis.renumber(start, step)?;
        let widest = renumbering.numbers.last().map_or(0, |last| last.to_string().len());
        let width = self.aligned_width().map(|width| width.max(widest));
        let numbers = renumbering.numbers.iter().enumerate().map(|(line, number)| {
            let span = self.number_span(line);
            match width {
                Some(width) => {
                    TextEdit { span: self.row_start(span.start)..span.end, text: format!("{number:width$}") }
                }
                None => TextEdit { span, text: number.to_string() },
            }
        });
        let mut edits: Vec<TextEdit> =
            numbers.chain(renumbering.edits.iter().map(|edit| self.text_edit(edit))).collect();
        edits.sort_by_key(|edit| edit.span.start);
        Ok((edits, renumbering.warnings.iter().map(|fault| self.finding(fault)).collect()))
    }

    /// The number that a finding's line has in the renumbered document.
    pub fn number_after(&self, finding: &Finding, renumbered: &Self) -> u16 {
        self.place(finding.span.start).map_or(0, |(line, _)| renumbered.lines()[line].number)
    }

    /// The column in which every number ends, if spaces have been put before some to make that so, as LIST does.
    fn aligned_width(&self) -> Option<usize> {
        let margin = |line| &self.text()[self.row_start(self.number_span(line).start)..self.number_span(line).end];
        let margins: Vec<&[u8]> = (0..self.lines().len()).map(margin).collect();
        let width = margins.iter().find(|margin| margin.starts_with(b" "))?.len();
        let is_aligned = |margin: &&[u8]| margin.len() == width && margin.trim_ascii_start()[0].is_ascii_digit();
        margins.iter().all(is_aligned).then_some(width)
    }

    fn row_start(&self, offset: usize) -> usize {
        self.row(self.position(offset).row).start
    }
}
