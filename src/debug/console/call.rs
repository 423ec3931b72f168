//! One call of a command: what it may use, the parsing of its arguments, and its reply.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Error, anyhow, bail, ensure};

use super::manual::Command;
use super::trace::Trace;
use crate::basic::HIGHEST_LINE_NUMBER;
use crate::debug::engine::{Debugger, Expression, Inspector, Level, OWN_SCOPE, SourceLine, Value};
use crate::emulator::Emulator;

const MAX_COUNT: i64 = 10_000_000;

/// What a command returns. It may also have started a run.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Lines(Vec<String>),
    /// The commands in this file are to come next.
    Source(PathBuf),
    /// The machine is to be started afresh from its files, and then given to `Console::restart`.
    Restart,
    Quit,
}

/// A failure is a message for the user.
pub type Outcome<T = Reply> = anyhow::Result<T>;

pub const NO_OUTPUT: Outcome = Ok(Reply::Lines(Vec::new()));

#[allow(clippy::unnecessary_wraps, reason = "commands return its result")]
pub fn say(line: impl Into<String>) -> Outcome {
    Ok(Reply::Lines(vec![line.into()]))
}

/// The lines, or else a sentence that says there are none.
pub fn lines_or(lines: Vec<String>, otherwise: &str) -> Outcome {
    if lines.is_empty() { say(otherwise) } else { Ok(Reply::Lines(lines)) }
}

pub struct Call<'a> {
    pub debugger: &'a mut Debugger,
    pub atom: &'a mut Emulator,
    pub level: &'a mut Level,
    pub trace: &'a mut Option<Trace>,
    pub repeat_command: &'a mut String,
    /// The command that made each breakpoint, by its number.
    pub origins: &'a mut BTreeMap<usize, (Command, String)>,
    pub command: Command,
    /// The arguments that have not been parsed yet.
    pub rest: &'a str,
}

