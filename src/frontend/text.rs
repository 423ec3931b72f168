//! Copy and paste: the screen and the program as text, and text as typing. The clipboard is the front end's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::notifications::Notifications;
use crate::basic::{END_MARK, Program, join_lines, split_lines};
use crate::emulator::Emulator;
use crate::emulator::internal::Internals;
use crate::machine::RAM_END;
use crate::media::internal::{atom_spelling, escape};
use crate::media::{AtomFile, Tape};

/// BASIC's line buffer holds no more.
const LONGEST_TYPED_LINE: usize = 63;

pub fn screen(atom: &Emulator) -> String {
    plain_screen(&atom.screen_text())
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
    if let Some(line) =
        typed.lines().position(|line| line.len() > LONGEST_TYPED_LINE).filter(|_| atom.parts().is_at_prompt())
    {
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

/// The screen's text with no codes in braces: the cursor and other inverse cells are plain, and blocks are shaded.
fn plain_screen(screen: &str) -> String {
    let mut parts = screen.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (code, rest) in parts.filter_map(|part| part.split_once('}')) {
        text.push(match u8::from_str_radix(code, 16).unwrap_or_default() & 0x7F {
            code @ 0x00..0x20 => char::from(code + 0x40),
            code @ 0x20..0x40 => char::from(code),
            0x40 => ' ',
            0x7F => '█',
            _ => '▒',
        });
        text.push_str(rest);
    }
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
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
        assert_eq!(plain_screen("A{B1}{7F}{40}{41}b\n\n>{A0}\n\n"), "A1█ ▒b\n\n>\n");
    }
}
