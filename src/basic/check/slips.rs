//! Slips that leave a line good BASIC, so that the program goes wrong in silence.

use super::fault::Fault;
use super::line::CheckedLine;
use super::survey::Survey;
use crate::basic::grammar::{self, Access, Action, Mode, Statement, Token, TokenKind, Variable};

/// The variables that look like digits.
const LOOK_ALIKES: [(u8, u8); 3] = [(b'O', b'0'), (b'I', b'1'), (b'S', b'5')];
/// With fewer variables than this, the text may be a fragment that counts on others being set.
const FEWEST_VARIABLES: usize = 3;

pub fn silent_slips(index: usize, line: &CheckedLine, survey: &Survey) -> Vec<Fault> {
    let mut faults = Vec::new();
    for statement in line.reached().filter(|statement| !matches!(statement.action, Action::Faulty | Action::Extension))
    {
        let tokens = line.parse.tokens_in(&statement.span);
        let letters = (0..tokens.len()).filter_map(|at| letter_for_digit(index, tokens, at, survey));
        faults.extend(letters.chain(digit_for_letter(index, line, statement, survey)));
        if matches!(statement.action, Action::Assemble | Action::Call(_)) {
            faults.extend(ignored_by_assembler(index, line, tokens));
        }
    }
    faults
}

/// Such as `PRINT 1O`, or `A=O` where nothing sets O.
fn letter_for_digit(index: usize, tokens: &[Token], at: usize, survey: &Survey) -> Option<Fault> {
    let Token { span, kind: TokenKind::Variable(variable, Access::Read) } = &tokens[at] else { return None };
    let &(_, digit) = LOOK_ALIKES.iter().find(|(letter, _)| Variable::integer(*letter) == *variable)?;
    let neighbours = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
    let touches = |other: &Token| other.span.end == span.start || other.span.start == span.end;
    let is_in_number = neighbours.iter().any(|other| other.kind == TokenKind::Number && touches(other));
    let is_unset = !survey.sets(*variable);
    let message = match (is_in_number, is_unset && survey.variables_set() >= FEWEST_VARIABLES) {
        (true, _) => format!("this is the variable {variable} beside a number, and not a digit of it"),
        (_, true) => format!("the variable {variable} is never set"),
        _ => return None,
    };
    let advice = format!("write the digit {} in place of the letter {variable}", char::from(digit));
    Some(Fault::warning(index, span.clone(), None, message).suggesting(&[digit], advice, is_in_number && is_unset))
}

/// Such as `IF 1>9`, where the program has a variable I.
fn digit_for_letter(index: usize, line: &CheckedLine, statement: &Statement, survey: &Survey) -> Option<Fault> {
    let (Action::If(Some(_)) | Action::Until(Some(_))) = statement.action else { return None };
    let [_, first, comparison, ..] = line.parse.tokens_in(&statement.span) else { return None };
    let &(letter, digit) = LOOK_ALIKES.iter().find(|(_, digit)| line.text[first.span.clone()] == [*digit])?;
    let advice = format!("write the letter {} in place of the digit {}", char::from(letter), char::from(digit));
    let fault = Fault::warning(index, first.span.clone(), None, "this condition has no variable, so it never changes");
    let is_suspect = comparison.kind == TokenKind::Punctuation && survey.sets(Variable::integer(letter));
    is_suspect.then(|| fault.suggesting(&[letter], advice, false))
}

/// The assembler takes whatever it has no use for as a comment.
fn ignored_by_assembler(index: usize, line: &CheckedLine, tokens: &[Token]) -> Option<Fault> {
    let (comment, before) = tokens.split_last().filter(|(last, _)| last.kind == TokenKind::Comment)?;
    let (start, text) = (comment.span.start, line.text[comment.span.clone()].trim_ascii_end());
    let has_instruction = before.iter().any(|token| matches!(token.kind, TokenKind::Mnemonic(_)));
    let is_glued = before.last().is_some_and(|token| token.kind == TokenKind::Number && token.span.end == start);
    let is_instruction = |text: &[u8]| {
        grammar::parse(text, Mode::Assembler).tokens.iter().any(|token| matches!(token.kind, TokenKind::Mnemonic(_)))
    };
    let warning = |span, message| Fault::warning(index, span, None, message);
    // An immediate operand takes a comma after it.
    let comma =
        [start, before.last().map_or(start, |token| token.span.start)].into_iter().find(|&at| line.text[at] == b',');
    match text {
        [b'\\', ..] => None,
        [b']', ..] => {
            Some(warning(start..start + 1, "this ] is ignored: it counts only straight after a ; or a line's number"))
        }
        _ if !has_instruction => {
            Some(warning(start..start + text.len(), "this is too short to be an instruction, and is ignored"))
        }
        [first @ (b'O' | b'I' | b'l' | b'S' | b'o'), ..] if is_glued => {
            let digit = LOOK_ALIKES
                .iter()
                .find(|(letter, _)| *letter == first.to_ascii_uppercase())
                .map_or(b'1', |pair| pair.1);
            let fault = warning(start..start + 1, "this letter ends the number, and begins a comment");
            Some(fault.suggesting(&[digit], "write a digit in place of the letter", false))
        }
        _ => {
            let comma = comma.filter(|&comma| is_instruction(&line.text[comma + 1..comment.span.end]))?;
            let fault = warning(comma..comma + 1, "the instruction after this comma is taken for a comment");
            Some(fault.suggesting(b";", "write ; in place of ,", false))
        }
    }
}
