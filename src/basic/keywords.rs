//! Matching keywords and star commands, any of which may be cut short with a full stop: `P.` is `PRINT`.

/// The cassette system's commands, in the order in which abbreviations are tried.
pub const STAR_COMMANDS: [&str; 8] = ["CAT", "LOAD", "SAVE", "RUN", "MON", "NOMON", "FLOAD", "DOS"];

/// What BASIC takes only at its prompt. The grammar is that of a program's lines, and lacks them.
pub const PROMPT_COMMANDS: [&str; 3] = ["LIST", "LOAD", "NEW"];

/// The first of `keywords` that the text begins with, whole or abbreviated, and the rest without its leading spaces.
pub fn split_keyword<'a>(text: &'a [u8], keywords: &[&'static str]) -> Option<(&'static str, &'a [u8])> {
    keywords.iter().find_map(|&keyword| {
        let length = spelling_length(keyword, text.iter().copied())?;
        Some((keyword, text[length..].trim_ascii_start()))
    })
}

/// How many bytes at the start of the text spell the keyword, if they do.
pub(super) fn spelling_length(keyword: &str, mut text: impl Iterator<Item = u8>) -> Option<usize> {
    for (index, letter) in keyword.bytes().enumerate() {
        match text.next()? {
            b'.' => return Some(index + 1),
            typed if typed != letter => return None,
            _ => {}
        }
    }
    Some(keyword.len())
}
