//! `atom info`: what a tape or a disc holds.

use std::path::{Path, PathBuf};

use anyhow::Result;
use atom::media::internal::{NO_QUALIFIER, Placement, clock_time, counted, printable};
use atom::media::{AtomFile, Entry, Tape};
use serde::Serialize;

use crate::host::{open_tape_and_warn, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// A tape or disc image, recording, listing or zip
    file: PathBuf,
    /// Print an array with the name, load, exec, length and crc32 of each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    name: String,
    load: u16,
    exec: u16,
    length: usize,
    crc32: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    damaged: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let tape = open_unless_silent(&args.file)?;
    let summary = |(file, entry): (&AtomFile, &Entry)| Summary {
        name: file.printable_name(),
        load: file.load,
        exec: file.exec,
        length: file.data.len(),
        crc32: format!("{:08X}", crc32fast::hash(&file.data)),
        damaged: entry.is_damaged,
    };
    let summaries: Vec<Summary> = tape.files().iter().zip(tape.entries()).map(summary).collect();
    terminal::print(if args.json {
        serde_json::to_string_pretty(&summaries)? + "\n"
    } else if summaries.is_empty() && tape.is_discs() {
        "No files: the disc is blank.\n".to_owned()
    } else if summaries.is_empty() {
        format!("No files, only {} of bare data.\n", counted(tape.loose_bytes(), "byte"))
    } else {
        table(&tape, &summaries)
    })?;
    Ok(())
}

pub fn open_unless_silent(path: &Path) -> Result<Tape> {
    let opened = open_tape_and_warn(path)?;
    opened.ensure_not_silent().map(|()| opened.tape)
}

fn table(tape: &Tape, summaries: &[Summary]) -> String {
    let width = summaries.iter().map(|summary| summary.name.len()).max().unwrap_or(0).max("(unnamed)".len());
    let heading = format!("  N  {:width$}  load   exec   length  CRC-32       at  contents\n", "name");
    let rows = summaries.iter().enumerate().map(|(index, Summary { name, load, exec, length, crc32, damaged })| {
        let name = if name.is_empty() { "(unnamed)" } else { name };
        let (entry, placement) = (&tape.entries()[index], tape.placement(index));
        let at = placement.map_or_else(|| clock_time(entry.span.start), |on_disc| format!("side {}", on_disc.side));
        let on_disc = placement.map(notes_on_disc).unwrap_or_default();
        let contents = if tape.files()[index].is_basic() { "BASIC" } else { "code or data" };
        let damage = if *damaged { ", damaged" } else { "" };
        let speed = if entry.is_fast { ", 1200 baud" } else { "" };
        let in_zip = entry.zip_path.as_ref().map(|path| format!(", in {}", terminal::escape_controls(path)));
        let (number, notes) = (index + 1, [contents, &on_disc, speed, damage, &in_zip.unwrap_or_default()].concat());
        format!("{number:3}  {name:width$}  #{load:04X}  #{exec:04X}  {length:6}  {crc32} {at:>6}  {notes}\n")
    });
    std::iter::once(heading).chain(rows).collect()
}

fn notes_on_disc(&Placement { qualifier, is_locked, .. }: &Placement) -> String {
    let qualifier = (qualifier != NO_QUALIFIER).then(|| format!(", qualifier {}", printable(&[qualifier])));
    qualifier.unwrap_or_default() + if is_locked { ", locked" } else { "" }
}
