//! The program in memory as a listing to show beside the machine: coloured, with the checker's faults marked.
//!
//! It gives rows of letters that are all of one width. The front end chooses the colours, and draws them.

use std::ops::Range;

use crate::basic::check::{Analysis, Capacity, Fault, Severity};
use crate::basic::grammar::TokenKind;
use crate::basic::{Diagnosis, Line, Program};
use crate::emulator::Emulator;
use crate::media::internal::{counted, printable};

/// The columns of a line's number.
const MARGIN: usize = 5;
/// So many lines are shown above one that is brought into view.
const CONTEXT: usize = 2;
/// A running program may keep data in its own text, so that is read only once in so many ticks.
const TICKS_BETWEEN_READS: u32 = 30;

/// What a piece of a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    LineNumber,
    Plain,
    Keyword,
    Variable,
    Label,
    Number,
    String,
    Remark,
    /// The cause of a fault in the line above.
    Cause(Severity),
}

impl Ink {
    pub(super) fn of(kind: TokenKind) -> Self {
        match kind {
            TokenKind::Keyword(_) | TokenKind::Mnemonic(_) | TokenKind::Command(_) => Self::Keyword,
            TokenKind::Variable(..) | TokenKind::Register => Self::Variable,
            TokenKind::Label(..) => Self::Label,
            TokenKind::Number => Self::Number,
            TokenKind::String => Self::String,
            TokenKind::Comment => Self::Remark,
            TokenKind::Punctuation => Self::Plain,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: String,
    pub ink: Ink,
    /// Whether it is the place of a fault.
    pub mark: Option<Severity>,
}

pub struct Row {
    pub pieces: Vec<Piece>,
    /// It belongs to the line in which the program has stopped.
    pub is_stop: bool,
}

pub struct Page {
    pub rows: Vec<Row>,
    /// The indices of the lines that are wholly in it.
    pub lines: Range<usize>,
}

pub struct Listing {
    lines: Vec<Line>,
    analysis: Analysis,
    error: Option<Diagnosis>,
    /// The index of the first line in view, and of a line that must come into view.
    top: usize,
    to_reveal: Option<usize>,
    lines_shown: usize,
    ticks: u32,
}

impl Listing {
    /// Opens where the program has stopped, or else at its first error.
    pub fn new(atom: &Emulator, error: Option<&Diagnosis>) -> Self {
        let lines = Program::current_if_whole(atom).lines;
        let analysis = Analysis::of(&lines, atom.capacity());
        let first_error = analysis.faults.iter().find(|fault| fault.is_error()).map(|fault| fault.line);
        let mut listing =
            Self { lines, analysis, error: error.cloned(), top: 0, to_reveal: None, lines_shown: 1, ticks: 0 };
        listing.to_reveal = listing.stop().map(|(line, _)| line).or(first_error);
        listing
    }

    /// To be called for each tick. It goes to a line that has been edited or has failed, and says if anything changed.
    pub fn follow(&mut self, atom: &Emulator, error: Option<&Diagnosis>) -> bool {
        self.ticks = (self.ticks + 1) % TICKS_BETWEEN_READS;
        let is_new_error = self.error.as_ref() != error;
        let is_due = is_new_error || self.ticks == 0 || atom.is_idle();
        let lines = is_due.then(|| Program::current_if_whole(atom).lines).filter(|lines| *lines != self.lines);
        let has_changed = is_new_error || lines.is_some();
        if let Some(lines) = lines {
            let edited = lines.iter().zip(&self.lines).take_while(|(new, old)| new == old).count();
            self.to_reveal = atom.is_at_prompt().then_some(edited);
            (self.analysis, self.lines) = (Analysis::of(&lines, atom.capacity()), lines);
        }
        if is_new_error {
            self.error = error.cloned();
            self.to_reveal = self.stop().map(|(line, _)| line).or(self.to_reveal);
        }
        has_changed
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn faults(&self) -> &[Fault] {
        &self.analysis.faults
    }

    pub fn summary(&self) -> String {
        let errors = self.analysis.error_count();
        if self.lines.is_empty() {
            "No program".into()
        } else {
            summary_of_faults(errors, self.faults().len() - errors)
        }
    }

    pub fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines);
    }

    pub fn turn_pages(&mut self, pages: isize) {
        self.scroll(pages * self.lines_shown as isize);
    }

    /// What is in view, in a space of this many columns and rows.
    pub fn page(&mut self, columns: usize, height: usize) -> Page {
        let (count, to_reveal) = (self.lines.len(), self.to_reveal.take());
        // How many of these lines there is room for. One is shown even if it is too tall.
        let fitting = |indices: &mut dyn Iterator<Item = usize>| {
            let mut used = 0;
            let fits = |&index: &usize| {
                used += self.rows_of(index, columns).len();
                used <= height
            };
            indices.take_while(fits).count().max(1)
        };
        let mut top = self.top;
        if let Some(line) = to_reveal.filter(|line| !(top..top + fitting(&mut (top..count))).contains(line)) {
            top = line - (fitting(&mut (0..count.min(line + 1)).rev()) - 1).min(CONTEXT);
        }
        top = top.min(count.saturating_sub(fitting(&mut (0..count).rev())));
        (self.top, self.lines_shown) = (top, fitting(&mut (top..count)));
        let rows = (top..count).flat_map(|index| self.rows_of(index, columns)).take(height).collect();
        Page { rows, lines: top..count.min(top + self.lines_shown) }
    }

    /// The index of the line in which the program has stopped, and the error as a fault in it.
    fn stop(&self) -> Option<(usize, Fault)> {
        let (error, site) = (self.error.as_ref()?, self.error.as_ref()?.site.as_ref()?);
        let index = self.lines.iter().position(|line| *line == site.line)?;
        Some((index, Fault::error(index, site.span.clone(), error.number, format_args!("Stopped here. {error}"))))
    }

    /// A line, wrapped, and then the cause of each of its faults.
    fn rows_of(&self, index: usize, columns: usize) -> Vec<Row> {
        let (line, room) = (&self.lines[index], columns.saturating_sub(MARGIN).max(1));
        let stop = self.stop().filter(|stop| stop.0 == index).map(|stop| stop.1);
        let is_stop = |fault: &Fault| stop.as_ref().is_some_and(|stop| stop.span == fault.span);
        let found = self.faults().iter().filter(|fault| fault.line == index && !is_stop(fault));
        let faults: Vec<&Fault> = stop.iter().chain(found).collect();

        // The space after the text is where something that is missing at its end is marked.
        let mut cells = Vec::new();
        for (at, byte) in line.text.iter().chain(b" ").enumerate() {
            let token = self.analysis.tokens(index).iter().find(|token| token.span.contains(&at));
            let here = faults.iter().filter(|fault| fault.span.contains(&at) || fault.span.start == at);
            let mark = here.map(|fault| fault.severity).min();
            let look = (token.map_or(Ink::Plain, |token| Ink::of(token.kind)), mark);
            if at < line.text.len() || mark.is_some() || at == 0 {
                cells.extend(printable(&[*byte]).chars().map(|character| (character, look)));
            }
        }
        let margin = |number: String| Piece { text: format!("{number:>MARGIN$}"), ink: Ink::LineNumber, mark: None };
        let numbers = [line.number.to_string()].into_iter().chain(std::iter::repeat(String::new()));
        let text_rows = cells.chunks(room).zip(numbers).map(|(cells, number)| {
            let runs = cells.chunk_by(|a, b| a.1 == b.1);
            let piece = |run: &[(char, (Ink, _))]| Piece {
                text: run.iter().map(|cell| cell.0).collect(),
                ink: run[0].1.0,
                mark: run[0].1.1,
            };
            [margin(number)].into_iter().chain(runs.map(piece)).collect()
        });
        let cause_rows = faults.iter().flat_map(|fault| {
            let ink = Ink::Cause(fault.severity);
            let row = |text: &str| vec![margin(String::new()), Piece { text: format!(" {text}"), ink, mark: None }];
            textwrap::wrap(&fault.with_advice(), room - 1).iter().map(|text| row(text)).collect::<Vec<_>>()
        });
        text_rows.chain(cause_rows).map(|pieces| Row { pieces, is_stop: stop.is_some() }).collect()
    }
}

/// Such as `2 errors, 1 warning`.
pub fn summary_of_faults(errors: usize, warnings: usize) -> String {
    let counts = [(errors, "error"), (warnings, "warning")].into_iter().filter(|&(count, _)| count > 0);
    let counts: Vec<String> = counts.map(|(count, noun)| counted(count, noun)).collect();
    if counts.is_empty() { "No faults found".into() } else { counts.join(", ") }
}

/// What to say of a listing that has errors. `viewer` is the key or the command that shows them.
pub fn count_of_errors(lines: &[Line], viewer: &str) -> Option<String> {
    let errors = Analysis::of(lines, Capacity::default()).error_count();
    let them = if errors == 1 { "it" } else { "them" };
    (errors > 0).then(|| format!("the listing has {}: {viewer} shows {them}", counted(errors, "error")))
}
