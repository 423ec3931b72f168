//! Puts the cause of an error in words. The parser knows what it wanted; the text often shows why that was not there.

use super::guesses::Failure;
use crate::basic::grammar::{Problem, TokenKind};

/// Each argument of these is one factor.
const FACTOR_STATEMENTS: [&str; 8] = ["GOTO", "GOSUB", "LINK", "PLOT", "MOVE", "DRAW", "CLEAR", "COLOUR"];

/// Words that other BASICs have, or that the Atom has only elsewhere.
const STRANGERS: [(&[&str], &str); 7] = [
    (&["LIST", "NEW", "LOAD"], "LIST, NEW and LOAD work only at the prompt; a program can use *LOAD"),
    (&["ELSE"], "Atom BASIC has no ELSE: use a second IF on the next line"),
    (&["TAB", "SPC"], "Atom BASIC has no TAB: use DO PRINT \" \";UNTIL COUNT=N"),
    (&["CHR", "LEFT", "MID", "RIGHT"], "Atom BASIC has no string functions: $N prints character N, and $A+N is a tail"),
    (&["PEEK", "POKE"], "Atom BASIC has no PEEK or POKE: ?N is the byte at address N"),
    (&["MOD"], "Atom BASIC has no MOD: % gives the remainder"),
    (&["ASC"], "Atom BASIC has no ASC: CH gives a string's first character"),
];

pub fn cause(failure: &Failure) -> String {
    hint(failure).unwrap_or_else(|| failure.error().problem.to_string())
}

fn hint(failure: &Failure) -> Option<String> {
    let (error, statement) = (failure.error(), failure.statement());
    let (word, rest) = (&failure.text[error.span.clone()], &failure.text[error.span.start..]);
    let tokens = failure.parse.tokens_in(&statement);
    let keyword = tokens.first().and_then(|token| token.kind.keyword()).unwrap_or_default();
    let follows_number = tokens.last().is_some_and(|token| token.kind == TokenKind::Number);
    if let Some((_, hint)) = STRANGERS.iter().find(|(words, _)| words.iter().any(|known| known.as_bytes() == word)) {
        return Some((*hint).to_owned());
    }
    let hint = match (error.problem, rest) {
        (Problem::BadOperand, _) if word.starts_with(b"A") => {
            "an operand that begins with A is the accumulator: write 0+ before it"
        }
        (Problem::BadOperandSize, _) if word.starts_with(b"@") => "an immediate operand must be from 0 to 255",
        (
            Problem::BadOperand
            | Problem::BadOperandSize
            | Problem::UnknownMnemonic
            | Problem::BadArguments
            | Problem::OpenText
            | Problem::OpenString,
            _,
        ) => return None,
        (_, [b'\t', ..]) => "BASIC does not take a tab for a space",
        (_, [..b' ' | 0x7F.., ..]) => "BASIC takes this character only inside quotes",
        _ if word.iter().any(u8::is_ascii_lowercase) => {
            "BASIC needs capitals; a small letter is a label, and only straight after a line's number or a jump"
        }
        (Problem::NoSeparator, [b'+' | b'-' | b'*' | b'/' | b'%' | b'&', ..])
            if FACTOR_STATEMENTS.contains(&keyword) =>
        {
            return Some(format!("{keyword} takes single values, so a calculation must be in brackets"));
        }
        (Problem::NoSeparator, [b'.', b'0'..=b'9', ..]) if follows_number => {
            "only floating point has fractions: use a variable such as %A"
        }
        (Problem::NoSeparator, [b',', ..]) if keyword == "NEXT" => "NEXT closes one loop: write NEXT I;NEXT J",
        (Problem::NoAssignment | Problem::BadInput, [b'$', ..]) => "a string is written $A, where A has had a DIM",
        (Problem::NoSeparator | Problem::UnknownOperand, [b'^', ..]) => "only floating point has ^",
        (Problem::NoBracket, [b',', ..]) => "a closing bracket is missing; an array has only one subscript",
        _ => return None,
    };
    Some(hint.to_owned())
}
