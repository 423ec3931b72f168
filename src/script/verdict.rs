//! Runs a case and judges it: by its own `|` lines, or by what it gives on another set of ROMs.

use super::command::{Command, Observation};
use super::jams::ExpectedJams;
use super::outcome::{Fault, Observed, Outcome};
use super::parse::{Case, Step};
use super::picture::{self, Pictures};
use super::runner::{Problem, Runner};
use crate::debug::Coverage;
use crate::emulator::Firmware;

/// Runs the steps in order, up to the first fault or failure. An observation that differs does not stop it.
pub fn run_case(case: &Case, firmware: &Firmware, pictures: Pictures, coverage: Option<&Coverage>) -> Outcome {
    let mut run = Run::new(case, firmware, pictures, coverage);
    case.steps.iter().for_each(|step| run.take(step));
    run.finish()
}

/// Runs a case in step with its `other`, which is the same text read for another set of ROMs, up to the first
/// difference. What the other gives stands for the `|` lines.
pub fn compare_case(
    (case, firmware): (&Case, &Firmware),
    (other_case, other_firmware): (&Case, &Firmware),
    coverage: Option<&Coverage>,
) -> Outcome {
    let mut run = Run::new(case, firmware, Pictures::Ignore, coverage);
    let mut other = Run::new(other_case, other_firmware, Pictures::Ignore, None);
    // A case that looked at nothing could never differ.
    let looks = |step: &Step| step.command.observes() || matches!(step.command, Command::Picture(_));
    let last_look = (!case.steps.iter().any(looks)).then(|| Step {
        line: case.steps.last().map_or(case.line, |step| step.line),
        text: "the screen at the end".into(),
        command: Command::Observe(Observation::Screen),
        expected: Vec::new(),
        note: None,
    });
    for (step, other_step) in case.steps.iter().zip(&other_case.steps).chain(last_look.iter().zip(&last_look)) {
        run.take(step);
        other.take(other_step);
        match (run.outcome.observations.pop_if(|seen| seen.line == step.line), other.outcome.observations.pop()) {
            (Some(seen), Some(others)) => run.outcome.observations.push(Observed { expected: others.actual, ..seen }),
            _ => run.compare_pictures(&other, step),
        }
        if !run.outcome.observations.last().is_none_or(Observed::holds) || run.has_ended() || other.has_ended() {
            (run.jams, other.jams) = Default::default();
            break;
        }
    }
    let (mut outcome, others) = (run.finish(), other.finish());
    let of_other = |fault: Fault| Fault { cause: format!("on the other ROMs, {}", fault.cause), ..fault };
    outcome.fault = outcome.fault.or(others.fault.map(of_other));
    outcome.failure = outcome.failure.or(others.failure.map(of_other));
    outcome
}

struct Run<'a> {
    /// There is none if the case has a fault from the start.
    runner: Option<Runner<'a>>,
    jams: ExpectedJams,
    outcome: Outcome,
}

impl<'a> Run<'a> {
    fn new(case: &Case, firmware: &Firmware, pictures: Pictures, coverage: Option<&'a Coverage>) -> Self {
        let runner = case.fault.clone().map_or_else(|| Runner::new(case, firmware, pictures, coverage), Err);
        let outcome = Outcome { fault: runner.as_ref().err().cloned(), ..Outcome::default() };
        Self { runner: runner.ok(), jams: ExpectedJams::of(case), outcome }
    }

    fn has_ended(&self) -> bool {
        self.outcome.fault.is_some() || self.outcome.failure.is_some()
    }

    /// Takes a step, unless the run has ended.
    fn take(&mut self, step: &Step) {
        let has_ended = self.has_ended();
        let (Some(runner), outcome) = (self.runner.as_mut().filter(|_| !has_ended), &mut self.outcome) else { return };
        match runner.execute(&step.command) {
            Ok(seen) => outcome.observations.extend(seen.map(|seen| step.observed(seen))),
            Err(Problem::Fault(cause)) => outcome.fault = Some(step.fault(cause)),
            Err(Problem::Failure(cause)) => outcome.failure = Some(step.fault(cause)),
        }
        if let Some(jam) = runner.driver.atom.jam().filter(|&jam| !self.jams.expects(jam)) {
            outcome.failure = Some(step.fault(jam));
        }
    }

    fn compare_pictures(&mut self, other: &Self, step: &Step) {
        if let (Command::Picture(path), Some(runner), Some(other)) = (&step.command, &self.runner, &other.runner) {
            let lines = picture::compare_two(runner.driver.atom.picture(), other.driver.atom.picture(), path);
            self.outcome.observations.push(step.observed(lines.into()));
        }
    }

    fn finish(mut self) -> Outcome {
        if !self.has_ended() {
            self.outcome.failure = self.jams.missing();
        }
        self.runner.iter_mut().for_each(|runner| runner.driver.atom.flush_files());
        self.outcome
    }
}
