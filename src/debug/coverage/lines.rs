//! The lines of BASIC listings and of assembly source that have run, as a report and in the format of lcov.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::share::Share;
use crate::basic::Program;
use crate::media::internal::{Document, read_file};

/// The number of each line that counts, in order, and whether it has run.
pub type Lines = Vec<(usize, bool)>;

pub struct Listing {
    /// The listing, image or tape that it came from.
    pub path: PathBuf,
    pub page: u8,
    pub program: Program,
    /// For each of its lines.
    pub has_run: Vec<bool>,
}

impl Listing {
    /// By BASIC's numbers. A remark does not count.
    pub fn lines(&self) -> Lines {
        let lines = self.program.lines.iter().zip(&self.has_run);
        lines.filter(|(line, _)| !line.is_remark()).map(|(line, &has_run)| (line.number.into(), has_run)).collect()
    }

    /// The same by the rows of its file, if that is a text which has them all.
    pub fn rows(&self) -> Option<Lines> {
        let document = Document::read(&read_file(&self.path).ok()?).ok()?;
        let row_of = |index| document.position(document.number_span(index).start).row;
        let numbers = document.lines().iter().map(|line| usize::from(line.number));
        let rows: BTreeMap<usize, usize> = numbers.zip((0..document.lines().len()).map(row_of)).collect();
        self.lines().into_iter().map(|(number, has_run)| Some((*rows.get(&number)?, has_run))).collect()
    }
}

/// A file of assembly source.
#[derive(Default)]
pub struct Source {
    /// Only those that make instructions.
    pub has_run: BTreeMap<usize, bool>,
    /// Whether it is missing, or is not as it was when it was assembled.
    pub is_stale: bool,
}

impl Source {
    pub fn lines(&self) -> Lines {
        self.has_run.iter().map(|(&number, &has_run)| (number, has_run)).collect()
    }
}

pub fn share_of(files: impl IntoIterator<Item = Lines>) -> Share {
    files.into_iter().flatten().map(|(_, has_run)| has_run).collect()
}

/// One line of the report.
pub fn describe(name: &str, lines: &Lines) -> String {
    let missed = lines.chunk_by(|a, b| a.1 == b.1).filter(|lines| !lines[0].1).map(|lines| match lines {
        [(first, _), .., (last, _)] => format!("{first}-{last}"),
        _ => lines[0].0.to_string(),
    });
    let missed = missed.collect::<Vec<_>>().join(", ");
    format!("  {}  {name}{}{missed}", share_of([lines.clone()]), if missed.is_empty() { "" } else { "; not run: " })
}

/// A line that has run is given a count of 1, as the times are not counted.
pub fn lcov_record(path: &Path, rows: Lines) -> String {
    let name = short_name(path).replace(char::is_control, "?");
    let counts: Vec<_> = rows.iter().map(|&(row, has_run)| format!("DA:{row},{}\n", u8::from(has_run))).collect();
    let Share { run, total } = share_of([rows]);
    format!("TN:\nSF:{name}\n{}LF:{total}\nLH:{run}\nend_of_record\n", counts.concat())
}

/// A file's path from the working directory, if it is within that. Scripts in different folders reach one file by
/// different paths, and this is the same for all.
pub fn short_name(path: &Path) -> String {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let here = Path::new(".").canonicalize().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(&path).display().to_string()
}
