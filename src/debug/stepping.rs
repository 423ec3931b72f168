//! How far a run goes, when no breakpoint stops it first.

use super::breakpoints::{Breakpoint, describe_error};
use super::instruction::Instruction;
use super::opcodes::JSR;
use super::tracker::{Tracker, error_number, is_between_instructions, is_interrupt_next, next_instruction};
use super::view;
use crate::basic::addresses::PROMPT;
use crate::basic::stacks::gosub_depth;
use crate::basic::{is_direct, line_begun_by};
use crate::emulator::internal::Internals;
use crate::emulator::{Emulator, SECOND};
use crate::machine::{RAM_END, clock};

/// With nobody at the keyboard, a run that has no end of its own is given this long.
const LONGEST_SECONDS: u64 = 120;

/// The terms in which the user is following the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Basic,
    Machine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Cycle,
    Instruction,
    Scanline,
    Frame,
    Statement,
    Line,
    /// An instruction in RAM.
    Code,
}

#[derive(Clone)]
pub enum Order {
    /// To a program's first statement or instruction, or to the prompt if there is no program.
    Start,
    Continue,
    /// For this many cycles, and on to the end of an instruction.
    Spend(u64),
    Step(Unit),
    Over(Level),
    Out(Level),
    Until(Box<Breakpoint>),
}

/// Why a run has ended.
#[derive(Default)]
pub struct Stop {
    pub causes: Vec<String>,
    /// With none, it is that of what the machine is doing.
    pub level: Option<Level>,
}

pub struct Run {
    order: Order,
    times_left: usize,
    goal: Goal,
    /// Whether no key will come but those that are queued, so that a wait for one is the end.
    is_unattended: bool,
    started: u64,
}

enum Goal {
    None,
    Start,
    Cycle(u64),
    Unit(Unit),
    /// The return from the call that was made with this stack pointer. A call with text after it does not end in RTS.
    Call {
        after: u16,
        s: u8,
        has_text: bool,
    },
    /// A return that takes the stack pointer above this.
    Return(u8),
    /// A statement with no more GOSUBs open than this.
    Depth(u8),
    Breakpoint(Box<Breakpoint>),
}

impl Unit {
    /// Whether the next cycle is the first of one.
    #[inline]
    pub fn begins(self, atom: &Emulator, tracker: &Tracker) -> bool {
        let (now, before) = (atom.cycles(), atom.cycles().saturating_sub(1));
        match self {
            Self::Cycle => true,
            Self::Instruction => is_between_instructions(atom),
            Self::Scanline => clock::beam_at(now).0 != clock::beam_at(before).0,
            Self::Frame => clock::frame_at(now) != clock::frame_at(before),
            Self::Statement => tracker.begun_statement(atom).is_some(),
            Self::Line => tracker.begun_statement(atom).and_then(|at| line_begun_by(atom, at)).is_some(),
            Self::Code => next_instruction(atom).is_some_and(|pc| pc < RAM_END),
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Statement | Self::Line => Some(Level::Basic),
            Self::Frame => None,
            _ => Some(Level::Machine),
        }
    }
}

impl Level {
    pub fn unit(self) -> Unit {
        if self == Self::Basic { Unit::Statement } else { Unit::Instruction }
    }
}

impl Stop {
    pub fn because(cause: impl Into<String>, level: Option<Level>) -> Self {
        Self { causes: vec![cause.into()], level }
    }
}

impl Run {
    pub fn new(order: Order, times: usize, atom: &Emulator, is_unattended: bool) -> Self {
        Self { goal: Goal::of(&order, atom), order, times_left: times, is_unattended, started: atom.cycles() }
    }

    /// To be called after each cycle.
    #[inline]
    pub fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<Stop> {
        if atom.machine().is_jammed() {
            let cause = "The CPU has jammed. `back` goes back, and `reset` presses BREAK.";
            return Some(Stop::because(cause, Some(Level::Machine)));
        }
        if let Some(mut causes) = self.goal.test(atom, tracker) {
            self.times_left -= 1;
            if self.times_left == 0 {
                if matches!(self.goal, Goal::Unit(Unit::Cycle)) && is_between_instructions(atom) {
                    causes.push(format!("   it made: {}", view::bus_cycles(tracker)));
                }
                return Some(Stop { causes, level: self.level() });
            }
            (self.goal, self.started) = (Goal::of(&self.order, atom), atom.cycles());
        }
        if is_between_instructions(atom) && self.goal.may_never_come() { self.give_up(atom) } else { None }
    }

