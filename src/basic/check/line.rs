//! Reads each line of a program: parses it, notes its errors, and mends them so that the rest can be followed.

use super::causes::cause;
use super::dialect::Dialect;
use super::fault::{Edit, Fault, Repair};
use super::guesses::FaultyLine;
use super::repairs::{Mended, Mender};
use super::survey::Survey;
use crate::basic::grammar::{self, Action, Mode, Parse, Span, StarCommand, Statement, SyntaxError, TokenKind};
use crate::basic::program::{Line, MAX_LINE_LENGTH};

/// A line with more errors than this is no BASIC, and is not worth more.
const MOST_ERRORS: usize = 8;
/// After so many errors that have no repair, none is sought for the rest of the line.
const MOST_UNMENDED: usize = 2;
/// After so many lines that are no BASIC, the program plainly holds data, and more of the like is left alone.
const MOST_HOPELESS_LINES: usize = 25;
/// BASIC could never reach the end of a longer line, so nothing is said of it but that it is too long.
const LONGEST_READ: usize = 4 * MAX_LINE_LENGTH;

#[derive(Clone, Debug)]
pub struct CheckedLine {
    pub number: u16,
    pub text: Vec<u8>,
    /// The mode in which it begins.
    pub mode: Mode,
    /// The line as it reads after its likeliest repairs. The spans are those of `text`.
    pub parse: Parse,
    /// What would go wrong if it ran, whether or not it does. With each is the offset of its statement.
    pub faults: Vec<(usize, Fault)>,
    /// Whether it looks like BASIC, and not like data.
    pub is_code: bool,
    /// How much of its text the program can reach, if it can reach the line.
    pub reach: Option<usize>,
}

impl CheckedLine {
    pub fn is_remark(&self) -> bool {
        self.parse.statements.first().is_none_or(|first| first.action == Action::Remark)
    }

    /// The statements that the program can reach.
    pub fn reached(&self) -> impl Iterator<Item = &Statement> {
        self.parse.statements.iter().take_while(|statement| self.reach.is_some_and(|end| statement.span.start < end))
    }

    /// Whether a statement has no error. One that has been mended is only a guess.
    pub fn is_as_written(&self, statement: &Statement) -> bool {
        statement.action != Action::Faulty && self.faults.iter().all(|(start, _)| *start != statement.span.start)
    }

    /// Whether it is to be shown and treated as BASIC.
    pub fn is_basic(&self) -> bool {
        self.is_code || self.reach.is_some() || self.is_remark()
    }
}

/// A first reading finds what the whole program knows, such as its variables. The second mends each line by that.
pub fn read_lines(lines: &[Line]) -> Vec<CheckedLine> {
    let first_reading = lines.iter().scan(Mode::Basic, |mode, line| {
        Some(grammar::parse(readable(&line.text), *mode)).inspect(|parse| *mode = parse.mode)
    });
    let parses: Vec<Parse> = first_reading.collect();
    let refused = lines
        .iter()
        .zip(&parses)
        .flat_map(|(line, parse)| parse.failures().map(|(_, statement)| &line.text[statement.span.clone()]));
    let dialect = Dialect::of(refused);
    let survey = Survey::of(lines.iter().zip(&parses).map(|(line, parse)| (line.number, &line.text[..], parse)));
    let mender = Mender { dialect: &dialect, survey: &survey };

    let (mut mode, mut hopeless) = (Mode::Basic, 0);
    let read = |(index, line): (usize, &Line)| {
        let is_left_open = mode == Mode::Assembler && is_back_in_basic(&lines[index..]);
        let start = if is_left_open { Mode::Basic } else { mode };
        let mut checked = read_line(index, line, start, &mender, hopeless < MOST_HOPELESS_LINES);
        hopeless += usize::from(!checked.is_code && !checked.faults.is_empty());
        if is_left_open && let Some((error, statement)) = grammar::parse(readable(&line.text), mode).failures().next() {
            let message = "the assembler is still open: it needs a ] straight after a ; or a line's number";
            let fault = Fault::error(index, error.span.clone(), error.problem.number(), message);
            checked.faults.insert(0, (statement.span.start, fault));
        }
        // A bracket in a line of data opens nothing.
        mode = if checked.is_code || checked.mode == Mode::Assembler { checked.parse.mode } else { Mode::Basic };
        checked
    };
    lines.iter().enumerate().map(read).collect()
}

/// As much of a line's text as is worth parsing: all of it, or none.
pub fn readable(text: &[u8]) -> &[u8] {
    if text.len() > LONGEST_READ { &[] } else { text }
}

/// Whether the first of these lines is BASIC, which the assembler refuses, and no assembler follows it.
fn is_back_in_basic(lines: &[Line]) -> bool {
    let is_valid = |line: &Line, mode| grammar::parse(readable(&line.text), mode).errors.is_empty();
    let goes_on = || lines.get(1).is_some_and(|next| is_valid(next, Mode::Assembler) && !is_valid(next, Mode::Basic));
    !is_valid(&lines[0], Mode::Assembler) && is_valid(&lines[0], Mode::Basic) && !goes_on()
}

