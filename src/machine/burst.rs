//! The board as the CPU sees it during a run of whole instructions: the same bus, with the clock in a host register.

use super::board::Board;
use crate::chips::mos6502::Bus;

pub struct Burst<'a> {
    board: &'a mut Board,
    cycle: u64,
}

impl<'a> Burst<'a> {
    #[inline(always)]
    pub fn new(board: &'a mut Board) -> Self {
        Self { cycle: board.cycle, board }
    }

    #[inline(always)]
    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    #[inline(always)]
    pub fn finish(self) {
        self.board.cycle = self.cycle;
    }
}

impl Bus for Burst<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.cycle += 1;
        self.board.read_in(self.cycle - 1, address)
    }

    /// The watch keeps a burst from running code that lies among the devices.
    #[inline(always)]
    fn read_program(&mut self, address: u16) -> u8 {
        self.cycle += 1;
        self.board.memory.read(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8) {
        self.cycle += 1;
        self.board.write_in(self.cycle - 1, address, data);
    }

    #[inline(always)]
    fn irq(&mut self) -> bool {
        self.board.irq_before(self.cycle)
    }
}
