//! A listing as an editor has it: a text that leads to each byte of its program and back, and that can be changed.
//!
//! A place has two names. In the program it is a line's index and an offset after the line's number, as the checker has
//! it. In the text it is an offset in [`Document::text`], which has a [`Position`].
//!
//! ```
//! use atom::basic::check::{Analysis, Capacity};
//! use atom::media::internal::{Document, Position};
//!
//! let document = Document::read(b"// Counts\n 10 FOR 1=1 TO 9;NEXT I\n 20 END\n")?;
//! let [finding] = &document.findings(&Analysis::of(document.lines(), Capacity::default()))[..] else { panic!() };
//! assert_eq!((finding.line, document.position(finding.span.start)), (10, Position { row: 2, column: 9 }));
//! let mended = document.edited(&finding.fix.as_ref().unwrap().edits);
//! assert_eq!(mended.text(), b"// Counts\n 10 FOR I=1 TO 9;NEXT I\n 20 END\n");
//! # Ok::<(), atom::media::Error>(())
//! ```

use std::ops::Range;

use super::escapes::{self, Directives, spell};
use super::rows::{self, BadRow, Note, Report, is_comment, row_spans, split_rows};
use super::{capitals, characters, lines, numbers, shape};
use crate::basic::check::Edit;
use crate::basic::{END_MARK, Line, Program, join_lines, split_lines};
use crate::media::error::fail;
use crate::media::kind::text_offset;
use crate::media::text::{encode_like, is_printable, printable, text_bytes};
use crate::media::warnings::Warnings;
use crate::media::{AtomFile, Error, Warning, limits};

/// A place in a text, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// From 1.
    pub row: usize,
    /// From 1. It counts characters, or bytes if the text is not Unicode.
    pub column: usize,
}

/// A change to a document's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    /// What is taken out.
    pub span: Range<usize>,
    /// What is put in. It is printable ASCII.
    pub text: String,
}

/// Where a line of the program is in the text.
struct Source {
    number: Range<usize>,
    /// What spells each byte of the line's text. A space that joins two rows may have an empty span.
    bytes: Vec<Range<usize>>,
    is_wrapped: bool,
}

impl Source {
    fn whole(&self) -> Range<usize> {
        self.number.start..self.bytes.last().unwrap_or(&self.number).end
    }
}

/// A listing, with the program that it spells.
pub struct Document {
    text: Vec<u8>,
    is_utf8: bool,
    is_exact: bool,
    rows: Vec<Range<usize>>,
    lines: Vec<Line>,
    sources: Vec<Source>,
    warnings: Warnings,
    pub(super) notes: Vec<Note>,
    pub(super) bad_rows: Vec<BadRow>,
    /// If the listing is in small letters, what has made capitals of them in `lines`.
    pub(super) capitals: Vec<Edit>,
}

