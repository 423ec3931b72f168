//! Putting a program in RAM, and working out how it is started.

use serde::{Deserialize, Serialize};

use super::cassette::LONGEST_NAME;
use super::guest::CR;
use super::{Filing, Report};
use crate::machine::Board;
use crate::machine::addresses::{DIM_POINTER, NEW_PROGRAM, RUN_PROGRAM, TEXT_PAGE, TOP};
use crate::media::AtomFile;

/// The search for the end of the text gives up here.
const SEARCH_END: u16 = 0x9FF0;
const EXPANDED_PAGE: u8 = 0x29;
/// The pages in which reset looks for room for a program.
const USUAL_PAGES: [u8; 2] = [EXPANDED_PAGE, 0x82];
/// The execution address that the P-Charme ROM gives to BASIC text.
const RUN_BY_P_CHARME: u16 = 0xAFAF;

/// A program to be loaded when BASIC gives its prompt.
#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub file: AtomFile,
    /// Where it is on the tape, in microseconds.
    pub span: std::ops::Range<u64>,
    pub run: bool,
}

/// What a file turns out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Basic,
    /// BASIC text in this page, after data or subroutines that were saved with it.
    BasicAfterData(u8),
    /// Started at its execution address, with BASIC text in this page if it has any.
    Code(Option<u8>),
    Data,
}

impl Filing {
    /// Begins to load a program, and gives what must be typed to finish the job.
    pub fn start(&mut self, start: Start, board: &mut Board) -> Vec<u8> {
        let Start { mut file, span, run } = start;
        let kind = kind_of(&file);
        if kind == Kind::Basic && !board.ram().covers(file.load) {
            file.load = u16::from(board.peek(TEXT_PAGE)) << 8;
        }
        self.warn_of_missing_ram(&file, file.load, board);
        if run && kind == Kind::Data {
            let problem =
                format!("\"{}\" is data, not a program: it is loaded at #{:04X}", file.printable_name(), file.load);
            self.reports.push(Report::Problem(problem));
        }
        match kind {
            Kind::Basic => board.poke(TEXT_PAGE, &file.load.to_be_bytes()[..1]),
            Kind::Code(Some(page)) | Kind::BasicAfterData(page) => board.poke(TEXT_PAGE, &[page]),
            _ => {}
        }

        // What is typed is echoed, so it must come before a load that may cover the screen.
        let (command, after): (&str, &str) = match kind {
            Kind::Basic => ("LOAD", if run { "RUN\r" } else { "" }),
            // END sets TOP, which *LOAD does not.
            Kind::BasicAfterData(_) => ("*LOAD", if run { "END\rRUN\r" } else { "END\r" }),
            Kind::Code(_) if run => ("*RUN", ""),
            _ => ("*LOAD", ""),
        };
        let mut name = file.name[..file.name.len().min(LONGEST_NAME)].to_vec();
        if self.state.real_tape {
            self.move_tape(span.start, false, board);
            // A program that is only loaded is not there until the prompt comes back.
            self.program_ends_at = Some(if run && kind != Kind::Data { span.end } else { u64::MAX });
            return [typed_command(command, &name), vec![CR], after.into()].concat();
        }
        self.move_tape(span.end, false, board);
        if kind == Kind::Basic {
            load_program(board, &file);
            return after.into();
        }
        name.retain(|byte| (b' '..=b'~').contains(byte));
        if file.name.is_empty() {
            // The cassette system would not call the execution address of an unnamed file.
            file.name = b"UNNAMED".into();
        }
        self.state.forced_load = Some(file);
        [typed_command(command, &name), after.into()].concat()
    }

    pub(super) fn warn_of_missing_ram(&mut self, file: &AtomFile, load: u16, board: &Board) {
        if let Some(address) = (load..=u16::MAX).take(file.data.len()).find(|&address| !board.ram().covers(address)) {
            let problem = format!("\"{}\" does not fit: there is no RAM at #{address:04X}", file.printable_name());
            self.reports.push(Report::Problem(problem));
        }
    }
}

fn typed_command(command: &str, name: &[u8]) -> Vec<u8> {
    let quoted = name.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
    [command.as_bytes(), b" \"", &quoted, b"\"\r"].concat()
}

