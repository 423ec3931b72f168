//! Slips that the assembler passes in silence, since it takes whatever it has no use for as a comment.

use super::fault::Fault;
use super::guesses::digit_like;
use super::line::CheckedLine;
use crate::basic::grammar::{self, Mode, Token, TokenKind};

/// The fault, if the comment that ends a statement looks more like a part of the code.
pub fn ignored_text(index: usize, line: &CheckedLine, tokens: &[Token]) -> Option<Fault> {
    let (comment, before) = tokens.split_last().filter(|(last, _)| last.kind == TokenKind::Comment)?;
    let (start, text) = (comment.span.start, line.text[comment.span.clone()].trim_ascii_end());
    let touched = before.last().filter(|token| token.span.end == start);
    let number = touched.filter(|token| token.kind == TokenKind::Number).map(|token| &line.text[token.span.clone()]);
    let warning = |span, message| Fault::warning(index, span, None, message);
    let cut_number = || warning(start..start + 1, "this letter ends the number, and begins a comment");
    match (text, number) {
        ([b'\\', ..], _) => None,
        ([b']', ..], _) => {
            Some(warning(start..start + 1, "this ] is ignored: it counts only straight after a ; or a line's number"))
        }
        _ if !has_instruction(before) => {
            Some(warning(start..start + text.len(), "this is too short to be an instruction, and is ignored"))
        }
        (&[first @ b'a'..=b'f', ..], Some([b'#', ..])) => {
            Some(cut_number().suggesting(&[first.to_ascii_uppercase()], "use a capital", false))
        }
        ([b'a'..=b'z', ..], None) if touched.is_some_and(|token| matches!(token.kind, TokenKind::Variable(..))) => {
            let fault = warning(start..start + 1, "this small letter ends the operand, and begins a comment");
            Some(fault.suggesting(&[line.text[start - 1]], "double the capital, to name an array", false))
        }
        (&[first, ..], Some(_)) if digit_like(first).is_some() => {
            Some(cut_number().correcting(&line.text, digit_like(first)?, false))
        }
        ([b'0'..=b'9', ..], _) if touched.is_some() => {
            let digit = digit_like(line.text[start - 1])?;
            let fault = warning(start - 1..start, "this letter is a variable, and the digits after it are a comment");
            Some(fault.correcting(&line.text, digit, false))
        }
        _ => {
            // An immediate operand takes a comma after it.
            let comma = [start, before.last()?.span.start].into_iter().find(|&at| line.text[at] == b',')?;
            let after = grammar::parse(&line.text[comma + 1..comment.span.end], Mode::Assembler);
            let fault = warning(comma..comma + 1, "the instruction after this comma is taken for a comment");
            has_instruction(&after.tokens).then(|| fault.correcting(&line.text, b';', false))
        }
    }
}

fn has_instruction(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, TokenKind::Mnemonic(_)))
}
