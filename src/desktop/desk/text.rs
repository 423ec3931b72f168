//! Text to and from the clipboard.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use arboard::Clipboard;
use atom::emulator::Emulator;
use atom::machine::RAM_END;
use atom::machine::addresses::TEXT_PAGE;
use atom::media::{self, AtomFile, Tape};

use super::Desk;
use crate::desktop::input::is_at_prompt;

/// BASIC's line buffer holds no more.
const LONGEST_TYPED_LINE: usize = 63;

const CR: u8 = 0x0D;
const PASTED_LISTING: &str = "clipboard.bas";

impl Desk {
    fn clipboard(&mut self) -> Result<&mut Clipboard> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok).context("cannot reach the clipboard")?;
        Ok(self.clipboard.insert(clipboard))
    }

    pub(super) fn paste(&mut self) -> Result<()> {
        let text = self.clipboard()?.get_text().ok().filter(|text| !text.is_empty());
        let text = text.context("there is no text on the clipboard")?;
        if is_at_prompt(self.atom()) {
            self.call_own_work();
        }
        self.touch();
        let (typed, left_out) = as_typed(&text);
        let too_long =
            typed.lines().position(|line| line.len() > LONGEST_TYPED_LINE).filter(|_| is_at_prompt(self.atom()));
        if let Some(line) = too_long {
            let cause = format!("nothing was pasted: line {} is too long to type", line + 1);
            let listing = Tape::from_bytes(PASTED_LISTING, text.as_bytes()).context(cause)?;
            let added = merge_listing(self.interfere(), &listing)?;
            self.messages
                .tell(format!("Some lines were too long to type, so all {added} went straight into the program"));
            listing.warnings().iter().for_each(|warning| self.messages.warn(warning));
            return Ok(());
        }
        self.interfere().paste(&typed);
        if let Some(character) = left_out {
            self.messages.warn(format!("the Atom has no {character:?}, so that was left out"));
        }
        Ok(())
    }

    pub(super) fn copy_screen(&mut self) -> Result<()> {
        let text = plain_screen(&self.atom().screen_text());
        self.copy(text, "Copied the screen")
    }

    pub(super) fn copy_program(&mut self) -> Result<()> {
        let lines = program_lines(self.atom());
        ensure!(!lines.is_empty(), "there is no BASIC program to copy");
        let news = format!("Copied the program: {} lines", lines.len());
        let listing = lines.iter().flat_map(|(number, text)| [number.to_string(), media::escape(text), "\n".into()]);
        self.copy(listing.collect(), &news)
    }

    fn copy(&mut self, text: String, news: &str) -> Result<()> {
        self.clipboard()?.set_text(text).context("cannot write to the clipboard")?;
        self.messages.tell(news);
        Ok(())
    }
}

/// The text as an Atom owner would type it, and the first character for which there is no way.
fn as_typed(text: &str) -> (String, Option<char>) {
    let (mut typed, mut left_out) = (String::new(), None);
    for character in text.replace("\r\n", "\n").chars() {
        match (character, media::atom_spelling(character)) {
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

fn text_start(atom: &Emulator) -> u16 {
    u16::from(atom.peek(TEXT_PAGE)) << 8
}

pub fn program_lines(atom: &Emulator) -> Vec<(u16, Vec<u8>)> {
    lines_of(&(text_start(atom)..RAM_END).map(|address| atom.peek(address)).collect::<Vec<_>>())
}

/// The lines that OLD would bring back. BREAK and NEW overwrite only the high byte of the first line's number.
pub fn old_program_lines(atom: &Emulator) -> Vec<(u16, Vec<u8>)> {
    let mut text: Vec<_> = (text_start(atom)..RAM_END).map(|address| atom.peek(address)).collect();
    if let Some(high_byte) = text.get_mut(1) {
        *high_byte = 0;
    }
    let lines = lines_of(&text);
    let is_typed = lines.first().is_some_and(|(_, text)| text.iter().all(|code| (b' '..=b'~').contains(code)));
    if is_typed { lines } else { Vec::new() }
}

fn lines_of(text: &[u8]) -> Vec<(u16, Vec<u8>)> {
    let lines = media::basic_lines(text).map(|split| split.0).unwrap_or_default();
    lines.iter().map(|line| (line.number, line.text.to_vec())).collect()
}

/// Adds a listing's lines to the program in memory, as typing them would. Returns how many there were.
fn merge_listing(atom: &mut Emulator, listing: &Tape) -> Result<usize> {
    let added = listing.files().first().map(|file| lines_of(&file.data)).unwrap_or_default();
    let count = added.len();
    let mut data = Vec::new();
    for (number, text) in program_lines(atom).into_iter().chain(added).collect::<BTreeMap<_, _>>() {
        data.extend([CR].iter().chain(&number.to_be_bytes()).chain(&text));
    }
    data.extend([CR, 0xFF]);
    let load = text_start(atom);
    let (mut trial, file) = (atom.clone(), AtomFile { name: Vec::new(), load, exec: 0, data });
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
