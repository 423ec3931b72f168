//! Holds the jams of a run to those that its case's `jam` lines expect.

use super::command::Command;
use super::outcome::Fault;
use super::parse::Case;
use crate::emulator::Jam;

#[derive(Default)]
pub struct ExpectedJams(Vec<Expected>);

struct Expected {
    line: usize,
    address: Option<u16>,
    has_happened: bool,
}

impl ExpectedJams {
    pub fn of(case: &Case) -> Self {
        let expected = case.steps.iter().filter_map(|step| match step.command {
            Command::Jam(address) => Some(Expected { line: step.line, address, has_happened: false }),
            _ => None,
        });
        Self(expected.collect())
    }

    /// Notes a jam that is there after a step, and returns whether it is expected.
    pub fn expects(&mut self, jam: Jam) -> bool {
        let mut is_expected = false;
        for expected in self.0.iter_mut().filter(|each| each.address.is_none_or(|address| address == jam.address)) {
            (expected.has_happened, is_expected) = (true, true);
        }
        is_expected
    }

    /// At the end of the case: the failure, if a jam was expected and has not happened.
    pub fn missing(&self) -> Option<Fault> {
        let Expected { line, address, .. } = self.0.iter().find(|each| !each.has_happened)?;
        let place = address.map(|address| format!(" at #{address:04X}")).unwrap_or_default();
        Some(Fault { line: *line, cause: format!("the CPU has not jammed{place}") })
    }
}
