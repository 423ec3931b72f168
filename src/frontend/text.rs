//! The screen and the program as text to copy. The clipboard is the front end's.

use anyhow::{Result, ensure};

use crate::basic::Program;
use crate::emulator::Emulator;
use crate::media::internal::listing_of;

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

/// The BASIC program as a listing, which gives the same bytes when it is pasted or opened.
pub fn listing(atom: &Emulator) -> Result<String> {
    let lines = Program::current_if_whole(atom).lines;
    ensure!(!lines.is_empty(), "there is no BASIC program to copy");
    Ok(listing_of(&lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copied_screen_has_no_codes() {
        let mut atom = Emulator::default();
        atom.poke(0x8000, &[b' '; 512]);
        atom.poke(0x8000, &[0x01, 0xB1, 0x7F, 0x40, 0x41, 0x82]);
        atom.poke(0x8040, &[b'>', 0xA0]);
        assert_eq!(screen(&atom), "A1█ ▒b\n\n>\n");
    }
}
