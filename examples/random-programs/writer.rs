//! Spells a statement a token at a time, with random spaces and abbreviations that leave its meaning alone.

use crate::random::Random;

/// What the last token would take for more of itself.
#[derive(Clone, Copy)]
pub enum Token {
    /// Takes nothing.
    Closed,
    Variable,
    Decimal,
    Hexadecimal,
    Real,
    /// Allows no space after it.
    Tight,
}

impl Token {
    fn swallows(self, next: char) -> bool {
        match self {
            Self::Closed | Self::Tight => false,
            Self::Variable => matches!(next, '@'..='Z' | '.'),
            Self::Decimal => next.is_ascii_digit(),
            Self::Hexadecimal => matches!(next, '0'..='9' | 'A'..='F'),
            Self::Real => matches!(next, '0'..='9' | '.' | 'E'),
        }
    }
}

pub struct Writer {
    pub random: Random,
    /// How many more levels the expression may nest.
    pub depth: u32,
    /// Whether the program uses floating point.
    pub floats: bool,
    /// Inside a floating-point expression, where an integer division upsets Acorn's ROM.
    pub within_float: bool,
    /// Inside the assembler, which in Acorn's ROM is upset by floating point, and lists quoted text only in part.
    pub within_assembler: bool,
    text: String,
    last: Token,
    space_chance: u32,
    abbreviation_chance: u32,
}

impl Writer {
    /// Each level holds up to four values that wait for an operator, and BASIC has room for 13.
    const DEEPEST: u32 = 2;

    pub fn new(mut random: Random) -> Self {
        Self {
            depth: Self::DEEPEST,
            floats: random.percent(50),
            within_float: false,
            within_assembler: false,
            text: String::new(),
            last: Token::Tight,
            space_chance: random.pick(&[0, 0, 10, 50]),
            abbreviation_chance: random.pick(&[0, 30, 100]),
            random,
        }
    }

    /// The text that `write` gives, tried again until it is no longer than `longest`.
    pub fn compose(&mut self, longest: usize, write: impl Fn(&mut Self)) -> String {
        loop {
            self.text.clear();
            self.last = Token::Closed;
            self.depth = self.random.between(0, Self::DEEPEST);
            write(self);
            self.symbol("");
            if self.text.len() <= longest {
                return self.text.clone();
            }
        }
    }

    /// Writes with one level less to nest.
    pub fn nested(&mut self, write: impl FnOnce(&mut Self)) {
        let depth = self.depth;
        self.depth = depth.saturating_sub(1);
        write(self);
        self.depth = depth;
    }

    pub fn bracketed(&mut self, write: impl FnOnce(&mut Self)) {
        self.symbol("(");
        self.nested(write);
        self.symbol(")");
    }

    pub fn token(&mut self, text: &str, kind: Token) {
        if text.chars().next().is_some_and(|next| self.last.swallows(next)) {
            self.text.push(' ');
        }
        while !matches!(self.last, Token::Tight) && self.random.percent(self.space_chance) {
            self.text.push(' ');
        }
        self.text.push_str(text);
        self.last = kind;
    }

    pub fn symbol(&mut self, text: &str) {
        self.token(text, Token::Closed);
    }

    /// Writes one of the space-separated `symbols`.
    pub fn any_symbol(&mut self, symbols: &str) {
        let symbol = self.random.word(symbols);
        self.symbol(symbol);
    }

    /// Writes `word`, or at least `shortest` of its letters and a full stop.
    pub fn keyword(&mut self, word: &str, shortest: u32) {
        if self.random.percent(self.abbreviation_chance) {
            let letters = self.random.between(shortest, word.len() as u32 - 1) as usize;
            self.symbol(&format!("{}.", &word[..letters]));
        } else {
            self.symbol(word);
        }
    }

    pub fn variable(&mut self, name: char) {
        self.token(&name.to_string(), Token::Variable);
    }

    pub fn any_variable(&mut self, names: &str) {
        let name = self.random.character(names);
        self.variable(name);
    }

    /// Writes `value` in decimal or hexadecimal, now and then with leading zeros.
    pub fn number(&mut self, value: u32) {
        let zeros = if self.random.percent(3) { "00" } else { "" };
        if i32::try_from(value).is_ok() && self.random.percent(75) {
            self.token(&format!("{zeros}{value}"), Token::Decimal);
        } else {
            self.token(&format!("#{zeros}{value:X}"), Token::Hexadecimal);
        }
    }

    pub fn number_below(&mut self, limit: u32) {
        let value = self.random.below(limit);
        self.number(value);
    }

    pub fn quoted(&mut self) {
        let length = self.random.below(9);
        let text: String = (0..length).map(|_| self.random.character("ABCXYZaz019 ;:,.'$#\"[]\\")).collect();
        // Two quoted texts must not touch, or they would be one.
        let gap = if self.text.ends_with('"') { " " } else { "" };
        self.symbol(&format!("{gap}\"{}\"", text.replace('"', "\"\"")));
    }
}
