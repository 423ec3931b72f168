//! Prints what the checker has found: each fault under its line, or all of them as JSON.

use std::fmt::Display;
use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::Result;
use atom::basic::check::Severity;
use atom::media::internal::{Finding, counted};
use serde::Serialize;

use crate::cli::programs::{Origin, Program};
use crate::host::terminal;

/// Where in the user's files an object of the JSON belongs.
#[derive(Serialize)]
pub struct Whereabouts {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<String>,
}

impl Whereabouts {
    pub fn of(program: &Program) -> Self {
        Self { file: program.path.display().to_string(), program: program.name.clone() }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    whereabouts: Whereabouts,
    line: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    column: usize,
    severity: String,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<String>,
}

#[derive(Default)]
pub struct Report {
    /// The objects so far, if JSON is wanted.
    pub json: Option<Vec<String>>,
    pub errors: usize,
    warnings: usize,
    /// The errors and warnings that `--fix` would mend.
    certain: usize,
    programs: usize,
}

impl Report {
    pub fn new(is_json: bool) -> Self {
        Self { json: is_json.then(Vec::new), ..Self::default() }
    }

    /// Prints a line, where it cannot spoil any JSON.
    pub fn tell(&self, line: impl Display) -> Result<()> {
        if self.json.is_some() {
            terminal::warn(line);
            return Ok(());
        }
        Ok(terminal::print(format_args!("{line}\n"))?)
    }

    pub fn add(&mut self, program: &Program, findings: &[Finding]) -> Result<()> {
        self.programs += 1;
        // This leaves the colours out, unless a terminal is there to show them.
        let mut out = anstream::stdout().lock();
        for finding in findings {
            *(if finding.severity == Severity::Error { &mut self.errors } else { &mut self.warnings }) += 1;
            self.certain += usize::from(finding.fix.as_ref().is_some_and(|fix| fix.is_certain));
            match &mut self.json {
                Some(objects) => objects.push(serde_json::to_string(&record(program, finding))?),
                None => writeln!(out, "{}\n", drawing(program, finding))?,
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let (errors, warnings) = (counted(self.errors, "error"), counted(self.warnings, "warning"));
        let programs = counted(self.programs, "program");
        Ok(terminal::print(match self.json {
            Some(objects) if objects.is_empty() => "[]\n".to_owned(),
            Some(objects) => format!("[\n  {}\n]\n", objects.join(",\n  ")),
            None if self.programs == 0 => String::new(),
            None if self.errors + self.warnings == 0 => format!("No faults in {programs}.\n"),
            None if self.certain == 0 => format!("{errors} and {warnings} in {programs}.\n"),
            None => format!("{errors} and {warnings} in {programs}; --fix would mend {}.\n", self.certain),
        })?)
    }
}

/// Only a listing has rows. The column of a program on a tape is that in its listing.
fn row_of(program: &Program, finding: &Finding) -> Option<usize> {
    matches!(program.origin, Origin::Listing(_)).then(|| program.document.position(finding.span.start).row)
}

fn record<'a>(program: &Program, finding: &'a Finding) -> Record<'a> {
    Record {
        whereabouts: Whereabouts::of(program),
        line: finding.line,
        row: row_of(program, finding),
        column: program.document.position(finding.span.start).column,
        severity: finding.severity.to_string(),
        message: &finding.message,
        number: finding.number,
        suggestion: finding.fix.as_ref().map(|fix| format!("{}: {}", fix.advice, fix.result)),
    }
}

fn drawing(program: &Program, finding: &Finding) -> String {
    let (document, span) = (&program.document, &finding.span);
    let row = document.row(document.position(span.start).row);
    let end = span.end.min(row.end).max(span.start);
    let [before, marked, after] = [row.start..span.start, span.start..end, end..row.end.max(end)]
        .map(|part| terminal::escape_controls(document.excerpt(part).replace('\t', " ")));
    let (level, verb) = match finding.severity {
        Severity::Error => (Level::ERROR, "stops"),
        Severity::Warning => (Level::WARNING, "may stop"),
    };
    let label = finding.number.map(|number| format!("{verb} with ERROR {number}"));
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len()).label(label);
    let snippet = Snippet::source([before, marked, after].concat()).line_numbering(false).annotation(mark);
    let snippet = snippet.path(program.title()).line_start(row_of(program, finding).unwrap_or(finding.line.into()));
    let help = finding.fix.as_ref().map(|fix| Level::HELP.message(format!("{}:\n{}", fix.advice, fix.result)));
    let title = level.primary_title(format!("line {}: {}", finding.line, finding.message));
    Renderer::styled().render(&[title.element(snippet).elements(help)])
}