    fn give_up(&self, atom: &Emulator) -> Option<Stop> {
        if self.level() == Some(Level::Basic) && !matches!(self.order, Order::Until(_)) {
            if let Some(number) = error_number(atom) {
                return Some(Stop::because(describe_error(number), self.level()));
            }
            if next_instruction(atom) == Some(PROMPT) && !atom.is_typing() && !atom.is_pasting() {
                return Some(Stop { causes: Vec::new(), level: self.level() });
            }
        }
        match () {
            () if !self.is_unattended => None,
            () if atom.is_idle() => Some(Stop::because("The Atom waits for a key.", None)),
            () => (atom.cycles() >= self.started + LONGEST_SECONDS * SECOND)
                .then(|| Stop::because(format!("Still running after {LONGEST_SECONDS} seconds."), None)),
        }
    }

    fn level(&self) -> Option<Level> {
        match &self.order {
            Order::Start | Order::Continue | Order::Spend(_) => None,
            Order::Step(unit) => unit.level(),
            Order::Over(level) | Order::Out(level) => Some(*level),
            Order::Until(breakpoint) => Some(breakpoint.trigger.level()),
        }
    }
}

impl Goal {
    fn of(order: &Order, atom: &Emulator) -> Self {
        let registers = atom.machine().cpu.registers;
        match order {
            Order::Start => Self::Start,
            Order::Continue => Self::None,
            Order::Spend(cycles) => Self::Cycle(atom.cycles() + cycles),
            Order::Step(unit) => Self::Unit(*unit),
            Order::Over(Level::Machine) if is_interrupt_next(atom) => {
                Self::Call { after: registers.pc, s: registers.s, has_text: false }
            }
            Order::Over(Level::Machine) if atom.peek(registers.pc) == JSR => {
                let extent = Instruction::at(atom, registers.pc).extent(atom);
                Self::Call { after: registers.pc.wrapping_add(extent), s: registers.s, has_text: extent > 3 }
            }
            Order::Over(Level::Machine) => Self::Unit(Unit::Instruction),
            Order::Over(Level::Basic) => Self::Depth(gosub_depth(atom)),
            Order::Out(Level::Machine) => Self::Return(registers.s),
            Order::Out(Level::Basic) => Self::Depth(gosub_depth(atom).saturating_sub(1)),
            Order::Until(breakpoint) => Self::Breakpoint(breakpoint.clone()),
        }
    }

    /// Gives what there is to say of it, if it has been reached.
    #[inline]
    fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<Vec<String>> {
        let registers = &atom.machine().cpu.registers;
        // The stack wraps round within its page.
        let height = |s: u8, mark: u8| s.wrapping_sub(mark) as i8;
        let is_reached = match self {
            Self::None => false,
            Self::Start => {
                let in_program = tracker.begun_statement(atom).is_some_and(|statement| !is_direct(statement));
                in_program || Unit::Code.begins(atom, tracker) || atom.is_idle() && is_between_instructions(atom)
            }
            Self::Cycle(end) => atom.cycles() >= *end && is_between_instructions(atom),
            Self::Unit(unit) => unit.begins(atom, tracker),
            Self::Call { after, s, has_text } => {
                let is_back = next_instruction(atom) == Some(*after) || !*has_text && tracker.has_returned(atom);
                is_back && height(registers.s, *s) >= 0
            }
            Self::Return(floor) => {
                // The routine may have pulled its own bytes before it calls another, or is interrupted.
                if matches!(tracker.opcode, Some(JSR) | None) && height(tracker.before.s, *floor) > 0 {
                    *floor = tracker.before.s;
                }
                tracker.has_returned(atom) && height(registers.s, *floor) > 0
            }
            Self::Depth(most) => Unit::Statement.begins(atom, tracker) && gosub_depth(atom) <= *most,
            Self::Breakpoint(breakpoint) => {
                return breakpoint.test(atom, tracker).map(|cause| vec![format!("Until: {cause}")]);
            }
        };
        is_reached.then(Vec::new)
    }

    fn may_never_come(&self) -> bool {
        !matches!(self, Self::Cycle(_) | Self::Unit(Unit::Cycle | Unit::Instruction | Unit::Scanline | Unit::Frame))
    }
}
