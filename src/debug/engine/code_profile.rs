//! Counts the cycles that each routine of machine code takes, except those spent waiting for a key.
//!
//! It always counts, so that the user can ask after the run. So it must cost a cycle no more than two sums.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use smart_default::SmartDefault;

use super::tracker::Tracker;
use crate::chips::mos6502::{JSR, LONGEST_INSTRUCTION};
use crate::emulator::Emulator;

#[derive(SmartDefault)]
pub struct CodeProfile {
    /// For the instruction at each address.
    #[default(vec![Counts::default(); 0x1_0000])]
    counts: Vec<Counts>,
    total: u64,
    /// The calls that have yet to return, outermost first.
    open: Vec<OpenCall>,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    cycles: u64,
    /// How often a JSR or an interrupt has led to it.
    calls: u64,
    cycles_in_calls: u64,
}

struct OpenCall {
    entry: u16,
    /// The stack pointer to which it will return.
    s: u8,
    /// The total when it was made, unless a call of the same routine is open already and counts these cycles too.
    since: Option<u64>,
}

#[derive(Debug, Default, PartialEq)]
pub struct RoutineProfile {
    pub name: String,
    /// Those of its own instructions.
    pub cycles: u64,
    pub calls: u64,
    /// From each call to its return, and so with the routines that it calls in turn.
    pub cycles_in_calls: u64,
}

impl CodeProfile {
    /// Call after each cycle.
    #[inline]
    pub(super) fn count(&mut self, atom: &Emulator, tracker: &Tracker) {
        let now = &atom.machine().cpu.registers;
        let is_counted = u64::from(!atom.is_waiting_for_key());
        self.total += is_counted;
        // The cycles in which the CPU takes an interrupt belong to no instruction.
        if tracker.opcode.is_some() {
            self.counts[usize::from(tracker.registers_before.pc)].cycles += is_counted;
        }
        if !atom.is_between_instructions() {
            return;
        }
        while let Some(call) = self.open.pop_if(|call| now.s >= call.s) {
            self.counts[usize::from(call.entry)].cycles_in_calls += call.cycles(self.total);
        }
        if matches!(tracker.opcode, Some(JSR) | None) && is_counted == 1 {
            self.counts[usize::from(now.pc)].calls += 1;
            let since = self.open.iter().all(|call| call.entry != now.pc).then_some(self.total);
            self.open.push(OpenCall { entry: now.pc, s: tracker.registers_before.s, since });
        }
    }

    /// The routines that have run, those with the most cycles of their own first.
    ///
    /// Code that `name_at` does not know is named by its address, and is divided at each gap and each place called.
    pub(super) fn routines<'a>(&self, name_at: impl Fn(u16) -> Option<&'a str>) -> Vec<RoutineProfile> {
        let (mut routines, mut start, mut previous) = (BTreeMap::<String, RoutineProfile>::new(), 0, 0);
        let that_ran = (0..=u16::MAX).zip(&self.counts).filter(|(_, counts)| counts.cycles > 0);
        for (address, &Counts { cycles, calls, cycles_in_calls }) in that_ran {
            if calls > 0 || address - previous > LONGEST_INSTRUCTION {
                start = address;
            }
            previous = address;
            let name = name_at(address).map_or_else(|| format!("#{start:04X}"), str::to_owned);
            let routine = routines.entry(name).or_default();
            let open = self.open.iter().filter(|call| call.entry == address).map(|call| call.cycles(self.total));
            routine.cycles += cycles;
            routine.calls += calls;
            routine.cycles_in_calls += cycles_in_calls + open.sum::<u64>();
        }
        let mut routines: Vec<_> = routines.into_iter().map(|(name, it)| RoutineProfile { name, ..it }).collect();
        routines.sort_by_key(|routine| Reverse(routine.cycles));
        routines
    }
}

impl OpenCall {
    fn cycles(&self, total: u64) -> u64 {
        self.since.map_or(0, |since| total - since)
    }
}
