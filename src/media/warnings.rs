//! The warnings of a tape: the first few in full, and a count of the rest.

use std::fmt::Display;

use super::Warning;
use super::limits::WARNINGS;

#[derive(Debug, Clone, Default)]
pub struct Warnings {
    /// If there are too many, the last says how many more.
    listed: Vec<Warning>,
    count: usize,
}

impl Warnings {
    pub fn listed(&self) -> &[Warning] {
        &self.listed
    }

    /// How many there have been, listed or not.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn push(&mut self, warning: Warning) {
        if self.count < WARNINGS {
            self.listed.push(warning);
            self.count += 1;
        } else {
            self.add_unlisted(1);
        }
    }

    /// Counts warnings that have come after the list was full.
    pub fn add_unlisted(&mut self, count: usize) {
        if count > 0 {
            self.count += count;
            self.listed.truncate(WARNINGS);
            self.listed.push(Warning::new(format_args!("and {} more", self.count - WARNINGS)));
        }
    }

    /// Adds those of a part of the tape, each after `prefix`.
    pub fn append(&mut self, prefix: impl Display, other: &Self) {
        self.extend(other.listed.iter().take(WARNINGS).map(|each| Warning::new(format_args!("{prefix}{each}"))));
        self.add_unlisted(other.count.saturating_sub(WARNINGS));
    }
}

impl Extend<Warning> for Warnings {
    fn extend<I: IntoIterator<Item = Warning>>(&mut self, warnings: I) {
        warnings.into_iter().for_each(|warning| self.push(warning));
    }
}
