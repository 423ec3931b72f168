//! What a faulty line might have been meant to say. These are only guesses: `repairs.rs` tries each.

use crate::basic::grammar::{
    self, Action, Mode, Parse, Problem, Span, Statement, SyntaxError, TokenKind, statement_keywords,
};
use crate::basic::utility_roms::UtilityRom;

/// What a scanner, or a tired typist, puts in place of what. The likelier readings come first.
const SLIPS: [(u8, &[u8]); 17] = [
    (b':', b";"),
    (b',', b";"),
    (b';', b","),
    (b'O', b"0"),
    (b'o', b"0"),
    (b'0', b"O"),
    (b'I', b"1"),
    (b'l', b"1I"),
    (b'1', b"I"),
    (b'S', b"5"),
    (b's', b"5"),
    (b'5', b"S"),
    (b'\'', b"\""),
    (b'"', b"'"),
    (b'-', b"="),
    (b'=', b"-"),
    (b'\t', b" "),
];

/// The digit that a scanner may have misread as this letter.
pub fn digit_like(letter: u8) -> Option<u8> {
    let (_, readings) = SLIPS.iter().find(|(wrong, _)| *wrong == letter)?;
    readings.iter().copied().find(u8::is_ascii_digit)
}

/// The letter that a scanner may have misread as this digit.
pub fn letter_like(digit: u8) -> Option<u8> {
    SLIPS.iter().find(|(wrong, _)| *wrong == digit && digit.is_ascii_digit()).map(|(_, readings)| readings[0])
}

/// Spellings that other BASICs have.
const FOREIGN: [(&str, &str); 7] =
    [("=>", ">="), ("=<", "<="), ("><", "<>"), ("==", "="), ("!=", "<>"), ("$", "#"), ("&", "#")];
/// BASIC stops within so many characters of a slip, unless that is in a quote or a separator.
const REACH: usize = 8;
/// How many quotes and separators before that are suspected.
const FAR_SUSPECTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Characters were taken for others that look like them.
    Slip,
    /// A usual mistake, which has one cure.
    Mistake,
    /// A quote or bracket has no partner, and perhaps more was lost with that.
    Omission,
    /// It makes the line BASIC, but so would many other changes.
    LastResort,
}

pub struct Guess {
    /// The whole line.
    pub text: Vec<u8>,
    pub kind: Kind,
    /// None where the change says it all.
    pub advice: Option<&'static str>,
}

/// A line that has an error.
pub struct FaultyLine<'a> {
    pub text: &'a [u8],
    pub mode: Mode,
    pub parse: &'a Parse,
    /// Which of its errors.
    pub index: usize,
}

