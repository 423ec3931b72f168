//! Lines and their statements, as in `roms/basic/statements.s` and the files that it leads to.

use super::parser::{Parser, Result};
use super::problems::Problem;
use super::tree::{Access, Action, Jump, Mode, Parse, Statement, Target, TokenKind};
use super::value::Value;
use crate::basic::CR;

const STATEMENTS: [&str; 22] = [
    "NEXT", "RETURN", "REM", "GOTO", "GOSUB", "DO", "UNTIL", "IF", "LET", "LINK", "PRINT", "FOR", "END", "INPUT",
    "RUN", "BPUT", "PTR", "PUT", "SGET", "SPUT", "SHUT", "SAVE",
];
/// These have no abbreviations.
const WHOLE_STATEMENTS: [&str; 7] = ["DRAW", "DIM", "MOVE", "PLOT", "WAIT", "CLEAR", "OLD"];
/// Integer BASIC offers these to the floating-point ROM last.
const FLOAT_STATEMENTS: [&str; 8] = ["FIF", "FUNTIL", "COLOUR", "FDIM", "STR", "FPRINT", "FINPUT", "FPUT"];

/// Every keyword that can begin a statement in a program.
pub fn statement_keywords() -> impl Iterator<Item = &'static str> {
    STATEMENTS.into_iter().chain(WHOLE_STATEMENTS).chain(FLOAT_STATEMENTS)
}

