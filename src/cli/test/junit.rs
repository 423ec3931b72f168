//! The results as JUnit XML: a suite for each script.

use std::fmt::Display;

use super::{Run, report};
use crate::host::terminal;

pub fn report(runs: &[Run<'_>]) -> String {
    let suites: String = runs.chunk_by(|a, b| std::ptr::eq(a.script, b.script)).map(suite).collect();
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n{suites}</testsuites>\n", totals(runs))
}

fn suite(runs: &[Run<'_>]) -> String {
    let cases: String = runs.iter().map(case).collect();
    format!(
        "  <testsuite name=\"{}\" {}>\n{cases}  </testsuite>\n",
        escape(runs[0].script.path.display()),
        totals(runs)
    )
}

fn totals(runs: &[Run<'_>]) -> String {
    let errors = runs.iter().filter(|run| run.outcome.fault.is_some()).count();
    let failures = runs.iter().filter(|run| !run.outcome.passed()).count() - errors;
    let time: f64 = runs.iter().map(|run| run.time.as_secs_f64()).sum();
    format!("tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{time:.3}\"", runs.len())
}

fn case(run: &Run<'_>) -> String {
    let (path, name) = (escape(run.script.path.display()), escape(&run.case.name));
    let (line, time) = (run.case.line, run.time.as_secs_f64());
    let head = format!(
        "    <testcase name=\"{name}\" classname=\"{path}\" file=\"{path}\" line=\"{line}\" time=\"{time:.3}\""
    );
    let (tag, message) = match &run.outcome.fault {
        Some(fault) => ("error", escape(&fault.cause)),
        None if run.outcome.passed() => return format!("{head}/>\n"),
        None => ("failure", "an observation differs".to_owned()),
    };
    format!("{head}>\n      <{tag} message=\"{message}\">{}</{tag}>\n    </testcase>\n", escape(report::failures(run)))
}

fn escape(text: impl Display) -> String {
    terminal::harmless(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
