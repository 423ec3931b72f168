//! A recursive-descent parser for expressions.

use super::node::{DataType, Node, READ_ONLY, Scope, built_in_names};
use super::value::{OPERATORS, Value};
use crate::basic::variables::{Array, real_address};
use crate::debug::engine::error::{Error, Result};
use crate::debug::engine::registers::Register;
use crate::debug::engine::symbols::Symbols;
use crate::debug::engine::tracker::Tracker;
use crate::emulator::Emulator;
use crate::manual::suggestion;

/// The greatest length of an expression, which also limits how deeply brackets can nest.
const MAX_LENGTH: usize = 255;
/// Before one of the debugger's own words or BASIC's variables, this says that a label of the same name is not meant.
pub const OWN_SCOPE: &str = "atom::";

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    /// As the user wrote it.
    pub text: String,
    pub(crate) root: Node,
}

impl Expression {
    /// A symbol is replaced by the address that it has now.
    pub fn parse(text: &str, symbols: &Symbols) -> Result<Self> {
        if text.len() > MAX_LENGTH {
            return Err(syntax(format!("an expression has at most {MAX_LENGTH} characters")));
        }
        let mut parser = Parser { rest: text, symbols };
        let root = parser.binary(0)?;
        if parser.rest.trim().is_empty() { Ok(Self { text: text.into(), root }) } else { Err(parser.not_understood()) }
    }

    /// Its value on a machine that no debugger is following.
    pub fn value_in(&self, atom: &Emulator) -> Result<Value> {
        self.root.evaluate(Scope::new(atom, &Tracker::default()))
    }
}

struct Parser<'a> {
    rest: &'a str,
    symbols: &'a Symbols,
}

impl<'a> Parser<'a> {
    fn binary(&mut self, level: usize) -> Result<Node> {
        let Some(operators) = OPERATORS.get(level) else { return self.indexed() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = Node::Binary(operator, left.into(), self.binary(level + 1)?.into());
        }
        Ok(left)
    }

    /// A factor, or the indirection `base?offset` or `base!offset`.
    fn indexed(&mut self) -> Result<Node> {
        let base = self.factor()?;
        let data_type = match () {
            () if self.take("?") => DataType::Byte,
            () if !self.rest.trim_start().starts_with("!=") && self.take("!") => DataType::Word,
            () => return Ok(base),
        };
        Ok(Node::Memory(data_type, Node::Binary("+", base.into(), self.factor()?.into()).into()))
    }

    fn factor(&mut self) -> Result<Node> {
        if self.take("(") {
            let inside = self.binary(0)?;
            return if self.take(")") { Ok(inside) } else { Err(syntax("a ) is missing")) };
        }
        if self.take("-") {
            return Ok(Node::Binary("-", integer(0).into(), self.factor()?.into()));
        }
        if self.take("\"") {
            return self.string();
        }
        let after_dollar = self.rest.strip_prefix('$').map(leading_word);
        if let Some(digits) = after_dollar.filter(|word| self.is_stray_hexadecimal(word)) {
            return Err(syntax(format!("$ is the string at an address; hexadecimal is written #{digits}")));
        }
        let prefixes = [("?", DataType::Byte), ("!", DataType::Word), ("$", DataType::Text), ("%!", DataType::Real)];
        if let Some((_, data_type)) = prefixes.into_iter().find(|(prefix, _)| self.take(prefix)) {
            return Ok(Node::Memory(data_type, self.factor()?.into()));
        }
        if self.take("#") || self.take("0x") {
            return self.hexadecimal();
        }
        if self.take("%") {
            return self.variable(true).unwrap_or_else(|| Err(syntax("a variable or an array must follow %")));
        }
        match leading_word(self.rest) {
            "" if self.rest.is_empty() => Err(syntax("a value is missing")),
            "" => Err(self.not_understood()),
            word if word.starts_with(|first: char| first.is_ascii_digit() || first == '.') => self.decimal(),
            word => self.name(word),
        }
    }

    fn name(&mut self, word: &str) -> Result<Node> {
        let own_word = word.strip_prefix(OWN_SCOPE).unwrap_or(word);
        let is_hidden = self.symbols.is_users(word);
        // A register is always itself, so that a label can never spoil a test of one.
        let register = Register::named(own_word).map(Node::Register);
        let built_in = READ_ONLY.into_iter().find(|name| *name == own_word && !is_hidden).map(Node::BuiltIn);
        if let Some(node) = register.or(built_in) {
            self.take_word();
            return Ok(node);
        }
        if is_variable(own_word) && !is_hidden {
            self.take(OWN_SCOPE);
        } else if let Some(address) = self.label(word)? {
            self.take_word();
            return Ok(integer(address.into()));
        }
        self.variable(false).unwrap_or_else(|| {
            if self.is_stray_hexadecimal(word) {
                return Err(syntax(format!("hexadecimal is written #{word}")));
            }
            let names = built_in_names().chain(self.symbols.iter().map(|(name, _)| name));
            Err(Error::UnknownName { name: word.to_owned(), suggestion: suggestion(word, names) })
        })
    }

