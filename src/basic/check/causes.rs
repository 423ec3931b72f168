//! Puts the cause of an error in words. The parser knows what it wanted; the text often shows why that was not there.

use super::dialect::spellings;
use super::guesses::FaultyLine;
use crate::basic::grammar::{Problem, TokenKind, statement_keywords};
use crate::basic::keywords::PROMPT_COMMANDS;

/// Each argument of these is one factor.
const FACTOR_STATEMENTS: [&str; 8] = ["GOTO", "GOSUB", "LINK", "PLOT", "MOVE", "DRAW", "CLEAR", "COLOUR"];

/// Words that other BASICs have, or that the Atom has only elsewhere.
const STRANGERS: [(&[&str], &str); 7] = [
    (&PROMPT_COMMANDS, "LIST, NEW and LOAD work only at the prompt; a program can use *LOAD"),
    (&["ELSE"], "Atom BASIC has no ELSE: use a second IF on the next line"),
    (&["TAB", "SPC"], "Atom BASIC has no TAB: use DO PRINT \" \";UNTIL COUNT=N"),
    (&["CHR", "LEFT", "MID", "RIGHT"], "Atom BASIC has no string functions: $N prints character N, and $A+N is a tail"),
    (&["PEEK", "POKE"], "Atom BASIC has no PEEK or POKE: ?N is the byte at address N"),
    (&["MOD"], "Atom BASIC has no MOD: % gives the remainder"),
    (&["ASC"], "Atom BASIC has no ASC: CH gives a string's first character"),
];

pub fn cause(faulty: &FaultyLine) -> String {
    foreign_word(faulty)
        .map(str::to_owned)
        .or_else(|| hint(faulty))
        .unwrap_or_else(|| faulty.error().problem.to_string())
}

/// What to write in place of another BASIC's word. No slip explains such a word.
pub fn foreign_word(faulty: &FaultyLine) -> Option<&'static str> {
    let word = &faulty.text[faulty.error().span.clone()];
    STRANGERS.iter().find(|(words, _)| words.iter().any(|known| known.as_bytes() == word)).map(|&(_, hint)| hint)
}

fn hint(faulty: &FaultyLine) -> Option<String> {
    let (error, statement) = (faulty.error(), faulty.statement());
    let (word, rest) = (&faulty.text[error.span.clone()], &faulty.text[error.span.start..]);
    let tokens = faulty.parse.tokens_in(&statement);
    let keyword = tokens.first().and_then(|token| token.kind.keyword()).unwrap_or_default();
    let follows_number = tokens.last().is_some_and(|token| token.kind == TokenKind::Number);
    let before = &faulty.text[statement.start..error.span.start.max(statement.start)];
    let is_after_apostrophe = before.contains(&b'\'') && !before.contains(&b'"');
    let abbreviated = spellings(rest).find(|&(_, _, length)| length == word.len() + 1 && rest[word.len()] == b'.');
    if let Some((rom, keyword, _)) = abbreviated.filter(|_| error.problem == Problem::UnknownStatement) {
        return Some(format!("this is not a statement, unless it is short for the utility ROM {rom}'s {keyword}"));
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
            "a small letter can only be a label, straight after a line's number or a jump"
        }
        (Problem::NoSeparator, [b'+' | b'-' | b'*' | b'/' | b'%' | b'&', ..])
            if FACTOR_STATEMENTS.contains(&keyword) =>
        {
            return Some(format!("{keyword} takes single values, so a calculation must be in brackets"));
        }
        (Problem::NoOperand, [] | [b';', ..]) if ["PLOT", "MOVE", "DRAW"].contains(&keyword) => {
            "a value is missing: MOVE and DRAW take two, and PLOT three"
        }
        (_, [b'0'..=b'9', ..]) if matches!(faulty.text[..error.span.start], [.., b'?' | b'!', b'A'..=b'Z']) => {
            let [sign, base] = [2, 1].map(|back| char::from(faulty.text[error.span.start - back]));
            let offset: String = rest.iter().copied().take_while(u8::is_ascii_digit).take(5).map(char::from).collect();
            return Some(format!(
                "a number cannot follow a variable: what is at the address {base}+{offset} is {base}{sign}{offset}"
            ));
        }
        (Problem::UnknownOperand, _)
            if statement_keywords().any(|keyword| keyword.as_bytes() == word) && !is_after_apostrophe =>
        {
            "this begins a statement, so a value or a semicolon is missing before it"
        }
        (Problem::UnknownStatement, _) if faulty.follows_if() => {
            "the condition ends before this, which is not a statement"
        }
        (Problem::UnknownOperand | Problem::BadInput, _) if is_after_apostrophe => {
            "an apostrophe prints a new line; text goes in double quotes"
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
