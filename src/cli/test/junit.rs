//! The results as JUnit XML: a suite for each script.

use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::report::{CaseRun, failures};
use crate::host::terminal::escape_controls;

pub fn report(runs: &[CaseRun<'_>]) -> Result<String, SerializeError> {
    let mut report = Report::unnamed();
    for runs in runs.chunk_by(|a, b| std::ptr::eq(a.script, b.script)) {
        let mut suite = TestSuite::new(escape_controls(runs[0].script.path.display()));
        suite.set_time(runs.iter().map(|run| run.time).sum()).add_test_cases(runs.iter().map(case));
        report.add_test_suite(suite);
    }
    report.set_time(runs.iter().map(|run| run.time).sum()).to_string()
}

fn case(run: &CaseRun<'_>) -> TestCase {
    let mut status = TestCaseStatus::success();
    if !run.outcome.passed() {
        let fault = run.outcome.fault.as_ref();
        status = TestCaseStatus::non_success(fault.map_or(NonSuccessKind::Failure, |_| NonSuccessKind::Error));
        status.set_message(escape_controls(fault.map_or("an observation differs", |fault| &fault.cause)));
        status.set_description(escape_controls(failures(run)));
    }
    let (mut case, path) =
        (TestCase::new(escape_controls(&run.case.name), status), escape_controls(run.script.path.display()));
    case.set_classname(&*path).set_time(run.time);
    case.extra.extend([("file".into(), path.into()), ("line".into(), run.case.line.to_string().into())]);
    case
}
