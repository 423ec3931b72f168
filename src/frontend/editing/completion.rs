//! What may be typed next. The grammar decides: each word is put in the line, and is offered if it is read as that word.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;

use super::checked_text::CheckedText;
use super::help::{keyword_of, summary};
use super::positions::Position;
use crate::basic::LONGEST_TEXT;
use crate::basic::grammar::{self, Mode, Token, TokenKind};
use crate::basic::reference::topics;
use crate::chips::mos6502::OPCODES;
use crate::manual::plain;

/// The letters of the longest keyword.
const LONGEST_WORD: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Completions {
    /// What has been typed of the word, which any of them would replace.
    pub range: Range<Position>,
    pub options: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Completion {
    pub text: String,
    /// What the keyword does, or the line that a jump would go to.
    pub detail: String,
    /// If not, it is a label or a line number.
    pub is_keyword: bool,
}

impl CheckedText {
    pub fn completions(&self, position: Position) -> Option<Completions> {
        let (line, end) = self.place(position).filter(|&(_, end)| end <= LONGEST_TEXT)?;
        let (text, mode) = (&self.document.lines()[line].text[..end], self.analysis.lines[line].mode);
        let run =
            |is_part: fn(&u8) -> bool| text.iter().rev().take(LONGEST_WORD).take_while(|&each| is_part(each)).count();
        let (letters, digits) = (run(u8::is_ascii_alphabetic), run(u8::is_ascii_digit));
        // No space need come before a word, so it may begin at any letter, as in `DOPRINT`. The longest is likeliest.
        let lengths = if letters == 0 { digits..=digits } else { 1..=letters };
        lengths.rev().find_map(|length| {
            let (before, typed) = text.split_at(end - length);
            let options: Vec<_> = if ends_with_jump(before, mode) {
                self.targets().filter(|target| target.text.as_bytes().starts_with(typed)).collect()
            } else {
                keywords(before, mode, &typed.to_ascii_uppercase()).collect()
            };
            (!options.is_empty()).then(|| Completions { range: self.range_in(line, &(before.len()..end)), options })
        })
    }

    /// Each label, and then each line number.
    fn targets(&self) -> impl Iterator<Item = Completion> {
        let lines = || self.analysis.lines.iter().enumerate();
        let labels = lines().filter_map(|(index, line)| Some((index, char::from(line.parse.label()?).to_string())));
        let names = labels.chain(lines().map(|(index, line)| (index, line.number.to_string())));
        names.map(|(index, text)| Completion { text, detail: self.listed(index), is_keyword: false })
    }
}

fn ends_with_jump(text: &[u8], mode: Mode) -> bool {
    let is_jump = |last: &Token| matches!(last.kind.keyword(), Some("GOTO" | "GOSUB"));
    let is_last = |last: &&Token| last.span.end == text.trim_ascii_end().len();
    grammar::parse(text, mode).tokens.last().filter(is_last).is_some_and(is_jump)
}

/// The keywords, star commands and mnemonics that begin with what has been typed, and can follow what is before it.
fn keywords(before: &[u8], mode: Mode, typed: &[u8]) -> impl Iterator<Item = Completion> {
    let entries = topics().iter().flat_map(|topic| topic.names.iter().map(move |&name| (name, Some(topic))));
    let mnemonics: BTreeSet<&str> = OPCODES.iter().map(|opcode| opcode.mnemonic).collect();
    entries.chain(mnemonics.into_iter().map(|name| (name, None))).filter_map(move |(name, topic)| {
        let word = Some(name.trim_start_matches('*')).filter(|word| word.as_bytes().starts_with(typed))?;
        let parse = grammar::parse(&[before, word.as_bytes()].concat(), mode);
        let kind = parse.tokens.iter().find(|token| token.span.start == before.len())?.kind;
        let is_meant = topic.map_or(kind == TokenKind::Mnemonic(name), |_| keyword_of(kind).as_deref() == Some(name));
        let detail = topic.and_then(summary).map(|summary| plain(&summary)).unwrap_or_default();
        is_meant.then(|| Completion { text: word.to_owned(), detail, is_keyword: true })
    })
}
