//! Star commands: the catalogue, and the forms that an AtoMMC card allows.
//!
//! The card takes names without quotes, and `*NAME` to run a file. Such a line is rewritten as the cassette system's
//! own, and left to the firmware.

use serde::{Deserialize, Serialize};

use super::call::Answer;
use super::files::Files;
use crate::basic::keywords::{STAR_COMMANDS, split_keyword};
use crate::basic::{CR, text_at};
use crate::chips::saved_fields;
use crate::machine::Board;
use crate::machine::addresses::COMMAND_LINE;
use crate::media::AtomFile;
use crate::media::internal::is_printable;

const LONGEST_LINE: usize = 63;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Commands(Option<Rewritten>);

/// A line that has been put in the command buffer, and the bytes that were there.
#[derive(Clone)]
struct Rewritten {
    line: Vec<u8>,
    covered: Vec<u8>,
}

saved_fields!(Rewritten { line, covered });

impl Commands {
    pub fn obey(&mut self, files: &Files, board: &mut Board) -> Answer {
        let line = text_at(board, COMMAND_LINE);
        let line = line.trim_ascii();
        if matches!(split_keyword(line, &STAR_COMMANDS), Some(("CAT", []))) && !files.deck.signal_may_have_more() {
            return Answer::Print(files.list().flat_map(|file| catalogue_line(&file).into_bytes()).collect());
        }
        if let Some(mut line) = with_quotes(line, |name| files.find(name, board.cycle()).is_some())
            && line.len() <= LONGEST_LINE
        {
            line.push(CR);
            let covered = buffer(board, line.len());
            board.poke(COMMAND_LINE, &line);
            self.0 = Some(Rewritten { line, covered });
        }
        Answer::PassOn
    }

    /// Puts the old line back once the firmware has read the new one. At the prompt the buffer is also BASIC's, which
    /// goes on from the old line's end.
    pub fn restore_line(&mut self, board: &mut Board) {
        if let Some(Rewritten { line, covered }) = self.0.take()
            && buffer(board, line.len()) == line
        {
            board.poke(COMMAND_LINE, &covered);
        }
    }
}

/// A file's name, its two addresses and its length.
fn catalogue_line(file: &AtomFile) -> String {
    let name: String = file.name.iter().map(|&byte| if is_printable(byte) { byte.into() } else { '?' }).collect();
    format!("{name:13} {:04X} {:04X} {:04X}\n\r", file.load, file.exec, file.data.len())
}

fn buffer(board: &Board, length: usize) -> Vec<u8> {
    (COMMAND_LINE..).take(length).map(|address| board.peek(address)).collect()
}

/// The cassette system's form of a line that is in the card's form.
fn with_quotes(line: &[u8], exists: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
    if line.contains(&b'"') {
        return None;
    }
    let quoted = |command: &str, name, rest: &[&[u8]]| [command.as_bytes(), name, &rest.join(&b' ')].join(&b'"');
    let first = words(line).next()?;
    let is_command = split_keyword(first, &STAR_COMMANDS).is_some_and(|(_, rest)| rest.is_empty());
    if !is_command && exists(first) {
        return Some(quoted("RUN", first, &[]));
    }
    let (command, rest) = split_keyword(line, &STAR_COMMANDS)?;
    let words: Vec<_> = words(rest).collect();
    // With no name, the cassette system takes the first word for an address.
    let could_be_address = words.first()?.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'F'));
    let is_name = match command {
        "LOAD" | "RUN" | "FLOAD" => !could_be_address || words.len() > 1 || exists(words[0]),
        "SAVE" => !could_be_address || words.len() > 3 || words.len() == 3 && !words[0][0].is_ascii_digit(),
        _ => false,
    };
    is_name.then(|| quoted(command, words[0], &words[1..]))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b' ').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cards_forms_become_the_cassette_systems() {
        for (line, expected) in [
            ("LOAD PART2", Some("LOAD\"PART2\"")),
            ("LO.PART2  8000", Some("LOAD\"PART2\"8000")),
            ("R. FACE", Some("RUN\"FACE\"")),
            ("RUN GONE", Some("RUN\"GONE\"")),
            ("PART2 ARGUMENT", Some("RUN\"PART2\"")),
            ("LOADER", Some("RUN\"LOADER\"")),
            ("SAVE ABC 2900 3000", Some("SAVE\"ABC\"2900 3000")),
            ("SAVE 2900 3000", None),
            ("LOAD ABC", None),
            ("LOAD \"PART2\"", None),
            ("LOAD", None),
            ("NOMON", None),
            ("GONE", None),
            ("", None),
        ] {
            let exists = |name: &[u8]| matches!(name, b"PART2" | b"FACE" | b"LOADER" | b"NOMON");
            assert_eq!(with_quotes(line.as_bytes(), exists).as_deref(), expected.map(str::as_bytes), "{line}");
        }
    }
}
