//! The screen, the program and a file's age as text. The clipboard and the clock are the front end's.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::basic::Program;
use crate::emulator::Emulator;
use crate::media::internal::{counted, listing_of};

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

/// How long ago a file was written, in words.
pub fn age(elapsed: Duration) -> String {
    const UNITS: [(u64, &str); 4] = [(365 * 86_400, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    let count = UNITS.into_iter().map(|(seconds, unit)| (elapsed.as_secs() / seconds, unit)).find(|count| count.0 > 0);
    count.map_or("Just now".into(), |(count, unit)| counted(count as usize, unit) + " ago")
}
