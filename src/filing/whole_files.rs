//! OSLOAD and OSSAVE, at once.

use std::ops::Range;

use super::cassette::LONGEST_NAME;
use super::guest::{BAD_NAME, BAD_SUM, CANNOT_SAVE, CR, NOT_FOUND, string_at, zero_page};
use super::{Filing, Writing, folder};
use crate::machine::addresses::{FILE_BLOCK, LAST_HEADER, LOAD_FILE_UNPROMPTED, LOAD_MODE, TAPE_NAME};
use crate::machine::{Board, Machine};
use crate::media::AtomFile;

/// The bit of the load mode that tells `*RUN` that there is no execution address.
const UNNAMED: u8 = 0x40;

pub struct Found {
    pub file: AtomFile,
    pub is_damaged: bool,
    /// Where it is on the tape, if it is.
    pub span: Option<Range<u64>>,
}

impl Filing {
    /// Looks among the files saved since the tape went in, then on the tape, beside it, and in the folder.
    pub(super) fn find(&self, name: &[u8], now: u64) -> Option<Found> {
        let in_folder = |path: &std::sync::Arc<dyn crate::storage::Storage>| {
            folder::find(path, name).map(|(file, is_damaged)| Found { file, is_damaged, span: None })
        };
        let saved = || in_folder(&self.folder.as_ref()?.storage);
        let on_tape = || {
            let each = self.cassette.as_ref()?.find(name, self.counter(now))?;
            Some(Found { file: each.file.clone(), is_damaged: each.is_damaged, span: Some(each.span.clone()) })
        };
        let just_saved = self.state.saved_names.iter().any(|saved| saved == name).then(saved).flatten();
        just_saved
            .or_else(on_tape)
            .or_else(|| {
                in_folder(&(std::sync::Arc::new(crate::storage::HostFolder::new(self.state.beside.as_ref()?)) as _))
            })
            .or_else(saved)
    }

    pub(super) fn load(&mut self, machine: &mut Machine) {
        let mut registers = machine.cpu.registers;
        let unprompted = registers.pc == LOAD_FILE_UNPROMPTED;
        let block: [u8; 10] = zero_page(&machine.board, if unprompted { FILE_BLOCK as u8 } else { registers.x });
        let name = string_at(&machine.board, word(&block, 0));
        let forced = self.state.forced_load.take().map(|file| Found { file, is_damaged: false, span: None });
        let is_further_part = forced.is_none();
        self.state.deck.by_hand &= self.is_playing();

        let Some(found) = forced.or_else(|| self.find(&name, machine.cycle())) else {
            if !self.signal_may_have_more() && name.len() <= LONGEST_NAME {
                self.fail(machine, NOT_FOUND);
            }
            return;
        };
        match &found.span {
            Some(_) if self.state.real_tape && self.state.deck.by_hand => return,
            Some(span) if self.state.real_tape => return self.move_tape(span.start, false, &mut machine.board),
            Some(span) => self.move_tape(span.end, false, &mut machine.board),
            None => {}
        }

        let address = if block[4] & 0x80 == 0 { found.file.load } else { word(&block, 2) };
        if is_further_part {
            self.warn_of_missing_ram(&found.file, address, &machine.board);
        }
        machine.board.poke(address, &found.file.data);
        machine.board.poke(FILE_BLOCK, &block);
        leave_header(&mut machine.board, &found.file, address);
        if found.is_damaged {
            return self.fail(machine, BAD_SUM);
        }
        if unprompted {
            registers.set_status(machine.stack_byte(registers.s, 1));
            registers.s = registers.s.wrapping_add(1);
        }
        machine.return_with(registers);
    }

    pub(super) fn save(&mut self, machine: &mut Machine) {
        if !self.saves_to_folder(machine) {
            return;
        }
        let registers = machine.cpu.registers;
        let block: [u8; 10] = zero_page(&machine.board, registers.x);
        let [name, load, exec, start, end] = [0, 2, 4, 6, 8].map(|offset| word(&block, offset));
        let name = string_at(&machine.board, name);
        if !is_good_name(&name) {
            return self.fail(machine, BAD_NAME);
        }
        let data = (0..end.wrapping_sub(start)).map(|offset| machine.board.peek(start.wrapping_add(offset))).collect();
        if self.store(&AtomFile { name, load, exec, data }, machine.cycle(), Writing::Afresh) {
            machine.return_with(registers);
        } else {
            self.fail(machine, CANNOT_SAVE);
        }
    }
}

/// Whether a tape and an ATM header can both hold the name.
pub fn is_good_name(name: &[u8]) -> bool {
    name.len() <= LONGEST_NAME && !name.contains(&0)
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
    board.poke(TAPE_NAME, &[&file.name[..file.name.len().min(LONGEST_NAME)], &[CR]].concat());
    board.poke(LOAD_MODE, &[if file.name.is_empty() { UNNAMED } else { 0 }]);
    if file.name.is_empty() {
        board.poke(FILE_BLOCK + 2, &address.wrapping_add(file.data.len() as u16).to_le_bytes());
    }
}
