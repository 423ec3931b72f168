//! What to underline: the checker's faults with their repairs, and the place at which a run has stopped.

use std::ops::Range;

use serde::Serialize;

use super::checked_text::{Change, CheckedText};
use super::positions::Position;
use crate::basic::check::{Fault, Severity};
use crate::basic::{Diagnosis, Line};
use crate::media::internal::Finding;

/// A text with more faults than this is no listing, and an editor would only labour to draw them.
const MOST_MARKS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// It is empty where something is missing.
    pub range: Range<Position>,
    /// Whether it must stop the Atom.
    pub is_error: bool,
    pub message: String,
    /// The error that the Atom gives, or may give.
    pub number: Option<u8>,
    pub repair: Option<Repair>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Repair {
    /// What to do, in a few words.
    pub advice: String,
    pub changes: Vec<Change>,
    /// Whether the text has no other reading.
    pub is_certain: bool,
}

impl CheckedText {
    /// What `atom check` would report, with the rows that it would skip, join or respell. They are in order.
    pub fn marks(&self) -> Vec<Mark> {
        if let Some(cause) = &self.refusal {
            let range = Range::default();
            return vec![Mark { range, is_error: true, message: cause.clone(), number: None, repair: None }];
        }
        let mut findings = self.document.findings(&self.analysis);
        findings.extend(self.document.warnings_in_place());
        findings.sort_by_key(|finding| finding.span.start);
        findings.into_iter().take(MOST_MARKS).map(|finding| self.mark(finding)).collect()
    }

    /// Where an error has stopped the program, if the text still has that line as it was run.
    pub fn stop(&self, error: &Diagnosis) -> Option<Mark> {
        let site = error.site.as_ref().filter(|site| !site.is_typed)?;
        // Running a listing puts into capitals even the few small letters that are marked here as slips.
        let is_it = |line: &Line| line.number == site.line.number && line.text.eq_ignore_ascii_case(&site.line.text);
        let line = self.document.lines().iter().position(is_it)?;
        Some(self.mark(self.document.finding(&Fault::error(line, site.span.clone(), error.number, error.headline()))))
    }

    pub(super) fn mark(&self, Finding { span, severity, message, number, fix, .. }: Finding) -> Mark {
        let repair = fix.map(|fix| Repair {
            changes: fix.edits.iter().map(|edit| self.change(edit)).collect(),
            advice: fix.advice,
            is_certain: fix.is_certain,
        });
        Mark { range: self.range(&span), is_error: severity == Severity::Error, message, number, repair }
    }
}
