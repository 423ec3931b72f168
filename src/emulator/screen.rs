//! The text screen as text.

use super::Emulator;
use crate::machine::addresses::SCREEN;
use crate::media::internal::OddByte;

const COLUMNS: u16 = 32;
const ROWS: u16 = 16;

impl Emulator {
    /// The 16 rows of the text screen, whatever the display mode, each ended by `\n` and less its trailing spaces.
    ///
    /// Inverse letters are lower case. Any other code that is not a plain character is written `{XX}`, so the cursor
    /// on a space is `{A0}`.
    pub fn screen_text(&self) -> String {
        let mut text = String::new();
        for row in 0..ROWS {
            let cells = (0..COLUMNS).map(|column| cell_text(self.peek(SCREEN + row * COLUMNS + column)));
            text.push_str(cells.collect::<String>().trim_end_matches(' '));
            text.push('\n');
        }
        text
    }
}

fn cell_text(code: u8) -> String {
    match code {
        0x00..=0x1F => char::from(code + 0x40).into(),
        0x20..=0x3F => char::from(code).into(),
        0x81..=0x9A => char::from(code - 0x20).into(),
        _ => OddByte(code).to_string(),
    }
}
