//! What is good BASIC, but seldom written. It hints at a slip, and counts against a repair that would lead to it.

use crate::basic::grammar::{Access, Action, Parse, Span, Statement, Token, TokenKind};

/// The places in a line that are odd.
pub fn oddities(text: &[u8], parse: &Parse) -> Vec<Span> {
    let is_odd = |token: &&Token| match token.kind {
        TokenKind::Variable(variable, Access::Read) => !variable.is_array && is_in_number(parse, token),
        // New lines belong outside the quotes.
        TokenKind::String => {
            let string = &text[token.span.clone()];
            string.len() > 2 && string.windows(2).any(|pair| matches!(pair, b"\"'" | b"'\"" | b"';" | b"\"\""))
        }
        _ => false,
    };
    let subtractions = parse.statements.iter().flat_map(|statement| bare_subtractions(text, parse, statement));
    let constants = parse.statements.iter().filter(|statement| matches!(statement.action, Action::If(Some(_))));
    let constants = constants.filter_map(|statement| parse.tokens_in(&statement.span).get(1));
    parse.tokens.iter().filter(is_odd).chain(constants).map(|token| token.span.clone()).chain(subtractions).collect()
}

/// Whether a token has a number right beside it.
pub fn is_in_number(parse: &Parse, token: &Token) -> bool {
    let at = parse.tokens.partition_point(|other| other.span.start < token.span.start);
    let touches = |other: &Token| other.span.end == token.span.start || other.span.start == token.span.end;
    let neighbours = &parse.tokens[at.saturating_sub(1)..parse.tokens.len().min(at + 2)];
    neighbours.iter().any(|other| other.kind == TokenKind::Number && touches(other))
}

/// The last minus sign of each part of a condition that has no comparison, as in `IF A-1 OR A=2`.
pub fn bare_subtractions(text: &[u8], parse: &Parse, statement: &Statement) -> Vec<Span> {
    if !matches!(statement.action, Action::If(_) | Action::Until(_)) {
        return Vec::new();
    }
    let relations = parse.tokens_in(&statement.span).split(|token| matches!(token.kind.keyword(), Some("AND" | "OR")));
    let bare_minus = |relation: &[Token]| {
        let symbol =
            |token: &Token| text.get(token.span.start).filter(|_| token.kind == TokenKind::Punctuation).copied();
        // After an operator or a keyword, it is only a sign.
        let ends_value =
            |token: &Token| symbol(token).map_or(token.kind.keyword().is_none_or(is_value), |it| b")$".contains(&it));
        let count =
            |bracket: u8, tokens: &[Token]| tokens.iter().filter(|token| symbol(token) == Some(bracket)).count();
        let is_outside_brackets = |at: usize| count(b'(', &relation[at..]) == count(b')', &relation[at..]);
        let is_minus = |&at: &usize| symbol(&relation[at]) == Some(b'-') && ends_value(&relation[at - 1]);
        let minus = (1..relation.len()).rfind(is_minus).filter(|&at| is_outside_brackets(at));
        let compares = relation.iter().filter_map(symbol).any(|symbol| b"<=>".contains(&symbol));
        minus.filter(|_| !compares).map(|at| relation[at].span.clone())
    };
    relations.filter_map(bare_minus).collect()
}

fn is_value(keyword: &str) -> bool {
    ["RND", "TOP", "COUNT"].contains(&keyword)
}
