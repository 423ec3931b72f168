//! The RAM/ROM board as part of a whole machine. This is no part of the stable API.

use super::keystroke::Keystroke;
use super::parts::Emulator;
use crate::filing::Notice;
use crate::machine::addresses::{FILING_ROM, UNKNOWN_COMMAND};
use crate::machine::devices::RamRom;

const NO_CARD: &str = "the card's set of ramrom.rom waits for a card; give it with --card, or in the Machine menu";

#[doc(hidden)]
impl Emulator {
    pub fn ram_rom_board(&self) -> Option<&RamRom> {
        self.machine.board.device()
    }

    /// That system has none of the Atom's addresses, so no hook is served while it is switched in.
    pub fn is_in_bbc_mode(&self) -> bool {
        self.ram_rom_board().is_some_and(RamRom::is_in_bbc_mode)
    }
}

impl Emulator {
    /// Sets the board's switches, as its owner would, to suit the rest of what is fitted.
    pub(super) fn set_board_switches(&mut self) {
        let switches = (self.has_disc_pack(), self.has_card());
        self.machine.board.adjust(|board: &mut RamRom, _| (board.leaves_disc_page, board.prefers_card_set) = switches);
    }

    /// The filing system of a set is being started. Each would wait for ever for hardware that is not there.
    pub(super) fn check_hardware_of_rom_set(&mut self) {
        let board = self.ram_rom_board().filter(|board| board.has_sets && !self.firmware.has_added_rom_at(FILING_ROM));
        match board.map(RamRom::uses_card_set) {
            Some(true) if !self.has_card() => self.filing.files.notices.push(Notice::Problem(NO_CARD.into())),
            // The error is explained as any other is.
            Some(false) if !self.has_disc_pack() => {
                let mut registers = self.machine.cpu.registers;
                registers.pc = UNKNOWN_COMMAND;
                self.machine.jump(registers);
            }
            _ => {}
        }
    }

    /// With no routine to hand pasted text to, it is typed on the keyboard.
    pub(super) fn type_pasted_in_bbc_mode(&mut self) {
        if self.is_pasting()
            && self.is_in_bbc_mode()
            && !self.is_typing()
            && let Some(keystroke) = self.console.take_pasted().map(char::from).and_then(Keystroke::from_char)
        {
            self.press(keystroke);
        }
    }
}
