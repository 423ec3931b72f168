//! The text screen as text.

use crate::machine::Board;
use crate::machine::addresses::SCREEN;
use crate::media::internal::OddByte;

const COLUMNS: u16 = 32;
const ROWS: u16 = 16;

pub fn text(board: &Board) -> String {
    let mut text = String::new();
    for row in 0..ROWS {
        let cells = (0..COLUMNS).map(|column| cell_text(board.peek(SCREEN + row * COLUMNS + column)));
        text.push_str(cells.collect::<String>().trim_end_matches(' '));
        text.push('\n');
    }
    text
}

fn cell_text(code: u8) -> String {
    match code {
        0x00..=0x1F => char::from(code + 0x40).into(),
        0x20..=0x3F => char::from(code).into(),
        0x81..=0x9A => char::from(code - 0x20).into(),
        _ => OddByte(code).to_string(),
    }
}