impl FaultyLine<'_> {
    pub fn error(&self) -> &SyntaxError {
        &self.parse.errors[self.index]
    }

    pub fn statement(&self) -> Span {
        self.statement_of(self.index)
    }

    fn statement_of(&self, index: usize) -> Span {
        self.parse.failures().nth(index).map_or(0..0, |(_, statement)| statement.span.clone())
    }

    fn with(&self, span: Span, new: &[u8], kind: Kind, advice: Option<&'static str>) -> Guess {
        Guess { text: [&self.text[..span.start], new, &self.text[span.end..]].concat(), kind, advice }
    }

    /// The changes that keep the line's length.
    pub fn slips(&self) -> Vec<Guess> {
        let error = &self.error().span;
        let floor = self.index.checked_sub(1).map_or(0, |previous| self.statement_of(previous).end);
        let near =
            error.start.saturating_sub(REACH).max(floor)..self.text.len().min(error.end.min(error.start + REACH) + 1);
        let is_far_reaching = |&at: &usize| b"\"',;:-=".contains(&self.text[at]);
        let before = (floor..near.start).rev().filter(is_far_reaching).take(FAR_SUSPECTS);
        let after = (near.end..error.end).rev().filter(is_far_reaching).take(FAR_SUSPECTS);
        let mut places: Vec<usize> = near.clone().chain(before).chain(after).collect();
        places.sort_by_key(|at| at.abs_diff(error.start));

        let mut guesses: Vec<Guess> = self.capitals().collect();
        for (wrong, readings) in SLIPS {
            for &at in places.iter().filter(|&&at| self.text[at] == wrong) {
                guesses.extend(readings.iter().map(|&right| self.with(at..at + 1, &[right], Kind::Slip, None)));
            }
        }
        guesses.extend(self.first_word_in_capitals().into_iter().chain(self.double_quotes()));
        guesses
    }

    /// The line in capitals, with its first letter taken as a label and not.
    fn capitals(&self) -> impl Iterator<Item = Guess> {
        let has_small_letter = self.text.iter().any(u8::is_ascii_lowercase);
        let in_capitals =
            |has_label| grammar::parse_in_any_case(self.text, self.mode, has_label).in_capitals(self.text);
        let texts = [true, false].into_iter().filter(move |_| has_small_letter).map(in_capitals);
        texts.filter(|text| text != self.text).map(|text| Guess {
            text,
            kind: Kind::Slip,
            advice: Some("use capitals"),
        })
    }

    /// Such as `G0T0`, in which to mend one slip brings BASIC no further, or a utility ROM's `Beep`.
    fn first_word_in_capitals(&self) -> Option<Guess> {
        let start = self.statement().start;
        let may_be = |typed: u8, letter: u8| {
            typed.to_ascii_uppercase() == letter
                || SLIPS.iter().any(|(wrong, readings)| *wrong == typed && readings.contains(&letter))
        };
        let is_spelt = |keyword: &&str| {
            let typed = self.text.get(start..start + keyword.len());
            typed.is_some_and(|typed| typed.iter().zip(keyword.bytes()).all(|(&typed, letter)| may_be(typed, letter)))
        };
        let added = UtilityRom::ALL.into_iter().flat_map(UtilityRom::statements).copied();
        let keyword = statement_keywords().chain(added).filter(is_spelt).max_by_key(|keyword| keyword.len())?;
        Some(self.with(start..start + keyword.len(), keyword.as_bytes(), Kind::Slip, None))
    }

    /// Such as `PRINT 'HELLO'`.
    fn double_quotes(&self) -> Option<Guess> {
        let is_apostrophe = |&at: &usize| self.text[at] == b'\'';
        let at = self.error().span.start;
        let (open, close) =
            ((self.statement().start..at).rfind(is_apostrophe)?, (at..self.text.len()).find(is_apostrophe)?);
        let mut guess = self.with(open..open + 1, b"\"", Kind::Slip, None);
        guess.text[close] = b'"';
        (!self.text[open..close].contains(&b'"')).then_some(guess)
    }

    /// The other changes. `lacks_label` tells whether a jump wants a label that no line has.
    pub fn mistakes(&self, lacks_label: impl Fn(u8) -> bool) -> Vec<Guess> {
        let SyntaxError { span, problem } = self.error().clone();
        let (at, rest, statement) = (span.start, &self.text[span.start..], self.statement());
        let mut guesses = Vec::new();
        let mut guess = |span: Span, new: &[u8], advice| guesses.push(self.with(span, new, Kind::Mistake, advice));

        let indent = self.text.len() - self.text.trim_ascii_start().len();
        if let Some(letter) = self.text.get(indent).filter(|byte| byte.is_ascii_alphabetic())
            && lacks_label(letter.to_ascii_lowercase())
        {
            let advice = "a label is a small letter, straight after the line's number";
            guess(0..indent + 1, &[letter.to_ascii_lowercase()], Some(advice));
        }
        match problem {
            Problem::BadThen => guess(at..at, b"THEN ", Some("add THEN")),
            Problem::UnknownStatement if rest[0].is_ascii_digit() && self.follows_if() => {
                guess(at..at, b"GOTO ", Some("add GOTO"));
            }
            Problem::NoAssignment if at == statement.start + 1 && rest.first().is_some_and(|&next| next != b'-') => {
                let is_stray = rest[0].is_ascii_punctuation() && !b"\"'$".contains(&rest[0]);
                guess(at..at + usize::from(is_stray), b".", (!is_stray).then_some("add a full stop"));
            }
            Problem::UnknownOperand if span.len() > 1 => {
                guess(at + 1..at + 1, b" ", Some("put a space after the variable"));
            }
            _ => {}
        }
        if problem != Problem::BadThen {
            self.places_for_separator().for_each(|place| guess(place..place, b";", Some("add a semicolon")));
        }
        for (wrong, right) in FOREIGN {
            for start in (at.saturating_sub(1)..=at).filter(|&start| self.text[start..].starts_with(wrong.as_bytes())) {
                guess(start..start + wrong.len(), right.as_bytes(), None);
            }
        }
        let word_start = if matches!(problem, Problem::BadThen | Problem::BadStep) { at } else { statement.start };
        let word = word_start
            ..word_start + self.text[word_start..].iter().take_while(|byte| byte.is_ascii_uppercase()).count();
        let typed = String::from_utf8_lossy(&self.text[word.clone()]);
        let may_be_misspelt = typed.len() > 2 && self.text.get(word.end) != Some(&b'.');
        for keyword in statement_keywords().chain(["THEN", "STEP"]).filter(|_| may_be_misspelt) {
            // REM would make any line right.
            if keyword != "REM" && keyword.len().abs_diff(typed.len()) < 2 && strsim::osa_distance(keyword, &typed) == 1
            {
                guess(word.clone(), keyword.as_bytes(), Some("mend the keyword's spelling"));
            }
        }
        guesses.extend(self.omission_or_stray().into_iter().chain(self.stray_quote()));
        guesses
    }

    pub fn follows_if(&self) -> bool {
        let mut before =
            self.parse.statements.iter().rev().skip_while(|other| other.span.start >= self.statement().start);
        let is_joined = |statement: &Statement| !self.text[statement.span.end..self.statement().start].contains(&b';');
        before.next().is_some_and(|statement| matches!(statement.action, Action::If(_)) && is_joined(statement))
    }

    /// The ends of the tokens since the last separator, where a space, the error or a store follows.
    fn places_for_separator(&self) -> impl Iterator<Item = usize> {
        let at = self.error().span.start;
        let tokens = self.parse.tokens_in(&(0..at)).iter().rev().take(REACH);
        let tokens = tokens.take_while(|token| self.text[token.span.clone()] != *b";");
        let may_end =
            move |kind, end: usize| kind == TokenKind::String || end == at || b" '".contains(&self.text[end - 1]);
        tokens.filter_map(move |token| {
            let end = token.span.end;
            (may_end(token.kind, end) || matches!(self.text.get(end), Some(b' ' | b'?' | b'!'))).then_some(end)
        })
    }

    /// In `PRINT A", "AND "B`, one quote too many ends the text before its words.
    fn stray_quote(&self) -> Option<Guess> {
        let SyntaxError { span, problem } = self.error();
        let tokens = self.parse.tokens_in(&(self.statement().start..span.start));
        let string = &tokens.iter().rfind(|token| token.kind == TokenKind::String)?.span;
        let is_cut_short = *problem == Problem::UnknownOperand
            && grammar::has_open_string(self.text)
            && string.len() > 2
            && !self.text[string.clone()].contains(&b';')
            && self.text.get(string.end).is_some_and(u8::is_ascii_alphabetic);
        let advice = Some("take out the quote that ends the text too soon");
        is_cut_short.then(|| self.with(string.end - 1..string.end, b"", Kind::Omission, advice))
    }

    fn omission_or_stray(&self) -> Option<Guess> {
        let SyntaxError { span, problem } = self.error().clone();
        let guess = |span, new: &[u8], advice| Some(self.with(span, new, Kind::Omission, Some(advice)));
        match problem {
            Problem::OpenText | Problem::OpenString => {
                // A semicolon in the open text is more likely to have ended the statement, if BASIC follows it.
                let is_basic = |&at: &usize| grammar::parse(&self.text[at..], Mode::Basic).errors.is_empty();
                let semicolon = span.clone().filter(|&at| self.text[at] == b';').take(REACH).find(is_basic);
                let end = semicolon.unwrap_or(span.end);
                guess(end..end, b"\"", "close the quote where the text ends")
            }
            Problem::NoBracket | Problem::NoFloatBracket => {
                let end = self.text[..span.start].trim_ascii_end().len();
                guess(end..end, b")", "close the bracket where its contents end")
            }
            _ if span.len() == 1
                && !self.text[span.start].is_ascii_alphanumeric()
                && !b";=".contains(&self.text[span.start]) =>
            {
                Some(self.with(span, b"", Kind::LastResort, Some("perhaps this character is stray")))
            }
            _ => None,
        }
    }
}
