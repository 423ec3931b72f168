//! What the editor's buttons mean to the engine, and what the engine's stops mean to the editor.

use atom::basic::stacks::gosub_depth;
use atom::debug::console::view;
use atom::debug::engine::{Event, Inspector, Level, Motion, Stop, Unit};
use atom::emulator::Emulator;
use emmy_dap_types::requests::NextArguments;
use emmy_dap_types::types::SteppingGranularity;
use serde_json::json;

use super::breakpoints::Breakpoints;
use super::client::{self, THREAD};

/// How far a step goes.
#[derive(Clone, Copy)]
pub enum Stride {
    Instruction,
    /// In machine code, a line of its source.
    Source,
    Statement,
}

impl Stride {
    /// Every request for a step has these arguments.
    pub fn new(arguments: &NextArguments, level: Level) -> Self {
        match (&arguments.granularity, level) {
            (Some(SteppingGranularity::Instruction), _) => Self::Instruction,
            (_, Level::Machine) => Self::Source,
            (_, Level::Basic) => Self::Statement,
        }
    }

    pub fn step_in(self) -> Motion {
        Motion::Step(if matches!(self, Self::Instruction) { Unit::Instruction } else { Unit::Source })
    }

    pub fn step_over(self) -> Motion {
        match self {
            Self::Instruction => Motion::StepOver(Level::Machine),
            Self::Source => Motion::StepOverSource,
            Self::Statement => Motion::StepOver(Level::Basic),
        }
    }

    pub fn step_out(self, atom: &Emulator) -> Motion {
        match self {
            Self::Instruction => Motion::StepOut(Level::Machine),
            Self::Source => Motion::StepOutToSource,
            Self::Statement if gosub_depth(atom) == 0 => Motion::Continue,
            Self::Statement => Motion::StepOut(Level::Basic),
        }
    }

    pub fn unit_back(self) -> Unit {
        match self {
            Self::Instruction => Unit::Instruction,
            Self::Source => Unit::Source,
            Self::Statement => Unit::Statement,
        }
    }
}

/// A stop in the firmware is shown as BASIC's, unless it was the 6502 that was stepped or watched.
pub fn level_at(stop: &Stop, now: Inspector) -> Level {
    stop.level().filter(|&level| level == Level::Machine).unwrap_or(now.level())
}

pub fn report(stop: &Stop, breakpoints: &Breakpoints, now: Inspector) {
    let hits = if let Stop::Breakpoints(hits) = stop { &hits[..] } else { &[] };
    let (ids, in_disassembly): (Vec<_>, Vec<_>) = hits.iter().filter_map(|hit| breakpoints.identify(hit.0)).unzip();
    let reason = match (stop, hits.first().map(|hit| &hit.1.event)) {
        (Stop::BasicError(_) | Stop::Jammed, _) | (_, Some(Event::Error(_) | Event::Brk | Event::Interrupt)) => {
            "exception"
        }
        (_, Some(Event::Access(..) | Event::Watch(..))) => "data breakpoint",
        (_, Some(_)) if in_disassembly.contains(&true) => "instruction breakpoint",
        (_, Some(_)) => "breakpoint",
        (Stop::Completed(Motion::Start), _) => "entry",
        (Stop::Completed(Motion::Pause) | Stop::WaitingForKey | Stop::TimeLimit, _) => "pause",
        _ => "step",
    };
    let mut body = json!({"reason": reason, "threadId": THREAD, "allThreadsStopped": true, "hitBreakpointIds": ids});
    if let Some(text) = explanation(stop, now) {
        client::print(if reason == "exception" { "stderr" } else { "console" }, &text);
        body["text"] = text.into();
    }
    client::event("stopped", body);
}

/// What the editor's own marks do not say.
fn explanation(stop: &Stop, now: Inspector) -> Option<String> {
    match stop {
        Stop::Breakpoints(hits) => {
            let is_plain = |event: &Event| matches!(event, Event::Line(_) | Event::Execute(_));
            let (_, hit) = hits.iter().find(|(_, hit)| hit.condition_error.is_some() || !is_plain(&hit.event))?;
            Some(view::describe_hit(hit, now))
        }
        Stop::ProgramEnded | Stop::WaitingForKey if now.statement().is_none() && now.level() == Level::Basic => {
            Some("BASIC is at its prompt.".into())
        }
        _ => view::reasons(stop, now).pop(),
    }
}
