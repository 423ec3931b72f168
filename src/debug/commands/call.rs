//! One use of a command: what it works on, and the reading of its arguments.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::table::Command;
use crate::basic::Program;
use crate::debug::Debugger;
use crate::debug::breakpoints::Written;
use crate::debug::expression::{Scope, Value, parse, store};
use crate::emulator::Emulator;

const MOST_TIMES: i64 = 10_000_000;
const LAST_LINE: i64 = 32_767;

pub struct Call<'a> {
    pub debugger: &'a mut Debugger,
    pub atom: &'a mut Emulator,
    /// The arguments that have not been read.
    pub rest: &'a str,
    pub command: &'static Command,
}

impl<'a> Call<'a> {
    /// The next argument. Spaces and commas part them, except inside brackets or quotes.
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

    pub fn word(&mut self) -> Result<&'a str, String> {
        let word = self.peek().ok_or_else(|| self.misuse("something is missing"))?;
        self.rest = self.rest.trim_start_matches(is_separator)[word.len()..].trim_start();
        Ok(word)
    }

    /// Passes the next argument if it is this word.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.eq_ignore_ascii_case(keyword)) && self.word().is_ok()
    }

    /// Reads an argument that may be left out.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<Option<T>, String> {
        self.peek().filter(|word| !word.eq_ignore_ascii_case("if")).map(|_| read(self)).transpose()
    }

    pub fn value(&mut self) -> Result<Value, String> {
        let word = self.word()?;
        self.evaluate(word)
    }

    pub fn address(&mut self) -> Result<u16, String> {
        self.value()?.address()
    }

    /// Whether the next argument is a bare decimal number or a small letter, as after GOTO.
    pub fn has_line(&self) -> bool {
        self.peek().is_some_and(|word| is_label(word) || word.bytes().all(|digit| digit.is_ascii_digit()))
    }

    /// A line, by its number or its label.
    pub fn line_number(&mut self) -> Result<u16, String> {
        if self.peek().is_some_and(is_label) {
            let label = self.word()?;
            let line = self.program().lines.into_iter().find(|line| line.text.starts_with(label.as_bytes()));
            return line.map(|line| line.number).ok_or_else(|| format!("no line has the label {label}"));
        }
        let number = self.value()?.integer()?;
        if (0..=LAST_LINE).contains(&number) {
            Ok(number as u16)
        } else {
            Err(format!("no line can be number {number}"))
        }
    }

    pub fn count(&mut self) -> Result<usize, String> {
        let count = Some(self.value()?.integer()?).filter(|count| (1..=MOST_TIMES).contains(count));
        Ok(count.ok_or_else(|| format!("a count is from 1 to {MOST_TIMES}"))? as usize)
    }

    /// From `first` to the address that comes next, if one does, or else for this many bytes.
    pub fn range_from(&mut self, first: u16, usual_length: u16) -> Result<RangeInclusive<u16>, String> {
        let last = self.optional(Self::address)?.unwrap_or(first.saturating_add(usual_length - 1));
        if last < first { Err(format!("the last address, #{last:04X}, is before the first")) } else { Ok(first..=last) }
    }

    /// All the other arguments, which are bytes or strings.
    pub fn bytes(&mut self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        while bytes.is_empty() || self.peek().is_some() {
            match self.value()? {
                Value::Text(text) => bytes.extend(text),
                value => bytes.push(value.byte()?),
            }
        }
        Ok(bytes)
    }

    /// A name with spaces goes in quotes.
    pub fn path(&mut self) -> Result<PathBuf, String> {
        Ok(self.word()?.trim_matches('"').into())
    }

    /// An expression that may have spaces in it, and so goes up to `if` or to the end.
    pub fn long_expression(&mut self) -> Result<Written, String> {
        let whole = self.rest;
        self.word()?;
        while self.optional(Self::word)?.is_some() {}
        let text = whole[..whole.len() - self.rest.len()].trim();
        Ok(Written { text: text.to_owned(), expression: parse(text, &self.debugger.symbols)? })
    }

    /// The `if` that may end a command.
    pub fn condition(&mut self) -> Result<Option<Written>, String> {
        let condition = self.keyword("if").then(|| self.long_expression()).transpose()?;
        self.end().map(|()| condition)
    }

    pub fn end(&self) -> Result<(), String> {
        self.peek().map_or(Ok(()), |word| Err(self.misuse(&format!("{word:?} is not expected"))))
    }

    pub fn misuse(&self, cause: &str) -> String {
        format!("{cause}; the form is `{}`", self.command.form())
    }

    /// The one that is running, or else the one that LIST would show.
    pub fn program(&self) -> Program {
        let running = self.debugger.tracker.statement.and_then(|statement| Program::around(self.atom, statement));
        running.unwrap_or_else(|| Program::current(self.atom))
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope::new(self.atom, &self.debugger.tracker)
    }

    pub fn evaluate(&self, text: &str) -> Result<Value, String> {
        parse(text, &self.debugger.symbols)?.evaluate(self.scope())
    }

    pub fn store(&mut self, address: u16, bytes: &[u8]) -> Result<(), String> {
        store(self.atom, address, bytes).map(|()| self.debugger.restart_watches(self.atom))
    }
}

fn is_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z'])
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}