fn read_line(index: usize, line: &Line, mode: Mode, mender: &Mender, may_mend_data: bool) -> CheckedLine {
    let (mut text, mut parse) = (line.text.clone(), mender.dialect.parse(readable(&line.text), mode));
    let mut is_code = looks_like_code(&parse) && !is_prose(&text, &parse) || runs_file(&text, &parse);
    let mut faults = Vec::new();
    let mut origins = Origins::default();
    let (mut unmended, mut has_guessed_at_quotes) = (0, false);
    while unmended < parse.errors.len() && faults.len() < MOST_ERRORS {
        let faulty = FaultyLine { text: &text, mode, parse: &parse, index: unmended };
        let (error, statement) = (faulty.error(), origins.offset(faulty.statement().start));
        let mut fault = Fault::error(index, origins.span(&error.span), error.problem.number(), cause(&faulty));
        let is_worth_mending = (is_code || may_mend_data) && unmended < MOST_UNMENDED && text.len() <= MAX_LINE_LENGTH;
        if let Some(mended) = is_worth_mending.then(|| mender.mend(&faulty)).flatten() {
            let Mended { advice, is_certain, .. } = mended;
            let changes = Edit::between(index, &text, &mended.text);
            let edits = changes.iter().map(|change| Edit { span: origins.span(&change.span), ..change.clone() });
            fault.repair =
                Some(Repair { advice, edits: edits.collect(), is_certain: is_certain && !has_guessed_at_quotes });
            // What follows a wrong guess at a quote would be read inside out.
            let quotes = |text: &[u8]| text.split(|&byte| byte == b'"').count();
            has_guessed_at_quotes |= !is_certain && quotes(&text) != quotes(&mended.text);
            is_code |= mended.is_likely && mended.parse.errors.is_empty() && looks_like_code(&mended.parse);
            origins.changes.extend(changes);
            (text, parse) = (mended.text, mended.parse);
        } else {
            unmended += 1;
        }
        faults.push((statement, fault));
    }
    origins.restore(&mut parse);
    CheckedLine { number: line.number, text: line.text.clone(), mode, parse, faults, is_code, reach: None }
}

/// Words and lists of numbers seldom get BASIC further than a token or two.
fn looks_like_code(parse: &Parse) -> bool {
    parse.statements.iter().any(|statement| is_like_code(statement, parse))
}

/// A sentence may begin like a statement: `MOVE X,Y WILL MOVE TO THE POINT`.
fn is_prose(text: &[u8], parse: &Parse) -> bool {
    let is_word = |word: &&[u8]| word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
    let has_words =
        |error: &SyntaxError| text[error.span.start..].split(|&byte| byte == b' ').filter(is_word).count() > 3;
    !text.contains(&b'"') && !text.contains(&b';') && parse.errors.first().is_some_and(has_words)
}

/// Lists of words are often kept as `*ONE*TWO`.
fn runs_file(text: &[u8], parse: &Parse) -> bool {
    let is_file = |statement: &&Statement| statement.action == Action::Command(StarCommand::File);
    parse.statements.iter().find(is_file).is_some_and(|file| !text[file.span.start + 1..].contains(&b'*'))
}

fn is_like_code(statement: &Statement, parse: &Parse) -> bool {
    let tokens = parse.tokens_in(&statement.span);
    let has = |is_wanted: fn(TokenKind) -> bool| tokens.iter().any(|token| is_wanted(token.kind));
    match statement.action {
        Action::Remark | Action::Do | Action::Extension | Action::Command(StarCommand::File) => false,
        Action::Assemble => has(|kind| kind != TokenKind::Comment) && parse.errors.is_empty() || tokens.len() > 2,
        Action::Faulty if has(|kind| kind.keyword().is_some()) => {
            tokens.len() > 2 || has(|kind| kind == TokenKind::String)
        }
        Action::Faulty | Action::If(_) => tokens.len() > 3,
        _ => true,
    }
}

/// Leads from offsets in a mended text back to those in the line as it stands.
#[derive(Default)]
struct Origins {
    /// Each change that has been made, in terms of the text before it.
    changes: Vec<Edit>,
}

impl Origins {
    fn offset(&self, offset: usize) -> usize {
        self.changes.iter().rev().fold(offset, |offset, Edit { span, text, .. }| {
            match offset.checked_sub(span.start + text.len()) {
                Some(beyond) => span.end + beyond,
                None => offset.min(span.end),
            }
        })
    }

    fn span(&self, span: &Span) -> Span {
        self.offset(span.start)..self.offset(span.end)
    }

    fn restore(&self, parse: &mut Parse) {
        let restore = |span: &mut Span| *span = self.span(span);
        parse.tokens.iter_mut().for_each(|token| restore(&mut token.span));
        parse.tokens.retain(|token| !token.span.is_empty());
        parse.errors.iter_mut().for_each(|error| restore(&mut error.span));
        for statement in &mut parse.statements {
            restore(&mut statement.span);
            if let Action::Goto(jump) | Action::Gosub(jump) = &mut statement.action {
                restore(&mut jump.span);
            }
        }
    }
}
