//! The commands that set, list and remove breakpoints and watches.

use std::ops::RangeInclusive;

use anyhow::ensure;

use crate::chips::mos6502::Access;
use crate::debug::console::call::{Call, NO_OUTPUT, Outcome, lines_or, say};
use crate::debug::console::manual::Command;
use crate::debug::engine::{Breakpoint, Debugger, OWN_SCOPE, READ_ONLY, Symbols, Trigger};

pub fn add_or_list(call: &mut Call) -> Outcome {
    if call.peek().is_none() {
        let list = call.debugger.breakpoints.list.iter().map(|(number, breakpoint)| describe(*number, breakpoint));
        return lines_or(list.collect(), "There are no breakpoints.");
    }
    let (text, breakpoint) = (call.rest, parse(call)?);
    let is_missing = |number| call.inspect().program().lines.iter().all(|line| line.number != number);
    let note = match breakpoint.trigger {
        Trigger::Line(number) if is_missing(number) => " (there is no such line yet; an address begins with #)",
        _ => "",
    };
    say(add(call, text, &breakpoint) + note + &note_on_labels(text, call.debugger.symbols()))
}

pub fn watch(call: &mut Call) -> Outcome {
    let (text, breakpoint) = (call.rest, parse_watch(call)?);
    let now =
        if let Trigger::Watch(_, Some(value)) = &breakpoint.trigger { format!(", now {value}") } else { String::new() };
    say(add(call, text, &breakpoint) + &now + &note_on_labels(text, call.debugger.symbols()))
}

fn add(call: &mut Call, text: &str, breakpoint: &Breakpoint) -> String {
    let number = call.debugger.breakpoints.add(breakpoint.clone());
    call.origins.insert(number, (call.command, text.to_owned()));
    describe(number, breakpoint)
}

/// Tells of a word that may not mean what the user thinks, since the breakpoint would go wrong in silence.
fn note_on_labels(text: &str, symbols: &Symbols) -> String {
    let note = |word| match symbols.given_to(word) {
        [] => None,
        [_] => READ_ONLY.contains(&word).then(|| format!(" ({word} is your label, and not {OWN_SCOPE}{word})")),
        all => Some(format!(" ({word} is the last of {} labels; `symbols {word}` lists them)", all.len())),
    };
    text.split(|next: char| !next.is_alphanumeric() && !"_@.:".contains(next)).find_map(note).unwrap_or_default()
}

/// Changes the labels, and then moves each breakpoint whose words have come to mean something else. Returns what the
/// change gave, and a line for each breakpoint that has moved or lost its label.
pub fn following_labels<T>(call: &mut Call, change: impl FnOnce(&mut Debugger) -> T) -> (T, Vec<String>) {
    let numbers = call.debugger.breakpoints.list.iter().map(|(number, _)| *number);
    let origins: Vec<_> = numbers.filter_map(|number| Some((number, call.origins.get(&number)?.clone()))).collect();
    // Both are parsed on the same machine, so that `break pc` is not taken to have moved.
    let parse_all = |call: &mut Call| {
        let parse_again = |(_, (command, rest)): &(usize, (Command, String))| {
            let Call { debugger, atom, level, trace, repeat_command, origins, .. } = call;
            let call = &mut Call { debugger, atom, level, trace, repeat_command, origins, command: *command, rest };
            if command.name == "watch" { parse_watch(call) } else { parse(call) }.map_err(|error| error.to_string())
        };
        origins.iter().map(parse_again).collect::<Vec<_>>()
    };
    let (before, changed) = (parse_all(call), change(call.debugger));
    call.debugger.sync(call.atom);

    let mut lines = Vec::new();
    for (((number, _), old), new) in origins.iter().zip(before).zip(parse_all(call)) {
        let list = &mut call.debugger.breakpoints.list;
        let Some(index) = list.iter().position(|(other, _)| other == number).filter(|_| new != old) else { continue };
        let is_on_code = |breakpoint: &Breakpoint| matches!(breakpoint.trigger, Trigger::Execute(_));
        match new {
            // Without its label, a word such as `irq` is an event again.
            Ok(breakpoint) if is_on_code(&list[index].1) && !is_on_code(&breakpoint) => {
                lines.push(format!("Breakpoint {number} is deleted: its label has gone"));
                list.remove(index);
            }
            Ok(breakpoint) => {
                lines.push(describe(*number, &breakpoint));
                list[index].1 = breakpoint;
            }
            Err(cause) => {
                lines.push(format!("Breakpoint {number} is deleted: {cause}"));
                list.remove(index);
            }
        }
    }
    (changed, lines)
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
        () if call.is_line_next() || call.event_word("line") => Trigger::Line(call.line_number()?),
        () if call.event_word("error") => Trigger::Error(call.optional(|call| Ok(call.value()?.byte()?))?),
        () if call.event_word("read") => Trigger::Access(Some(Access::Read), call.range(1)?),
        () if call.event_word("write") => Trigger::Access(Some(Access::Write), call.range(1)?),
        () if call.event_word("access") => Trigger::Access(None, call.range(1)?),
        () if call.event_word("interrupt") || call.event_word("irq") => Trigger::Interrupt,
        () if call.event_word("brk") => Trigger::Brk,
        () => {
            call.event_word("execute");
            Trigger::Execute(call.range(1)?)
        }
    };
    Ok(Breakpoint { trigger, condition: call.condition()? })
}

/// Parses `VALUE [if TEST]`.
fn parse_watch(call: &mut Call) -> Outcome<Breakpoint> {
    let watched = call.expression()?;
    let value = call.inspect().evaluate(&watched).ok();
    Ok(Breakpoint { trigger: Trigger::Watch(watched, value), condition: call.condition()? })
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
        Trigger::UnhandledError => "an error that the program does not handle".into(),
        Trigger::Watch(watched, _) => return format!("Watch {number} is on {}{condition}", watched.text),
    };
    format!("Breakpoint {number} is on {event}{condition}")
}