/// The data decides. Machine code behind BASIC text is the real start if the execution address points at it.
fn kind_of(file: &AtomFile) -> Kind {
    let text_end = |page: u8| {
        let data = file.data.get(usize::from((u16::from(page) << 8).checked_sub(file.load)?)..)?;
        let end = (data.first() == Some(&CR)).then(|| end_of_text(|at| data.get(at).copied()))??;
        Some((usize::from(page) << 8) + end)
    };
    let [page, offset] = file.load.to_be_bytes();
    let file_end = usize::from(file.load) + file.data.len();
    let is_saved_text = [NEW_PROGRAM, RUN_PROGRAM].contains(&file.exec);
    match text_end(page).filter(|_| offset == 0) {
        Some(end) if (end..file_end).contains(&file.exec.into()) => Kind::Code(Some(page)),
        Some(_) => Kind::Basic,
        None if offset == 0 && is_saved_text && file.data.first() == Some(&CR) => Kind::Basic,
        None if text_end(EXPANDED_PAGE).is_some_and(|end| only_text_starts(file, end)) => {
            Kind::BasicAfterData(EXPANDED_PAGE)
        }
        None if [0, NEW_PROGRAM].contains(&file.exec) || file.data.is_empty() => Kind::Data,
        None => Kind::Code(USUAL_PAGES.into_iter().find(|&page| text_end(page).is_some())),
    }
}

/// Whether a file with text at #2900, up to `text_end`, has no machine code that starts it.
fn only_text_starts(file: &AtomFile, text_end: usize) -> bool {
    const JMP: u8 = 0x4C;
    let text = u16::from(EXPANDED_PAGE) << 8;
    let before = &file.data[..usize::from(text - file.load)];
    let has_lines = text_end > usize::from(text) + 2;
    // An execution address that is the load address is only *SAVE's default, unless the code there leads anywhere.
    let has_starter = before.first() == Some(&JMP) || before.windows(2).any(|word| word == RUN_PROGRAM.to_le_bytes());
    let is_default = file.exec == file.load && before.len() <= 0x100 && !has_starter;
    has_lines && (is_default || [NEW_PROGRAM, RUN_PROGRAM, RUN_BY_P_CHARME, text].contains(&file.exec))
}

/// The offset just past the end mark of text that begins with a CR, if `byte_at` lasts that long.
fn end_of_text(byte_at: impl Fn(usize) -> Option<u8>) -> Option<usize> {
    let mut line = 0;
    while byte_at(line + 1)? < 0x80 {
        line += 3;
        while byte_at(line)? != CR {
            line += 1;
        }
    }
    Some(line + 2)
}

/// Loads a file. If it starts a page with a CR, also selects that page and sets TOP and the DIM pointer.
pub fn load_program(board: &mut Board, file: &AtomFile) {
    board.poke(file.load, &file.data);
    if let ([page, 0], Some(&CR)) = (file.load.to_be_bytes(), file.data.first()) {
        let address = |offset: usize| u16::try_from(usize::from(file.load) + offset).ok();
        let end = end_of_text(|offset| address(offset).filter(|&at| at <= SEARCH_END).map(|at| board.peek(at)));
        let top = end.and_then(address).unwrap_or(SEARCH_END + 2).to_le_bytes();
        board.poke(TOP, &top);
        board.poke(DIM_POINTER, &top);
        board.poke(TEXT_PAGE, &[page]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_and_the_execution_address_decide_the_kind() {
        let text = b"\r\0\x0AEND\r\xFF\x60";
        let later_text = [&[0x20; 0x20][..], text].concat();
        let after = |code: &[u8]| [code, &[0; 0x100][code.len()..], text].concat();
        for (load, exec, data, kind) in [
            (0x2900, NEW_PROGRAM, &text[..], Kind::Basic),
            (0x8200, 0x8200, text, Kind::Basic),
            (0x2900, 0xAFAF, text, Kind::Basic),
            (0x2900, NEW_PROGRAM, &text[..5], Kind::Basic),
            (0x2900, 0x2908, text, Kind::Code(Some(0x29))),
            (0x81E0, RUN_PROGRAM, &later_text, Kind::Code(Some(0x82))),
            (0x2800, 0x2800, &after(&[0xE8, 0x60]), Kind::BasicAfterData(0x29)),
            (0x2800, RUN_PROGRAM, &after(&[]), Kind::BasicAfterData(0x29)),
            (0x2800, NEW_PROGRAM, &after(&[]), Kind::BasicAfterData(0x29)),
            (0x2800, 0x2800, &after(&[0xE8, 0x4C, 0x86, 0xCE]), Kind::Code(Some(0x29))),
            (0x2800, 0x2800, &after(&[0x4C, 0x00, 0x30]), Kind::Code(Some(0x29))),
            (0x2800, 0x2810, &after(&[]), Kind::Code(Some(0x29))),
            (0x28FF, 0x28FF, &[0x60, 0x0D, 0xFF], Kind::Code(Some(0x29))),
            (0x2800, 0x2800, &[0x60], Kind::Code(None)),
            (0x3000, 0, &[1, 2], Kind::Data),
            (0x3000, NEW_PROGRAM, &[1, 2], Kind::Data),
        ] {
            let file = AtomFile { name: b"X".into(), load, exec, data: data.into() };
            assert_eq!(kind_of(&file), kind, "{load:04X} {exec:04X}");
        }
    }
}
