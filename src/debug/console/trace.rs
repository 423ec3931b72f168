//! Writes a trace file, which has a line for each instruction or for each BASIC statement.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::view;
use crate::debug::engine::{Expression, Inspector, Level};

const CYCLE_WIDTH: usize = 10;

pub struct Trace {
    path: PathBuf,
    writer: BufWriter<File>,
    level: Level,
    condition: Option<Expression>,
    /// The first failure to write. Nothing is written after it.
    result: io::Result<()>,
}

impl Trace {
    /// It replaces only an earlier trace, so that a slip of the Tab key cannot overwrite the user's program.
    pub fn create(path: &Path, level: Level, condition: Option<Expression>) -> Result<Self> {
        ensure!(!path.is_file() || is_trace(path), "{}: the file is there already, and is not a trace", path.display());
        let file = File::create(path).map_err(|error| anyhow!("{}: {error}", path.display()))?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::new(file), level, condition, result: Ok(()) })
    }

    /// Writes the instruction or statement that is about to begin, if one is.
    pub fn record(&mut self, now: Inspector) {
        let holds = |condition| now.evaluate(condition).and_then(|value| value.is_true()).unwrap_or(true);
        if self.result.is_ok() && now.is_at_start_of(self.level.unit()) && self.condition.iter().all(holds) {
            let statement = (self.level == Level::Basic).then(|| now.statement()).flatten();
            let text = statement.map_or_else(|| view::next_instruction(now), |place| view::statement(&place));
            self.result = writeln!(self.writer, "{:CYCLE_WIDTH$}  {text}", now.atom.cycles());
        }
    }

    /// Brings the file up to date, and reports any failure since the last flush.
    pub fn flush(&mut self) -> Result<()> {
        let result = std::mem::replace(&mut self.result, Ok(())).and_then(|()| self.writer.flush());
        result.map_err(|error| anyhow!("{}: {error}", self.path.display()))
    }
}

/// Whether the file is empty, or begins with a cycle count.
fn is_trace(path: &Path) -> bool {
    let mut start = String::new();
    let read = File::open(path).and_then(|file| file.take(CYCLE_WIDTH as u64).read_to_string(&mut start));
    read.is_ok_and(|length| length == 0 || length == CYCLE_WIDTH && start.trim_start().parse::<u64>().is_ok())
}
