//! Starts every title of the Atom Software Archive as the shelf does, plays it with seeded keys, and says how it went.
//!
//! It writes `report.tsv` and contact sheets. `docs/compatibility.md` explains the verdicts.

mod hands;
mod play;
#[allow(dead_code, reason = "the random programs use the rest")]
#[path = "../random-programs/random.rs"]
mod random;
mod sheet;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use atom::emulator::Config;
use atom::frontend::archive::{Title, titles_in};
use atom::frontend::hardware::Hardware;
use atom::frontend::tree::Tree;
use atom::storage::HostFolder;
use clap::Parser;
use play::{Outcome, Verdict};

#[derive(Parser)]
struct Args {
    /// A copy of the archive
    archive: PathBuf,
    /// The folder for the report and the contact sheets
    output: PathBuf,
    /// Also run each title on the ROMs in this folder, and compare the screens
    #[arg(long, value_name = "DIR")]
    rom_dir: Option<PathBuf>,
    /// Only the titles whose name or path has this text; may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// Only every Nth title, in the catalogue's order
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// The emulated time of a title's first try
    #[arg(long, default_value_t = 10)]
    seconds: u32,
}

struct Surveyed<'a> {
    title: &'a Title,
    /// On the built-in firmware and then, if they were given, on the owner's ROMs.
    outcomes: Vec<Outcome>,
}

impl Surveyed<'_> {
    /// `None` unless it ran on both.
    fn screens_agree(&self) -> Option<bool> {
        let [ours, owners] = &self.outcomes[..] else { return None };
        (ours.verdict.is_running() && owners.verdict.is_running()).then(|| ours.agrees_with(owners))
    }

    /// Its line of the report.
    fn record(&self, archive: &Path) -> Vec<String> {
        let file = self.title.first_file.strip_prefix(archive).unwrap_or(&self.title.first_file);
        let mut record = vec![self.title.row.name.clone(), file.display().to_string()];
        record.extend(self.outcomes.iter().flat_map(|outcome| [outcome.verdict.to_string(), outcome.detail.clone()]));
        record.extend(self.screens_agree().map(|agree| if agree { "agree" } else { "differ" }.into()));
        record
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let archive = args.archive.canonicalize().with_context(|| args.archive.display().to_string())?;
    let (storage, root) = HostFolder::of_drive(&archive);
    let mut titles = titles_in(&storage, root, &Tree::whole(&storage, root))?;
    let has = |title: &Title, text| title.row.name.contains(text) || title.first_file.to_string_lossy().contains(text);
    titles.retain(|title| args.only.is_empty() || args.only.iter().any(|text| has(title, text)));
    let titles: Vec<_> = titles.into_iter().step_by(args.every.get()).collect();
    ensure!(!titles.is_empty(), "{}: no such titles are there", archive.display());
    fs::create_dir_all(&args.output).with_context(|| args.output.display().to_string())?;

    let mut configs = vec![config_with(None)?];
    configs.extend(args.rom_dir.as_deref().map(|folder| config_with(Some(folder))).transpose()?);
    let surveyed = survey(&titles, &configs, &args, &archive)?;
    let tiles: Vec<_> = surveyed.iter().map(|each| (each.title.row.name.as_str(), &each.outcomes[0])).collect();
    sheet::write_all(&args.output, &tiles)?;
    print_summary("in all", &surveyed.iter().collect::<Vec<_>>());
    let (present, partial): (Vec<_>, Vec<_>) = surveyed.iter().partition(|each| each.title.missing.is_empty());
    for each in &partial {
        println!("{} lacks {}", each.title.row.name, each.title.missing.join(", "));
    }
    if !partial.is_empty() && !present.is_empty() {
        print_summary("with all their files", &present);
    }
    Ok(())
}

/// The machine of a plain run.
fn config_with(rom_dir: Option<&Path>) -> Result<Config> {
    let hardware = Hardware { uses_own_firmware: true, rom_dir: rom_dir.map(Into::into), ..Hardware::default() };
    let mut config = hardware.config()?;
    config.card = true;
    Ok(config)
}

/// Plays on every core. Each title's line is written as it ends, so that a run that is cut short has not been wasted.
fn survey<'a>(titles: &'a [Title], configs: &[Config], args: &Args, archive: &Path) -> Result<Vec<Surveyed<'a>>> {
    let path = args.output.join("report.tsv");
    let mut report = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_path(path)?;
    report.write_record(["title", "file", "built-in firmware", "how", "owner's ROMs", "how", "screens"])?;
    let (next, (sender, receiver)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                while let Some(title) = titles.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let outcomes = configs.iter().map(|config| play::judge(title, config, args.seconds)).collect();
                    _ = sender.send(Surveyed { title, outcomes });
                }
            });
        }
        let mut surveyed = Vec::new();
        for each in receiver {
            report.write_record(each.record(archive))?;
            report.flush()?;
            surveyed.push(each);
        }
        surveyed.sort_by_key(|each| (&each.title.first_file, &each.title.row.name));
        Ok(surveyed)
    })
}

fn print_summary(which: &str, surveyed: &[&Surveyed]) {
    let share = |count: usize, all: usize| format!("{count} ({:.1}%)", 100.0 * count as f64 / all.max(1) as f64);
    println!("{} titles {which}", surveyed.len());
    for (index, firmware) in ["built-in firmware", "owner's ROMs"].iter().enumerate().take(surveyed[0].outcomes.len()) {
        let counts = Verdict::ALL.map(|verdict| {
            let count = surveyed.iter().filter(|each| each.outcomes[index].verdict == verdict).count();
            format!("{verdict} {}", share(count, surveyed.len()))
        });
        println!("{firmware}: {}", counts.join(", "));
    }
    let compared: Vec<_> = surveyed.iter().filter_map(|each| each.screens_agree()).collect();
    if !compared.is_empty() {
        let agreeing = compared.iter().filter(|&&agree| agree).count();
        println!(
            "of the {} that run on both, the screens agree in {}",
            compared.len(),
            share(agreeing, compared.len())
        );
    }
}
