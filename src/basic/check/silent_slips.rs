//! Slips that leave a line good BASIC, so that the program goes wrong in silence.

use super::assembler::ignored_text;
use super::fault::Fault;
use super::guesses::{digit_like, letter_like};
use super::line::CheckedLine;
use super::oddities::{bare_subtractions, is_in_number};
use super::survey::Survey;
use crate::basic::grammar::{
    self, Access, Action, Mode, Problem, Span, StarCommand, Statement, Token, TokenKind, Variable,
};

/// With fewer variables than this, the text may be a fragment that counts on others being set.
const FEWEST_VARIABLES: usize = 3;

/// A statement that can run, and has no error.
struct Suspect<'a> {
    index: usize,
    line: &'a CheckedLine,
    statement: &'a Statement,
    tokens: &'a [Token],
    survey: &'a Survey,
}

pub fn silent_slips(lines: &[CheckedLine], survey: &Survey) -> Vec<Fault> {
    let (mut faults, mut subtractions) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        faults.extend(idle_label(index, line, survey));
        for statement in line.reached().filter(|it| it.action != Action::Extension && line.is_as_written(it)) {
            let suspect = Suspect { index, line, statement, tokens: line.parse.tokens_in(&statement.span), survey };
            faults.extend(suspect.tokens.iter().filter_map(|token| suspect.letter_for_digit(token)));
            faults.extend(suspect.digit_for_letter().or_else(|| suspect.lost_hash()));
            faults.extend(suspect.printed_return().or_else(|| suspect.numbered_name()));
            subtractions.extend(suspect.minus_for_equals());
            if matches!(statement.action, Action::Assemble | Action::Call(_)) {
                faults.extend(ignored_text(index, line, suspect.tokens));
            }
        }
    }
    // Some authors write `IF A-1` for `IF A<>1`, and then they do so more than once.
    let is_habit = subtractions.iter().filter(|(_, is_of_zero)| !is_of_zero).count() > 1;
    let subtractions = subtractions.into_iter().filter(|&(_, is_of_zero)| is_of_zero || !is_habit);
    faults.extend(subtractions.map(|(fault, _)| fault));
    faults
}

