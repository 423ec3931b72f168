//! The reasons to stop that the user has given. All are tested between instructions.

use std::fmt;
use std::ops::RangeInclusive;

use super::expression::{Expression, Scope, Value};
use super::opcodes::BRK;
use super::stepping::{Level, Stop};
use super::tracker::{Tracker, error_number, is_between_instructions, is_interrupt_next, next_instruction};
use crate::basic::addresses::PROMPT;
use crate::basic::{Place, error_meaning, line_begun_by};
use crate::chips::mos6502::Access;
use crate::emulator::Emulator;

/// The changed elements of an array that a report names.
const MOST_CHANGES: usize = 8;

#[derive(Clone)]
pub enum Trigger {
    Execute(RangeInclusive<u16>),
    /// With no access named, both reads and writes.
    Access(Option<Access>, RangeInclusive<u16>),
    Interrupt,
    Brk,
    Line(u16),
    Error(Option<u8>),
    /// A change of value from one statement to the next. It holds the last value, if there was one.
    Watch(Written, Option<Value>),
}

/// An expression, and how the user wrote it.
#[derive(Clone)]
pub struct Written {
    pub text: String,
    pub expression: Expression,
}

#[derive(Clone)]
pub struct Breakpoint {
    pub trigger: Trigger,
    pub condition: Option<Written>,
}

#[derive(Clone, Default)]
pub struct Breakpoints {
    numbered: Vec<(usize, Breakpoint)>,
    last_number: usize,
}

impl Breakpoints {
    /// Returns its number.
    pub fn add(&mut self, breakpoint: Breakpoint) -> usize {
        self.last_number += 1;
        self.numbered.push((self.last_number, breakpoint));
        self.last_number
    }

    pub fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        self.numbered.retain(|(number, _)| keep(*number));
    }

    pub fn iter(&self) -> impl Iterator<Item = &(usize, Breakpoint)> {
        self.numbered.iter()
    }

    pub fn has_line(&self, line: u16) -> bool {
        self.iter().any(|(_, breakpoint)| matches!(breakpoint.trigger, Trigger::Line(number) if number == line))
    }

    /// Has each watch start again: from its value now or, with no scope, from the next that it sees.
    pub fn restart_watches(&mut self, scope: Option<Scope<'_>>) {
        for (_, breakpoint) in &mut self.numbered {
            if let Trigger::Watch(watched, last) = &mut breakpoint.trigger {
                *last = scope.and_then(|scope| watched.expression.evaluate(scope).ok());
            }
        }
    }

    /// To be called after each cycle.
    #[inline]
    pub fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<Stop> {
        let mut stop: Option<Stop> = None;
        for (number, breakpoint) in &mut self.numbered {
            if let Some(cause) = breakpoint.test(atom, tracker) {
                let level = breakpoint.trigger.level();
                let stop = stop.get_or_insert(Stop { causes: Vec::new(), level: Some(level) });
                stop.causes.push(format!("{} {number}: {cause}", breakpoint.trigger.noun()));
            }
        }
        stop
    }
}

