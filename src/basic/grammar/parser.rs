//! The parser's place in a line, and the small pieces that every part of the grammar reads: punctuation, keywords,
//! names and quoted text.

use super::problems::{Problem, SyntaxError};
use super::tree::{Access, Mode, Parse, Span, Token, TokenKind, Variable};
use crate::basic::CR;
use crate::basic::keywords::spelling_length;

/// The Atom's own stack is full long before this.
const DEEPEST: usize = 64;

pub type Result<T = ()> = std::result::Result<T, SyntaxError>;

pub struct Parser<'a> {
    pub text: &'a [u8],
    pub at: usize,
    pub parse: Parse,
    /// Whether small letters count as capitals.
    pub ignores_case: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a [u8], mode: Mode, ignores_case: bool) -> Self {
        let parse = Parse { tokens: Vec::with_capacity(text.len()), mode, ..Parse::default() };
        Self { text, at: 0, parse, ignores_case, depth: 0 }
    }

    /// The byte so far ahead. As in memory, a CR follows the text.
    pub fn ahead(&self, distance: usize) -> u8 {
        let byte = self.text.get(self.at + distance).copied().unwrap_or(CR);
        if self.ignores_case { byte.to_ascii_uppercase() } else { byte }
    }

    /// How many bytes from so far ahead are of a kind.
    pub fn run_length(&self, from: usize, is_wanted: impl Fn(u8) -> bool) -> usize {
        (from..self.text.len() - self.at).take_while(|&distance| is_wanted(self.ahead(distance))).count()
    }

    /// Skips spaces, and looks at the next byte.
    pub fn peek(&mut self) -> u8 {
        self.at += self.run_length(0, |byte| byte == b' ');
        self.ahead(0)
    }

    pub fn is_at_separator(&mut self) -> bool {
        matches!(self.peek(), b';' | CR)
    }

    /// Passes so many bytes, which make a token.
    pub fn take(&mut self, length: usize, kind: TokenKind) {
        if length > 0 {
            self.parse.tokens.push(Token { span: self.at..self.at + length, kind });
            self.at += length;
        }
    }

    /// Passes the next character if it is one of these.
    pub fn one_of(&mut self, symbols: &[u8]) -> Option<u8> {
        let symbol = Some(self.peek()).filter(|symbol| symbols.contains(symbol))?;
        self.take(1, TokenKind::Punctuation);
        Some(symbol)
    }

    pub fn symbol(&mut self, symbol: u8) -> bool {
        self.one_of(&[symbol]).is_some()
    }

    pub fn need(&mut self, symbol: u8, problem: Problem) -> Result {
        if self.symbol(symbol) { Ok(()) } else { self.fail(problem) }
    }

    /// The first of `words` that comes next, and the length of its spelling: all of it, or some and a full stop.
    pub fn find(&mut self, words: &[&'static str]) -> Option<(&'static str, usize)> {
        let first = self.peek();
        let mut candidates = words.iter().filter(|word| word.as_bytes()[0] == first);
        candidates.find_map(|&word| Some((word, spelling_length(word, (0..).map(|distance| self.ahead(distance)))?)))
    }

    /// Passes the first of `keywords` that comes next. Their order settles what an abbreviation means.
    pub fn keyword(&mut self, keywords: &[&'static str]) -> Option<&'static str> {
        let (keyword, length) = self.find(keywords)?;
        self.take(length, TokenKind::Keyword(keyword));
        Some(keyword)
    }

    /// The variable or array that comes next. A letter is a variable unless a letter or a full stop follows, and a
    /// doubled letter is an array. This is tried before any keyword, which is why `A TO B` needs its first space.
    pub fn find_name(&mut self) -> Option<Variable> {
        let (first, second) = (self.peek(), self.ahead(1));
        let is_letter = |byte| matches!(byte, b'@'..=b'Z');
        let is_name = is_letter(first) && (first == second || !is_letter(second) && second != b'.');
        is_name.then(|| Variable { is_array: first == second, ..Variable::integer(first) })
    }

    pub fn take_name(&mut self, variable: Variable, access: Access) {
        self.take(1 + usize::from(variable.is_array), TokenKind::Variable(variable, access));
    }

    /// Passes a variable, but not an array.
    pub fn plain_variable(&mut self, access: Access) -> Option<Variable> {
        self.find_name().filter(|name| !name.is_array).inspect(|&name| self.take_name(name, access))
    }

    /// Passes quoted text if it comes next. Two quotes inside it stand for one.
    pub fn quoted(&mut self, if_open: Problem) -> Result<bool> {
        if self.peek() != b'"' {
            return Ok(false);
        }
        let mut length = 0;
        while self.ahead(length) == b'"' {
            length += 1 + self.run_length(length + 1, |byte| byte != b'"' && byte != CR);
            if self.ahead(length) == CR {
                let span = self.at..self.at + length;
                self.take(length, TokenKind::String);
                return Err(SyntaxError { span, problem: if_open });
            }
            length += 1;
        }
        self.take(length, TokenKind::String);
        Ok(true)
    }

    /// Reads something that may have another of its kind inside it.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        let result = if self.depth > DEEPEST { self.fail(Problem::TooDeep) } else { read(self) };
        self.depth -= 1;
        result
    }

    /// The text from the first character at or after `start` that is no space, up to the last such that has been read.
    pub fn span_from(&self, start: usize) -> Span {
        let text = &self.text[start..self.at];
        let start = self.at - text.iter().skip_while(|&&byte| byte == b' ').count();
        start..start.max(self.at - text.iter().rev().take_while(|&&byte| byte == b' ').count())
    }

    /// An error at the word or character that comes next.
    pub fn fail<T>(&mut self, problem: Problem) -> Result<T> {
        self.peek();
        let end = self.at + self.run_length(0, |byte| byte.is_ascii_alphanumeric()).max(1);
        Err(SyntaxError { span: self.at..end.min(self.text.len()), problem })
    }

    /// An error in all that has been read since `start`.
    pub fn fail_from<T>(&self, start: usize, problem: Problem) -> Result<T> {
        Err(SyntaxError { span: self.span_from(start), problem })
    }
}
