//! What to colour.

use std::ops::Range;

use super::checked_text::CheckedText;
use super::positions::Position;
use crate::frontend::listing::Ink;

impl CheckedText {
    /// In the order of the text. No two overlap, none crosses rows, and plain text has none.
    pub fn colours(&self) -> Vec<(Range<Position>, Ink)> {
        let document = &self.document;
        let mut spans: Vec<_> = document.comments().map(|row| (row, Ink::Remark)).collect();
        for line in 0..document.lines().len() {
            spans.push((document.number_span(line), Ink::LineNumber));
            let tokens = self.analysis.tokens(line).iter();
            spans.extend(tokens.map(|token| (document.span(line, &token.span), Ink::of(token.kind))));
        }
        spans.retain(|(_, ink)| *ink != Ink::Plain);
        spans.sort_by_key(|(span, _)| span.start);
        // One character may stand for several of the Atom's, as an ellipsis does, and so be in two tokens.
        spans.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        let by_row = |(span, ink)| self.rows.by_row(self.range(&span)).map(move |part| (part, ink));
        spans.into_iter().flat_map(by_row).collect()
    }
}
