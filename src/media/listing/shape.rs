//! Asks the grammar whether a row's text is BASIC, in either case, and so tells code from prose, data and half lines.

use crate::basic::grammar::{self, Mode, Parse, Problem, TokenKind};

/// The text as BASIC, or else as a line from the middle of some assembler. `None` means that it is neither.
pub fn read(text: &[u8], has_label: bool) -> Option<Parse> {
    readings(text, has_label).find(|parse| parse.errors.is_empty())
}

pub fn is_basic(text: &[u8]) -> bool {
    read(text, false).is_some() || read(text, true).is_some()
}

/// Whether the text is the beginning of a line of BASIC, and cannot be all of it.
pub fn is_unfinished(text: &[u8]) -> bool {
    let end = text.trim_ascii_end().len();
    let is_cut_short = |parse: Parse| match &parse.errors[..] {
        // These may end a line, but nobody writes them so.
        [] => parse
            .tokens
            .last()
            .is_some_and(|last| last.kind == TokenKind::Keyword("THEN") || text[last.span.clone()] == *b","),
        // A lone letter is more likely to be data.
        [only] if only.problem == Problem::NoAssignment => false,
        [only] => only.span.start >= end || matches!(only.problem, Problem::OpenText | Problem::OpenString),
        _ => false,
    };
    readings(text, false).chain(readings(text, true)).any(is_cut_short)
}

fn readings(text: &[u8], has_label: bool) -> impl Iterator<Item = Parse> {
    let is_possible = !has_label || text.first().is_some_and(u8::is_ascii_lowercase);
    [Mode::Basic, Mode::Assembler].into_iter().filter(move |_| is_possible).filter_map(move |mode| {
        Some(grammar::parse_in_any_case(text, mode, has_label))
            .filter(|parse| mode == Mode::Basic || is_assembler(text, parse))
    })
}

/// The assembler itself passes any two letters, and takes `SECRET` for SEC and a comment.
fn is_assembler(text: &[u8], parse: &Parse) -> bool {
    let mut tokens = parse.tokens.iter().skip(parse.label().is_some().into());
    tokens.next().is_some_and(|first| match first.kind {
        TokenKind::Mnemonic(_) => {
            !tokens.next().is_some_and(|next| next.kind == TokenKind::Comment && next.span.start == first.span.end)
        }
        _ => b":;[]\\".contains(&text[first.span.start]),
    })
}