impl Parser<'_> {
    /// `line = [label] statement { ; statement }`
    pub fn line(mut self, may_have_label: bool) -> Parse {
        if let Some(&letter @ b'a'..=b'z') = self.text.first().filter(|_| may_have_label) {
            self.take(1, TokenKind::Label(letter, Access::Write));
        }
        while self.ahead(0) != CR {
            let start = self.at;
            let action = if self.parse.mode == Mode::Basic { self.statement() } else { self.assembler_statement() };
            let action = action.unwrap_or_else(|error| {
                self.parse.errors.push(error);
                self.skip_statement();
                Action::Faulty
            });
            let span = self.span_from(start);
            if !span.is_empty() {
                self.parse.statements.push(Statement { span, action });
            }
            // A space before it would have been part of an empty statement, which matters to `]`.
            if self.ahead(0) == b';' {
                self.take(1, TokenKind::Punctuation);
            }
        }
        self.parse
    }

    /// Moves on to the next semicolon that is not in quotes.
    fn skip_statement(&mut self) {
        let mut is_quoted = false;
        while self.ahead(0) != CR && (is_quoted || self.ahead(0) != b';') {
            is_quoted ^= self.ahead(0) == b'"' && self.parse.mode == Mode::Basic;
            self.at += 1;
        }
    }

    /// Most statements end with this check.
    pub fn end(&mut self, action: Action) -> Result<Action> {
        if self.is_at_separator() { Ok(action) } else { self.fail(Problem::NoSeparator) }
    }

    fn statement(&mut self) -> Result<Action> {
        if self.find_name().is_some() || b"?!$".contains(&self.peek()) {
            return self.assignment();
        }
        let start = self.at;
        match self.one_of(b"%*[") {
            Some(b'%') => self.float_assignment(),
            Some(b'*') => self.star_command(),
            Some(_) => {
                self.parse.mode = Mode::Assembler;
                Ok(Action::Assemble)
            }
            None => match self.keyword(&STATEMENTS).or_else(|| self.whole_keyword()) {
                Some(keyword) => self.keyword_statement(keyword),
                None => match self.keyword(&FLOAT_STATEMENTS) {
                    Some(keyword) => self.float_statement(keyword, start),
                    None if self.is_at_separator() => Ok(Action::Other),
                    None => self.fail(Problem::UnknownStatement),
                },
            },
        }
    }

    fn whole_keyword(&mut self) -> Option<&'static str> {
        let (keyword, length) = self.find(&WHOLE_STATEMENTS)?;
        let is_abbreviated = self.ahead(length - 1) == b'.';
        if is_abbreviated { None } else { self.keyword(&[keyword]) }
    }

    fn keyword_statement(&mut self, keyword: &str) -> Result<Action> {
        let action = match keyword {
            // These four return early: a statement may follow DO or IF directly, and the others find their own end.
            "REM" => {
                self.take(self.text.len() - self.at, TokenKind::Comment);
                return Ok(Action::Remark);
            }
            "DO" => return Ok(Action::Do),
            "IF" => return self.condition().and_then(|condition| self.then(condition.truth())),
            "LET" => {
                let is_assignable =
                    self.find_name().is_some_and(|name| !name.is_array) || b"?!$".contains(&self.peek());
                return if is_assignable { self.assignment() } else { self.fail(Problem::BadLet) };
            }
            "UNTIL" => Action::Until(self.condition()?.truth()),
            "GOTO" => Action::Goto(self.jump()?),
            "GOSUB" => Action::Gosub(self.jump()?),
            "RETURN" => Action::Return,
            "FOR" => self.for_loop()?,
            "NEXT" => Action::Next(self.plain_variable(Access::Read)),
            "END" | "OLD" | "RUN" => Action::Stop,
            "LINK" => Action::Link(self.factor()?),
            "PRINT" => self.print()?,
            "INPUT" => self.input()?,
            "DIM" => self.dim()?,
            "CLEAR" => self.factors(1, Action::Clear)?,
            "MOVE" => self.factors(2, Action::Other)?,
            "DRAW" => self.factors(2, Action::Plot)?,
            "PLOT" => self.factors(3, Action::Plot)?,
            "WAIT" => Action::Other,
            _ => self.file_statement(keyword)?,
        };
        self.end(action)
    }

    /// `V = e`, `AA f = e`, `[V] ? f = e`, `[V] ! f = e` or `$ e = string`
    fn assignment(&mut self) -> Result<Action> {
        let mut action = Action::Other;
        let mut base = Value::exactly(0);
        let mut if_no_equals = Problem::NoEquals;
        if let Some(name) = self.find_name() {
            let is_base = !name.is_array && b"?!".contains(&self.ahead(1 + self.run_length(1, |byte| byte == b' ')));
            self.take_name(name, if is_base { Access::Read } else { Access::Write });
            if name.is_array {
                self.factor()?;
                self.need(b'=', Problem::NoEquals)?;
                return self.expression().and_then(|_| self.end(action));
            }
            (base, if_no_equals) = (Value::UNKNOWN, Problem::NoAssignment);
        } else if self.symbol(b'$') {
            return self.string_pair().and_then(|()| self.end(action));
        }
        if let Some(operator) = self.one_of(b"?!") {
            let bytes = if operator == b'?' { 1 } else { 4 };
            (action, if_no_equals) =
                (Action::Poke { address: base.apply(b'+', self.factor()?), bytes }, Problem::NoEquals);
        }
        self.need(b'=', if_no_equals)?;
        self.expression()?;
        self.end(action)
    }

    /// THEN may be left out, but no other word may begin with its T.
    pub fn then(&mut self, outcome: Option<bool>) -> Result<Action> {
        // When the condition is false, nothing more is read.
        let is_misspelt = self.keyword(&["THEN"]).is_none() && self.peek() == b'T' && outcome != Some(false);
        if is_misspelt { self.fail(Problem::BadThen) } else { Ok(Action::If(outcome)) }
    }

    /// A label, or a factor: `GOTO 100+A` needs brackets.
    fn jump(&mut self) -> Result<Jump> {
        self.peek();
        let start = self.at;
        let stands_alone = b";\r".contains(&self.ahead(1 + self.run_length(1, |byte| byte == b' ')));
        let target = match self.text.get(start) {
            Some(&letter @ b'a'..=b'z') if stands_alone || !self.ignores_case => {
                self.take(1, TokenKind::Label(letter, Access::Read));
                Target::Label(letter)
            }
            _ => self.factor().map(|value| value.address().map_or(Target::Computed(value), Target::Line))?,
        };
        Ok(Jump { span: self.span_from(start), target })
    }

    /// `V = e TO e [STEP e]`
    fn for_loop(&mut self) -> Result<Action> {
        let Some(variable) = self.plain_variable(Access::Write) else { return self.fail(Problem::BadFor) };
        self.need(b'=', Problem::NoEquals)?;
        self.expression()?;
        if self.keyword(&["TO"]).is_none() {
            return self.fail(Problem::NoTo);
        }
        self.expression()?;
        if self.keyword(&["STEP"]).is_some() {
            self.expression()?;
        } else if self.peek() == b'S' {
            return self.fail(Problem::BadStep);
        }
        Ok(Action::For(variable))
    }

    /// Passes any quoted text and apostrophes, which PRINT, INPUT, FPRINT and FINPUT all print.
    pub fn text_items(&mut self) -> Result {
        while self.quoted(Problem::OpenText)? || self.symbol(b'\'') {}
        Ok(())
    }

    /// `{ text | ' | , | & | [$] e }`
    fn print(&mut self) -> Result<Action> {
        loop {
            self.text_items()?;
            if self.is_at_separator() {
                return Ok(Action::Other);
            } else if self.one_of(b",&").is_none() {
                self.symbol(b'$');
                self.expression()?;
            }
        }
    }

    /// `{ text | ' | , | $ e | V , } [V]`
    fn input(&mut self) -> Result<Action> {
        loop {
            self.text_items()?;
            if self.symbol(b'$') {
                self.expression()?;
                continue;
            }
            self.plain_variable(Access::Write);
            if !self.symbol(b',') {
                return if self.is_at_separator() { Ok(Action::Other) } else { self.fail(Problem::BadInput) };
            }
        }
    }

    /// `name f { , name f }`
    fn dim(&mut self) -> Result<Action> {
        self.dim_items(Problem::BadDim, |parser| {
            let Some(name) = parser.find_name() else { return parser.fail(Problem::BadDim) };
            parser.take_name(name, Access::Dim);
            Ok((parser.factor()?, if name.is_array { 4 } else { 1 }))
        })
    }

    /// The list after DIM or FDIM. `item` reads one, and gives its highest subscript and the size of an element.
    pub fn dim_items(&mut self, if_no_comma: Problem, item: fn(&mut Self) -> Result<(Value, u32)>) -> Result<Action> {
        let mut bytes = 0_u32;
        loop {
            let (highest, size) = item(self)?;
            bytes = bytes.saturating_add(size * highest.address().map_or(0, |highest| highest.wrapping_add(1).into()));
            if !self.symbol(b',') {
                let is_variable = self.find_name().is_some_and(|name| !name.is_array);
                return if is_variable { self.fail(if_no_comma) } else { Ok(Action::Dim(bytes)) };
            }
        }
    }

    /// The arguments of the graphics statements. The commas between them may be left out.
    pub fn factors(&mut self, count: usize, action: Action) -> Result<Action> {
        for left in (0..count).rev() {
            self.factor()?;
            if left > 0 {
                self.symbol(b',');
            }
        }
        Ok(action)
    }

    /// All but SAVE begin with a file's handle.
    fn file_statement(&mut self, keyword: &str) -> Result<Action> {
        if keyword != "SAVE" {
            self.factor()?;
        }
        match keyword {
            "PTR" => self.need(b'=', Problem::NoEquals)?,
            "BPUT" | "PUT" | "SGET" | "SPUT" => _ = self.symbol(b','),
            _ => {}
        }
        match keyword {
            "SAVE" | "SPUT" => self.string()?,
            "SHUT" => {}
            _ => _ = self.expression()?,
        }
        Ok(Action::Other)
    }
}
