//! Counts the cycles that each line of a BASIC program takes, except those spent waiting for a key.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::tracker::Tracker;
use crate::basic::{Line, Program};
use crate::emulator::Emulator;

#[derive(Default)]
pub struct Profile {
    lines: Vec<LineProfile>,
    /// A cache from a statement's address to its index in `lines`. A statement outside any program has none.
    indices: HashMap<u16, Option<usize>>,
    statement: Option<u16>,
    current: Option<usize>,
}

pub struct LineProfile {
    pub line: Line,
    pub cycles: u64,
    pub statements: u64,
}

impl Profile {
    /// The lines that have run, those with the most cycles first.
    pub fn lines(&self) -> Vec<&LineProfile> {
        let mut lines: Vec<_> = self.lines.iter().filter(|line| line.cycles > 0).collect();
        lines.sort_by_key(|line| Reverse(line.cycles));
        lines
    }

    /// Call after each cycle.
    #[inline]
    pub(super) fn count(&mut self, atom: &Emulator, tracker: &Tracker) {
        if let Some(index) = self.current.filter(|_| !atom.is_waiting_for_key()) {
            self.lines[index].cycles += 1;
        }
        let begins = tracker.begun_statement(atom).is_some();
        if begins || tracker.statement != self.statement {
            self.statement = tracker.statement;
            self.current = self.statement.and_then(|statement| self.index_of(atom, statement));
            if let Some(index) = self.current {
                self.lines[index].statements += u64::from(begins);
            }
            if self.statement.is_none() {
                self.forget_addresses();
            }
        }
    }

    /// Call when the program may have been edited or replaced.
    pub(super) fn forget_addresses(&mut self) {
        self.indices.clear();
    }

    fn index_of(&mut self, atom: &Emulator, statement: u16) -> Option<usize> {
        let lines = &mut self.lines;
        *self.indices.entry(statement).or_insert_with(|| {
            let line = Program::around(atom, statement)?.line_at(statement)?.clone();
            let old = lines.iter().position(|old| old.line.number == line.number && old.line.text == line.text);
            old.or_else(|| {
                lines.push(LineProfile { line, cycles: 0, statements: 0 });
                Some(lines.len() - 1)
            })
        })
    }
}
