//! Putting a program in RAM, ready to be run.

use crate::machine::Board;
use crate::machine::addresses::{DIM_POINTER, TEXT_PAGE, TOP};
use crate::media::AtomFile;

const CR: u8 = 0x0D;
/// The search for the end of the text gives up here.
const SEARCH_END: u16 = 0x9FF0;

/// The page of the file's BASIC text, if it looks as if it starts with some.
pub fn basic_page(file: &AtomFile) -> Option<u8> {
    let [page, offset] = file.load.to_be_bytes();
    (offset == 0 && file.data.first() == Some(&CR)).then_some(page)
}

/// Loads a file. If it is BASIC text, also selects its page and sets TOP and the DIM pointer.
pub fn load_program(board: &mut Board, file: &AtomFile) {
    board.poke(file.load, &file.data);
    if let Some(page) = basic_page(file) {
        select_text(board, page);
    }
}

pub fn select_text(board: &mut Board, page: u8) {
    let mut line = u16::from(page) << 8;
    while line < SEARCH_END && board.peek(line + 1) < 0x80 {
        line = (line + 3..SEARCH_END).find(|&address| board.peek(address) == CR).unwrap_or(SEARCH_END);
    }
    let top = (line + 2).to_le_bytes();
    board.poke(TOP, &top);
    board.poke(DIM_POINTER, &top);
    board.poke(TEXT_PAGE, &[page]);
}
