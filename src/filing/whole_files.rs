//! OSLOAD and OSSAVE, served at once.

use super::call::{Answer, BAD_NAME, BAD_SUM, Failure, NOT_FOUND, Outcome, zero_page};
use super::cassette::{LONGEST_NAME, cut_name};
use super::files::{Files, Found};
use crate::basic::{CR, text_at};
use crate::machine::addresses::{FILE_BLOCK, LAST_HEADER, LOAD_FILE_UNPROMPTED, LOAD_MODE, TAPE_NAME};
use crate::machine::{Board, Machine};
use crate::media::AtomFile;
use crate::storage::Writing;

/// The bit of the load mode that tells `*RUN` that there is no execution address.
const UNNAMED: u8 = 0x40;

/// `starting` is a program that is being started, which is loaded whatever name is asked for.
pub fn load(files: &mut Files, starting: Option<AtomFile>, machine: &mut Machine) -> Outcome {
    let mut registers = machine.cpu.registers;
    let unprompted = registers.pc == LOAD_FILE_UNPROMPTED;
    let block: [u8; 10] = zero_page(&machine.board, if unprompted { FILE_BLOCK as u8 } else { registers.x });
    let name = text_at(&machine.board, word(&block, 0));
    let is_further_part = starting.is_none();
    files.deck.begin_load();

    let starting = starting.map(|file| Found { file, is_damaged: false, span: None });
    let Some(found) = starting.or_else(|| files.find(&name, machine.cycle())) else {
        let is_for_firmware = files.deck.signal_may_have_more() || name.len() > LONGEST_NAME;
        return if is_for_firmware { Ok(Answer::PassOn) } else { Err(NOT_FOUND) };
    };
    if let Some(span) = &found.span {
        if files.deck.is_real_tape {
            if !files.deck.is_playing_by_hand() {
                files.deck.stop_at(span.start, &mut machine.board);
            }
            return Ok(Answer::PassOn);
        }
        files.deck.stop_at(span.end, &mut machine.board);
    }

    let has_own_address = block[4] & 0x80 != 0;
    let address = if has_own_address { word(&block, 2) } else { found.file.load };
    if is_further_part {
        files.warn_of_missing_ram(&found.file, address, &machine.board);
    }
    machine.board.poke(address, &found.file.data);
    machine.board.poke(FILE_BLOCK, &block);
    leave_header(&mut machine.board, &found.file, address);
    if found.is_damaged {
        return Err(BAD_SUM);
    }
    if unprompted {
        // This entry is reached with the status already pushed.
        registers.set_status(machine.stack_byte(registers.s, 1));
        registers.s = registers.s.wrapping_add(1);
    }
    Ok(Answer::Return(registers))
}

pub fn save(files: &mut Files, machine: &Machine) -> Outcome {
    let (registers, board) = (machine.cpu.registers, &machine.board);
    if !files.saves_to_folder(board) {
        return Ok(Answer::PassOn);
    }
    let block: [u8; 10] = zero_page(board, registers.x);
    let [name, load, exec, start, end] = [0, 2, 4, 6, 8].map(|offset| word(&block, offset));
    let name = text_at(board, name);
    check_name(&name)?;
    let data = (0..end.wrapping_sub(start)).map(|offset| board.peek(start.wrapping_add(offset))).collect();
    files.save(&AtomFile { name, load, exec, data }, machine.cycle(), Writing::Afresh)?;
    Ok(Answer::Return(registers))
}

/// Refuses a name that a tape or an ATM header cannot hold.
pub fn check_name(name: &[u8]) -> Result<(), Failure> {
    if name.len() <= LONGEST_NAME && !name.contains(&0) { Ok(()) } else { Err(BAD_NAME) }
}

fn word(block: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([block[offset], block[offset + 1]])
}

/// Leaves in the workspace what the cassette system does after a file's last block.
fn leave_header(board: &mut Board, file: &AtomFile, address: u16) {
    let length = (file.data.len() as u8).wrapping_sub(1);
    let block = (file.data.len().saturating_sub(1) >> 8) as u8;
    let block_address = file.load.wrapping_add(u16::from(block) << 8);
    board
        .poke(LAST_HEADER, &[&block_address.to_le_bytes()[..], &file.exec.to_le_bytes(), &[length, block, 0]].concat());
    board.poke(TAPE_NAME, &[cut_name(&file.name), &[CR]].concat());
    board.poke(LOAD_MODE, &[if file.name.is_empty() { UNNAMED } else { 0 }]);
    if file.name.is_empty() {
        board.poke(FILE_BLOCK + 2, &address.wrapping_add(file.data.len() as u16).to_le_bytes());
    }
}
