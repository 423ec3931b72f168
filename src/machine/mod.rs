//! The Atom: a 6502 on its board.
//!
//! The CPU leads. The other chips keep a timestamp and catch up when they are touched or their next event is due,
//! with the same result as if they were clocked on every cycle.

pub mod addresses;
mod board;
mod cassette;
pub mod chunks;
pub mod clock;
pub mod device;
pub mod devices;
mod display;
mod drive;
mod fast_bus;
mod keyboard;
mod memory;
mod mixer;
mod ports;
mod stray_jump;

pub use board::{Board, Options};
use chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
pub use drive::Drive;
pub use keyboard::{Joystick, Key, KeySet};
pub use memory::{PAGED_ROM_SIZE, PPI, RAM_END, ROM_SIZE, Ram, VIDEO_RAM, open_bus};
pub use mixer::SAMPLE_RATE;
pub use stray_jump::{GIVE_ACORNS_ROMS, StrayJump};

use crate::chips::mos6502::{BusCycle, Cpu, LONGEST_SEQUENCE, Registers, Sequence};

const CPU_CHUNK: ChunkId = ChunkId(*b"6502", 1);

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    /// The next cycle is a watched opcode fetch.
    Fetch,
}

/// The CPU, and whether its next fetch has been reported.
pub struct Context(Cpu, bool);

#[derive(Clone)]
pub struct Machine {
    pub cpu: Cpu,
    pub board: Board,
    /// Every fetch is watched once the subroutine that was entered with this stack pointer has returned.
    pub stack_mark: Option<u8>,
    /// A run has already stopped for the fetch that comes next.
    is_fetch_reported: bool,
}

impl Machine {
    /// A machine just switched on, with RAM all zero and empty ROM sockets.
    pub fn new(ram: Ram) -> Self {
        let mut cpu = Cpu::default();
        cpu.reset();
        Self { cpu, board: Board::new(ram), stack_mark: None, is_fetch_reported: false }
    }

    /// The cycles made since switch-on.
    pub fn cycle(&self) -> u64 {
        self.board.cycle()
    }

    pub fn reset(&mut self) {
        self.cpu.reset();
        self.board.reset();
        self.is_fetch_reported = false;
    }

    /// Makes runs stop before an opcode is fetched from this address, or no longer.
    pub fn set_watched(&mut self, address: u16, is_watched: bool) {
        self.board.memory.map.set_watched(address, is_watched);
    }

    /// Whether the subroutine of the [stack mark](Self::stack_mark) has returned.
    pub fn has_returned(&self) -> bool {
        fast_bus::has_returned(self.stack_mark, self.cpu.registers.s)
    }

    /// Runs until the cycle count is `until`, or to just before a watched fetch. Each such fetch stops it once.
    ///
    /// It goes as fast as it may: whole instructions on the fast bus, whole instructions on the full bus, or, where an
    /// instruction might not end in time, a cycle at a time.
    pub fn run(&mut self, until: u64) -> Stop {
        let limit = until.saturating_sub(LONGEST_SEQUENCE - 1);
        let stop = loop {
            if self.cycle() >= until {
                break Stop::Time;
            }
            if self.report_fetch() {
                break Stop::Fetch;
            }
            self.is_fetch_reported = false;
            if self.cycle() >= limit || self.cpu.cycles_into_sequence() > 0 {
                self.make_cycle();
            } else if self.run_on_fast_bus(limit).is_none() {
                self.run_on_full_bus(limit);
            }
        };
        self.board.catch_up();
        stop
    }

    /// Whether the next cycle is a watched fetch that has not been reported before.
    pub fn report_fetch(&mut self) -> bool {
        let is_watched = self.board.memory.map.is_watched(self.cpu.registers.pc) || self.has_returned();
        let is_new = is_watched && !self.is_fetch_reported && self.cpu.is_at_instruction();
        self.is_fetch_reported |= is_new;
        is_new
    }

    /// Makes one cycle, and brings every chip up to it.
    pub fn step(&mut self) -> BusCycle {
        let cycle = self.make_cycle();
        self.board.catch_up();
        cycle
    }

    /// Makes one cycle, and leaves the lazy chips behind.
    pub fn make_cycle(&mut self) -> BusCycle {
        self.is_fetch_reported = false;
        self.cpu.step(&mut self.board)
    }

    /// Abandons the present instruction and goes on from these registers.
    pub fn jump(&mut self, registers: Registers) {
        self.cpu.jump(registers);
        self.is_fetch_reported = false;
    }

    /// Where the CPU has got to, so that it can be lent to another routine and then [resume](Self::resume).
    pub fn context(&self) -> Context {
        Context(self.cpu.clone(), self.is_fetch_reported)
    }

    pub fn resume(&mut self, Context(cpu, is_fetch_reported): Context) {
        (self.cpu, self.is_fetch_reported) = (cpu, is_fetch_reported);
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

    pub fn is_jammed(&self) -> bool {
        self.cpu.sequence() == Sequence::Jammed
    }

    /// Saves a machine that has caught up and made its samples.
    pub fn save(&self, chunks: &mut ChunkWriter) {
        self.board.save(chunks);
        chunks.put(CPU_CHUNK, &(&self.cpu, self.is_fetch_reported));
    }

    /// The machine that was saved, with this one's options and watched addresses. It has no key down and no stack mark.
    pub fn load(&self, chunks: &mut ChunkReader) -> Result<Self, StateError> {
        let board = self.board.load(chunks)?;
        let (cpu, is_fetch_reported) = chunks.take(CPU_CHUNK)?;
        Ok(Self { cpu, board, stack_mark: None, is_fetch_reported })
    }

    /// Gives `None` if the next sequence needs the full bus.
    fn run_on_fast_bus(&mut self, limit: u64) -> Option<()> {
        let is_ready = self.cpu.is_at_instruction() && self.cpu.is_nmi_idle() && !self.has_returned();
        (is_ready && fast_bus::can_run(&self.board, self.cpu.registers.pc, &self.cpu.registers)).then_some(())?;
        fast_bus::run(&mut self.cpu, &mut self.board, limit, self.stack_mark)
    }

    /// Runs the next sequence, and then instructions until one is watched, could be run fast, or would begin at `limit`.
    #[inline(never)]
    fn run_on_full_bus(&mut self, limit: u64) {
        let stack_mark = self.stack_mark;
        self.cpu.run(&mut self.board, |board, pc, r| {
            let is_watched = board.memory.map.is_watched(pc) || fast_bus::has_returned(stack_mark, r.s);
            board.cycle < limit && !is_watched && !fast_bus::can_run(board, pc, r)
        });
    }
}
