//! The cycles that each line of a program has taken. Those spent waiting for a key are left out.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::basic::{Line, Program};
use crate::debug::tracker::Tracker;
use crate::emulator::Emulator;
use crate::media::internal::printable;

#[derive(Default)]
pub struct Profile {
    entries: Vec<Entry>,
    /// The entry of each statement that has been looked up, if it is in a program.
    known: HashMap<u16, Option<usize>>,
    statement: Option<u16>,
    current: Option<usize>,
}

struct Entry {
    line: Line,
    cycles: u64,
    statements: u64,
}

impl Profile {
    /// To be called after each cycle.
    #[inline]
    pub fn count(&mut self, atom: &Emulator, tracker: &Tracker) {
        if let Some(entry) = self.current.filter(|_| !atom.is_waiting_for_key()) {
            self.entries[entry].cycles += 1;
        }
        let begins = tracker.begun_statement(atom).is_some();
        if begins || tracker.statement != self.statement {
            self.statement = tracker.statement;
            self.current = self.statement.and_then(|statement| self.entry_for(atom, statement));
            if let Some(entry) = self.current {
                self.entries[entry].statements += u64::from(begins);
            }
            if self.statement.is_none() {
                self.forget_places();
            }
        }
    }

    /// To be called when the program may have been edited or replaced.
    pub fn forget_places(&mut self) {
        self.known.clear();
    }

    /// The dearest lines, dearest first.
    pub fn report(&self, most: usize) -> Vec<String> {
        let total: u64 = self.entries.iter().map(|entry| entry.cycles).sum();
        if total == 0 {
            return vec!["No line of BASIC has run yet.".to_owned()];
        }
        let mut entries: Vec<&Entry> = self.entries.iter().filter(|entry| entry.cycles > 0).collect();
        entries.sort_by_key(|entry| Reverse(entry.cycles));
        let row = |&&Entry { ref line, cycles, statements }: &&Entry| {
            let share = cycles as f64 * 100.0 / total as f64;
            format!("{cycles:11} {share:5.1}% {statements:10} {:5}{}", line.number, printable(&line.text))
        };
        let mut lines = vec!["     cycles  share statements  line".to_owned()];
        lines.extend(entries.iter().take(most).map(row));
        lines.push(format!("{total:11} in all, over {} lines", entries.len()));
        lines
    }

    fn entry_for(&mut self, atom: &Emulator, statement: u16) -> Option<usize> {
        let entries = &mut self.entries;
        *self.known.entry(statement).or_insert_with(|| {
            let line = Program::around(atom, statement)?.line_at(statement)?.clone();
            let old = entries.iter().position(|entry| entry.line.number == line.number && entry.line.text == line.text);
            old.or_else(|| {
                entries.push(Entry { line, cycles: 0, statements: 0 });
                Some(entries.len() - 1)
            })
        })
    }
}
