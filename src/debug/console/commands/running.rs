//! The commands that run the machine, forwards or backwards.

use anyhow::{bail, ensure};

use super::breakpoints;
use crate::basic::stacks::gosub_depth;
use crate::debug::console::call::{Call, NO_OUTPUT, Outcome, Reply};
use crate::debug::console::view;
use crate::debug::engine::{Level, Motion, Unit};
use crate::emulator::SECOND;

const UNITS: [(&str, Unit); 7] = [
    ("cycle", Unit::Cycle),
    ("instruction", Unit::Instruction),
    ("scanline", Unit::Scanline),
    ("frame", Unit::Frame),
    ("statement", Unit::Statement),
    ("line", Unit::Line),
    ("code", Unit::Code),
];
const MAX_SECONDS: f64 = 86_400.0;

pub fn continue_running(call: &mut Call) -> Outcome {
    let motion = match call.optional(|call| Ok(call.value()?.real()?))? {
        None => Motion::Continue,
        Some(seconds @ 0.0..=MAX_SECONDS) => Motion::RunFor((seconds * SECOND as f64).round() as u64),
        Some(_) => bail!("the time is from 0 to {MAX_SECONDS} seconds"),
    };
    resume(call, motion, 1)
}

pub fn step(call: &mut Call) -> Outcome {
    if call.keyword("over") {
        return next(call);
    }
    if call.keyword("out") {
        return finish(call);
    }
    let (unit, times) = (unit(call), times(call)?);
    resume(call, Motion::Step(unit), times)
}

pub fn next(call: &mut Call) -> Outcome {
    times(call).and_then(|times| resume(call, Motion::StepOver(*call.level), times))
}

pub fn finish(call: &mut Call) -> Outcome {
    ensure!(*call.level == Level::Machine || gosub_depth(call.atom) > 0, "no GOSUB is open");
    resume(call, Motion::StepOut(*call.level), 1)
}

pub fn until(call: &mut Call) -> Outcome {
    breakpoints::parse(call).and_then(|breakpoint| resume(call, Motion::Until(breakpoint.into()), 1))
}

pub fn back(call: &mut Call) -> Outcome {
    let unit = (!call.keyword("break")).then(|| unit(call));
    let times = call.last(times)?;
    let has_breakpoints = !call.debugger.breakpoints.list.is_empty();
    ensure!(unit.is_some() || has_breakpoints, "there is no breakpoint or watch to go back to");
    let stop = call.debugger.go_back(call.atom, unit, times);
    Ok(Reply::Lines(view::stop(&stop, call.debugger.inspect(call.atom), call.level)))
}

pub fn run(call: &mut Call) -> Outcome {
    call.end()?;
    call.debugger.restart_program(call.atom)?;
    resume(call, Motion::Continue, 1)
}

pub fn reset(call: &mut Call) -> Outcome {
    call.end()?;
    call.debugger.press_break(call.atom);
    resume(call, Motion::Step(Unit::Instruction), 1)
}

fn resume(call: &mut Call, motion: Motion, times: usize) -> Outcome {
    call.end().map(|()| call.debugger.resume(call.atom, motion, times)).and(NO_OUTPUT)
}

/// The unit that is named, in the singular or the plural, or else that of the present level.
fn unit(call: &mut Call) -> Unit {
    let named = UNITS.into_iter().find(|(name, _)| call.keyword(name) || call.keyword(&format!("{name}s")));
    named.map_or(call.level.unit(), |(_, unit)| unit)
}

/// An optional count. A word in its place is more likely a misspelt unit than a symbol, and so is refused.
fn times(call: &mut Call) -> Outcome<usize> {
    if let Some(word) = call.peek().filter(|word| word.starts_with(char::is_lowercase)) {
        bail!("{word:?} is no unit or count; see `help {}`", call.command.name);
    }
    Ok(call.optional(Call::count)?.unwrap_or(1))
}
