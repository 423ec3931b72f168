//! Tells a utility ROM's statement from a mistake. To plain BASIC both are errors.

use std::collections::BTreeSet;

use crate::basic::grammar::{self, Action, Mode, Parse, Problem, SyntaxError, Token, TokenKind};
use crate::basic::keywords::spelling_length;
use crate::basic::utility_roms::{P_CHARME_FUNCTIONS, UtilityRom};

/// These take the rest of the line, as REM does.
const WHOLE_LINE: [&str; 2] = ["DATA", "PROGRAM"];
/// These show that a program is one of P-Charme's structured ones.
const STRUCTURES: [&str; 4] = ["PROGRAM", "PROC", "FUNCTION", "XIF"];
/// More than a program that fits in the Atom would declare.
const MOST_NAMES: usize = 200;

/// What a program shows of the ROMs that it was written for.
#[derive(Default)]
pub struct Dialect {
    /// The ROMs' statements that it spells out, and sets apart from what follows.
    keywords: BTreeSet<&'static str>,
    /// The ROMs that have one of those, or of which it abbreviates several.
    roms: BTreeSet<UtilityRom>,
    /// The procedures and functions that it declares for P-Charme.
    names: BTreeSet<Vec<u8>>,
}

impl Dialect {
    /// Judges by the text of each statement that plain BASIC refuses.
    pub fn of<'a>(refused: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut dialect = Self::default();
        let mut abbreviations = BTreeSet::new();
        for statement in refused {
            let short = spellings(statement).filter(|&(_, _, length)| statement[length - 1] == b'.');
            abbreviations.extend(short.map(|(rom, _, length)| (rom, &statement[..length])));
            let Some((keyword, length)) = dialect.keyword(statement) else { continue };
            dialect.keywords.insert(keyword);
            dialect.roms.extend(UtilityRom::ALL.into_iter().filter(|rom| rom.statements().contains(&keyword)));
            if ["PROC", "FUNCTION"].contains(&keyword) && dialect.names.len() < MOST_NAMES {
                let name = statement[length..].trim_ascii_start().split(|byte| b" (,".contains(byte)).next();
                dialect.names.extend(name.filter(|name| name.len() > 1).map(<[u8]>::to_vec));
            }
        }
        let abbreviates = |&rom: &UtilityRom| abbreviations.iter().filter(|(owner, _)| *owner == rom).count() > 1;
        dialect.roms.extend(UtilityRom::ALL.into_iter().filter(abbreviates));
        dialect
    }

    /// As [`grammar::parse`], but what belongs to a ROM is an [`Action::Extension`] and no error.
    pub fn parse(&self, text: &[u8], mode: Mode) -> Parse {
        let mut parse = grammar::parse(text, mode);
        let mut errors = std::mem::take(&mut parse.errors).into_iter();
        for index in 0..parse.statements.len() {
            let Some(error) = (parse.statements[index].action == Action::Faulty).then(|| errors.next()).flatten()
            else {
                continue;
            };
            let span = parse.statements[index].span.clone();
            let keyword = self.keyword(&text[span.clone()]).filter(|_| error.problem != Problem::UnknownMnemonic);
            if keyword.is_none() && !self.is_structured(text, &text[span.clone()], &error) {
                parse.errors.push(error);
                continue;
            }
            parse.statements[index].action = Action::Extension;
            let Some((keyword, length)) = keyword else { continue };
            let end = if WHOLE_LINE.contains(&keyword) { text.len() } else { span.end };
            let [first, last] = [span.start, end].map(|at| parse.tokens.partition_point(|token| token.span.start < at));
            parse.tokens.splice(
                first..last,
                [Token { span: span.start..span.start + length, kind: TokenKind::Keyword(keyword) }],
            );
            if end > span.end {
                parse.statements.truncate(index + 1);
                break;
            }
        }
        parse
    }

    /// The ROM's keyword that a statement begins with, and its length there.
    ///
    /// `PL.` is a slip for PLOT more often than it is AXR1's PLAY, and `SETUP` is hardly GAGS's SET. So abbreviations
    /// of one or two letters, and keywords that run into a word, count only in a program that plainly uses that ROM.
    fn keyword(&self, statement: &[u8]) -> Option<(&'static str, usize)> {
        let believable = spellings(statement).filter(|&(rom, keyword, length)| {
            let letters_after = statement[length..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            let is_plain =
                if statement[length - 1] == b'.' { length > 3 } else { letters_after < 2 || keyword == "DATA" };
            is_plain || self.roms.contains(&rom)
        });
        believable.map(|(_, keyword, length)| (keyword, length)).min_by_key(|&(_, length)| std::cmp::Reverse(length))
    }

    /// After PROGRAM, P-Charme catches BASIC's errors in order to add functions, calls, CASE labels and arrays of
    /// several dimensions.
    fn is_structured(&self, text: &[u8], statement: &[u8], error: &SyntaxError) -> bool {
        let has = |word: &[u8]| statement.windows(word.len()).any(|window| window == word);
        let is_case_label = matches!(statement.first(), Some(b'0'..=b'9' | b'"' | b'#' | b'$' | b'<' | b'(' | b'-'));
        // A program in parts may declare its procedures in another.
        let word = &text[error.span.clone()];
        let is_call =
            word.len() > 1 && word.iter().all(u8::is_ascii_uppercase) && text.get(error.span.end) == Some(&b'(');
        STRUCTURES.iter().any(|keyword| self.keywords.contains(keyword))
            && (is_call
                || self.names.iter().any(|name| has(name))
                || P_CHARME_FUNCTIONS.iter().any(|name| has(name.as_bytes()))
                || error.problem == Problem::NoBracket && text[error.span.clone()] == *b","
                || self.keywords.contains("CASE") && (is_case_label || statement.starts_with(b"CH")))
    }
}

/// Each ROM's keywords that a statement could begin with, and their lengths there.
pub fn spellings(statement: &[u8]) -> impl Iterator<Item = (UtilityRom, &'static str, usize)> {
    UtilityRom::ALL.into_iter().flat_map(move |rom| {
        let keywords = rom.statements().iter().filter(|keyword| keyword.as_bytes().first() == statement.first());
        keywords.filter_map(move |&keyword| Some((rom, keyword, spelling_length(keyword, statement.iter().copied())?)))
    })
}
