//! The Atom: a 6502 on its board.
//!
//! The CPU leads. The other chips keep a timestamp and catch up when they are touched or their next event is due,
//! with the same result as if they were clocked on every cycle.

pub mod addresses;
mod board;
mod burst;
mod cassette;
pub mod clock;
mod keyboard;
mod memory;
mod sound;
mod watch;

use serde::{Deserialize, Serialize};

pub use board::{Board, Options};
use burst::Burst;
pub use keyboard::{Joystick, Key, KeySet};
pub use memory::{RAM_END, ROM_SIZE, Ram, VIDEO_RAM};
pub use sound::SAMPLE_RATE;
pub use watch::Watch;

use crate::chips::mos6502::{BusCycle, Cpu, Registers, Sequence};

const LONGEST_INSTRUCTION: u64 = 8;

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    /// The next cycle fetches an opcode that the watch asked for.
    Fetch,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Machine {
    pub cpu: Cpu,
    pub board: Board,
    /// A run has already stopped for the fetch that comes next.
    fetch_reported: bool,
}

impl Machine {
    /// A machine just switched on, with RAM all zero and empty ROM sockets.
    pub fn new(ram: Ram) -> Self {
        let mut cpu = Cpu::default();
        cpu.reset();
        Self { cpu, board: Board::new(ram), fetch_reported: false }
    }

    /// The cycles made since switch-on.
    pub fn cycle(&self) -> u64 {
        self.board.cycle()
    }

    pub fn reset(&mut self) {
        self.cpu.reset();
        self.board.reset();
        self.fetch_reported = false;
    }

    /// Runs until the cycle count is `until`, or to just before a watched fetch. Each such fetch stops it once.
    pub fn run(&mut self, until: u64, watch: &Watch) -> Stop {
        let stop = loop {
            if !self.fetch_reported && !self.board.options().snow {
                self.run_whole_instructions(until.saturating_sub(LONGEST_INSTRUCTION - 1), watch);
            }
            if self.cycle() >= until {
                break Stop::Time;
            }
            if self.report_fetch(watch) {
                break Stop::Fetch;
            }
            self.make_cycle();
        };
        self.board.catch_up();
        stop
    }

    /// Whether the next cycle is a watched fetch that has not been reported before.
    pub fn report_fetch(&mut self, watch: &Watch) -> bool {
        let report = !self.fetch_reported && self.cpu.is_at_instruction() && watch.wants(&self.cpu.registers);
        self.fetch_reported |= report;
        report
    }

    /// Makes one cycle, and brings every chip up to it.
    pub fn step(&mut self) -> BusCycle {
        let cycle = self.make_cycle();
        self.board.catch_up();
        cycle
    }

    /// Abandons the present instruction and goes on from these registers.
    pub fn jump(&mut self, registers: Registers) {
        self.cpu = Cpu::default();
        self.cpu.registers = registers;
        self.fetch_reported = false;
    }

    /// Leaves the present subroutine with these registers, as RTS would, but in no time.
    pub fn return_with(&mut self, mut registers: Registers) {
        let address = [1, 2].map(|depth| self.stack_byte(registers.s, depth));
        registers.pc = u16::from_le_bytes(address).wrapping_add(1);
        registers.s = registers.s.wrapping_add(2);
        self.jump(registers);
    }

    /// The byte `depth` places above the stack pointer `s`: 1 is the last that was pushed.
    pub fn stack_byte(&self, s: u8, depth: u8) -> u8 {
        self.board.peek(0x100 | u16::from(s.wrapping_add(depth)))
    }

    /// Whether state that came from outside is one that a stopped machine can be in.
    pub fn is_sound(&self) -> bool {
        self.cpu.cycles_into_sequence() < LONGEST_INSTRUCTION as usize && self.board.is_sound()
    }

    pub fn is_jammed(&self) -> bool {
        self.cpu.sequence() == Sequence::Jammed
    }

    #[inline(never)]
    fn run_whole_instructions(&mut self, begin_before: u64, watch: &Watch) {
        let mut burst = Burst::new(&mut self.board);
        let lookout = watch.lookout();
        self.cpu.run(&mut burst, |burst, registers| burst.cycle() < begin_before && lookout.is_clear(registers));
        burst.finish();
    }

    /// Makes one cycle, and leaves the lazy chips behind.
    pub fn make_cycle(&mut self) -> BusCycle {
        self.fetch_reported = false;
        let cycle = self.cpu.step(&mut self.board);
        self.board.show_snow(cycle);
        cycle
    }
}