    /// Of several labels with the very same name, which nothing can tell apart, it is the last.
    fn label(&self, name: &str) -> Result<Option<u16>> {
        self.symbols.given_to(name).last().map_or_else(|| self.symbols.find(name), |&last| Ok(Some(last)))
    }

    /// A variable, an array or an element, if that is what comes next.
    fn variable(&mut self, is_real: bool) -> Option<Result<Node>> {
        match *leading_word(self.rest).as_bytes() {
            [letter @ b'@'..=b'Z'] => {
                self.take_word();
                let name = letter - b'@';
                let real = Node::Memory(DataType::Real, integer(real_address(name).into()).into());
                Some(Ok(if is_real { real } else { Node::Variable(name) }))
            }
            [letter @ b'@'..=b'Z', again, ..] if again == letter => {
                self.rest = &self.rest[2..];
                let array = Array { name: letter - b'@', is_real };
                if leading_word(self.rest).is_empty() && !self.rest.starts_with(['(', '#']) {
                    return Some(Ok(Node::Array(array)));
                }
                Some(self.factor().map(|index| Node::Element(array, index.into())))
            }
            _ => None,
        }
    }

    fn decimal(&mut self) -> Result<Node> {
        let word = self.take_word();
        if word.bytes().all(|digit| digit.is_ascii_digit()) {
            return word.parse().map(integer).map_err(|_| syntax(format!("{word} is too large")));
        }
        if word.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(syntax(format!("hexadecimal is written #{word}")));
        }
        let mut text = word.to_owned();
        if word.ends_with('E') && self.take("-") {
            text = format!("{word}-{}", self.take_word());
        }
        let number = text.parse().map_err(|_| syntax(format!("{text} is not a number")))?;
        Ok(Node::Constant(Value::Real(number)))
    }

    /// As on the Atom, the number is a signed 32-bit integer.
    fn hexadecimal(&mut self) -> Result<Node> {
        let word = self.take_word();
        let number =
            u32::from_str_radix(word, 16).map_err(|_| syntax(format!("#{word} is not 1 to 8 hexadecimal digits")))?;
        Ok(integer((number as i32).into()))
    }

    /// The rest of a string after its opening quote. Two quotes together stand for one.
    fn string(&mut self) -> Result<Node> {
        let mut text = Vec::new();
        loop {
            let (part, rest) = self.rest.split_once('"').ok_or_else(|| syntax("a closing quote is missing"))?;
            if !part.is_ascii() {
                return Err(syntax(format!("the Atom has no code for some of {part:?}")));
            }
            text.extend_from_slice(part.as_bytes());
            self.rest = rest.strip_prefix('"').unwrap_or(rest);
            if !rest.starts_with('"') {
                return Ok(Node::Constant(Value::Text(text)));
            }
            text.push(b'"');
        }
    }

    /// Whether a word is likely to be hexadecimal that lacks its `#`.
    fn is_stray_hexadecimal(&self, word: &str) -> bool {
        let is_array =
            matches!(word.as_bytes(), [letter @ b'A'..=b'F', again, ..] if again == letter && word.len() < 4);
        let is_name = word.len() < 2 || is_array || self.symbols.address_of(word).is_some();
        !is_name && word.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    /// Skips spaces, and consumes this token if it comes next.
    fn take(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(token).inspect(|rest| self.rest = rest).is_some()
    }

    fn take_word(&mut self) -> &'a str {
        let word = leading_word(self.rest);
        self.rest = &self.rest[word.len()..];
        word
    }

    fn not_understood(&self) -> Error {
        syntax(format!("{:?} is not understood", self.rest.trim()))
    }
}

/// Whether it is the whole name of one of BASIC's variables or arrays.
fn is_variable(word: &str) -> bool {
    matches!(word.as_bytes(), [letter @ b'@'..=b'Z', rest @ ..] if rest.is_empty() || rest == [*letter])
}

/// The name or number that a text begins with.
fn leading_word(text: &str) -> &str {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || "_@.".contains(next));
        // One colon is an operator, and two follow a scope.
        match rest.strip_prefix("::") {
            Some(inner) => rest = inner,
            None => return &text[..text.len() - rest.len()],
        }
    }
}

fn syntax(cause: impl Into<String>) -> Error {
    Error::Syntax(cause.into())
}

fn integer(number: i64) -> Node {
    Node::Constant(Value::Integer(number))
}
