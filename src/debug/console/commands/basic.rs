//! The commands that show a BASIC program, its variables, its stacks and its profile.

use crate::basic::stacks::{Frame, depths};
use crate::basic::variables::{integer, letter};
use crate::basic::{Line, Place};
use crate::debug::console::call::{Call, Outcome, Reply, lines_or, say};
use crate::debug::console::view;
use crate::debug::engine::{LineProfile, Trigger, Value, Variable};
use crate::media::internal::printable;

pub fn list(call: &mut Call, default_count: usize) -> Outcome {
    let (first, last) = (call.optional(Call::line_number)?, call.last_optional(Call::line_number)?);
    let (lines, statement) = (call.inspect().program().lines, call.inspect().statement());
    let statement_in = |line: &Line| statement.as_ref().filter(|place| line.holds(place.address));
    let start = match first {
        Some(first) => lines.iter().position(|line| line.number >= first).unwrap_or(lines.len()),
        None => lines.iter().position(|it| statement_in(it).is_some()).unwrap_or(0).saturating_sub(default_count / 2),
    };
    let count = last.map_or(default_count, |last| lines[start..].iter().take_while(|line| line.number <= last).count());

    let breakpoints = &call.debugger.breakpoints.list;
    let show = |line: &Line| {
        let margin = if breakpoints.iter().any(|(_, it)| it.trigger == Trigger::Line(line.number)) { '*' } else { ' ' };
        match statement_in(line) {
            Some(place) => view::marked_line(place, margin),
            None => vec![format!("  {margin}{:5}{}", line.number, printable(&line.text))],
        }
    };
    let shown = lines.iter().skip(start).take(count).flat_map(show).collect();
    if let Some(line) = lines.get(start + count) {
        *call.repeat_command = format!("list {}", line.number);
    }
    lines_or(shown, if lines.is_empty() { "There is no BASIC program in memory." } else { "There are no such lines." })
}

pub fn variables(call: &mut Call) -> Outcome {
    call.end()?;
    let show = |Variable { name, value, string }| match (&value, string) {
        (Value::List(elements), _) => format!("{name}(0 to {}) = {value}", elements.len() - 1),
        (_, Some(string)) => format!("{name} = {}, ${name} = {string}", view::value_with_hex(&value)),
        (_, None) => format!("{name} = {}", view::value_with_hex(&value)),
    };
    lines_or(call.inspect().variables().into_iter().map(show).collect(), "Every variable is 0.")
}

pub fn stacks(call: &mut Call) -> Outcome {
    call.end()?;
    let atom = &*call.atom;
    let Some(frames) = call.inspect().basic_stacks() else {
        let [fors, dos, gosubs] = depths(atom);
        return say(format!("Open: {fors} FOR, {dos} DO and {gosubs} GOSUB."));
    };
    let statement = |address| view::statement(&Place::at(atom, address));
    let show = |frame| match frame {
        Frame::For { variable, limit, step, resume } => {
            let (name, value) = (letter(variable), integer(atom, variable));
            format!("FOR {name}={value} TO {limit} STEP {step} repeats from {}", statement(resume))
        }
        Frame::Do { resume } => format!("DO repeats from {}", statement(resume)),
        Frame::Gosub { resume } => format!("GOSUB returns to {}", statement(resume)),
    };
    lines_or(frames.into_iter().map(show).collect(), "No FOR, DO or GOSUB is open.")
}

pub fn profile(call: &Call, count: usize) -> Outcome {
    let profiled = call.debugger.profile.lines();
    let total: u64 = profiled.iter().map(|line| line.cycles).sum();
    if total == 0 {
        return say("No line of BASIC has run yet.");
    }
    let mut lines = vec!["     cycles  share statements  line".to_owned()];
    for LineProfile { line, cycles, statements } in profiled.iter().take(count) {
        let share = *cycles as f64 * 100.0 / total as f64;
        lines.push(format!("{cycles:11} {share:5.1}% {statements:10} {:5}{}", line.number, printable(&line.text)));
    }
    lines.push(format!("{total:11} in all, over {} lines", profiled.len()));
    Ok(Reply::Lines(lines))
}
