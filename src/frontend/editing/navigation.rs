//! Where a line number, a label or a variable leads, and where else it is used.

use std::ops::Range;

use serde::Serialize;

use super::checked_text::CheckedText;
use super::positions::Position;
use crate::basic::check::{Reference, Symbol};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Use {
    pub range: Range<Position>,
    /// Whether the variable is set here, or this is the line that has the label or number.
    pub is_definition: bool,
}

/// A label, or the number of a line that a jump names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub name: String,
    pub range: Range<Position>,
    /// Its line, as it is listed.
    pub line: String,
}

/// A symbol that is under the cursor.
pub(super) struct Named {
    pub symbol: Symbol,
    /// Its name there.
    pub range: Range<Position>,
    pub references: Vec<Reference>,
}

impl CheckedText {
    /// Each place that has the line number, label or variable which is at a position, in order.
    pub fn references(&self, position: Position) -> Vec<Use> {
        let references = self.named_at(position).map(|named| named.references).unwrap_or_default();
        references.iter().map(|each| Use { range: self.range_of(each), is_definition: each.is_definition }).collect()
    }

    /// An outline of the program, in order.
    pub fn landmarks(&self) -> Vec<Landmark> {
        let mut landmarks = Vec::new();
        for (symbol, references) in self.analysis.references() {
            let definition = references.iter().find(|each| each.is_definition);
            if let Some(place) = definition.filter(|_| !matches!(symbol, Symbol::Variable(_))) {
                let (name, line) = (symbol.to_string(), self.listed(place.line));
                landmarks.push(Landmark { name, range: self.range_of(place), line });
            }
        }
        landmarks.sort_by_key(|landmark| landmark.range.start);
        landmarks
    }

    /// The symbol whose name has a position in it, or else ends there.
    pub(super) fn named_at(&self, position: Position) -> Option<Named> {
        let named = |(symbol, references): (Symbol, Vec<Reference>)| {
            let ranges = references.iter().map(|each| self.range_of(each));
            let range = ranges.rev().find(|range| (range.start..=range.end).contains(&position))?;
            Some(Named { symbol, range, references })
        };
        self.analysis.references().into_iter().filter_map(named).max_by_key(|named| named.range.start)
    }

    fn range_of(&self, Reference { line, span, .. }: &Reference) -> Range<Position> {
        if *span == (0..0) { self.range(&self.document.number_span(*line)) } else { self.range_in(*line, span) }
    }
}
