//! The commands that set, list and remove breakpoints and watches.

use std::ops::RangeInclusive;

use anyhow::ensure;

use crate::chips::mos6502::Access;
use crate::debug::console::call::{Call, NO_OUTPUT, Outcome, lines_or, say};
use crate::debug::engine::{Breakpoint, Trigger};

pub fn add_or_list(call: &mut Call) -> Outcome {
    if call.peek().is_none() {
        let list = call.debugger.breakpoints.list.iter().map(|(number, breakpoint)| describe(*number, breakpoint));
        return lines_or(list.collect(), "There are no breakpoints.");
    }
    let breakpoint = parse(call)?;
    let is_missing = |number| call.inspect().program().lines.iter().all(|line| line.number != number);
    let note = match breakpoint.trigger {
        Trigger::Line(number) if is_missing(number) => " (there is no such line yet; an address begins with #)",
        _ => "",
    };
    say(describe(call.debugger.breakpoints.add(breakpoint.clone()), &breakpoint) + note)
}

pub fn watch(call: &mut Call) -> Outcome {
    let watched = call.expression()?;
    let value = call.inspect().evaluate(&watched).ok();
    let now = value.as_ref().map(|value| format!(", now {value}")).unwrap_or_default();
    let breakpoint = Breakpoint { trigger: Trigger::Watch(watched, value), condition: call.condition()? };
    say(describe(call.debugger.breakpoints.add(breakpoint.clone()), &breakpoint) + &now)
}

pub fn delete(call: &mut Call) -> Outcome {
    if call.keyword("all") {
        return call.end().map(|()| call.debugger.breakpoints.list.clear()).and(NO_OUTPUT);
    }
    let mut numbers = Vec::new();
    while numbers.is_empty() || call.peek().is_some() {
        let number = call.count()?;
        let exists = call.debugger.breakpoints.list.iter().any(|(other, _)| *other == number);
        ensure!(exists, "there is no breakpoint {number}; `break` lists them");
        numbers.push(number);
    }
    call.debugger.breakpoints.list.retain(|(number, _)| !numbers.contains(number));
    NO_OUTPUT
}

/// Parses `EVENT [if TEST]`.
pub fn parse(call: &mut Call) -> Outcome<Breakpoint> {
    let trigger = match () {
        () if call.is_line_next() || call.keyword("line") => Trigger::Line(call.line_number()?),
        () if call.keyword("error") => Trigger::Error(call.optional(|call| Ok(call.value()?.byte()?))?),
        () if call.keyword("read") => Trigger::Access(Some(Access::Read), call.range(1)?),
        () if call.keyword("write") => Trigger::Access(Some(Access::Write), call.range(1)?),
        () if call.keyword("access") => Trigger::Access(None, call.range(1)?),
        () if call.keyword("interrupt") || call.keyword("irq") => Trigger::Interrupt,
        () if call.keyword("brk") => Trigger::Brk,
        () => {
            call.keyword("execute");
            Trigger::Execute(call.range(1)?)
        }
    };
    Ok(Breakpoint { trigger, condition: call.condition()? })
}

fn describe(number: usize, breakpoint: &Breakpoint) -> String {
    let addresses = |range: &RangeInclusive<u16>| match (range.start(), range.end()) {
        (first, last) if first == last => format!("#{first:04X}"),
        (first, last) => format!("#{first:04X} to #{last:04X}"),
    };
    let condition = breakpoint.condition.as_ref().map(|test| format!(" if {}", test.text)).unwrap_or_default();
    let event = match &breakpoint.trigger {
        Trigger::Execute(range) => format!("execute {}", addresses(range)),
        Trigger::Access(Some(Access::Write), range) => format!("write {}", addresses(range)),
        Trigger::Access(Some(_), range) => format!("read {}", addresses(range)),
        Trigger::Access(None, range) => format!("read or write {}", addresses(range)),
        Trigger::Interrupt => "an interrupt".into(),
        Trigger::Brk => "BRK".into(),
        Trigger::Line(line) => format!("line {line}"),
        Trigger::Error(Some(error)) => format!("ERROR {error}"),
        Trigger::Error(None) => "any error".into(),
        Trigger::Watch(watched, _) => return format!("Watch {number} is on {}{condition}", watched.text),
    };
    format!("Breakpoint {number} is on {event}{condition}")
}
