//! Breakpoints and watches: what each waits for, and what it reports. All are tested between instructions.

use std::ops::RangeInclusive;

use super::error::Error;
use super::expression::{Expression, Scope, Value};
use super::tracker::{Tracker, error_number, is_interrupt_next};
use crate::basic::addresses::PROMPT;
use crate::basic::{Place, has_error_handler, line_begun_by};
use crate::chips::mos6502::{Access, BRK, BusCycle};
use crate::emulator::Emulator;

#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    pub trigger: Trigger,
    pub condition: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    Execute(RangeInclusive<u16>),
    /// `None` matches both reads and writes.
    Access(Option<Access>, RangeInclusive<u16>),
    Interrupt,
    Brk,
    Line(u16),
    /// `None` matches any BASIC error.
    Error(Option<u8>),
    /// A BASIC error for which the program has no handler of its own.
    UnhandledError,
    /// A change of value from one BASIC statement to the next. It holds the last value, if that is known.
    Watch(Expression, Option<Value>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub event: Event,
    /// A condition that cannot be evaluated counts as true, so that the user learns of it.
    pub condition_error: Option<Error>,
}

/// What has set off a [`Trigger`].
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Execute(u16),
    /// The address of the instruction, and its access.
    Access(u16, BusCycle),
    Interrupt,
    Brk,
    Line(u16),
    Error(u8),
    /// The watched expression's text, the statement that changed it, and how.
    Watch(String, Option<Place>, Vec<Change>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// Which element, if a whole array is watched.
    pub index: Option<usize>,
    pub old: Value,
    pub new: Value,
}

#[derive(Clone, Default)]
pub struct Breakpoints {
    /// Each with its number.
    pub list: Vec<(usize, Breakpoint)>,
    last_number: usize,
}

impl Breakpoints {
    /// Returns its number, which is never used again.
    pub fn add(&mut self, breakpoint: Breakpoint) -> usize {
        self.last_number += 1;
        self.list.push((self.last_number, breakpoint));
        self.last_number
    }

    /// Resets each watch to its value now or, with no scope, to the next value that it sees.
    pub(super) fn restart_watches(&mut self, scope: Option<Scope>) {
        for (_, breakpoint) in &mut self.list {
            if let Trigger::Watch(watched, last) = &mut breakpoint.trigger {
                *last = scope.and_then(|scope| watched.root.evaluate(scope).ok());
            }
        }
    }

    /// Call after each cycle. Returns each one that is hit, with its number, if any is.
    #[inline]
    pub(super) fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<Vec<(usize, Hit)>> {
        let mut hits = None;
        for (number, breakpoint) in &mut self.list {
            if let Some(hit) = breakpoint.test(atom, tracker) {
                hits.get_or_insert_with(Vec::new).push((*number, hit));
            }
        }
        hits
    }
}

impl Breakpoint {
    #[inline]
    pub(super) fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<Hit> {
        if !atom.is_between_instructions() {
            return None;
        }
        let (scope, condition) = (Scope::new(atom, tracker), self.condition.as_ref());
        let check = |scope| condition.map_or(Ok(true), |condition| condition.root.evaluate(scope)?.is_true());
        let event = match &mut self.trigger {
            Trigger::Execute(range) => Event::Execute(atom.next_instruction().filter(|pc| range.contains(pc))?),
            Trigger::Access(wanted, range) => {
                let is_wanted = |access| access != Access::Fetch && wanted.is_none_or(|wanted| wanted == access);
                let mut cycles = tracker.cycles().filter(|at| is_wanted(at.access) && range.contains(&at.address));
                // Each access is tested with its own `data`.
                let cycle = cycles.rfind(|cycle| check(Scope { data: cycle.data, ..scope }) != Ok(false))?;
                let event = Event::Access(tracker.registers_before.pc, cycle);
                return Some(Hit { event, condition_error: check(scope).err() });
            }
            Trigger::Interrupt => is_interrupt_next(atom).then_some(Event::Interrupt)?,
            Trigger::Brk => (atom.peek(atom.next_instruction()?) == BRK).then_some(Event::Brk)?,
            Trigger::Line(wanted) => {
                Event::Line(line_begun_by(atom, tracker.begun_statement(atom)?).filter(|line| line == wanted)?)
            }
            Trigger::Error(wanted) => Event::Error(error_number(atom).filter(|&it| wanted.unwrap_or(it) == it)?),
            Trigger::UnhandledError => Event::Error(error_number(atom).filter(|_| !has_error_handler(atom))?),
            Trigger::Watch(watched, last) => test_watch(watched, last, scope)?,
        };
        let holds = check(scope);
        (holds != Ok(false)).then(|| Hit { event, condition_error: holds.err() })
    }
}

/// When a statement has ended, normally or by an error, compares the value with `last` and then updates that.
fn test_watch(watched: &Expression, last: &mut Option<Value>, scope: Scope) -> Option<Event> {
    let Scope { atom, tracker, .. } = scope;
    let statement = if tracker.begun_statement(atom).is_some() || atom.next_instruction() == Some(PROMPT) {
        tracker.previous_statement
    } else {
        error_number(atom).map(|_| tracker.statement)?
    };
    let old = std::mem::replace(last, watched.root.evaluate(scope).ok());
    let change =
        |index, old: &Value, new: &Value| (old != new).then(|| Change { index, old: old.clone(), new: new.clone() });
    let changes: Vec<Change> = match (&old?, last.as_ref()?) {
        (Value::List(old), Value::List(new)) => {
            old.iter().zip(new).enumerate().filter_map(|(index, (old, new))| change(Some(index), old, new)).collect()
        }
        // A string is shown only up to a zero byte, and a change beyond that is in unrelated memory.
        (old @ Value::Text(_), new) if old.to_string() == new.to_string() => return None,
        (old, new) => vec![change(None, old, new)?],
    };
    changes.first()?;
    Some(Event::Watch(watched.text.clone(), statement.map(|address| Place::at(atom, address)), changes))
}
