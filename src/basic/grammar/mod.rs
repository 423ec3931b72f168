//! The grammar of Atom BASIC, as the interpreter in `roms/` takes it.
//!
//! The Atom has no tokeniser: each statement reads its own text as it runs, and each place in the grammar has its own
//! list of keywords. So this is a recursive-descent parser over the bytes of one line, with a function for each of the
//! interpreter's. Unlike the interpreter, it goes on after an error, from the next semicolon.
//!
//! ```
//! use atom::basic::grammar::{Mode, Problem, parse};
//!
//! let line = parse(b"F.I=1TO9;P.(I;N.", Mode::Basic);
//! assert_eq!(line.keywords().collect::<Vec<_>>(), ["FOR", "TO", "PRINT", "NEXT"]);
//! assert_eq!((line.errors[0].problem, line.errors[0].span.start), (Problem::NoBracket, 13));
//! ```

mod assembler;
mod commands;
mod expressions;
mod floating_point;
mod parser;
mod problems;
mod statements;
mod tree;
mod value;

use parser::Parser;
pub use problems::{Problem, SyntaxError};
pub use statements::statement_keywords;
pub use tree::{Access, Action, Jump, Mode, Parse, Span, StarCommand, Statement, Target, Token, TokenKind, Variable};
pub use value::Value;

/// Reads the text that follows a line's number. `mode` is what the line before left BASIC in.
pub fn parse(text: &[u8], mode: Mode) -> Parse {
    Parser::new(text, mode, false).line(true)
}

/// Reads text whose keywords and variables may be in small letters. A small first letter may then be a label or not, so
/// the caller says which.
pub fn parse_in_any_case(text: &[u8], mode: Mode, has_label: bool) -> Parse {
    Parser::new(text, mode, true).line(has_label)
}

/// Whether the text ends between quotes.
pub fn has_open_string(text: &[u8]) -> bool {
    text.split(|&byte| byte == b'"').count().is_multiple_of(2)
}