impl Document {
    /// Reads a file's bytes, or any text at all: what cannot be part of a program is among the findings.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        limits::check_size("a listing", bytes.len() as u64, limits::LISTING_BYTES)?;
        let text = text_bytes(bytes);
        let is_exact = Directives::read(&split_rows(&text)).is_ok_and(|directives| directives.is_exact);
        Ok(Self::of_text(text, is_exact))
    }

    /// The listing of a program, with a row for each line.
    pub fn of_lines(lines: &[Line]) -> Self {
        Self::of_text(
            lines.iter().flat_map(|line| (spell(line.number, &line.text) + "\n").into_bytes()).collect(),
            true,
        )
    }

    /// The listing of the BASIC text in a file and that text's address, if it has any.
    pub fn of_file(file: &AtomFile) -> Option<(Self, u16)> {
        let (start, lines) = lines_in(file)?;
        Some((Self::of_lines(&lines), file.load + start as u16))
    }

    /// The steps are those of opening a listing, but what the checker will find is not reported here too.
    fn of_text(text: Vec<u8>, is_exact: bool) -> Self {
        let (mut repaired, mut report) = (split_rows(&text), Report::default());
        let bad_directive = Directives::read(&repaired).err();
        if !is_exact {
            characters::repair(&mut repaired, &mut report);
            numbers::repair(&mut repaired, &mut Report::default());
        }
        let (mut found, mut bad_rows) = lines::gather(&repaired, is_exact, &mut report);
        bad_rows.extend(bad_directive);
        let capitals = if is_exact { Vec::new() } else { capitalize_if_mostly_small(&mut found) };
        let as_stored =
            |line: &rows::Line| Line { number: line.number, address: 0, text: escapes::unescape(&line.text) };
        let mut document = Self {
            is_utf8: str::from_utf8(&text).is_ok(),
            is_exact,
            rows: row_spans(&text).collect(),
            lines: found.iter().map(as_stored).collect(),
            sources: Vec::new(),
            notes: report.earliest.clone(),
            warnings: report.finish(),
            bad_rows,
            capitals,
            text,
        };
        document.sources = found.iter().map(|line| document.locate(line, &repaired)).collect();
        document
    }

    /// Each piece of a line is the end of a row, so it is found by counting back from there.
    fn locate(&self, line: &rows::Line, repaired: &[Vec<u8>]) -> Source {
        let (mut number, mut spelling) = (0..0, Vec::<Range<usize>>::new());
        for (index, &end) in (line.row - 1..).zip(line.breaks.iter().chain([&line.text.len()])) {
            let (row, bytes) = (&repaired[index], self.origins_of_row(index, &repaired[index]));
            let length = end - spelling.len();
            let (before, piece) = bytes.split_at(bytes.len().saturating_sub(length));
            if index + 1 == line.row {
                let digits = row[..before.len()].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
                number = before[before.len() - digits].start..before[before.len() - 1].end;
            }
            let row_start = self.rows[index].start;
            spelling.resize(end - piece.len(), row_start..row_start);
            spelling.extend_from_slice(piece);
        }
        let bytes =
            escapes::unescaped(&line.text).map(|(_, span)| spelling[span.start].start..spelling[span.end - 1].end);
        Source { number, bytes: bytes.collect(), is_wrapped: !line.breaks.is_empty() }
    }

    /// The span of the text that gave each byte of a repaired row.
    fn origins_of_row(&self, index: usize, repaired: &[u8]) -> Vec<Range<usize>> {
        let row = self.rows[index].clone();
        let typed = &self.text[row.clone()];
        if typed.is_ascii() || typed == repaired && !self.is_utf8 {
            return row.map(|at| at..at + 1).collect();
        }
        let starts = if typed == repaired { character_starts(typed) } else { characters::origins(typed, self.is_utf8) };
        let end_of = |at: usize| starts[at..].iter().copied().find(|&next| next > starts[at]).unwrap_or(typed.len());
        (0..repaired.len()).map(|at| row.start + starts[at]..row.start + end_of(at)).collect()
    }

    /// UTF-8, unless the file has bytes that are no Unicode. It has no byte-order mark.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// A span of the text as characters. They may be control characters.
    pub fn excerpt(&self, span: Range<usize>) -> String {
        let bytes = &self.text[span];
        str::from_utf8(bytes).ok().filter(|_| self.is_utf8).map_or_else(|| printable(bytes), str::to_owned)
    }

    /// The program, for [`Analysis::of`](crate::basic::check::Analysis::of). The lines have no addresses.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// What was skipped, joined or respelt in order to read the program.
    pub fn warnings(&self) -> &[Warning] {
        self.warnings.listed()
    }

    /// Fails, as opening the listing would, if a row could not be made a line.
    pub fn ensure_whole(&self) -> Result<(), Error> {
        self.bad_rows.first().map_or(Ok(()), |first| Err(first.clone().into()))
    }

    /// Where a row lies in the text, without its ending. Rows count from 1.
    pub fn row(&self, row: usize) -> Range<usize> {
        self.rows[row - 1].clone()
    }

    /// The rows that begin with `//`, and are no part of the program.
    pub fn comments(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows.iter().filter(|&row| is_comment(&self.text[row.clone()])).cloned()
    }

    /// The row and column of an offset in the text.
    pub fn position(&self, offset: usize) -> Position {
        let row = self.rows.partition_point(|row| row.start <= offset);
        let before = self.text[self.row(row).start..offset].iter();
        Position { row, column: 1 + before.filter(|&&byte| !self.is_utf8 || starts_character(byte)).count() }
    }

    /// Where a line's number is in the text.
    pub fn number_span(&self, line: usize) -> Range<usize> {
        self.sources[line].number.clone()
    }

    /// Where a span of a line is in the text. In a wrapped line it may cross rows.
    pub fn span(&self, line: usize, span: &Range<usize>) -> Range<usize> {
        let source = &self.sources[line];
        let end = span.end.checked_sub(1).map_or(source.number.end, |last| source.bytes[last].end);
        if span.is_empty() { end..end } else { source.bytes[span.start].start..end }
    }

    /// The line, and the offset in it, of a place in the text. A place in the line's number gives offset 0.
    pub fn place(&self, offset: usize) -> Option<(usize, usize)> {
        let line = self.lines_begun_by(offset).checked_sub(1)?;
        let source = &self.sources[line];
        (offset <= source.whole().end).then(|| (line, source.bytes.partition_point(|byte| byte.end <= offset)))
    }

    pub(super) fn lines_begun_by(&self, offset: usize) -> usize {
        self.sources.partition_point(|source| source.number.start <= offset)
    }

    /// The change to the text that makes a change to the program.
    pub fn text_edit(&self, Edit { line, span, text }: &Edit) -> TextEdit {
        TextEdit { span: self.span(*line, span), text: escapes::escape(text, span.start == 0) }
    }

    /// The document after some edits. Of two that overlap, the later is left out.
    #[must_use]
    pub fn edited(&self, edits: &[TextEdit]) -> Self {
        let mut edits: Vec<Edit> = edits
            .iter()
            .map(|edit| Edit { line: 0, span: edit.span.clone(), text: edit.text.clone().into() })
            .collect();
        edits.sort_by_key(|edit| edit.span.start);
        Self::of_text(Edit::apply(&edits, 0, &self.text), self.is_exact)
    }

    /// Fails if edits that were meant to keep each line have changed how the rows are read.
    pub fn ensure_lines_kept(&self, edited: &Self) -> Result<(), Error> {
        if edited.lines.len() != self.lines.len() {
            fail!("a row of notes would be taken for a line: begin it with //");
        }
        Ok(())
    }

    /// Whether any line is spread over several rows.
    pub fn is_wrapped(&self) -> bool {
        self.sources.iter().any(|source| source.is_wrapped)
    }

    /// The same program with each line on one row. Wrapped rows are told by their lengths, which edits would change.
    #[must_use]
    pub fn unwrapped(&self) -> Self {
        self.respelt(|source| source.is_wrapped)
    }

    /// The same, with each line in printable ASCII too.
    #[must_use]
    pub fn in_ascii(&self) -> Self {
        self.respelt(|source| !self.text[source.whole()].iter().copied().all(is_printable))
    }

    fn respelt(&self, is_wanted: impl Fn(&Source) -> bool) -> Self {
        let wanted = self.lines.iter().zip(&self.sources).filter(|(_, source)| is_wanted(source));
        self.edited(
            &wanted
                .map(|(line, source)| TextEdit { span: source.whole(), text: spell(line.number, &line.text) })
                .collect::<Vec<_>>(),
        )
    }

    /// The bytes of a file that holds this text, encoded as the one that it was read from.
    pub fn encoded_like(&self, old_file: &[u8]) -> Vec<u8> {
        encode_like(old_file, &self.text)
    }

    fn program_text(lines: &[Line]) -> Vec<u8> {
        join_lines(lines.iter().map(|line| (line.number, &line.text)))
    }

    /// Whether a file holds nothing but this program.
    pub fn is_all_of(&self, file: &AtomFile) -> bool {
        file.data.len() <= Self::program_text(&self.lines).len() + END_MARK.len()
    }

    /// The file that [`Self::of_file`] was given, with this program in place of its own.
    pub fn put_in(&self, file: &AtomFile) -> Result<AtomFile, Error> {
        let Some((start, old)) = lines_in(file) else { fail!("it holds no BASIC program") };
        let (old, new) = (Self::program_text(&old), Self::program_text(&self.lines));
        let rest = &file.data[start + old.len()..];
        if new.len() != old.len() && rest.len() > END_MARK.len() {
            fail!("the program's length would change, and move the code or data that follows it");
        }
        Ok(AtomFile { data: [&file.data[..start], &new, rest].concat(), ..file.clone() })
    }
}