impl<'a> Call<'a> {
    pub fn inspect(&self) -> Inspector<'_> {
        self.debugger.inspect(self.atom)
    }

    /// The next argument. Spaces and commas separate arguments, except inside brackets or quotes.
    pub fn peek(&self) -> Option<&'a str> {
        let (mut depth, mut is_quoted) = (0, false);
        let ends = |next: char| {
            is_quoted ^= next == '"';
            depth += if is_quoted { 0 } else { i32::from(next == '(') - i32::from(next == ')') };
            is_separator(next) && !is_quoted && depth <= 0
        };
        let rest = self.rest.trim_start_matches(is_separator);
        Some(&rest[..rest.find(ends).unwrap_or(rest.len())]).filter(|word| !word.is_empty())
    }

    pub fn word(&mut self) -> Outcome<&'a str> {
        let word = self.peek().ok_or_else(|| self.usage_error("something is missing"))?;
        self.rest = self.rest.trim_start_matches(is_separator)[word.len()..].trim_start();
        Ok(word)
    }

    /// Consumes the next argument if it is this word.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.eq_ignore_ascii_case(keyword)) && self.word().is_ok()
    }

    /// The same, for a word that stands where an address could. If it stands alone, a label of that name beats it.
    pub fn event_word(&mut self, keyword: &str) -> bool {
        let (before, is_label) = (self.rest, self.peek().is_some_and(|word| self.debugger.symbols().is_users(word)));
        if self.keyword(keyword) && !(is_label && self.has_no_more()) {
            return true;
        }
        self.rest = before;
        self.keyword(&format!("{OWN_SCOPE}{keyword}"))
    }

    /// Whether nothing is left but any `if TEST`.
    fn has_no_more(&self) -> bool {
        self.peek().is_none_or(|word| word.eq_ignore_ascii_case("if"))
    }

    /// Parses an argument that may be left out.
    pub fn optional<T>(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Option<T>> {
        (!self.has_no_more()).then(|| parse(self)).transpose()
    }

    /// Parses the last argument, and fails if anything follows it.
    pub fn last<T>(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        parse(self).and_then(|argument| self.end().map(|()| argument))
    }

    pub fn last_optional<T>(&mut self, parse: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Option<T>> {
        self.last(|call| call.optional(parse))
    }

    pub fn end(&self) -> Outcome<()> {
        self.peek().map_or(Ok(()), |word| Err(self.usage_error(&format!("{word:?} is not expected"))))
    }

    pub fn value(&mut self) -> Outcome<Value> {
        let word = self.word()?;
        Ok(self.inspect().evaluate_text(word)?)
    }

    pub fn address(&mut self) -> Outcome<u16> {
        let Some(line) = self.source_line()? else { return Ok(self.value()?.address()?) };
        let source = self.debugger.source_map();
        let name = source.files()[line.file].name();
        let code = source.code_line_from(line);
        let code = code.with_context(|| format!("{name} has no code from line {} on", line.number))?;
        match source.addresses_of(code)[..] {
            [address] => Ok(address),
            ref all => bail!("{name}:{} is assembled {} times; choose a line that uses it", code.number, all.len()),
        }
    }

    /// Consumes the next argument if it is a line of source, such as `game.s:12`.
    pub fn source_line(&mut self) -> Outcome<Option<SourceLine>> {
        let parts = self.peek().and_then(|word| word.trim_matches('"').rsplit_once(':'));
        let Some((name, Ok(number))) = parts.map(|(name, number)| (name, number.parse::<u32>())) else {
            return Ok(None);
        };
        let files = self.debugger.source_map().files().iter().enumerate();
        match files.filter(|(_, file)| file.path.ends_with(name)).collect::<Vec<_>>()[..] {
            // The colon is also an operator.
            [] => Ok(None),
            [(file, _)] => self.word().map(|_| Some(SourceLine { file, number: number as usize })),
            _ => bail!("several source files are called {name}; give a folder too"),
        }
    }

    /// Whether the next argument is a bare decimal number or a label, as after GOTO.
    pub fn is_line_next(&self) -> bool {
        self.peek().is_some_and(|word| is_label(word) || word.bytes().all(|digit| digit.is_ascii_digit()))
    }

    /// A BASIC line, given by its number or its label.
    pub fn line_number(&mut self) -> Outcome<u16> {
        if self.peek().is_some_and(is_label) {
            let label = self.word()?;
            let line = self.inspect().program().lines.into_iter().find(|line| line.text.starts_with(label.as_bytes()));
            return line.map(|line| line.number).with_context(|| format!("no line has the label {label}"));
        }
        let number = self.value()?.integer()?;
        let line = number.try_into().ok().filter(|&line| line <= HIGHEST_LINE_NUMBER);
        line.with_context(|| format!("no line can be number {number}"))
    }

    pub fn count(&mut self) -> Outcome<usize> {
        let count = Some(self.value()?.integer()?).filter(|count| (1..=MAX_COUNT).contains(count));
        Ok(count.with_context(|| format!("a count is from 1 to {MAX_COUNT}"))? as usize)
    }

    /// A first address and an optional last one.
    pub fn range(&mut self, default_length: u16) -> Outcome<RangeInclusive<u16>> {
        self.address().and_then(|first| self.range_from(first, first.saturating_add(default_length - 1)))
    }

    pub fn range_from(&mut self, first: u16, default_last: u16) -> Outcome<RangeInclusive<u16>> {
        ordered(first, self.optional(Self::address)?.unwrap_or(default_last))
    }

    /// All the remaining arguments, which are bytes or strings.
    pub fn bytes(&mut self) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.is_empty() || self.peek().is_some() {
            match self.value()? {
                Value::Text(text) => bytes.extend(text),
                value => bytes.push(value.byte()?),
            }
        }
        Ok(bytes)
    }

    /// A file name, which is in quotes if it has spaces.
    pub fn path(&mut self) -> Outcome<PathBuf> {
        Ok(self.word()?.trim_matches('"').into())
    }

    /// An expression that may have spaces in it, and so goes up to `if` or to the end of the line.
    pub fn expression(&mut self) -> Outcome<Expression> {
        let whole = self.rest;
        self.word()?;
        while self.optional(Self::word)?.is_some() {}
        Ok(Expression::parse(whole[..whole.len() - self.rest.len()].trim(), self.debugger.symbols())?)
    }

    /// The `if TEST` that may end a command.
    pub fn condition(&mut self) -> Outcome<Option<Expression>> {
        self.last(|call| call.keyword("if").then(|| call.expression()).transpose())
    }

    pub fn usage_error(&self, cause: &str) -> Error {
        anyhow!("{cause}; the form is `{}`", self.command.form)
    }
}

pub fn ordered(first: u16, last: u16) -> Outcome<RangeInclusive<u16>> {
    ensure!(first <= last, "the last address, #{last:04X}, is before the first");
    Ok(first..=last)
}

fn is_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z'])
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}
