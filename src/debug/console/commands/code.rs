//! The commands that show machine code in the programmer's own terms: its source, and its profile by routine.

use anyhow::Context;

use crate::debug::console::call::{Call, Outcome, Reply, lines_or, say};
use crate::debug::console::view;
use crate::debug::engine::{RoutineProfile, SourceLine, Trigger};
use crate::media::internal::counted;

/// Lists from this line or, with none, round the instruction that is next.
pub fn list(call: &mut Call, first: Option<SourceLine>, count: usize) -> Outcome {
    let now = call.debugger.inspect(call.atom);
    let here = now.source.at(now.cpu().registers.pc).map(|instruction| instruction.lines[0]);
    let round = |here: SourceLine| SourceLine { number: here.number.saturating_sub(count / 2).max(1), ..here };
    let first = first.or(here.map(round)).context("there is no source for this address")?;
    let file = &now.source.files()[first.file];
    file.text.as_ref().with_context(|| format!("{} is missing, or has changed since it was built", file.name()))?;

    let has_breakpoint = |address: &u16| {
        let mut triggers = call.debugger.breakpoints.list.iter().map(|(_, breakpoint)| &breakpoint.trigger);
        triggers.any(|trigger| matches!(trigger, Trigger::Execute(range) if range.contains(address)))
    };
    let show = |number| {
        let line = SourceLine { number, ..first };
        let arrow = if Some(line) == here { "=>" } else { "  " };
        let margin = if now.source.addresses_of(line).iter().any(has_breakpoint) { '*' } else { ' ' };
        Some(format!("{arrow}{margin}{number:4}  {}", view::source_text(now.source.text(line)?)).trim_end().to_owned())
    };
    let lines = (first.number..).take(count).map_while(show).collect();
    *call.repeat_command = format!("list \"{}:{}\"", file.path.display(), first.number + count);
    lines_or(lines, "There are no such lines.")
}

pub fn profile(call: &Call, count: usize) -> Outcome {
    let routines = call.debugger.code_profile();
    let total: u64 = routines.iter().map(|routine| routine.cycles).sum();
    if total == 0 {
        return say("No code has run yet.");
    }
    let mut lines = vec!["     cycles  share      calls  cycles a call  routine".to_owned()];
    for RoutineProfile { name, cycles, calls, cycles_in_calls } in routines.iter().take(count) {
        let share = *cycles as f64 * 100.0 / total as f64;
        let each = cycles_in_calls.checked_div(*calls).map(|each| each.to_string()).unwrap_or_default();
        lines.push(format!("{cycles:11} {share:5.1}% {calls:10} {each:>14}  {name}"));
    }
    lines.push(format!("{total:11} in all, over {}", counted(routines.len(), "routine")));
    Ok(Reply::Lines(lines))
}
