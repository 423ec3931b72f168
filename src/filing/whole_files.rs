//! OSLOAD and OSSAVE. They take the time of a quick memory card, but for the load that starts a program.
//!
//! A save is written as its time begins, so that none is lost. A load reaches RAM as its time ends, so that the
//! interrupts that fall due meanwhile find the routines that were there.

use super::call::{Answer, BAD_NAME, BAD_SUM, Failure, NOT_FOUND, Outcome, zero_page};
use super::cassette::{LONGEST_NAME, cut_name};
use super::delay;
use super::files::{Files, Found};
use crate::basic::{CR, text_at};
use crate::chips::mos6502::Registers;
use crate::chips::saved_fields;
use crate::machine::addresses::{FILE_BLOCK, LAST_HEADER, LOAD_FILE_UNPROMPTED, LOAD_MODE, TAPE_NAME};
use crate::machine::{Board, Machine};
use crate::media::AtomFile;
use crate::media::internal::tape_name;
use crate::storage::Writing;

/// The bit of the load mode that tells `*RUN` that there is no execution address.
const UNNAMED: u8 = 0x40;

/// The default is for a state that was saved when loads took no time: it goes on so until another tape goes in.
#[derive(Clone, Default)]
pub struct WholeFiles {
    pub(super) takes_time: bool,
    pub(super) transfer: Option<Transfer>,
}

saved_fields!(WholeFiles { takes_time, transfer });

/// A call that has yet to return.
#[derive(Clone)]
pub(super) struct Transfer {
    /// As they were when the routine was entered.
    caller: Registers,
    load: Option<Load>,
}

saved_fields!(Transfer { caller, load });

#[derive(Clone)]
struct Load {
    file: AtomFile,
    is_damaged: bool,
    /// The call's arguments.
    block: [u8; 10],
}

saved_fields!(Load { file, is_damaged, block });

impl WholeFiles {
    pub(super) const TIMED: Self = Self { takes_time: true, transfer: None };

    /// Whether a load or a save is taking its time.
    pub fn is_busy(&self, machine: &Machine) -> bool {
        self.transfer.as_ref().is_some_and(|transfer| delay::is_under_way(transfer.caller, machine))
    }

    /// `starting` is a program that is being started, which is loaded whatever name is asked for.
    pub(super) fn load(&mut self, files: &mut Files, mut starting: Option<AtomFile>, machine: &mut Machine) -> Outcome {
        let caller = machine.cpu.registers;
        let is_unprompted = caller.pc == LOAD_FILE_UNPROMPTED;
        let block: [u8; 10] = zero_page(&machine.board, if is_unprompted { FILE_BLOCK as u8 } else { caller.x });
        if let Some(file) = starting.take_if(|_| files.deck.is_real_tape) {
            // The firmware will look for the name in the signal.
            machine.board.poke(word(&block, 0), &tape_name(&file.name));
        }
        let name = text_at(&machine.board, word(&block, 0));
        let is_starting = starting.is_some();
        files.deck.begin_load();

        let starting = starting.map(|file| Found { file, is_damaged: false, span: None });
        let Some(Found { file, is_damaged, span }) = starting.or_else(|| files.find(&name, machine.cycle())) else {
            let is_for_firmware = files.deck.signal_may_have_more() || name.len() > LONGEST_NAME;
            return if is_for_firmware { Ok(Answer::PassOn) } else { Err(NOT_FOUND) };
        };
        if let Some(span) = span {
            if files.deck.is_real_tape {
                if !files.deck.is_playing_by_hand() {
                    files.deck.stop_at(span.start, &mut machine.board);
                }
                return Ok(Answer::PassOn);
            }
            files.deck.stop_at(span.end, &mut machine.board);
        }

        let (length, load) = (file.data.len(), Load { file, is_damaged, block });
        if is_starting {
            return load.finish(machine);
        }
        files.warn_of_missing_ram(&load.file, load.address(), &machine.board);
        self.take_time(length, Transfer { caller, load: Some(load) }, machine)
    }

    pub(super) fn save(&mut self, files: &mut Files, machine: &mut Machine) -> Outcome {
        let (caller, board) = (machine.cpu.registers, &machine.board);
        if !files.saves_to_folder(board) {
            return Ok(Answer::PassOn);
        }
        let block: [u8; 10] = zero_page(board, caller.x);
        let [name, load, exec, start, end] = [0, 2, 4, 6, 8].map(|offset| word(&block, offset));
        let name = text_at(board, name);
        check_name(&name)?;
        let data = (0..end.wrapping_sub(start)).map(|offset| board.peek(start.wrapping_add(offset))).collect();
        let file = AtomFile { name, load, exec, data };
        files.save(&file, machine.cycle(), Writing::Afresh)?;
        self.take_time(file.data.len(), Transfer { caller, load: None }, machine)
    }

    /// A call that an interrupt routine makes in the time of another takes none of its own.
    fn take_time(&mut self, length: usize, transfer: Transfer, machine: &mut Machine) -> Outcome {
        if self.takes_time
            && !self.is_busy(machine)
            && let Some(cycles) = delay::begin(length.try_into().unwrap_or(u16::MAX), machine)
        {
            self.transfer = Some(transfer);
            return Ok(Answer::Later(cycles));
        }
        transfer.finish(machine)
    }

    /// The answer to a call whose time has just ended, if that is why the CPU is at a hook.
    pub(super) fn finish_if_due(&mut self, machine: &mut Machine) -> Option<Outcome> {
        let transfer = self.transfer.take_if(|transfer| delay::is_over(transfer.caller, machine))?;
        machine.jump(transfer.caller);
        Some(transfer.finish(machine))
    }
}

impl Transfer {
    fn finish(self, machine: &mut Machine) -> Outcome {
        self.load.map_or(Ok(Answer::Return(self.caller)), |load| load.finish(machine))
    }
}

impl Load {
    fn address(&self) -> u16 {
        let has_own_address = self.block[4] & 0x80 != 0;
        if has_own_address { word(&self.block, 2) } else { self.file.load }
    }

    fn finish(self, machine: &mut Machine) -> Outcome {
        machine.board.poke(self.address(), &self.file.data);
        machine.board.poke(FILE_BLOCK, &self.block);
        leave_header(&mut machine.board, &self.file, self.address());
        if self.is_damaged {
            return Err(BAD_SUM);
        }
        let mut registers = machine.cpu.registers;
        if registers.pc == LOAD_FILE_UNPROMPTED {
            // This entry is reached with the status already pushed.
            registers.set_status(machine.stack_byte(registers.s, 1));
            registers.s = registers.s.wrapping_add(1);
        }
        Ok(Answer::Return(registers))
    }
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
