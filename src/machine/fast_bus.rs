//! The board as the CPU sees it while no interrupt is near and the code is in plain memory, which is nearly always.
//!
//! It gives the same results as the board's own bus. It keeps the clock in a host register, decodes only the addresses
//! that could be anywhere, and spares the CPU from polling. An access that brings an interrupt nearer ends the run, and
//! the rest of that instruction polls as usual.

use super::board::Board;
use crate::chips::mos6502::{Bus, Cpu, LONGEST_SEQUENCE};

/// How far the stack pointer must be above a mark for the subroutine that was entered there to have returned.
const RETURNED: std::ops::RangeInclusive<u8> = 2..=127;

#[inline(always)]
pub fn has_returned(stack_mark: Option<u8>, s: u8) -> bool {
    stack_mark.is_some_and(|mark| RETURNED.contains(&s.wrapping_sub(mark)))
}

/// Whether the instruction at `pc` can be run on this bus.
#[inline(always)]
pub fn can_run(board: &Board, pc: u16) -> bool {
    board.cycle + LONGEST_SEQUENCE < board.quiet_until() && board.memory.is_plain_code(pc)
}

/// Runs the next sequence, and then instructions until one is watched, needs the full bus, or would begin at `limit`.
#[inline(never)]
pub fn run(cpu: &mut Cpu, board: &mut Board, limit: u64, stack_mark: Option<u8>) {
    let limit = limit.min(board.quiet_until() - LONGEST_SEQUENCE);
    let mut bus = FastBus { cycle: board.cycle, board, limit, stack_mark };
    // This always holds. It tells the compiler that the limit is not 0, so that it can leave the polling out.
    if bus.cycle < bus.limit {
        cpu.run(&mut bus, |bus, r| bus.cycle < bus.limit && bus.board.memory.is_plain_and_unwatched_code(r.pc));
    }
    bus.board.cycle = bus.cycle;
}

struct FastBus<'a> {
    board: &'a mut Board,
    cycle: u64,
    /// No instruction begins from this cycle on. It becomes 0 when the run has to end early.
    limit: u64,
    stack_mark: Option<u8>,
}

impl FastBus<'_> {
    #[inline(always)]
    fn end_if_interrupt_is_nearer(&mut self) {
        if self.board.quiet_until() < self.limit + LONGEST_SEQUENCE {
            self.limit = 0;
        }
    }
}

impl Bus for FastBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if self.board.memory.is_plain_read(address) {
            return self.read_near(address);
        }
        let data = self.board.trap_read(self.cycle, address);
        self.cycle += 1;
        self.end_if_interrupt_is_nearer();
        data
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8) {
        if self.board.memory.is_plain_write(address) {
            return self.write_near(address, data);
        }
        self.board.trap_write(self.cycle, address, data);
        self.cycle += 1;
        self.end_if_interrupt_is_nearer();
    }

    #[inline(always)]
    fn read_near(&mut self, address: u16) -> u8 {
        self.cycle += 1;
        self.board.memory.get(address)
    }

    #[inline(always)]
    fn write_near(&mut self, address: u16, data: u8) {
        self.cycle += 1;
        self.board.memory.set(address, data);
    }

    #[inline(always)]
    fn may_interrupt(&self) -> bool {
        self.limit == 0
    }

    #[inline(always)]
    fn irq(&mut self) -> bool {
        self.board.devices_at(self.cycle).irq
    }

    #[inline(always)]
    fn nmi(&mut self) -> bool {
        self.board.devices_at(self.cycle).nmi
    }

    #[inline(always)]
    fn stack_moved(&mut self, s: u8) {
        if has_returned(self.stack_mark, s) {
            self.limit = 0;
        }
    }
}
