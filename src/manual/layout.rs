//! Lays blocks out as lines of so many columns, for a terminal or a window to show in faces of its own.

use textwrap::{Options, WordSplitter};

use super::markdown::{Block, plain, runs};

/// A column of a table is not squeezed to less than this.
const NARROWEST_COLUMN: usize = 12;
const COLUMN_GAP: usize = 2;
const NO_BREAK_SPACE: char = '\u{A0}';

/// What a piece of text is. All but headings and prose need letters of one width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Heading,
    Prose,
    Cell,
    ColumnHeading,
    /// What a user types.
    Code,
    /// What the Atom answers.
    Output,
}

#[derive(Clone, Debug)]
pub struct Span {
    pub face: Face,
    pub text: String,
}

pub type Line = Vec<Span>;

/// Each thing that is added follows an empty line.
pub struct Layout {
    columns: usize,
    pub lines: Vec<Line>,
}

impl Layout {
    pub fn new(columns: usize) -> Self {
        Self { columns, lines: Vec::new() }
    }

    pub fn heading(&mut self, text: &str) {
        self.add(wrap(&plain(text), self.columns, Face::Heading));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.add(wrap(text, self.columns, Face::Prose));
    }

    pub fn block(&mut self, block: &Block) {
        match block {
            Block::Paragraph(text) => self.paragraph(text),
            Block::List(items) => self.add(items.iter().flat_map(|item| bullet(item, self.columns)).collect()),
            Block::Table(rows) => self.table(rows, true),
            Block::Code { info, text } => {
                let is_typed = |line: &str| *info == "basic" || line.starts_with('>');
                let face = |line| if is_typed(line) { Face::Code } else { Face::Output };
                self.add(text.lines().map(|line| vec![span(face(line), format!("  {line}").trim_end())]).collect());
            }
        }
    }

    pub fn table(&mut self, rows: &[Vec<&str>], has_headings: bool) {
        let widths = column_widths(rows, self.columns);
        let face = |index| if has_headings && index == 0 { Face::ColumnHeading } else { Face::Cell };
        self.add(rows.iter().enumerate().flat_map(|(index, row)| table_row(row, &widths, face(index))).collect());
    }

    fn add(&mut self, lines: Vec<Line>) {
        if !self.lines.is_empty() {
            self.lines.push(Line::new());
        }
        self.lines.extend(lines);
    }
}

fn span(face: Face, text: &str) -> Span {
    Span { face, text: text.to_owned() }
}

/// Breaks Markdown into lines, but never within a piece of code.
fn wrap(text: &str, columns: usize, face: Face) -> Vec<Line> {
    // Code is bracketed by a character of no width while it is wrapped.
    const MARK: char = '\u{200B}';
    let unbreakable = |code: String| format!("{MARK}{}{MARK}", code.replace(' ', &NO_BREAK_SPACE.to_string()));
    let text: String = runs(text).map(|(run, is_code)| if is_code { unbreakable(run) } else { run }).collect();
    let options = Options::new(columns).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let spans = |line: &str| {
        let runs = line.split(MARK).zip([face, Face::Code].into_iter().cycle());
        runs.map(|(run, face)| span(face, &run.replace(NO_BREAK_SPACE, " "))).collect()
    };
    textwrap::wrap(&text, options).iter().map(|line| spans(line)).collect()
}

fn width(line: &Line) -> usize {
    line.iter().map(|span| span.text.chars().count()).sum()
}

fn bullet(item: &str, columns: usize) -> Vec<Line> {
    let mut lines = wrap(item, columns.saturating_sub(2), Face::Prose);
    for (index, line) in lines.iter_mut().enumerate() {
        line.insert(0, span(Face::Cell, if index == 0 { "- " } else { "  " }));
    }
    lines
}

/// Narrows the widest column until the table fits, or until no cell can be wrapped any tighter.
fn column_widths(rows: &[Vec<&str>], columns: usize) -> Vec<usize> {
    let widest = |column: usize, room: usize| {
        rows.iter().flat_map(|row| wrap(row[column], room, Face::Cell)).map(|line| width(&line)).max().unwrap_or(0)
    };
    let count = rows.first().map_or(0, Vec::len);
    let [mut widths, least]: [Vec<_>; 2] =
        [columns, NARROWEST_COLUMN].map(|room| (0..count).map(|column| widest(column, room)).collect());
    while widths.iter().map(|width| width + COLUMN_GAP).sum::<usize>() > columns + COLUMN_GAP {
        let can_narrow = (0..count).filter(|&column| widths[column] > least[column]);
        let Some(column) = can_narrow.max_by_key(|&column| widths[column]) else { break };
        widths[column] -= 1;
    }
    widths
}

fn table_row(row: &[&str], widths: &[usize], face: Face) -> Vec<Line> {
    let cells: Vec<Vec<Line>> = row.iter().zip(widths).map(|(cell, &room)| wrap(cell, room, face)).collect();
    let mut lines = vec![Line::new(); cells.iter().map(Vec::len).max().unwrap_or(0)];
    let mut left = 0;
    for (cell, room) in cells.into_iter().zip(widths) {
        for (line, part) in lines.iter_mut().zip(cell).filter(|(_, part)| width(part) > 0) {
            line.push(span(face, &" ".repeat(usize::saturating_sub(left, width(line)))));
            line.extend(part);
        }
        left += room + COLUMN_GAP;
    }
    lines
}
