//! `atom check`: the faults in BASIC programs, and their repair.

mod references;
mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use atom::basic::check::{Analysis, Capacity};
use atom::emulator::Ram;
use atom::frontend::catalogue::program_files;
use atom::media::internal::{Document, Finding};
use atom::storage::HostFolder;

use self::report::Report;
use super::programs::Program;
use crate::host::terminal;

/// One repair can bring another to light, or settle its reading.
const MOST_ROUNDS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Listings, tapes, discs or folders, or built-in tapes by name
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Print an array with the file, line, column, severity, message and any suggestion of each fault
    #[arg(long)]
    json: bool,
    /// Make the repairs that have one reading only, and keep a backup
    #[arg(long)]
    fix: bool,
    /// List where each variable, label and line is used, in place of the faults
    #[arg(long, conflicts_with = "fix")]
    references: bool,
    /// The machine that the programs must fit [default: full]
    #[arg(long, value_name = "2k|12k|full")]
    ram: Option<Ram>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut report = Report::new(args.json);
    let mut has_failed = false;
    // One bad file does not stop the rest from being checked.
    let mut complain = |error: anyhow::Error| {
        terminal::warn(format_args!("{error:#}"));
        has_failed = true;
    };
    for path in &args.paths {
        for mut program in programs_at(path, &mut complain) {
            let capacity = args.ram.unwrap_or_default().capacity(program.start);
            if args.fix {
                fix(&mut program, capacity, &mut report).unwrap_or_else(&mut complain);
            }
            let analysis = Analysis::of(program.document.lines(), capacity);
            if args.references {
                references::list(&program, &analysis, &mut report)?;
            } else {
                report.add(&program, &program.document.findings(&analysis))?;
            }
        }
    }
    has_failed |= report.errors > 0;
    report.finish()?;
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The programs in a file or under a folder. Many files in a folder are no tapes, or hold no BASIC, and that is no fault.
fn programs_at(path: &Path, complain: &mut impl FnMut(anyhow::Error)) -> Vec<Program> {
    let mut find = || {
        if !path.is_dir() {
            return Program::all_in(path, None);
        }
        let files = program_files(&HostFolder::new(path), Path::new(""));
        let files = files.with_context(|| format!("{}: the folder is too vast to search", path.display()))?;
        let mut programs = Vec::new();
        for file in files {
            match Program::all_in(&file, None) {
                Ok(found) => programs.extend(found),
                Err(error) if error.downcast_ref().is_some_and(atom::media::Error::is_not_a_tape) => {}
                Err(error) => complain(error),
            }
        }
        Ok(programs)
    };
    find()
        .inspect(|programs| {
            if programs.is_empty() {
                terminal::warn(format_args!("{}: warning: it holds no BASIC program", path.display()));
            }
        })
        .map_err(complain)
        .unwrap_or_default()
}

/// Makes the certain repairs in the program and in its file, and tells of each.
fn fix(program: &mut Program, capacity: Capacity, report: &mut Report) -> Result<()> {
    let (mut document, mut made) = (program.document.unwrapped(), Vec::new());
    for _ in 0..MOST_ROUNDS {
        let repairs = certain_repairs(&document, capacity);
        if repairs.is_empty() {
            break;
        }
        let edits: Vec<_> = repairs.iter().flat_map(|finding| &finding.fix).flat_map(|fix| fix.edits.clone()).collect();
        document = document.edited(&edits);
        made.extend(repairs);
    }
    if made.is_empty() {
        return Ok(());
    }
    let title = program.title();
    program.document.ensure_lines_kept(&document).with_context(|| format!("{title}: nothing was changed"))?;
    let backup = program.replace(&document)?;
    program.document = document;
    for (line, fix) in made.into_iter().filter_map(|finding| Some((finding.line, finding.fix?))) {
        report.tell(format_args!("{title}: mended line {line}: {}: {}", fix.advice, fix.result))?;
    }
    report.tell(format_args!("{title}: the old file is {}", backup.display()))
}

/// The findings whose repairs are certain. Of those that touch, only the first is taken.
fn certain_repairs(document: &Document, capacity: Capacity) -> Vec<Finding> {
    let mut findings = document.findings(&Analysis::of(document.lines(), capacity));
    let mut free_from = 0;
    findings.retain(|finding| {
        let edits = finding.fix.as_ref().filter(|fix| fix.is_certain).map_or(&[][..], |fix| &fix.edits);
        let is_free = edits.first().is_some_and(|first| first.span.start >= free_from);
        free_from = edits.last().filter(|_| is_free).map_or(free_from, |last| last.span.end + 1);
        is_free
    });
    findings
}
