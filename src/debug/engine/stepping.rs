//! How far a run goes, and the reasons for which it stops.

use super::breakpoints::{Breakpoint, Event, Hit};
use super::instruction::Instruction;
use super::source_map::SourceMap;
use super::tracker::{Tracker, error_number, is_interrupt_next};
use crate::basic::addresses::PROMPT;
use crate::basic::stacks::gosub_depth;
use crate::basic::{is_direct, line_begun_by};
use crate::chips::mos6502::JSR;
use crate::emulator::{Emulator, SECOND};
use crate::machine::{RAM_END, clock};

pub const TIME_LIMIT_SECONDS: u64 = 120;

/// Whether somebody may press keys while the machine runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Attended,
    /// Only queued keys will come. A run that might never end then stops at a wait for a key, or at the time limit.
    Unattended,
}

/// Whether the machine is followed in BASIC's terms or the 6502's.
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
    /// An instruction in RAM, so that a step passes through calls to the ROMs.
    Code,
    /// The least step in the user's own program: a statement, a line of assembly source, or code in RAM that has none.
    Source,
}

/// How far to run forwards, if no breakpoint is hit first.
#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    /// To a program's first statement or instruction, or to the prompt if there is no program.
    Start,
    Continue,
    /// To the end of the present instruction.
    Pause,
    /// For this many cycles, and on to the end of an instruction.
    RunFor(u64),
    Step(Unit),
    StepOver(Level),
    StepOut(Level),
    /// Over any call, and on to the next [`Unit::Source`]. The calls in a macro are stepped over too.
    StepOverSource,
    /// Out of the routine, and on to the next [`Unit::Source`].
    StepOutToSource,
    Until(Box<Breakpoint>),
}

/// Why the machine has stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Completed(Motion),
    /// The breakpoint of [`Motion::Until`] is hit.
    Reached(Hit),
    /// These breakpoints are hit, each with its number.
    Breakpoints(Vec<(usize, Hit)>),
    /// A step in BASIC has met this error.
    BasicError(u8),
    /// A step in BASIC has come to the prompt.
    ProgramEnded,
    Jammed,
    WaitingForKey,
    TimeLimit,
    SteppedBack(Unit),
    StartOfHistory,
}

impl Level {
    pub fn unit(self) -> Unit {
        if self == Self::Basic { Unit::Statement } else { Unit::Instruction }
    }
}

impl Unit {
    /// Whether the next cycle is the first of such a unit.
    #[inline]
    pub(super) fn begins(self, atom: &Emulator, tracker: &Tracker, source: &SourceMap) -> bool {
        let (now, before) = (atom.cycles(), atom.cycles().saturating_sub(1));
        match self {
            Self::Cycle => true,
            Self::Instruction => atom.is_between_instructions(),
            Self::Scanline => clock::beam_at(now).0 != clock::beam_at(before).0,
            Self::Frame => clock::frame_at(now) != clock::frame_at(before),
            Self::Statement => tracker.begun_statement(atom).is_some(),
            Self::Line => tracker.begun_statement(atom).and_then(|at| line_begun_by(atom, at)).is_some(),
            Self::Code => atom.next_instruction().is_some_and(|pc| pc < RAM_END && !atom.is_transferring()),
            Self::Source => match atom.next_instruction().and_then(|pc| source.at(pc)) {
                Some(instruction) => instruction.begins_line(),
                None => Self::Statement.begins(atom, tracker, source) || Self::Code.begins(atom, tracker, source),
            },
        }
    }
}

impl Stop {
    /// The level at which to show the machine, if the reason implies one.
    pub fn level(&self) -> Option<Level> {
        let is_basic = |hit: &Hit| matches!(hit.event, Event::Line(_) | Event::Error(_) | Event::Watch(..));
        let is_basic = match self {
            Self::Completed(Motion::StepOver(level) | Motion::StepOut(level)) => *level == Level::Basic,
            Self::Completed(Motion::Step(unit)) | Self::SteppedBack(unit)
                if !matches!(unit, Unit::Frame | Unit::Source) =>
            {
                matches!(unit, Unit::Statement | Unit::Line)
            }
            Self::Reached(hit) => is_basic(hit),
            Self::Breakpoints(hits) => is_basic(&hits.first()?.1),
            Self::BasicError(_) | Self::ProgramEnded => true,
            Self::Jammed => false,
            _ => return None,
        };
        Some(if is_basic { Level::Basic } else { Level::Machine })
    }
}

/// A motion in progress.
pub struct Run {
    motion: Motion,
    times_left: usize,
    goal: Goal,
    keyboard: Keyboard,
    started: u64,
}

impl Run {
    pub fn new(motion: Motion, times: usize, atom: &Emulator, keyboard: Keyboard) -> Self {
        Self { goal: Goal::new(&motion, atom), motion, times_left: times, keyboard, started: atom.cycles() }
    }

    /// Call after each cycle.
    #[inline]
    pub fn test(&mut self, atom: &Emulator, tracker: &Tracker, source: &SourceMap) -> Option<Stop> {
        if atom.machine().is_jammed() {
            return Some(Stop::Jammed);
        }
        let hit = if let Motion::Until(breakpoint) = &mut self.motion { breakpoint.test(atom, tracker) } else { None };
        if hit.is_some() || self.goal.is_reached(atom, tracker, source) {
            if self.times_left <= 1 {
                return Some(hit.map_or_else(|| Stop::Completed(self.motion.clone()), Stop::Reached));
            }
            self.times_left -= 1;
            (self.goal, self.started) = (Goal::new(&self.motion, atom), atom.cycles());
        }
        if atom.is_between_instructions() && self.goal.may_never_be_reached() { self.give_up(atom) } else { None }
    }

