//! `atom convert`: a tape or a disc in another format, or as a folder of ATM images.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use atom::media::{Format, Tape};
use atom::storage::Lock;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::info;
use crate::host::{FilesInUse, terminal};

const EXTENSIONS: &str = ".atm, .tap, .uef, .csw, .wav, .bas, .txt, .inf, .zip, .dsk, .40t, .ssd or .dsd";

#[derive(clap::Args)]
pub struct Args {
    /// A tape or disc image, recording, listing or zip, or a built-in tape by name
    #[arg(value_name = "IN")]
    input: PathBuf,
    #[arg(help = format!("An {EXTENSIONS} file, or a folder to get one .atm for each file"))]
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Output::parse))]
    output: Output,
    /// Convert only this file of the tape: its name, or its number in `atom info`
    #[arg(long, value_name = "NAME|N")]
    file: Option<String>,
    /// Replace files that are there already, other than IN
    #[arg(long, short)]
    force: bool,
}

#[derive(Clone)]
enum Output {
    File(PathBuf, Format),
    Folder(PathBuf),
}

impl Output {
    fn parse(path: PathBuf) -> Result<Self, String> {
        if terminal::is_standard_output(&path) {
            return Err("a tape cannot go to standard output; name a file or a folder".to_owned());
        }
        if path.is_dir() || path.extension().is_none() || path.to_string_lossy().ends_with(is_separator) {
            return Ok(Self::Folder(path));
        }
        let advice = format!("the extension must be {EXTENSIONS}; end a folder with /");
        Format::from_path(&path).map(|format| Self::File(path, format)).ok_or(advice)
    }
}

pub fn run(args: &Args) -> Result<()> {
    // This is checked first, since a long recording is slow to read.
    if let Output::File(path, format) = &args.output {
        args.ensure_may_write(&host_files(path, *format))?;
    }
    let mut tape = info::open_unless_silent(&args.input)?;
    if let Some(choice) = &args.file {
        tape = tape.only(tape.find(choice).with_context(|| args.input.display().to_string())?);
    }
    let (input, count) = (args.input.display(), tape.files().len());
    let is_signal = matches!(args.output, Output::File(_, format) if format.holds_signal());
    ensure!(count > 0 || !tape.is_discs(), "{input}: the disc holds no files");
    ensure!(count > 0 || is_signal, "{input}: holds no files, only bare data, which needs .uef, .csw or .wav");
    match &args.output {
        Output::File(path, format) if count > 1 && !format.holds_many_files() => {
            let output = path.display();
            bail!("{input}: holds {count} files and {output} can hold one; choose with --file, or convert to a folder")
        }
        Output::File(path, format) => {
            let _lock = args.reserve(&host_files(path, *format))?;
            save(&tape, path, *format)
        }
        Output::Folder(folder) => args.write_folder(&tape, folder),
    }
}

impl Args {
    fn ensure_may_write(&self, paths: &[PathBuf]) -> Result<()> {
        let mut inputs = FilesInUse::default();
        inputs.add("the input", [&self.input]);
        paths.iter().try_for_each(|path| {
            inputs.ensure_unused("the output", path)?;
            let is_free = path.symlink_metadata().is_err();
            ensure!(is_free || self.force, "{}: the file already exists; use --force to replace it", path.display());
            Ok(())
        })
    }

    /// Checks names in one folder. While the lock lasts, no other run can take them.
    fn reserve(&self, paths: &[PathBuf]) -> Result<Lock> {
        let folder = paths.first().and_then(|path| path.parent()).filter(|_| !self.force);
        let lock = folder.map(Lock::on_folder).unwrap_or_default();
        self.ensure_may_write(paths).map(|()| lock)
    }

    fn write_folder(&self, tape: &Tape, folder: &Path) -> Result<()> {
        let paths: Vec<PathBuf> = tape.atm_names().iter().map(|name| folder.join(name)).collect();
        fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))?;
        let _lock = self.reserve(&paths)?;
        for (index, path) in paths.iter().enumerate() {
            save(&tape.only(index), path, Format::Atm)?;
        }
        let lines = paths.iter().map(|path| terminal::escape_controls(path.display()) + "\n");
        Ok(terminal::print(lines.collect::<String>())?)
    }
}

/// An `.inf` file has its data beside it.
fn host_files(path: &Path, format: Format) -> Vec<PathBuf> {
    [path.to_owned()].into_iter().chain((format == Format::Inf).then(|| path.with_extension(""))).collect()
}

fn save(tape: &Tape, path: &Path, format: Format) -> Result<()> {
    for warning in terminal::with_progress("Writing", |progress| tape.save_with_progress(path, format, progress))? {
        terminal::warn(format_args!("{}: warning: {warning}", path.display()));
    }
    Ok(())
}
