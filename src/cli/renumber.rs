//! `atom renumber`: a program with new line numbers, and its jumps changed to match.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use atom::basic::HIGHEST_LINE_NUMBER;
use atom::basic::check::{Analysis, Capacity, USUAL_STEP};
use atom::media::internal::{decode_text, lines_of};
use clap::value_parser;

use super::programs::{Origin, Program};
use crate::host::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A listing, tape or disc, or a built-in tape by name
    #[arg(value_name = "FILE")]
    path: PathBuf,
    /// The first line's number
    #[arg(long, value_name = "N", default_value_t = USUAL_STEP, value_parser = value_parser!(u16).range(..=i64::from(HIGHEST_LINE_NUMBER)))]
    start: u16,
    /// The gap between numbers
    #[arg(long, value_name = "N", default_value_t = USUAL_STEP, value_parser = value_parser!(u16).range(1..=i64::from(HIGHEST_LINE_NUMBER)))]
    step: u16,
    /// Change the file and keep a backup, in place of printing the listing
    #[arg(long)]
    write: bool,
    /// Which program, of a tape or disc that holds several
    #[arg(long, value_name = "NAME|N")]
    file: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let programs = Program::all_in(&args.path, args.file.as_deref())?;
    let program = match &programs[..] {
        [program] => program,
        [] => bail!("{}: holds no BASIC program", args.path.display()),
        several => bail!("{}: holds {} BASIC programs; choose with --file", args.path.display(), several.len()),
    };
    let title = program.title();
    program.document.ensure_whole().with_context(|| title.clone())?;
    let document = if args.write { program.document.unwrapped() } else { program.document.in_ascii() };
    let analysis = Analysis::of(document.lines(), Capacity::default());
    let (edits, warnings) = document.renumber(&analysis, args.start, args.step).with_context(|| title.clone())?;
    let renumbered = document.edited(&edits);
    document.ensure_lines_kept(&renumbered).with_context(|| title.clone())?;
    for warning in warnings {
        let now = document.number_after(&warning, &renumbered);
        terminal::warn(format_args!("{title}: warning: line {} (now {now}): {}", warning.line, warning.message));
    }

    if !args.write {
        if matches!(&program.origin, Origin::Tape(file) if !program.document.is_all_of(file)) {
            terminal::warn(format_args!("{title}: warning: it also holds code or data, which is not in this listing"));
        }
        if let Err(cause) = program.ensure_nothing_moves(&renumbered) {
            terminal::warn(format_args!("{title}: warning: {cause}"));
        }
        let text = decode_text(renumbered.text());
        terminal::print(lines_of(&text).flat_map(|(_, row)| [row, "\n"]).collect::<String>().replace('\t', " "))?;
    } else if renumbered.text() != program.document.text() {
        let backup = program.replace(&renumbered)?;
        terminal::print(format_args!("{title}: renumbered; the old file is {}\n", backup.display()))?;
    }
    Ok(())
}