    /// The reason, if there is one, to stop waiting for the goal.
    fn give_up(&self, atom: &Emulator) -> Option<Stop> {
        if matches!(
            self.goal,
            Goal::Unit(Unit::Statement | Unit::Line | Unit::Source) | Goal::GosubDepth(_) | Goal::Source(_)
        ) {
            if let Some(number) = error_number(atom) {
                return Some(Stop::BasicError(number));
            }
            if atom.next_instruction() == Some(PROMPT) && !atom.is_typing() && !atom.is_pasting() {
                return Some(Stop::ProgramEnded);
            }
        }
        match self.keyboard {
            Keyboard::Attended => None,
            Keyboard::Unattended if atom.is_idle() => Some(Stop::WaitingForKey),
            Keyboard::Unattended => {
                (atom.cycles() >= self.started + TIME_LIMIT_SECONDS * SECOND).then_some(Stop::TimeLimit)
            }
        }
    }
}

/// The end of one motion, worked out from the machine's state at its start.
enum Goal {
    None,
    Start,
    Cycle(u64),
    Unit(Unit),
    /// The return from a call or interrupt that began with stack pointer `s`. One with inline text returns by a jump.
    AfterCall {
        pc: u16,
        s: u8,
        has_text: bool,
    },
    /// A return that takes the stack pointer above this.
    Return(u8),
    /// A statement with no more GOSUBs open than this.
    GosubDepth(u8),
    /// A [`Unit::Source`], once any goal that comes first has been reached.
    Source(Option<Box<Self>>),
}

impl Goal {
    fn new(motion: &Motion, atom: &Emulator) -> Self {
        let registers = atom.machine().cpu.registers;
        let (pc, s) = (registers.pc, registers.s);
        match motion {
            Motion::Start => Self::Start,
            Motion::Continue | Motion::Until(_) => Self::None,
            Motion::RunFor(cycles) => Self::Cycle(atom.cycles() + cycles),
            Motion::Step(unit) => Self::Unit(*unit),
            Motion::StepOver(Level::Machine) if is_interrupt_next(atom) => Self::AfterCall { pc, s, has_text: false },
            Motion::StepOver(Level::Machine) if atom.peek(pc) == JSR => {
                let length = Instruction::at(atom, pc).total_length(atom);
                Self::AfterCall { pc: pc.wrapping_add(length), s, has_text: length > 3 }
            }
            Motion::StepOver(Level::Machine) | Motion::Pause => Self::Unit(Unit::Instruction),
            Motion::StepOver(Level::Basic) => Self::GosubDepth(gosub_depth(atom)),
            Motion::StepOut(Level::Machine) => Self::Return(s),
            Motion::StepOut(Level::Basic) => Self::GosubDepth(gosub_depth(atom).saturating_sub(1)),
            Motion::StepOverSource => Self::Source(Some(Self::new(&Motion::StepOver(Level::Machine), atom).into())),
            Motion::StepOutToSource => Self::Source(Some(Self::Return(s).into())),
        }
    }

    #[inline]
    fn is_reached(&mut self, atom: &Emulator, tracker: &Tracker, source: &SourceMap) -> bool {
        let s_now = atom.machine().cpu.registers.s;
        // The difference is signed because the stack wraps round within its page.
        let height = |s: u8, base: u8| s.wrapping_sub(base) as i8;
        match self {
            Self::None => false,
            Self::Start => {
                let in_program = tracker.begun_statement(atom).is_some_and(|statement| !is_direct(statement));
                in_program
                    || Unit::Code.begins(atom, tracker, source)
                    || atom.is_idle() && atom.is_between_instructions()
            }
            Self::Cycle(end) => atom.cycles() >= *end && atom.is_between_instructions(),
            Self::Unit(unit) => unit.begins(atom, tracker, source),
            Self::AfterCall { pc, s, has_text } => {
                let is_back = atom.next_instruction() == Some(*pc) || !*has_text && tracker.has_returned(atom);
                is_back && height(s_now, *s) >= 0
            }
            Self::Return(base) => {
                // The routine may have pulled its own bytes before it calls another, or is interrupted.
                if matches!(tracker.opcode, Some(JSR) | None) && height(tracker.registers_before.s, *base) > 0 {
                    *base = tracker.registers_before.s;
                }
                tracker.has_returned(atom) && height(s_now, *base) > 0
            }
            Self::GosubDepth(depth) => Unit::Statement.begins(atom, tracker, source) && gosub_depth(atom) <= *depth,
            Self::Source(first) => {
                if first.as_mut().is_some_and(|first| !first.is_reached(atom, tracker, source)) {
                    // A routine may never return, and jump to BASIC instead.
                    return Unit::Statement.begins(atom, tracker, source);
                }
                let is_in_macro = atom.next_instruction().is_some_and(|pc| source.at(pc).is_some());
                let steps_over = is_in_macro || is_interrupt_next(atom);
                *first = steps_over.then(|| Self::new(&Motion::StepOver(Level::Machine), atom).into());
                Unit::Source.begins(atom, tracker, source)
            }
        }
    }

    fn may_never_be_reached(&self) -> bool {
        !matches!(self, Self::Cycle(_) | Self::Unit(Unit::Cycle | Unit::Instruction | Unit::Scanline | Unit::Frame))
    }
}
