//! What the parser makes of a line: its tokens, its statements and its errors.

use std::fmt;
use std::ops::Range;

use super::problems::SyntaxError;
use super::value::Value;
use crate::basic::variables::letter;

/// Offsets in the text of a line, which begins after its number.
pub type Span = Range<usize>;

/// `[` switches to the assembler, which lasts from line to line until `]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Basic,
    Assembler,
}

/// One line. Each list is in the order of the text.
#[derive(Clone, Debug, Default)]
pub struct Parse {
    /// Spaces have no token, nor has the text between an error and the next statement.
    pub tokens: Vec<Token>,
    /// Empty statements are left out. What follows IF or DO is a statement of its own.
    pub statements: Vec<Statement>,
    pub errors: Vec<SyntaxError>,
    /// The offset at which it first needs the floating-point ROM.
    pub floating_point: Option<usize>,
    /// The mode in which the next line begins.
    pub mode: Mode,
}

impl Parse {
    pub fn label(&self) -> Option<u8> {
        match self.tokens.first()?.kind {
            TokenKind::Label(letter, Access::Write) => Some(letter),
            _ => None,
        }
    }

    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        self.tokens.iter().filter_map(|token| token.kind.keyword())
    }

    /// Each variable that is named, with where and how.
    pub fn variables(&self) -> impl Iterator<Item = (Variable, Access, &Span)> {
        self.tokens.iter().filter_map(|token| match token.kind {
            TokenKind::Variable(variable, access) => Some((variable, access, &token.span)),
            _ => None,
        })
    }

    pub fn jumps(&self) -> impl Iterator<Item = &Jump> {
        self.statements.iter().filter_map(|statement| statement.action.jump())
    }

    /// Each error, with the statement that it is in.
    pub fn failures(&self) -> impl Iterator<Item = (&SyntaxError, &Statement)> {
        self.errors.iter().zip(self.statements.iter().filter(|statement| statement.action == Action::Faulty))
    }

    /// The tokens that begin in a span.
    pub fn tokens_in(&self, span: &Span) -> &[Token] {
        let before = |offset| self.tokens.partition_point(|token| token.span.start < offset);
        &self.tokens[before(span.start)..before(span.end)]
    }

    /// The keyword that a statement begins with.
    pub fn keyword_of(&self, statement: &Statement) -> Option<&'static str> {
        self.tokens_in(&statement.span).first()?.kind.keyword()
    }

    /// The text that was parsed, with capitals wherever BASIC needs them: not in strings, remarks and labels.
    pub fn in_capitals(&self, text: &[u8]) -> Vec<u8> {
        let mut text = text.to_vec();
        for token in &self.tokens {
            if !matches!(token.kind, TokenKind::String | TokenKind::Comment | TokenKind::Label(..)) {
                text[token.span.clone()].make_ascii_uppercase();
            }
        }
        text
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub span: Span,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// With its name in full, however it was abbreviated.
    Keyword(&'static str),
    Mnemonic(&'static str),
    /// The name of a star command.
    Command(StarCommand),
    /// The assembler's A, X or Y.
    Register,
    Variable(Variable, Access),
    /// It is written where a line has it, and read where a jump names it.
    Label(u8, Access),
    Number,
    /// Quoted text, or the arguments of a star command.
    String,
    Comment,
    /// An operator, a bracket or a separator.
    Punctuation,
}

impl TokenKind {
    pub fn keyword(self) -> Option<&'static str> {
        match self {
            Self::Keyword(name) => Some(name),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    /// It is given memory, by DIM or FDIM.
    Dim,
}

/// `A`, `AA`, `%A` and `%AA` are four different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub is_real: bool,
    pub is_array: bool,
    /// 0 for `@`, and 1 to 26 for `A` to `Z`.
    pub name: u8,
}

impl Variable {
    pub const fn integer(letter: u8) -> Self {
        Self { is_real: false, is_array: false, name: letter - b'@' }
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = letter(self.name).to_string().repeat(1 + usize::from(self.is_array));
        write!(f, "{}{name}", if self.is_real { "%" } else { "" })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// Without the semicolon, or spaces round it.
    pub span: Span,
    pub action: Action,
}

/// What a statement does, as far as that bears on the rest of the program.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Remark,
    /// IF or FIF, with the outcome if that is always the same. When false, it skips the rest of the line.
    If(Option<bool>),
    Goto(Jump),
    Gosub(Jump),
    Return,
    For(Variable),
    Next(Option<Variable>),
    Do,
    /// UNTIL or FUNTIL, with the outcome if that is always the same.
    Until(Option<bool>),
    /// END, OLD or RUN.
    Stop,
    Link(Value),
    /// JSR or JMP in the assembler.
    Call(Value),
    /// Any other statement of the assembler.
    Assemble,
    Command(StarCommand),
    /// CLEAR or COLOUR, which choose the routine that plots a point.
    Clear,
    /// PLOT or DRAW.
    Plot,
    /// DIM or FDIM, with the bytes that its constant sizes take.
    Dim(u32),
    /// A store with `?` or `!`.
    Poke {
        address: Value,
        bytes: u8,
    },
    /// A statement that only a utility ROM knows. The parser gives [`Self::Faulty`], and the checker makes this of it.
    Extension,
    /// It has an error.
    Faulty,
    Other,
}

impl Action {
    /// Where a GOTO or a GOSUB goes.
    pub fn jump(&self) -> Option<&Jump> {
        match self {
            Self::Goto(jump) | Self::Gosub(jump) => Some(jump),
            _ => None,
        }
    }

    /// Whether it is a `?` or `!` that always stores at this address.
    pub fn stores_at(&self, wanted: u16) -> bool {
        matches!(self, Self::Poke { address, .. } if address.address() == Some(wanted))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarCommand {
    Cassette(&'static str),
    DiscOrCard(&'static str),
    /// Any other word, which a disc or card takes for the name of a file to run.
    File,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    pub span: Span,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Label(u8),
    Line(u16),
    Computed(Value),
}
