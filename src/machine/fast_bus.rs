//! The board as the CPU sees it while no interrupt is near and the code is in plain memory, which is nearly always.
//!
//! It makes only the accesses that are quick and bring no interrupt nearer: to plain memory, to video RAM out of the
//! beam's way, and the polling of the ports or a device. It declines any other, and the instruction is then made on the
//! board's own bus. So the CPU's loop never looks at the interrupt lines, and stays small.

use std::hint::black_box;

use super::board::Board;
use super::display::Beam;
use super::memory::{Map, Select};
use super::ports::Ports;
use super::stray_jump::StrayJump;
use crate::chips::i8255::{PORT_A, PORT_B, PORT_C};
use crate::chips::mos6502::{Bus, Cpu, LONGEST_SEQUENCE, Registers};

/// How far the stack pointer must be above a mark for the subroutine that was entered there to have returned.
const RETURNED: std::ops::RangeInclusive<u8> = 2..=127;

#[inline(always)]
pub fn has_returned(stack_mark: Option<u8>, s: u8) -> bool {
    stack_mark.is_some_and(|mark| RETURNED.contains(&s.wrapping_sub(mark)))
}

/// Whether the next instruction may be tried on this bus.
#[inline(always)]
pub fn can_run(Board { devices, memory, cycle, .. }: &Board, pc: u16, r: &Registers) -> bool {
    let is_interrupted = devices.nmi || devices.irq && !r.interrupts_disabled();
    !is_interrupted && cycle + LONGEST_SEQUENCE < devices.next_event && memory.map.is_plain_code(pc)
}

/// Runs instructions until one is watched, cannot be tried, or would begin at `limit`; or gives `None` at one that is
/// declined.
pub fn run(cpu: &mut Cpu, board: &mut Board, limit: u64, stack_mark: Option<u8>) -> Option<()> {
    let limit = limit.min(board.devices.next_event - LONGEST_SEQUENCE).min(i64::MAX as u64);
    let (ports, beam, is_irq_low) = (&mut board.ports, board.display.beam, board.devices.irq);
    let (polled, stray_jump) = (board.devices.polled, &mut board.stray_jump);
    let chips = Chips { ports, port_c: (0, 0), polled, beam, is_irq_low, limit, stack_mark, stray_jump };
    let outcome;
    (outcome, board.cycle) = run_loop(cpu, &mut board.memory.map, chips, (limit - board.cycle) as i64);
    outcome
}

/// Host registers are scarce, and with too much in them the compiler shuffles them on every instruction. So this copies
/// all but the map, PC and the clock to its own stack, and `black_box` keeps it there.
#[inline(never)]
fn run_loop(cpu: &mut Cpu, map: &mut Map, chips: Chips, cycles_left: i64) -> (Option<()>, u64) {
    let mut on_stack = (cpu.clone(), chips, cpu);
    black_box(&mut on_stack);
    let mut bus = FastBus { map, cycles_left, left_at_fetch: cycles_left, chips: &mut on_stack.1 };
    let outcome = on_stack.0.run(&mut bus, |bus, pc, _| {
        bus.left_at_fetch = bus.cycles_left;
        bus.cycles_left > 0 && bus.map.is_plain_and_unwatched_code(pc)
    });
    let cycle = bus.chips.cycle(if outcome.is_some() { bus.cycles_left } else { bus.left_at_fetch });
    on_stack.2.clone_from(&on_stack.0);
    (outcome, cycle)
}

struct FastBus<'a, 'b> {
    map: &'a mut Map,
    /// Instructions begin while this is above 0.
    cycles_left: i64,
    left_at_fetch: i64,
    chips: &'a mut Chips<'b>,
}

/// What most instructions do not need.
struct Chips<'a> {
    ports: &'a mut Ports,
    /// What port C last read, and the cycle in which that may change.
    port_c: (u8, u64),
    polled: (u16, u8, u64),
    beam: Beam,
    is_irq_low: bool,
    /// The cycle in which none are left.
    limit: u64,
    stack_mark: Option<u8>,
    stray_jump: &'a mut Option<StrayJump>,
}

impl Chips<'_> {
    #[inline(always)]
    fn cycle(&self, cycles_left: i64) -> u64 {
        self.limit.wrapping_add_signed(-cycles_left)
    }

    /// Programs spend their idle time polling the ports, so that is inlined.
    #[inline(always)]
    fn read(&mut self, map: &Map, address: u16, cycles_left: i64) -> Option<u8> {
        self.seldom();
        match map.decode(address, false) {
            Select::Ppi(PORT_A) => Some(self.ports.port_a()),
            Select::Ppi(PORT_B) => Some(self.ports.read_port_b()),
            Select::Ppi(PORT_C) => {
                if self.cycle(cycles_left) >= self.port_c.1 {
                    self.port_c = self.ports.read_port_c(self.cycle(cycles_left));
                }
                Some(self.port_c.0)
            }
            _ => (address == self.polled.0 && self.cycle(cycles_left) < self.polled.2).then_some(self.polled.1),
        }
    }

    #[inline(always)]
    fn write(&mut self, map: &mut Map, address: u16, data: u8, cycles_left: i64) -> Option<()> {
        self.seldom();
        match map.decode(address, true) {
            Select::Ppi(PORT_A) if self.ports.write_row(data) => {}
            Select::VideoRam if !self.beam.may_have_passed(address, self.cycle(cycles_left)) => map.set(address, data),
            Select::Nothing => {}
            _ => return None,
        }
        Some(())
    }

    /// Tells the compiler that this path is rare, and not to load any of `self` ahead of it.
    #[inline(always)]
    fn seldom(&mut self) {
        #[cold]
        #[inline]
        fn cold() {}
        cold();
        black_box(self);
    }
}

impl Bus for FastBus<'_, '_> {
    const CAN_INTERRUPT: bool = false;

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.cycles_left -= 1;
        self.map.get(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, data: u8) {
        self.cycles_left -= 1;
        self.map.set(address, data);
    }

    #[inline(always)]
    fn try_read(&mut self, address: u16) -> Option<u8> {
        let is_plain = self.map.is_plain(address, false);
        let data =
            if is_plain { self.map.get(address) } else { self.chips.read(self.map, address, self.cycles_left)? };
        self.cycles_left -= 1;
        Some(data)
    }

    #[inline(always)]
    fn try_write(&mut self, address: u16, data: u8) -> Option<()> {
        if self.map.is_plain(address, true) {
            self.map.set(address, data);
        } else {
            self.chips.write(self.map, address, data, self.cycles_left)?;
        }
        self.cycles_left -= 1;
        Some(())
    }

    fn irq(&mut self) -> bool {
        false
    }

    fn nmi(&mut self) -> bool {
        false
    }

    #[inline(always)]
    fn try_unmask(&mut self) -> Option<()> {
        (!self.chips.is_irq_low).then_some(())
    }

    #[inline(always)]
    fn jumped(&mut self, from: u16, to: u16, is_indirect: bool) {
        StrayJump::note(self.chips.stray_jump, from, to, is_indirect);
    }

    #[inline(always)]
    fn stack_moved(&mut self, s: u8) {
        if has_returned(self.chips.stack_mark, s) {
            (self.chips.limit, self.cycles_left) = (self.chips.cycle(self.cycles_left), 0);
        }
    }
}
