//! The commands that set and remove breakpoints and watches.

use super::{Call, NOTHING, Outcome, lines_or, say};
use crate::chips::mos6502::Access;
use crate::debug::breakpoints::{Breakpoint, Trigger};

pub fn add(call: &mut Call<'_>) -> Outcome {
    if call.peek().is_none() {
        let describe = |(number, breakpoint): &(usize, Breakpoint)| describe(*number, breakpoint);
        return lines_or(call.debugger.breakpoints.iter().map(describe).collect(), "There are no breakpoints.");
    }
    let breakpoint = breakpoint(call)?;
    let is_missing = |number| call.program().lines.iter().all(|line| line.number != number);
    let note = match breakpoint.trigger {
        Trigger::Line(number) if is_missing(number) => " (there is no such line yet; an address begins with #)",
        _ => "",
    };
    say(describe(call.debugger.breakpoints.add(breakpoint.clone()), &breakpoint) + note)
}

pub fn watch(call: &mut Call<'_>) -> Outcome {
    let watched = call.long_expression()?;
    let value = watched.expression.evaluate(call.scope()).ok();
    let now = value.as_ref().map(|value| format!(", now {value}")).unwrap_or_default();
    let breakpoint = Breakpoint { trigger: Trigger::Watch(watched, value), condition: call.condition()? };
    say(describe(call.debugger.breakpoints.add(breakpoint.clone()), &breakpoint) + &now)
}

pub fn delete(call: &mut Call<'_>) -> Outcome {
    if call.keyword("all") {
        call.end()?;
        call.debugger.breakpoints.retain(|_| false);
        return NOTHING;
    }
    let mut numbers = Vec::new();
    while numbers.is_empty() || call.peek().is_some() {
        let number = call.count()?;
        if call.debugger.breakpoints.iter().all(|(other, _)| *other != number) {
            return Err(format!("there is no breakpoint {number}; `break` lists them"));
        }
        numbers.push(number);
    }
    call.debugger.breakpoints.retain(|number| !numbers.contains(&number));
    NOTHING
}

/// Reads an event and its condition.
pub fn breakpoint(call: &mut Call<'_>) -> Result<Breakpoint, String> {
    let range = |call: &mut Call<'_>| call.address().and_then(|first| call.range_from(first, 1));
    let trigger = match () {
        () if call.has_line() || call.keyword("line") => Trigger::Line(call.line_number()?),
        () if call.keyword("error") => Trigger::Error(call.optional(|call| call.value()?.byte())?),
        () if call.keyword("read") => Trigger::Access(Some(Access::Read), range(call)?),
        () if call.keyword("write") => Trigger::Access(Some(Access::Write), range(call)?),
        () if call.keyword("access") => Trigger::Access(None, range(call)?),
        () if call.keyword("interrupt") || call.keyword("irq") => Trigger::Interrupt,
        () if call.keyword("brk") => Trigger::Brk,
        () => {
            call.keyword("execute");
            Trigger::Execute(range(call)?)
        }
    };
    Ok(Breakpoint { trigger, condition: call.condition()? })
}

fn describe(number: usize, breakpoint: &Breakpoint) -> String {
    format!("{} {number} is on {breakpoint}", breakpoint.trigger.noun())
}
