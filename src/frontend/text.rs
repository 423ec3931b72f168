//! Copy and paste: the screen and the program as text, and text as typing. The clipboard is the front end's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::notifications::Notifications;
use crate::basic::{END_MARK, LONGEST_TYPED, Program, join_lines, split_lines};
use crate::emulator::Emulator;
use crate::machine::RAM_END;
use crate::media::internal::{atom_spelling, escape};
use crate::media::{AtomFile, Tape};

/// The screen's text with no codes in braces: the cursor and other inverse cells are plain, and blocks are shaded.
pub fn screen(atom: &Emulator) -> String {
    let text = atom.screen_text_with(|code| match code & 0x7F {
        code @ 0x00..0x20 => char::from(code + 0x40).into(),
        code @ 0x20..0x40 => char::from(code).into(),
        0x40 => " ".into(),
        0x7F => "█".into(),
        _ => "▒".into(),
    });
    text.trim_end().lines().flat_map(|line| [line, "\n"]).collect()
}

/// The BASIC program as a listing.
pub fn listing(atom: &Emulator) -> Result<String> {
    let lines = Program::current_if_whole(atom).lines;
    ensure!(!lines.is_empty(), "there is no BASIC program to copy");
    Ok(lines.iter().flat_map(|line| [line.number.to_string(), escape(&line.text), "\n".into()]).collect())
}

/// Types the text. At the prompt, a listing with a line that is too long to type goes straight into the program.
pub(super) fn paste(atom: &mut Emulator, text: &str, notifications: &mut Notifications) -> Result<()> {
    let (typed, left_out) = as_typed(text);
    let long_line = typed.lines().position(|line| line.len() > LONGEST_TYPED);
    if let Some(line) = long_line.filter(|_| atom.is_at_prompt()) {
        let cause = format!("nothing was pasted: line {} is too long to type", line + 1);
        let listing = Tape::from_bytes("clipboard.bas", text.as_bytes()).context(cause)?;
        let added = merge_listing(atom, &listing)?;
        notifications.tell(format!("Some lines were too long to type, so all {added} went straight into the program"));
        listing.warnings().iter().for_each(|warning| notifications.warn(warning));
        return Ok(());
    }
    atom.paste(&typed);
    if let Some(character) = left_out {
        notifications.warn(format!("the Atom has no {character:?}, so that was left out"));
    }
    Ok(())
}

/// The text as an Atom owner would type it, and the first character that the Atom lacks.
fn as_typed(text: &str) -> (String, Option<char>) {
    let (mut typed, mut left_out) = (String::new(), None);
    for character in text.replace("\r\n", "\n").chars() {
        match (character, atom_spelling(character)) {
            (_, Some(spelling)) => typed.push_str(spelling),
            ('\r', _) => typed.push('\n'),
            ('\t' | '\n' | ' '..='~', _) => typed.push(character),
            _ => _ = left_out.get_or_insert(character),
        }
    }
    (typed, left_out)
}

/// Adds a listing's lines to the program in memory, as typing them would. Returns how many there were.
fn merge_listing(atom: &mut Emulator, listing: &Tape) -> Result<usize> {
    let added = listing.files().first().and_then(|file| split_lines(&file.data)).unwrap_or_default().0;
    let count = added.len();
    let lines = Program::current_if_whole(atom).lines.into_iter().chain(added);
    let lines: BTreeMap<_, _> = lines.map(|line| (line.number, line.text)).collect();
    let (load, data) = (Program::start(atom), [join_lines(lines), END_MARK.into()].concat());
    let (mut trial, file) = (atom.read_only_copy(), AtomFile { name: Vec::new(), load, exec: 0, data });
    trial.load(&file);
    let fits = (load..RAM_END).map(|address| trial.peek(address)).take(file.data.len()).eq(file.data.iter().copied());
    ensure!(fits, "nothing was pasted: the program would not fit in memory");
    atom.load(&file);
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_spelt_the_atoms_way() {
        assert_eq!(as_typed("P.“£1”\r\n2↑3\ré\u{1B}"), ("P.\"#1\"\n2^3\n".into(), Some('é')));
    }

    #[test]
    fn the_copied_screen_has_no_codes() {
        let mut atom = Emulator::default();
        atom.poke(0x8000, &[b' '; 512]);
        atom.poke(0x8000, &[0x01, 0xB1, 0x7F, 0x40, 0x41, 0x82]);
        atom.poke(0x8040, &[b'>', 0xA0]);
        assert_eq!(screen(&atom), "A1█ ▒b\n\n>\n");
    }
}
