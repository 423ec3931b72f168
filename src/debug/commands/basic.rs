//! The commands that look at BASIC.

use super::{Call, NOTHING, Outcome, Reply, lines_or, say};
use crate::basic::variables::{self, Array, NAMES, letter};
use crate::basic::{Line, Place, text_at};
use crate::debug::basic::{Profile, show_place, stacks};
use crate::debug::expression::{Expression, Shape, Value};
use crate::emulator::Emulator;
use crate::media::internal::printable;

const LINES_LISTED: usize = 20;
const LINES_PROFILED: usize = 20;
const LONGEST_STRING: usize = 0x80;

pub fn list(call: &mut Call<'_>) -> Outcome {
    let (first, last) = (call.optional(Call::line_number)?, call.optional(Call::line_number)?);
    call.end()?;
    let (atom, statement) = (&*call.atom, call.debugger.tracker.statement);
    let lines = call.program().lines;
    let is_current = |line: &Line| statement.is_some_and(|statement| line.holds(statement));
    let start = match first {
        Some(first) => lines.iter().position(|line| line.number >= first).unwrap_or(lines.len()),
        None => lines.iter().position(is_current).unwrap_or(0).saturating_sub(LINES_LISTED / 2),
    };
    let count = last.map_or(LINES_LISTED, |last| lines[start..].iter().take_while(|line| line.number <= last).count());

    let show = |line: &Line| {
        let margin = if call.debugger.breakpoints.has_line(line.number) { '*' } else { ' ' };
        match statement.filter(|_| is_current(line)) {
            Some(statement) => show_place(&Place::at(atom, statement), margin),
            None => vec![format!("  {margin}{:5}{}", line.number, printable(&line.text))],
        }
    };
    let shown = lines.iter().skip(start).take(count).flat_map(show).collect();
    if let Some(line) = lines.get(start + count) {
        call.debugger.sequel = format!("list {}", line.number);
    }
    lines_or(shown, if lines.is_empty() { "There is no BASIC program in memory." } else { "There are no such lines." })
}

pub fn show_variables(call: &mut Call<'_>) -> Outcome {
    call.end()?;
    let (atom, program) = (&*call.atom, call.program());
    // Nothing clears the real variables, and programs without them keep other things there.
    let is_mentioned = |name: &str| program.lines.iter().any(|line| printable(&line.text).contains(name));

    let integers = NAMES.map(|name| (letter(name), variables::integer(atom, name))).filter(|&(_, value)| value != 0);
    let mut lines: Vec<String> = integers
        .map(|(name, value)| {
            let string = string_at(atom, value as u16).map(|text| format!(", ${name} = {text}")).unwrap_or_default();
            format!("{name} = {}{string}", Value::Integer(value.into()).in_full())
        })
        .collect();
    for name in NAMES.filter(|&name| is_mentioned(&format!("%{}", letter(name)))) {
        let value = Shape::Real.read(atom, variables::real_address(name));
        lines.extend((value != Value::Real(0.0)).then(|| format!("%{} = {value}", letter(name))));
    }
    for array in Array::all().filter(|array| is_mentioned(&array.to_string())) {
        if let (Some(length @ 1..), Ok(values)) = (array.length(atom), Expression::Array(array).evaluate(call.scope()))
        {
            lines.push(format!("{array}(0 to {}) = {values}", length - 1));
        }
    }
    lines_or(lines, "Every variable is 0.")
}

pub fn show_stacks(call: &mut Call<'_>) -> Outcome {
    call.end()?;
    if call.debugger.knows_firmware {
        lines_or(stacks::entries(call.atom), "No FOR, DO or GOSUB is open.")
    } else {
        say(stacks::depths(call.atom))
    }
}

pub fn profile(call: &mut Call<'_>) -> Outcome {
    if call.keyword("clear") {
        call.end()?;
        call.debugger.profile = Profile::default();
        return NOTHING;
    }
    let most = call.optional(Call::count)?.unwrap_or(LINES_PROFILED);
    call.end().map(|()| Reply::Lines(call.debugger.profile.report(most)))
}

/// The string at an address that DIM has handed out, if it looks like one.
fn string_at(atom: &Emulator, address: u16) -> Option<Value> {
    let text = text_at(atom, address);
    let is_string = text.len() < LONGEST_STRING && text.iter().all(|byte| matches!(byte, b' '..=b'~'));
    (is_string && variables::dimensioned(atom).contains(&address)).then_some(Value::Text(text))
}
