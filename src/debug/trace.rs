//! A file with a line for each instruction, or for each statement of BASIC.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::basic::describe_place;
use super::expression::{Expression, Scope};
use super::stepping::Level;
use super::symbols::Symbols;
use super::tracker::Tracker;
use super::view;
use crate::basic::Place;
use crate::emulator::Emulator;

const CYCLE_WIDTH: usize = 10;

pub struct Trace {
    path: PathBuf,
    writer: BufWriter<File>,
    level: Level,
    condition: Option<Expression>,
    /// The first failure to write, which ends the trace.
    result: io::Result<()>,
}

impl Trace {
    pub fn create(path: &Path, level: Level, condition: Option<Expression>) -> Result<Self, String> {
        if !may_be_replaced(path) {
            return Err(format!("{}: the file is there already, and is not a trace", path.display()));
        }
        let file = File::create(path).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(Self { path: path.to_owned(), writer: BufWriter::new(file), level, condition, result: Ok(()) })
    }

    /// Writes the instruction or statement that is about to begin, if one is.
    pub fn note(&mut self, atom: &Emulator, tracker: &Tracker, symbols: &Symbols) {
        let is_wanted = |condition: &Expression| condition.holds(Scope::new(atom, tracker)).unwrap_or(true);
        if self.result.is_ok() && self.level.unit().begins(atom, tracker) && self.condition.iter().all(is_wanted) {
            let text = match tracker.statement.filter(|_| self.level == Level::Basic) {
                Some(statement) => describe_place(&Place::at(atom, statement)),
                None => view::next_step(atom, symbols),
            };
            self.result = writeln!(self.writer, "{:CYCLE_WIDTH$}  {text}", atom.cycles());
        }
    }

    /// Brings the file up to date, and reports any failure since the last time.
    pub fn flush(&mut self) -> Result<(), String> {
        let result = std::mem::replace(&mut self.result, Ok(())).and_then(|()| self.writer.flush());
        result.map_err(|error| format!("{}: {error}", self.path.display()))
    }
}

/// A slip of the Tab key must not cost the user a program.
fn may_be_replaced(path: &Path) -> bool {
    let mut start = String::new();
    let read = |start: &mut String| File::open(path)?.take(CYCLE_WIDTH as u64).read_to_string(start);
    !path.is_file()
        || read(&mut start)
            .is_ok_and(|length| length == 0 || length == CYCLE_WIDTH && start.trim_start().parse::<u64>().is_ok())
}
