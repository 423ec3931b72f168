//! Starts a program of several files by a list of steps, as the menu of the public archive does.
//!
//! Nothing is typed, since its echo would spoil a picture that an earlier step has loaded.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::notice::Notice;
use crate::basic::addresses::{DIRECT_LINE, EXPANDED_TEXT, INPUT_LINE, OBEY_LINE, POINT_VECTOR, TEXT_PAGE, TOP};
use crate::basic::{CR, Program, find_top, is_at_prompt};
use crate::machine::addresses::{CURSOR, POINT_IN_MODE_0, SCREEN};
use crate::machine::{Board, Machine};
use crate::media::AtomFile;
use crate::media::internal::{Kind, is_program, text_offset};

const SCREEN_CELLS: usize = 512;
const INVERSE_SPACE: u8 = 0xA0;

/// Saved states number them in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// What `CLEAR 0` and a form feed leave. Some programs plot with no CLEAR of their own.
    Clear,
    /// `?18=`, which chooses where BASIC's program is.
    Page(u8),
    /// `*LOAD`, at the file's own address if none is given.
    Load(String, Option<u16>),
    /// The same at its own address, except that a BASIC program goes to any page that has been chosen.
    LoadProgram(String),
    /// Finds TOP, and runs BASIC's program. If `LoadProgram` has brought machine code instead, it calls that.
    Run,
    /// Any other line for the prompt. The next step waits until the prompt comes back.
    Line(String),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Steps(pub VecDeque<Step>);

impl Steps {
    /// The machine is about to wait for a key. Returns whether that is at the prompt, and BASIC has been given a line.
    pub fn go_on(&mut self, files: &mut Files, machine: &mut Machine) -> bool {
        let mut registers = machine.cpu.registers;
        if self.0.is_empty() || !is_at_prompt(&machine.board, registers.s) {
            return false;
        }
        let Some(mut line) = self.take_until_line(files, &mut machine.board).map(String::into_bytes) else {
            return false;
        };
        line.truncate(usize::from(INPUT_LINE - DIRECT_LINE) - 1);
        line.push(CR);
        machine.board.poke(DIRECT_LINE, &line);
        registers.pc = OBEY_LINE;
        machine.jump(registers);
        true
    }

    fn take_until_line(&mut self, files: &mut Files, board: &mut Board) -> Option<String> {
        let (mut last_text, mut last_code) = (None, None);
        loop {
            let step = self.0.pop_front()?;
            let (name, address) = match step {
                Step::Line(line) => return Some(line),
                Step::Run => return Some(prepare_to_run(board, last_text, last_code)),
                Step::Load(ref name, address) => (name, address),
                Step::LoadProgram(ref name) => (name, None),
                Step::Clear => {
                    clear(board);
                    continue;
                }
                Step::Page(page) => {
                    board.poke(TEXT_PAGE, &[page]);
                    continue;
                }
            };
            let Some(found) = files.find(name.as_bytes(), board.cycle()).filter(|found| !found.is_damaged) else {
                files.notices.push(Notice::Problem(format!("\"{name}\" is missing or damaged, so nothing is run")));
                self.0.clear();
                return None;
            };
            let is_moved = matches!(step, Step::LoadProgram(_)) && belongs_in_chosen_page(&found.file, board);
            let address = if is_moved { Program::start(board) } else { address.unwrap_or(found.file.load) };
            files.warn_of_missing_ram(&found.file, address, board);
            board.poke(address, &found.file.data);
            last_text = text_offset(&found.file).map(|offset| address.wrapping_add(offset as u16)).or(last_text);
            last_code =
                Some(found.file.exec).filter(|_| matches!(step, Step::LoadProgram(_)) && is_only_code(&found.file));
        }
    }
}

fn belongs_in_chosen_page(file: &AtomFile, board: &Board) -> bool {
    Program::start(board) != EXPANDED_TEXT && Kind::of(file) == Kind::Basic
}

fn is_only_code(file: &AtomFile) -> bool {
    Kind::of(file) == Kind::Code(None) && is_program(file)
}

fn clear(board: &mut Board) {
    let [low, high] = SCREEN.to_le_bytes();
    board.poke(SCREEN, &[b' '; SCREEN_CELLS]);
    board.poke(SCREEN, &[INVERSE_SPACE]);
    board.poke(CURSOR, &[low, high, 0]);
    board.poke(POINT_VECTOR, &POINT_IN_MODE_0.to_le_bytes());
}

/// `last_text` is where BASIC text was last loaded. Another copy of a program may have been saved from another page.
/// `last_code` is the entry of the last file, if that was loaded as a program and has no text.
fn prepare_to_run(board: &mut Board, last_text: Option<u16>, last_code: Option<u16>) -> String {
    match (last_text, last_code) {
        _ if !Program::current(board).lines.is_empty() => {}
        (Some(address), _) => board.poke(TEXT_PAGE, &address.to_be_bytes()[..1]),
        (None, Some(entry)) => return format!("LINK #{entry:X}"),
        (None, None) => {}
    }
    board.poke(TOP, &find_top(board, Program::start(board)).to_le_bytes());
    "RUN".into()
}
