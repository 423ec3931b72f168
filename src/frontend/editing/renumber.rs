//! Renumbering, as changes to the editor's text.

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::checked_text::{Change, CheckedText};
use crate::basic::check::{Analysis, Capacity};
use crate::media::internal::{TextEdit, plain_listing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Renumbering {
    pub changes: Vec<Change>,
    /// The jumps that are left as they were, each with its line's new number.
    pub warnings: Vec<String>,
}

impl CheckedText {
    /// As `atom renumber --write` does it. So a wrapped line is put on one row.
    pub fn renumber(&self, start: u16, step: u16) -> Result<Renumbering> {
        if let Some(cause) = &self.refusal {
            bail!("{cause}");
        }
        ensure!(step > 0, "the gap between numbers must be at least 1");
        self.document.ensure_whole()?;
        let document = self.document.unwrapped();
        let (mut edits, left) = document.renumber(&Analysis::of(document.lines(), Capacity::default()), start, step)?;
        let renumbered = document.edited(&edits);
        self.document.ensure_lines_kept(&renumbered)?;
        if let Some(file) = plain_listing(document.text()).ok().filter(|file| !edits.is_empty() && file.is_basic()) {
            renumbered.put_in(&file)?;
        }
        if self.document.is_wrapped() {
            let text = String::from_utf8_lossy(renumbered.text()).into_owned();
            edits = vec![TextEdit { span: 0..self.document.text().len(), text }];
        }
        let warnings =
            left.iter().map(|jump| format!("line {}: {}", document.number_after(jump, &renumbered), jump.message));
        Ok(Renumbering { changes: edits.iter().map(|edit| self.change(edit)).collect(), warnings: warnings.collect() })
    }
}
