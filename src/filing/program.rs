//! Putting a program in RAM, and working out how it is started.

use serde::{Deserialize, Serialize};

use super::cassette::LONGEST_NAME;
use super::guest::CR;
use super::{Filing, Report};
use crate::basic::addresses::{DIM_POINTER, TEXT_PAGE, TOP};
use crate::basic::find_top;
use crate::machine::Board;
use crate::media::AtomFile;
use crate::media::internal::Kind;

/// A program to be loaded when BASIC gives its prompt.
#[derive(Clone, Serialize, Deserialize)]
pub struct Start {
    pub file: AtomFile,
    /// Where it is on the tape, in microseconds.
    pub span: std::ops::Range<u64>,
    pub run: bool,
}

impl Filing {
    /// Begins to load a program, and gives what must be typed to finish the job.
    pub fn start(&mut self, start: Start, board: &mut Board) -> Vec<u8> {
        let Start { mut file, span, run } = start;
        let kind = Kind::of(&file);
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

/// Loads a file. If it starts a page with a CR, also selects that page and sets TOP and the DIM pointer.
pub fn load_program(board: &mut Board, file: &AtomFile) {
    board.poke(file.load, &file.data);
    if let ([page, 0], Some(&CR)) = (file.load.to_be_bytes(), file.data.first()) {
        let top = find_top(&|address| board.peek(address), file.load).to_le_bytes();
        board.poke(TOP, &top);
        board.poke(DIM_POINTER, &top);
        board.poke(TEXT_PAGE, &[page]);
    }
}