impl Suspect<'_> {
    fn text(&self, token: &Token) -> &[u8] {
        &self.line.text[token.span.clone()]
    }

    fn warning(&self, span: &Span, message: impl std::fmt::Display) -> Fault {
        Fault::warning(self.index, span.clone(), None, message)
    }

    /// Such as `PRINT 1O`, or `A=O` where nothing sets O.
    fn letter_for_digit(&self, token: &Token) -> Option<Fault> {
        let (TokenKind::Variable(variable, access), &[letter]) = (token.kind, self.text(token)) else { return None };
        let digit = digit_like(letter)?;
        let is_unset = !self.survey.sets(variable);
        // A statement may follow a condition with no space between, as in `IF A=1S?2=0`.
        let may_stand_there = match access {
            Access::Read => !is_unset && token.span.start == self.statement.span.start,
            Access::Write => self.survey.reads(variable),
            Access::Dim => true,
        };
        let is_in_number = !may_stand_there && is_in_number(&self.line.parse, token);
        let is_whole_program = letter == b'O' || self.survey.variables_set() >= FEWEST_VARIABLES;
        let message = match (is_in_number, is_unset && is_whole_program) {
            (true, _) => format!("this is the variable {variable} beside a number, and not a digit of it"),
            (_, true) => format!("the variable {variable} is never set"),
            _ => return None,
        };
        Some(self.warning(&token.span, message).correcting(&self.line.text, digit, is_in_number && is_unset))
    }

    /// Such as `IF 1>9` or `$5="X"`, where the program has a variable I or S.
    fn digit_for_letter(&self) -> Option<Fault> {
        let [first, number, next, ..] = self.tokens else { return None };
        let &[digit] = self.text(number) else { return None };
        let letter = letter_like(digit).filter(|&letter| self.survey.sets(Variable::integer(letter)))?;
        let message = match (&self.statement.action, self.text(first)) {
            _ if next.kind != TokenKind::Punctuation => return None,
            (Action::If(Some(_)) | Action::Until(Some(_)), _) => "this condition has no variable, so it never changes",
            // Programs do clear the error's number and set the line's, in bytes 0 to 2.
            (_, b"?" | b"!") if digit < b'3' => return None,
            (_, b"?" | b"!" | b"$") => "this stores among BASIC's own pointers",
            _ => return None,
        };
        Some(self.warning(&number.span, message).correcting(&self.line.text, letter, false))
    }

    /// Such as `X?8006=0`, where the program has the address #8006.
    fn lost_hash(&self) -> Option<Fault> {
        let is_address = |pair: &&[Token]| matches!(self.text(&pair[0]), b"?" | b"!") && self.text(&pair[1]).len() == 4;
        let is_known = |pair: &&[Token]| self.survey.has_hexadecimal(self.text(&pair[1]));
        let number = &self.tokens.windows(2).filter(is_address).find(is_known)?[1];
        let fault = self.warning(&number.span, "this address is decimal, but has a # elsewhere in the program");
        Some(fault.suggesting(&[b"#", self.text(number)].concat(), "add a #", false))
    }

    /// Each `IF A-1`, and whether it is 0 that is taken away.
    fn minus_for_equals(&self) -> impl Iterator<Item = (Fault, bool)> {
        let text = &self.line.text;
        // `?A=1;IF ?A-1` is a usual test for RAM.
        let reads_back = |minus: &Span| {
            let value = text[self.tokens[1].span.start..minus.start].trim_ascii();
            text.trim_ascii_start().strip_prefix(value).is_some_and(|rest| rest.starts_with(b"=") && value[0] == b'?')
        };
        let signs = bare_subtractions(text, &self.line.parse, self.statement).into_iter();
        signs.filter(move |minus| !reads_back(minus)).map(|minus| {
            let next = self.tokens.iter().find(|token| token.span.start >= minus.end);
            let fault = self.warning(&minus, "this condition subtracts, and compares nothing");
            (fault.correcting(text, b'=', false), next.is_some_and(|next| self.text(next) == b"0"))
        })
    }

    /// Other BASICs have variables such as `N1`, which the Atom prints as N and then 1.
    fn numbered_name(&self) -> Option<Fault> {
        let is_name = |pair: &&[Token]| {
            matches!((self.text(&pair[0]), self.text(&pair[1])), (&[letter @ b'A'..=b'Z'], [b'0'..=b'9', ..]) if digit_like(letter).is_none())
                && pair[0].span.end == pair[1].span.start
        };
        let is_print = self.tokens.first()?.kind == TokenKind::Keyword("PRINT");
        let pair = self.tokens.windows(2).find(is_name).filter(|_| is_print)?;
        let message = "this prints a variable and then a number: a variable's name is one letter";
        Some(self.warning(&(pair[0].span.start..pair[1].span.end), message))
    }

    /// In a PRINT, `R.` is RND and not RETURN.
    fn printed_return(&self) -> Option<Fault> {
        let [first, .., comma, last] = self.tokens else { return None };
        let is_suspect =
            first.kind == TokenKind::Keyword("PRINT") && self.text(comma) == b"," && self.text(last) == b"R.";
        let fault = || self.warning(&comma.span, "after a comma, R. prints RND and is not RETURN");
        is_suspect.then(|| fault().correcting(&self.line.text, b';', false))
    }
}

/// In `b?1=0`, a small first letter passes for a label.
fn idle_label(index: usize, line: &CheckedLine, survey: &Survey) -> Option<Fault> {
    let is_suspect = |&label: &u8| line.reach.is_some() && line.faults.is_empty() && !survey.jumps_to(label);
    let capital = line.parse.label().filter(is_suspect)?.to_ascii_uppercase();
    let parse = grammar::parse(&[&[capital], &line.text[1..]].concat(), line.mode);
    let is_meant = match parse.tokens.first()?.kind {
        TokenKind::Variable(variable, _) => !variable.is_array && survey.sets(variable),
        kind => kind.keyword().is_some(),
    };
    let fault = Fault::warning(index, 0..1, None, "this small letter is a label, but nothing jumps to it");
    (is_meant && parse.errors.is_empty()).then(|| fault.suggesting(&[capital], "use a capital", false))
}

/// Such as `*L0AD`, which would otherwise pass for the name of a file to run.
pub fn misread_command(index: usize, line: &CheckedLine, statement: &Statement) -> Option<Fault> {
    let start = line.parse.tokens_in(&statement.span).get(1)?.span.start;
    let word = line.text[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric());
    let word: Vec<u8> = word.map(|&byte| letter_like(byte).unwrap_or(byte.to_ascii_uppercase())).collect();
    let mended = grammar::parse(&[b"*", &word[..], &line.text[start + word.len()..]].concat(), Mode::Basic);
    let TokenKind::Command(StarCommand::Cassette(name)) = mended.tokens.get(1)?.kind else { return None };
    let problem = Problem::UnknownCommand;
    let fault = Fault::error(index, start..start + word.len(), problem.number(), problem);
    Some(fault.suggesting(&word, format!("spell *{name} in capitals"), true))
}
