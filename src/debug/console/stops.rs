//! Says why the machine has stopped, and where.

use super::view;
use crate::basic::{Place, error_meaning};
use crate::chips::mos6502::{Access, BusCycle};
use crate::debug::engine::{Change, Event, Hit, Inspector, Level, Motion, Stop, TIME_LIMIT_SECONDS, Unit};

/// How many changed elements of a watched array are named.
const MAX_CHANGES: usize = 8;

/// It also sets `level` to the one that suits the stop.
pub fn report(stop: &Stop, now: Inspector, level: &mut Level) -> Vec<String> {
    let numbered = |(number, hit): &(usize, Hit)| {
        let kind = if matches!(hit.event, Event::Watch(..)) { "Watch" } else { "Breakpoint" };
        format!("{kind} {number}: {}", describe_hit(hit))
    };
    let reasons = match stop {
        Stop::Completed(Motion::Step(Unit::Cycle)) if now.is_at_start_of(Unit::Instruction) => {
            vec![format!("   it made: {}", view::bus_cycles(now))]
        }
        Stop::Completed(_) | Stop::SteppedBack(_) | Stop::ProgramEnded => Vec::new(),
        Stop::Reached(hit) => vec![format!("Until: {}", describe_hit(hit))],
        Stop::Breakpoints(hits) => hits.iter().map(numbered).collect(),
        Stop::BasicError(number) => vec![describe_event(&Event::Error(*number))],
        Stop::Jammed => vec!["The CPU has jammed. `back` goes back, and `reset` presses BREAK.".into()],
        Stop::WaitingForKey => vec!["The Atom waits for a key.".into()],
        Stop::TimeLimit => vec![format!("Still running after {TIME_LIMIT_SECONDS} seconds.")],
        Stop::StartOfHistory => vec!["This is as far back as the history goes.".into()],
    };
    *level = stop.level().unwrap_or(now.level());
    [reasons, view::position(now, *level)].concat()
}

fn describe_hit(hit: &Hit) -> String {
    let failure = hit.condition_error.as_ref().map(|error| format!("; its condition failed: {error}"));
    describe_event(&hit.event) + &failure.unwrap_or_default()
}

fn describe_event(event: &Event) -> String {
    match event {
        Event::Execute(address) => format!("execute #{address:04X}"),
        Event::Access(pc, BusCycle { access, address, data }) => {
            let (verb, direction) = if *access == Access::Read { ("read", "from") } else { ("wrote", "to") };
            format!("the instruction at #{pc:04X} {verb} #{data:02X} {direction} #{address:04X}")
        }
        Event::Interrupt => "an interrupt".into(),
        Event::Brk => "BRK".into(),
        Event::Line(number) => format!("line {number}"),
        Event::Error(number) => format!("ERROR {number}: {}", error_meaning(*number)),
        Event::Watch(name, statement, changes) => {
            let describe = |Change { index, old, new }: &Change| {
                format!("{name}{} from {old} to {new}", index.map(|index| format!("({index})")).unwrap_or_default())
            };
            let changes: Vec<String> = changes.iter().take(MAX_CHANGES).map(describe).collect();
            format!("{} changed {}", statement.as_ref().map_or("something".into(), Place::name), changes.join(", "))
        }
    }
}
