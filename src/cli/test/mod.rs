//! `atom test`: runs scripts on every core, and reports or records what they show.

mod coverage;
mod junit;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use atom::script::{Case, Outcome, Pictures, Script, run_case};
use atom::storage::write_atomically;

use self::coverage::CoverageArgs;
use crate::host::FirmwareArgs;
use crate::host::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Scripts, or folders to search for them
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Run only the cases whose names contain this, in either case
    #[arg(long, short, value_name = "TEXT")]
    filter: Option<String>,
    /// Print each script with fresh | lines, and change no file
    #[arg(long, conflicts_with_all = ["update", "junit"])]
    record: bool,
    /// Write fresh | lines and pictures in place
    #[arg(long, conflicts_with = "junit")]
    update: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Leave out the cases that pass
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    coverage: CoverageArgs,
    #[command(flatten)]
    firmware: FirmwareArgs,
}

struct Run<'a> {
    script: &'a Script,
    case: &'a Case,
    outcome: Outcome,
    time: Duration,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let firmware = args.firmware.firmware()?;
    let mut scripts = Vec::new();
    for path in &args.paths {
        open_scripts(path, &mut scripts)?;
    }
    let filter = args.filter.as_deref().unwrap_or_default().to_lowercase();
    let cases = scripts.iter().flat_map(|script| script.cases.iter().map(move |case| (script, case)));
    let cases: Vec<_> = cases.filter(|(_, case)| case.name.to_lowercase().contains(&filter)).collect();
    if cases.is_empty() && !args.record {
        let named = args.filter.as_ref().map(|filter| format!(" with {filter:?} in its name")).unwrap_or_default();
        bail!("{}: no case{named}", args.paths[0].display());
    }

    let pictures = if args.update {
        Pictures::Write
    } else if args.record {
        Pictures::Ignore
    } else {
        Pictures::Compare
    };
    let coverage = args.coverage.start(&firmware, &args.firmware)?;
    let run_one = |(script, case)| {
        let start = Instant::now();
        Run { script, case, outcome: run_case(case, &firmware, pictures, coverage.as_ref()), time: start.elapsed() }
    };
    let reporting = pictures == Pictures::Compare;
    let runs = on_every_core(&cases, run_one, |run| {
        if reporting && !(args.quiet && run.outcome.passed()) { terminal::print(report::case(run)) } else { Ok(()) }
    })?;
    if !reporting {
        return record(&scripts, &runs, args.update);
    }

    let is_covered = coverage.map_or(Ok(true), |coverage| args.coverage.report(&coverage))?;
    terminal::print(report::summary(&runs))?;
    if let Some(path) = &args.junit {
        write_atomically(path, junit::report(&runs).as_bytes()).with_context(|| path.display().to_string())?;
    }
    Ok(if is_covered && runs.iter().all(|run| run.outcome.passed()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn open_scripts(path: &Path, scripts: &mut Vec<Script>) -> Result<()> {
    let name = || path.display().to_string();
    if !path.is_dir() {
        scripts.push(Script::open(path)?);
        return Ok(());
    }
    let mut entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>).with_context(name)?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        // A link to a folder is not followed, since it could lead round in a circle.
        if entry.file_type()?.is_dir()
            || entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("atomtest"))
        {
            open_scripts(&entry.path(), scripts)?;
        }
    }
    Ok(())
}

/// Maps `work` over the jobs side by side, and shows each result as soon as all before it have been shown.
fn on_every_core<J: Copy + Sync, R: Send>(
    jobs: &[J],
    work: impl Fn(J) -> R + Sync,
    mut show: impl FnMut(&R) -> io::Result<()>,
) -> io::Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if jobs.get(index).is_none_or(|&job| sender.send((index, work(job))).is_err()) {
                        break;
                    }
                }
            });
        }
        drop(sender);

        let (mut early, mut results) = (std::collections::BTreeMap::new(), Vec::new());
        for (index, result) in receiver {
            early.insert(index, result);
            while let Some(result) = early.remove(&results.len()) {
                show(&result)?;
                results.push(result);
            }
        }
        Ok(results)
    })
}

/// A script with a fault is reported and left alone.
fn record(scripts: &[Script], runs: &[Run<'_>], in_place: bool) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for script in scripts {
        let path = script.path.display();
        let outcomes = runs.iter().filter(|run| std::ptr::eq(run.script, script)).map(|run| &run.outcome);
        if let Some(fault) = outcomes.clone().find_map(|outcome| outcome.fault.as_ref()) {
            terminal::warn(format_args!("{path}:{}: {}", fault.line, fault.cause));
            status = ExitCode::FAILURE;
            continue;
        }
        let fresh = script.recorded(outcomes);
        if !in_place {
            io::stdout().write_all(fresh.as_bytes())?;
        } else if fresh != script.recorded([]) {
            write_atomically(&script.path, fresh.as_bytes()).with_context(|| path.to_string())?;
            terminal::print(format_args!("updated {path}\n"))?;
        }
    }
    Ok(status)
}
