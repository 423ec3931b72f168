//! `atom test`: runs scripts on every core, and reports or records what they show.

mod against;
mod coverage;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, mpsc};
use std::time::Instant;
use std::{fs, iter, thread};

use anyhow::{Context, Result, bail};
use atom::media::internal::{Output, encode_text_like, read_file};
use atom::script::{Pictures, Script, compare_case, run_case};
use atom::storage::write_atomically;

use self::against::Against;
use self::coverage::CoverageArgs;
use self::report::CaseRun;
use crate::host::{FilesInUse, FirmwareArgs, terminal};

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
    /// Run each case on this folder's ROMs too, and show where the two first differ; | lines are ignored
    #[arg(long, value_name = "DIR", conflicts_with_all = ["record", "update"])]
    against: Option<PathBuf>,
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

pub fn run(args: &Args) -> Result<ExitCode> {
    let firmware = args.firmware.firmware()?;
    let mut scripts = Vec::new();
    for path in &args.paths {
        open_scripts(path, &mut scripts)?;
    }
    let against = args.against.as_ref().map(|folder| Against::new(folder, &args.firmware, &scripts)).transpose()?;
    let others = against.as_ref().map_or(&scripts, |against| &against.scripts);
    check_outputs(args, scripts.iter().chain(others))?;

    let filter = args.filter.as_deref().unwrap_or_default().to_lowercase();
    let cases = scripts.iter().flat_map(|script| script.cases.iter().map(move |case| (script, case)));
    let cases = cases.zip(others.iter().flat_map(|script| &script.cases));
    let cases: Vec<_> = cases.filter(|((_, case), _)| case.name.to_lowercase().contains(&filter)).collect();
    if cases.is_empty() && !args.record {
        let named = args.filter.as_ref().map(|filter| format!(" with {filter:?} in its name")).unwrap_or_default();
        bail!("{}: no case{named}", args.paths[0].display());
    }

    let pictures = match (args.update, args.record) {
        (true, _) => Pictures::Write,
        (_, true) => Pictures::Ignore,
        _ => Pictures::Compare,
    };
    let coverage = args.coverage.start(&firmware, &args.firmware)?;
    let run_one = |((script, case), other_case)| {
        let start = Instant::now();
        let outcome = match &against {
            Some(against) => compare_case((case, &firmware), (other_case, &against.firmware), coverage.as_ref()),
            None => run_case(case, &firmware, pictures, coverage.as_ref()),
        };
        CaseRun { script, case, outcome, is_comparison: against.is_some(), time: start.elapsed() }
    };
    let reporting = pictures == Pictures::Compare;
    let runs = parallel_map(cases, run_one, |run| {
        if reporting && !(args.quiet && run.outcome.passed()) { terminal::print(report::case(run)) } else { Ok(()) }
    })?;
    if !reporting {
        return record(&scripts, &runs, args.update);
    }

    let is_covered = coverage.map_or(Ok(true), |coverage| args.coverage.report(&coverage))?;
    terminal::print(report::summary(&runs))?;
    if let Some(path) = &args.junit {
        write_atomically(path, report::junit(&runs)?.as_bytes()).with_context(|| path.display().to_string())?;
    }
    Ok(if is_covered && runs.iter().all(|run| run.outcome.passed()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Refuses a report that would replace a file in use, or could not be written.
fn check_outputs<'a>(args: &Args, scripts: impl Iterator<Item = &'a Script>) -> Result<()> {
    let mut files = FilesInUse::default();
    for script in scripts {
        files.add("a script", [&script.path]);
        files.add("a file that a script reads", &script.inputs);
    }
    args.firmware.add_inputs(&mut files);
    let reports = [("--junit", &args.junit), ("--lcov", &args.coverage.lcov)];
    reports
        .into_iter()
        .try_for_each(|(flag, path)| path.iter().try_for_each(|it| files.add_output(flag, it, Output::Text)))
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
        let is_script = entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("atomtest"));
        let is_special = entry.path().metadata().is_ok_and(|target| !target.is_file());
        // A link to a folder is not followed, since it could lead round in a circle. A pipe could wait for ever.
        if entry.file_type()?.is_dir() || is_script && !is_special {
            open_scripts(&entry.path(), scripts)?;
        } else if is_script {
            terminal::warn(format_args!("{}: skipped, as it is not a file", entry.path().display()));
        }
    }
    Ok(())
}

/// Maps `work` over the jobs on every core, and shows each result as soon as all before it have been shown.
fn parallel_map<J: Send, R: Send>(
    jobs: Vec<J>,
    work: impl Fn(J) -> R + Sync,
    show: impl Fn(&R) -> io::Result<()>,
) -> io::Result<Vec<R>> {
    let (senders, results): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(jobs.into_iter().zip(senders));
    let next_job = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            // A worker stops when its result is no longer wanted.
            scope.spawn(|| iter::from_fn(next_job).all(|(job, sender)| sender.send(work(job)).is_ok()));
        }
        let results = results.into_iter().map_while(|result| result.recv().ok());
        results.map(|result| show(&result).map(|()| result)).collect()
    })
}

/// Prints each script with fresh `|` lines, or updates it in place. One with a fault or a failure is only reported.
fn record(scripts: &[Script], runs: &[CaseRun<'_>], in_place: bool) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for script in scripts {
        let path = script.path.display();
        let outcomes = runs.iter().filter(|run| std::ptr::eq(run.script, script)).map(|run| &run.outcome);
        if let Some(fault) = outcomes.clone().find_map(|outcome| outcome.fault.as_ref().or(outcome.failure.as_ref())) {
            terminal::warn(format_args!("{path}:{}: {}", fault.line, fault.cause));
            status = ExitCode::FAILURE;
            continue;
        }
        let fresh = script.recorded(outcomes);
        if !in_place {
            io::stdout().write_all(terminal::escape_controls_but(fresh, "\t\r\n").as_bytes())?;
        } else if fresh != script.recorded([]) {
            let bytes = encode_text_like(&read_file(&script.path)?, &fresh);
            write_atomically(&script.path, &bytes).with_context(|| path.to_string())?;
            terminal::print(format_args!("updated {path}\n"))?;
        }
    }
    Ok(status)
}
