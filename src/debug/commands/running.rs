//! The commands that move the machine through time.

use super::{Call, NOTHING, Outcome, Reply, breaking};
use crate::basic::Program;
use crate::basic::addresses::PROMPT;
use crate::basic::stacks::gosub_depth;
use crate::debug::basic::Profile;
use crate::debug::stepping::{Level, Order, Unit};
use crate::emulator::SECOND;
use crate::emulator::internal::Internals;

const UNITS: [(&str, Unit); 7] = [
    ("cycle", Unit::Cycle),
    ("instruction", Unit::Instruction),
    ("scanline", Unit::Scanline),
    ("frame", Unit::Frame),
    ("statement", Unit::Statement),
    ("line", Unit::Line),
    ("code", Unit::Code),
];
const LONGEST_SECONDS: f64 = 86_400.0;

pub fn go_on(call: &mut Call<'_>) -> Outcome {
    let order = match call.optional(|call| call.value()?.real())? {
        None => Order::Continue,
        Some(seconds @ 0.0..=LONGEST_SECONDS) => Order::Spend((seconds * SECOND as f64).round() as u64),
        Some(_) => return Err(format!("the time is from 0 to {LONGEST_SECONDS} seconds")),
    };
    begin(call, order, 1)
}

pub fn step(call: &mut Call<'_>) -> Outcome {
    if call.keyword("over") {
        return next(call);
    }
    if call.keyword("out") {
        return finish(call);
    }
    let (unit, times) = (unit(call), times(call)?);
    begin(call, Order::Step(unit), times)
}

pub fn next(call: &mut Call<'_>) -> Outcome {
    let times = times(call)?;
    begin(call, Order::Over(call.debugger.level), times)
}

pub fn finish(call: &mut Call<'_>) -> Outcome {
    if call.debugger.level == Level::Basic && gosub_depth(call.atom) == 0 {
        return Err("no GOSUB is open".into());
    }
    begin(call, Order::Out(call.debugger.level), 1)
}

pub fn until(call: &mut Call<'_>) -> Outcome {
    let breakpoint = breaking::breakpoint(call)?;
    begin(call, Order::Until(breakpoint.into()), 1)
}

pub fn back(call: &mut Call<'_>) -> Outcome {
    let unit = (!call.keyword("break")).then(|| unit(call));
    let times = times(call)?;
    call.end()?;
    if unit.is_none() && call.debugger.breakpoints.iter().next().is_none() {
        return Err("there is no breakpoint or watch to go back to".into());
    }
    Ok(Reply::Lines(call.debugger.go_back(call.atom, unit, times)))
}

pub fn run(call: &mut Call<'_>) -> Outcome {
    call.end()?;
    if Program::current(call.atom).lines.is_empty() {
        return Err("there is no BASIC program in memory".into());
    }
    call.atom.cancel_paste();
    call.atom.parts_mut().jump_to(PROMPT);
    call.atom.machine_mut().cpu.registers.s = u8::MAX;
    call.atom.paste("RUN\n");
    call.debugger.tracker.statement = None;
    call.debugger.profile = Profile::default();
    begin(call, Order::Continue, 1)
}

pub fn reset(call: &mut Call<'_>) -> Outcome {
    call.end()?;
    call.atom.press_break();
    call.debugger.tracker.statement = None;
    begin(call, Order::Step(Unit::Instruction), 1)
}

pub fn show_place(call: &mut Call<'_>) -> Outcome {
    call.end().map(|()| Reply::Lines(call.debugger.place(call.atom)))
}

fn begin(call: &mut Call<'_>, order: Order, times: usize) -> Outcome {
    call.end()?;
    call.debugger.begin(order, times, call.atom);
    NOTHING
}

/// The unit that is named, in the singular or the plural, or else that of the present level.
fn unit(call: &mut Call<'_>) -> Unit {
    let named = UNITS.into_iter().find(|(name, _)| call.keyword(name) || call.keyword(&format!("{name}s")));
    named.map_or(call.debugger.level.unit(), |(_, unit)| unit)
}

/// A word here is more likely a misspelt unit than a symbol.
fn times(call: &mut Call<'_>) -> Result<usize, String> {
    if let Some(word) = call.peek().filter(|word| word.starts_with(char::is_lowercase)) {
        return Err(format!("{word:?} is no unit or count; see `help {}`", call.command.name));
    }
    Ok(call.optional(Call::count)?.unwrap_or(1))
}
