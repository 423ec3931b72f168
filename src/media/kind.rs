//! What an Atom file holds: BASIC, machine code or data. No header says so; it is told from the bytes and addresses.

use super::AtomFile;
use crate::basic::addresses::{EXPANDED_TEXT, NEW_PROGRAM, RUN_PROGRAM, UNEXPANDED_TEXT};
use crate::basic::{CR, END_MARK, split_lines};

/// The execution address that the P-Charme ROM gives to BASIC text.
const RUN_BY_P_CHARME: u16 = 0xAFAF;
const SCREEN: u16 = 0x8000;
/// The text screen, as it is saved by those who take `*SAVE`'s end address for the last byte's.
const SMALLEST_PICTURE: usize = 0x1FF;

/// What a file holds, and so how it is started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// BASIC text from its first byte.
    Basic,
    /// BASIC text in this page, after data or subroutines that were saved with it.
    BasicAfterData(u8),
    /// Started at its execution address, with BASIC text in this page if it has any.
    Code(Option<u8>),
    /// Nothing that can be started.
    Data,
}

impl Kind {
    /// The contents decide, and the execution address only where they leave a doubt.
    pub fn of(file: &AtomFile) -> Self {
        let page = |address: u16| address.to_be_bytes()[0];
        let starts_page = file.load.is_multiple_of(256);
        let file_end = usize::from(file.load) + file.data.len();
        let is_saved_text = [NEW_PROGRAM, RUN_PROGRAM].contains(&file.exec) && file.data.first() == Some(&CR);
        match text_end(file, file.load).filter(|_| starts_page) {
            // Machine code after the text is the real start if the execution address points at it.
            Some(end) if (end..file_end).contains(&file.exec.into()) => Self::Code(Some(page(file.load))),
            Some(_) => Self::Basic,
            None if starts_page && is_saved_text => Self::Basic,
            None if is_basic_after_data(file) => Self::BasicAfterData(page(EXPANDED_TEXT)),
            None if starts_in_screen(file) && file.data.len() >= SMALLEST_PICTURE => Self::Data,
            None if [0, NEW_PROGRAM].contains(&file.exec) || file.data.is_empty() => Self::Data,
            None => Self::Code(
                [EXPANDED_TEXT, UNEXPANDED_TEXT].into_iter().find(|&start| text_end(file, start).is_some()).map(page),
            ),
        }
    }
}

/// The offset of the BASIC text in a file, if it has any.
pub fn text_offset(file: &AtomFile) -> Option<usize> {
    match Kind::of(file) {
        Kind::Basic => Some(0),
        Kind::BasicAfterData(page) | Kind::Code(Some(page)) => Some((usize::from(page) << 8) - usize::from(file.load)),
        Kind::Code(None) | Kind::Data => None,
    }
}

/// Whether a file is worth offering to run: it is BASIC, or machine code that starts inside the file.
pub fn is_program(file: &AtomFile) -> bool {
    match Kind::of(file) {
        Kind::Basic | Kind::BasicAfterData(_) => true,
        Kind::Code(_) if starts_in_screen(file) => false,
        Kind::Code(_) => usize::from(file.exec.wrapping_sub(file.load)) < file.data.len(),
        Kind::Data => false,
    }
}

/// Whether a file has the addresses that `*SAVE` gives a picture. Code there would be spoilt by the first thing printed.
pub(super) fn starts_in_screen(file: &AtomFile) -> bool {
    (file.load, file.exec) == (SCREEN, SCREEN)
}

/// The address just past the end mark, if the file has whole BASIC text at `start`.
fn text_end(file: &AtomFile, start: u16) -> Option<usize> {
    let (_, rest) = split_lines(file.data.get(usize::from(start.checked_sub(file.load)?)..)?)?;
    Some(usize::from(file.load) + file.data.len() - rest.len() + END_MARK.len())
}

/// Whether a file has lines of BASIC at #2900, and no machine code that starts them.
fn is_basic_after_data(file: &AtomFile) -> bool {
    const JMP: u8 = 0x4C;
    if text_end(file, EXPANDED_TEXT).is_none_or(|end| end == usize::from(EXPANDED_TEXT) + END_MARK.len()) {
        return false;
    }
    let before = &file.data[..usize::from(EXPANDED_TEXT - file.load)];
    // An execution address that is the load address is only *SAVE's default, unless the code there leads anywhere.
    let has_starter = before.first() == Some(&JMP) || before.windows(2).any(|word| word == RUN_PROGRAM.to_le_bytes());
    let is_default = file.exec == file.load && before.len() <= 0x100 && !has_starter;
    is_default || [NEW_PROGRAM, RUN_PROGRAM, RUN_BY_P_CHARME, EXPANDED_TEXT].contains(&file.exec)
}
