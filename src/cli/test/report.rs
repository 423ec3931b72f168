//! The results as text.

use std::time::Duration;

use atom::script::{Case, Difference, Observed, Outcome, Script};

pub struct CaseRun<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    pub outcome: Outcome,
    pub time: Duration,
}

pub fn case(run: &CaseRun<'_>) -> String {
    let verdict = if run.outcome.passed() { "ok  " } else { "FAIL" };
    format!("{verdict} {}: {}\n{}", run.script.path.display(), run.case.name, failures(run))
}

/// What went wrong in a case, if anything did.
pub fn failures(run: &CaseRun<'_>) -> String {
    let path = run.script.path.display();
    let differences = run.outcome.observations.iter().filter(|seen| !seen.holds()).map(|seen| {
        let pace = seen.pace().map(|pace| format!(" ({})", percent(pace))).unwrap_or_default();
        format!("  {path}:{}: {}{pace}\n{}", seen.line, seen.command, Difference(seen))
    });
    let fault = run
        .outcome
        .fault
        .iter()
        .map(|fault| format!("  {path}:{}: fault in the script: {}\n", fault.line, fault.cause));
    differences.chain(fault).collect()
}

pub fn summary(runs: &[CaseRun<'_>]) -> String {
    let passed = runs.iter().filter(|run| run.outcome.passed()).count();
    format!("{}{passed} passed, {} failed\n", pace(runs).unwrap_or_default(), runs.len() - passed)
}

/// How the `cycles` observations compare with the recorded times, if there are any.
fn pace(runs: &[CaseRun<'_>]) -> Option<String> {
    let paces = runs
        .iter()
        .flat_map(|run| run.outcome.observations.iter().filter_map(Observed::pace).map(move |pace| (pace, run)));
    let paces: Vec<_> = paces.collect();
    let (worst, run) = paces.iter().max_by(|a, b| (a.0 - 1.0).abs().total_cmp(&(b.0 - 1.0).abs()))?;
    let mean = (paces.iter().map(|(pace, _)| pace.ln()).sum::<f64>() / paces.len() as f64).exp();
    Some(format!(
        "cycles: geometric mean {mean:.3} of the recorded times, over {}; worst {worst:.3} ({}) in {}: {}\n",
        paces.len(),
        percent(*worst),
        run.script.path.display(),
        run.case.name
    ))
}

fn percent(pace: f64) -> String {
    format!("{:+.1}%", (pace - 1.0) * 100.0)
}
