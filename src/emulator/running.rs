//! The one way to run: until a cycle or a condition, with the host's hooks served on the way.

use super::Emulator;
use crate::basic::addresses::BASIC_BRK;
use crate::chips::mos6502::BusCycle;
use crate::filing;
use crate::machine::addresses::{GET_BYTE, PUT_BYTE, READ_CHARACTER, WRITE_CHARACTER};
use crate::machine::{Stop, clock};

fn hooks() -> impl Iterator<Item = u16> {
    [WRITE_CHARACTER, READ_CHARACTER, BASIC_BRK].into_iter().chain(filing::HOOKS)
}

/// The bytes of an open file are part of the state.
fn may_use_host(address: u16) -> bool {
    filing::HOOKS.contains(&address) && ![GET_BYTE, PUT_BYTE].contains(&address)
}

impl Emulator {
    /// Runs for exactly this many cycles.
    pub fn run_cycles(&mut self, cycles: u64) {
        self.run_until(cycles, |_| false);
    }

    /// Runs until this many more frames have begun. There are 59.92 in a second.
    pub fn run_frames(&mut self, frames: u32) {
        self.run_cycles(clock::frame_start(self.frame() + u64::from(frames)).saturating_sub(self.cycles()));
    }

    /// Runs until the machine waits for a key and there is none left to type or paste, but for no more than `limit`
    /// cycles. Returns whether it does.
    pub fn run_until_idle(&mut self, limit: u64) -> bool {
        self.run_until(limit, Self::is_idle)
    }

    /// Whether the machine waits for a key and there is none left to type or paste.
    pub fn is_idle(&self) -> bool {
        self.is_waiting_for_key() && !self.is_typing() && !self.is_pasting()
    }

    /// Runs until `done`, but for no more than `limit` cycles. Returns whether it is done.
    ///
    /// `done` is asked at once, as each frame begins, and before the CPU enters a hook or a breakpoint.
    #[doc(hidden)]
    pub fn run_until(&mut self, limit: u64, mut done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.cycles().saturating_add(limit);
        while !done(self) {
            if self.cycles() >= end {
                return false;
            }
            let next_frame = self.prepare_frame();
            if self.state.machine.run(end.min(next_frame), &self.watch) == Stop::Fetch {
                self.serve_fetch();
            }
            self.settle(next_frame);
        }
        true
    }

    /// Makes one cycle.
    #[doc(hidden)]
    pub fn step_cycle(&mut self) -> BusCycle {
        let next_frame = self.prepare_frame();
        while self.state.machine.report_fetch(&self.watch) {
            self.serve_fetch();
        }
        let cycle = self.state.machine.step();
        self.settle(next_frame);
        cycle
    }

    /// Like [`Self::run_until`], but slower: it asks after every cycle, and says what that cycle did.
    ///
    /// The lazy chips may be behind when `done` is asked, but the hooks have been served. It also ends after a hook
    /// that may have used the host's files, and returns whether it has: such a moment cannot be made again by running.
    pub(crate) fn run_by_cycles(&mut self, limit: u64, mut done: impl FnMut(&Self, BusCycle) -> bool) -> bool {
        let end = self.cycles().saturating_add(limit);
        let (mut next_frame, mut made, mut has_used_host) = (self.prepare_frame(), None, false);
        loop {
            while self.cycles() < end && self.state.machine.report_fetch(&self.watch) {
                has_used_host |= may_use_host(self.state.machine.cpu.registers.pc);
                self.catch_up();
                self.serve_fetch();
            }
            if made.is_some_and(|made| done(self, made)) || has_used_host || self.cycles() >= end {
                break;
            }
            made = Some(self.state.machine.make_cycle());
            if self.cycles() == next_frame {
                self.catch_up();
                self.settle(next_frame);
                next_frame = self.prepare_frame();
            }
        }
        self.catch_up();
        self.settle(next_frame);
        has_used_host
    }

    /// Brings the lazy chips up to now, by a run of no cycles.
    fn catch_up(&mut self) {
        self.state.machine.run(self.cycles(), &self.watch);
    }

    /// Makes [`Self::run_until`] ask its question before the CPU enters this address, or stop doing so.
    #[doc(hidden)]
    pub fn set_breakpoint(&mut self, address: u16, set: bool) {
        self.watch.set(address, set || hooks().any(|hook| hook == address));
    }

    pub(super) fn watch_hooks(&mut self) {
        for address in hooks() {
            self.watch.set(address, true);
        }
        self.watch_wait();
    }

    /// Returns the first cycle of the next frame, having readied what the machine needs until then.
    fn prepare_frame(&mut self) -> u64 {
        let next_frame = clock::frame_start(self.frame() + 1);
        self.filing.feed_input(&mut self.state.machine.board, next_frame);
        next_frame
    }

    fn settle(&mut self, next_frame: u64) {
        self.state.machine.board.make_samples(&mut self.samples);
        if self.cycles() == next_frame {
            self.move_typist();
            self.hand_over_pasted();
            let is_waiting = self.is_waiting_for_key();
            self.filing.work_motor(&mut self.state.machine, is_waiting);
            self.filing.flush_when_due(next_frame);
        }
    }

    fn serve_fetch(&mut self) {
        let registers = self.state.machine.cpu.registers;
        if self.watch.has_returned(&registers) {
            self.end_wait();
            self.end_keystroke();
        }
        match registers.pc {
            WRITE_CHARACTER => self.output.push(registers.a),
            READ_CHARACTER => self.begin_wait(),
            BASIC_BRK => self.notice_error(),
            _ => self.filing.serve(&mut self.state.machine),
        }
    }
}
