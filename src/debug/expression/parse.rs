//! From text to an expression.

use super::{Expression, NAMES, Operator, Shape, Value};
use crate::basic::variables::{Array, real_address};
use crate::debug::symbols::Symbols;
use crate::debug::view::suggestion;

/// This also limits how deeply brackets can nest.
const LONGEST: usize = 255;

/// The loosest first. Within a level, a sign comes before any that it begins with.
const LEVELS: [&[(&str, Operator)]; 5] = {
    use Operator::{Add, And, Both, Compare, Divide, Either, ExclusiveOr, Multiply, Or, Remainder, Subtract};
    [
        &[("OR", Either), ("or", Either)],
        &[("AND", Both), ("and", Both)],
        &[
            ("<>", Compare([true, false, true])),
            ("!=", Compare([true, false, true])),
            ("<=", Compare([true, true, false])),
            (">=", Compare([false, true, true])),
            ("==", Compare([false, true, false])),
            ("=", Compare([false, true, false])),
            ("<", Compare([true, false, false])),
            (">", Compare([false, false, true])),
        ],
        &[("+", Add), ("-", Subtract), ("|", Or), (":", ExclusiveOr)],
        &[("*", Multiply), ("/", Divide), ("%", Remainder), ("&", And)],
    ]
};

type Parsed = Result<Expression, String>;

pub fn parse(text: &str, symbols: &Symbols) -> Parsed {
    if text.len() > LONGEST {
        return Err(format!("an expression has at most {LONGEST} characters"));
    }
    let mut parser = Parser { rest: text, symbols };
    let expression = parser.level(0)?;
    if parser.rest.trim().is_empty() { Ok(expression) } else { Err(parser.not_understood()) }
}

struct Parser<'a> {
    rest: &'a str,
    symbols: &'a Symbols,
}

impl<'a> Parser<'a> {
    fn level(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.indexed() };
        let mut left = self.level(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            left = Expression::Binary(operator, left.into(), self.level(level + 1)?.into());
        }
        Ok(left)
    }

    /// A factor, or `base?offset` or `base!offset`.
    fn indexed(&mut self) -> Parsed {
        let base = self.factor()?;
        let shape = match () {
            () if self.take("?") => Shape::Byte,
            () if !self.rest.trim_start().starts_with("!=") && self.take("!") => Shape::Word,
            () => return Ok(base),
        };
        Ok(Expression::Memory(shape, Expression::Binary(Operator::Add, base.into(), self.factor()?.into()).into()))
    }

    fn factor(&mut self) -> Parsed {
        if self.take("(") {
            let inside = self.level(0)?;
            return if self.take(")") { Ok(inside) } else { Err("a ) is missing".into()) };
        }
        if self.take("-") {
            return Ok(Expression::Binary(Operator::Subtract, integer(0).into(), self.factor()?.into()));
        }
        if self.take("\"") {
            return self.string();
        }
        if let Some(digits) = self.rest.strip_prefix('$').map(word_of).filter(|word| self.is_stray_hexadecimal(word)) {
            return Err(format!("$ is the string at an address; hexadecimal is written #{digits}"));
        }
        for (sign, shape) in [("?", Shape::Byte), ("!", Shape::Word), ("$", Shape::Text), ("%!", Shape::Real)] {
            if self.take(sign) {
                return Ok(Expression::Memory(shape, self.factor()?.into()));
            }
        }
        if self.take("#") || self.take("0x") {
            return self.hexadecimal();
        }
        if self.take("%") {
            return self.variable(true).unwrap_or_else(|| Err("a variable or an array must follow %".into()));
        }
        match word_of(self.rest) {
            "" if self.rest.is_empty() => Err("a value is missing".into()),
            "" => Err(self.not_understood()),
            word if word.starts_with(|first: char| first.is_ascii_digit() || first == '.') => self.decimal(),
            word => self.name(word),
        }
    }

    fn name(&mut self, word: &str) -> Parsed {
        let built_in = NAMES.into_iter().find(|(name, _)| *name == word).map(|(_, expression)| expression);
        if let Some(expression) = built_in.or_else(|| Some(integer(self.symbols.address_of(word)?.into()))) {
            self.take_word();
            return Ok(expression);
        }
        self.variable(false).unwrap_or_else(|| {
            if self.is_stray_hexadecimal(word) {
                return Err(format!("hexadecimal is written #{word}"));
            }
            let names = NAMES.map(|(name, _)| name).into_iter().chain(self.symbols.iter().map(|(name, _)| name));
            Err(format!("nothing is called {word}{}", suggestion(word, names)))
        })
    }

    /// A variable, an array or an element, if that is what comes next.
    fn variable(&mut self, is_real: bool) -> Option<Parsed> {
        match *word_of(self.rest).as_bytes() {
            [letter @ b'@'..=b'Z'] => {
                self.take_word();
                let name = letter - b'@';
                let real = Expression::Memory(Shape::Real, integer(real_address(name).into()).into());
                Some(Ok(if is_real { real } else { Expression::Variable(name) }))
            }
            [letter @ b'@'..=b'Z', again, ..] if again == letter => {
                self.rest = &self.rest[2..];
                let array = Array { name: letter - b'@', is_real };
                if word_of(self.rest).is_empty() && !self.rest.starts_with(['(', '#']) {
                    return Some(Ok(Expression::Array(array)));
                }
                Some(self.factor().map(|index| Expression::Element(array, index.into())))
            }
            _ => None,
        }
    }

    fn decimal(&mut self) -> Parsed {
        let word = self.take_word();
        if word.bytes().all(|digit| digit.is_ascii_digit()) {
            return word.parse().map(integer).map_err(|_| format!("{word} is too large"));
        }
        if word.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(format!("hexadecimal is written #{word}"));
        }
        let mut text = word.to_owned();
        if word.ends_with('E') && self.take("-") {
            text = format!("{word}-{}", self.take_word());
        }
        let number = text.parse().map_err(|_| format!("{text} is not a number"))?;
        Ok(Expression::Constant(Value::Real(number)))
    }

    /// As on the Atom, eight digits may be a negative number.
    fn hexadecimal(&mut self) -> Parsed {
        let word = self.take_word();
        let number = u32::from_str_radix(word, 16).map_err(|_| format!("#{word} is not 1 to 8 hexadecimal digits"))?;
        Ok(integer((number as i32).into()))
    }

    /// Two quotes together stand for one.
    fn string(&mut self) -> Parsed {
        let mut text = Vec::new();
        loop {
            let (part, rest) = self.rest.split_once('"').ok_or("a closing quote is missing")?;
            if !part.is_ascii() {
                return Err(format!("the Atom has no code for some of {part:?}"));
            }
            text.extend_from_slice(part.as_bytes());
            self.rest = rest.strip_prefix('"').unwrap_or(rest);
            if !rest.starts_with('"') {
                return Ok(Expression::Constant(Value::Text(text)));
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

    /// Passes spaces and then, if it is there, this sign.
    fn take(&mut self, sign: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn take_word(&mut self) -> &'a str {
        let word = word_of(self.rest);
        self.rest = &self.rest[word.len()..];
        word
    }

    fn not_understood(&self) -> String {
        format!("{:?} is not understood", self.rest.trim())
    }
}

/// The name or number that a text begins with.
fn word_of(text: &str) -> &str {
    &text[..text.find(|next: char| !next.is_ascii_alphanumeric() && !"_@.".contains(next)).unwrap_or(text.len())]
}

fn integer(number: i64) -> Expression {
    Expression::Constant(Value::Integer(number))
}