/// The offset of a file's BASIC text, and its lines.
fn lines_in(file: &AtomFile) -> Option<(usize, Vec<Line>)> {
    let start = text_offset(file)?;
    let text = &file.data[start..];
    let before_damage = || Program::read(0, |offset| text.get(usize::from(offset)).copied()).lines;
    let lines = split_lines(text).map_or_else(before_damage, |(lines, _)| lines);
    (!lines.is_empty()).then_some((start, lines))
}

fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

/// For each byte of some UTF-8, the offset of its character.
fn character_starts(text: &[u8]) -> Vec<usize> {
    (0..text.len()).map(|at| text[..=at].iter().rposition(|&byte| starts_character(byte)).unwrap_or(0)).collect()
}

/// Small letters throughout are a way of typing, and are read as capitals. A few are slips, for the checker to find.
fn capitalize_if_mostly_small(lines: &mut [rows::Line]) -> Vec<Edit> {
    let typed: Vec<Vec<u8>> = lines.iter().map(|line| line.text.clone()).collect();
    capitals::repair(lines, &mut Report::default());
    let changed = lines.iter().zip(&typed).filter(|(line, typed)| line.text != **typed).count();
    if changed == 0 || changed * 2 <= typed.iter().filter(|text| shape::is_basic(text)).count() {
        lines.iter_mut().zip(typed).for_each(|(line, typed)| line.text = typed);
        return Vec::new();
    }
    let edits = |(index, (line, typed)): (usize, (&rows::Line, &Vec<u8>))| {
        Edit::between(index, &escapes::unescape(typed), &escapes::unescape(&line.text))
    };
    lines.iter().zip(&typed).enumerate().flat_map(edits).collect()
}