impl Breakpoint {
    /// Says what has happened, if it is what this waits for.
    #[inline]
    pub fn test(&mut self, atom: &Emulator, tracker: &Tracker) -> Option<String> {
        if !is_between_instructions(atom) {
            return None;
        }
        let scope = Scope::new(atom, tracker);
        let condition = self.condition.as_ref();
        // A condition that cannot be worked out stops the run, and then says why.
        let holds = |scope| condition.is_none_or(|condition| condition.expression.holds(scope).unwrap_or(true));
        let cause = match &mut self.trigger {
            Trigger::Execute(range) => {
                format!("execute #{:04X}", next_instruction(atom).filter(|pc| range.contains(pc) && holds(scope))?)
            }
            Trigger::Access(access, range) => {
                let is_wanted = |made: Access| made != Access::Fetch && access.is_none_or(|access| access == made);
                let mut cycles =
                    tracker.cycles().filter(|made| is_wanted(made.access) && range.contains(&made.address));
                let made = cycles.rfind(|made| holds(Scope { data: made.data, ..scope }))?;
                let (verb, way) = if made.access == Access::Read { ("read", "from") } else { ("wrote", "to") };
                let (pc, data, address) = (tracker.before.pc, made.data, made.address);
                format!("the instruction at #{pc:04X} {verb} #{data:02X} {way} #{address:04X}")
            }
            Trigger::Interrupt => (is_interrupt_next(atom) && holds(scope)).then(|| "an interrupt".to_owned())?,
            Trigger::Brk => {
                next_instruction(atom).filter(|&pc| atom.peek(pc) == BRK && holds(scope)).map(|_| "BRK")?.into()
            }
            Trigger::Line(wanted) => {
                let line = line_begun_by(atom, tracker.begun_statement(atom)?);
                format!("line {}", line.filter(|line| line == wanted && holds(scope))?)
            }
            Trigger::Error(wanted) => {
                let number = error_number(atom)?;
                (wanted.is_none_or(|wanted| wanted == number) && holds(scope)).then(|| describe_error(number))?
            }
            Trigger::Watch(watched, last) => watched.change(last, scope).filter(|_| holds(scope))?,
        };
        match condition.and_then(|condition| condition.expression.holds(scope).err()) {
            Some(error) => Some(format!("{cause}; its condition failed: {error}")),
            None => Some(cause),
        }
    }
}

impl Written {
    /// Between statements, says how the value differs from the last.
    fn change(&self, last: &mut Option<Value>, scope: Scope<'_>) -> Option<String> {
        let Scope { atom, tracker, .. } = scope;
        let culprit = match () {
            () if tracker.begun_statement(atom).is_some() => tracker.previous_statement,
            () if next_instruction(atom) == Some(PROMPT) => tracker.previous_statement,
            () => error_number(atom).map(|_| tracker.statement)?,
        };
        let old = std::mem::replace(last, self.expression.evaluate(scope).ok());
        let name = &self.text;
        let changes: Vec<String> = match (&old?, last.as_ref()?) {
            (Value::List(old), Value::List(new)) => {
                let changed = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new).take(MOST_CHANGES);
                changed.map(|(index, (old, new))| format!("{name}({index}) from {old} to {new}")).collect()
            }
            (old @ Value::Text(_), new) if old.to_string() == new.to_string() => Vec::new(),
            (old, new) => (old != new).then(|| format!("{name} from {old} to {new}")).into_iter().collect(),
        };
        changes.first()?;
        let culprit = culprit.map_or_else(|| "something".to_owned(), |statement| Place::at(atom, statement).name());
        Some(format!("{culprit} changed {}", changes.join(", ")))
    }
}

pub fn describe_error(number: u8) -> String {
    format!("ERROR {number}: {}", error_meaning(number))
}

impl Trigger {
    pub fn level(&self) -> Level {
        if matches!(self, Self::Line(_) | Self::Error(_) | Self::Watch(..)) { Level::Basic } else { Level::Machine }
    }

    pub fn noun(&self) -> &'static str {
        if matches!(self, Self::Watch(..)) { "Watch" } else { "Breakpoint" }
    }
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let addresses = |range: &RangeInclusive<u16>| match (range.start(), range.end()) {
            (first, last) if first == last => format!("#{first:04X}"),
            (first, last) => format!("#{first:04X} to #{last:04X}"),
        };
        match &self.trigger {
            Trigger::Execute(range) => write!(f, "execute {}", addresses(range)),
            Trigger::Access(Some(Access::Write), range) => write!(f, "write {}", addresses(range)),
            Trigger::Access(Some(_), range) => write!(f, "read {}", addresses(range)),
            Trigger::Access(None, range) => write!(f, "read or write {}", addresses(range)),
            Trigger::Interrupt => write!(f, "an interrupt"),
            Trigger::Brk => write!(f, "BRK"),
            Trigger::Line(number) => write!(f, "line {number}"),
            Trigger::Error(Some(number)) => write!(f, "ERROR {number}"),
            Trigger::Error(None) => write!(f, "any error"),
            Trigger::Watch(watched, _) => write!(f, "{}", watched.text),
        }?;
        self.condition.iter().try_for_each(|condition| write!(f, " if {}", condition.text))
    }
}
