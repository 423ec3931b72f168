//! The results, as text and as JUnit XML.

use std::time::Duration;

use atom::script::{Case, Outcome, Script};
use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use crate::host::terminal::escape_controls;

pub struct CaseRun<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    pub outcome: Outcome,
    /// Whether it was judged by another set of ROMs, and not by its `|` lines.
    pub is_comparison: bool,
    pub time: Duration,
}

pub fn case(run: &CaseRun<'_>) -> String {
    let verdict = if run.outcome.passed() { "ok  " } else { "FAIL" };
    format!("{verdict} {}: {}\n{}", run.script.path.display(), run.case.name, failures(run))
}

/// What went wrong in a case, if anything did.
fn failures(run: &CaseRun<'_>) -> String {
    let path = run.script.path.display();
    let differences = run.outcome.observations.iter().filter(|seen| !seen.holds()).map(|seen| {
        let pace = seen.pace().map(|pace| format!(" ({})", percent(pace))).unwrap_or_default();
        let note = seen.note.as_ref().map(|note| format!(" ({note})")).unwrap_or_default();
        let difference = seen.difference(if run.is_comparison { "against" } else { "expected" });
        format!("  {path}:{}: {}{pace}{note}\n{difference}", seen.line, seen.command)
    });
    let fault = run.outcome.fault.as_ref();
    let fault = fault.map(|fault| format!("  {path}:{}: fault in the script: {}\n", fault.line, fault.cause));
    let failure = run.outcome.failure.iter().map(|it| format!("  {path}:{}: {}\n", it.line, it.cause));
    differences.chain(failure).chain(fault).collect()
}

pub fn summary(runs: &[CaseRun<'_>]) -> String {
    let passed = runs.iter().filter(|run| run.outcome.passed()).count();
    format!("{}{passed} passed, {} failed\n", pace(runs).unwrap_or_default(), runs.len() - passed)
}

/// How the `cycles` observations compare with the recorded times, if there are any.
fn pace(runs: &[CaseRun<'_>]) -> Option<String> {
    let observations = runs.iter().flat_map(|run| run.outcome.observations.iter().map(move |seen| (seen, run)));
    let paces: Vec<_> = observations.filter_map(|(seen, run)| Some((seen.pace()?, run))).collect();
    let (worst, run) = paces.iter().max_by(|a, b| (a.0 - 1.0).abs().total_cmp(&(b.0 - 1.0).abs()))?;
    let mean = (paces.iter().map(|(pace, _)| pace.ln()).sum::<f64>() / paces.len() as f64).exp();
    let source = if run.is_comparison { "the other ROMs'" } else { "the recorded" };
    let mean = format!("geometric mean {mean:.3} of {source} times, over {}", paces.len());
    let worst = format!("worst {worst:.3} ({}) in {}: {}", percent(*worst), run.script.path.display(), run.case.name);
    Some(format!("cycles: {mean}; {worst}\n"))
}

fn percent(pace: f64) -> String {
    format!("{:+.1}%", (pace - 1.0) * 100.0)
}

/// A suite for each script.
pub fn junit(runs: &[CaseRun<'_>]) -> Result<String, SerializeError> {
    let mut report = Report::unnamed();
    for runs in runs.chunk_by(|a, b| std::ptr::eq(a.script, b.script)) {
        let mut suite = TestSuite::new(escape_controls(runs[0].script.path.display()));
        suite.set_time(runs.iter().map(|run| run.time).sum()).add_test_cases(runs.iter().map(junit_case));
        report.add_test_suite(suite);
    }
    let xml = report.set_time(runs.iter().map(|run| run.time).sum()).to_string()?;
    // Besides control codes, these are the only characters that XML cannot hold.
    Ok(xml.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}"))
}

fn junit_case(run: &CaseRun<'_>) -> TestCase {
    let mut status = TestCaseStatus::success();
    if !run.outcome.passed() {
        let fault = run.outcome.fault.as_ref();
        status = TestCaseStatus::non_success(fault.map_or(NonSuccessKind::Failure, |_| NonSuccessKind::Error));
        let cause = fault.or(run.outcome.failure.as_ref()).map_or("an observation differs", |fault| &fault.cause);
        status.set_message(escape_controls(cause));
        status.set_description(escape_controls(failures(run)));
    }
    let path = escape_controls(run.script.path.display());
    let mut case = TestCase::new(escape_controls(&run.case.name), status);
    case.set_classname(&*path).set_time(run.time);
    case.extra.extend([("file".into(), path.into()), ("line".into(), run.case.line.to_string().into())]);
    case
}
