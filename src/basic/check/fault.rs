//! What the checker reports: faults, and the edits that repair them.

use std::fmt::Display;

use crate::basic::grammar::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Severity {
    /// It stops the Atom if it is reached.
    #[display("error")]
    Error,
    #[display("warning")]
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line's index in the program. Its number may not be unique.
    pub line: usize,
    /// It is empty where something is missing at the end of the line, and `0..0` for the line's number.
    pub span: Span,
    pub severity: Severity,
    /// The cause. It is printable ASCII, whatever the program holds.
    pub message: String,
    /// The error that the Atom gives, or may give.
    pub number: Option<u8>,
    pub repair: Option<Repair>,
}

impl Fault {
    pub fn error(line: usize, span: Span, number: impl Into<Option<u8>>, message: impl Display) -> Self {
        Self { severity: Severity::Error, ..Self::warning(line, span, number, message) }
    }

    pub fn warning(line: usize, span: Span, number: impl Into<Option<u8>>, message: impl Display) -> Self {
        let (message, number) = (message.to_string(), number.into());
        Self { line, span, severity: Severity::Warning, message, number, repair: None }
    }

    /// Offers to put `text` in place of the span.
    #[must_use]
    pub fn suggesting(self, text: &[u8], advice: impl Display, is_certain: bool) -> Self {
        let edits = vec![Edit { line: self.line, span: self.span.clone(), text: text.to_vec() }];
        self.with_repair(edits, advice, is_certain)
    }

    /// Offers to put `right` in place of the one character of the span. `text` is the line's.
    #[must_use]
    pub fn correcting(self, text: &[u8], right: u8, is_certain: bool) -> Self {
        let advice = describe(&text[self.span.clone()], &[right]);
        self.suggesting(&[right], advice, is_certain)
    }

    #[must_use]
    pub fn with_repair(self, edits: Vec<Edit>, advice: impl Display, is_certain: bool) -> Self {
        Self { repair: Some(Repair { advice: advice.to_string(), edits, is_certain }), ..self }
    }

    /// The cause and the likely repair, as one line.
    pub fn with_advice(&self) -> String {
        let advice = self.repair.as_ref().map(|repair| format!(". Likely repair: {}", repair.advice));
        self.message.clone() + &advice.unwrap_or_default()
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// What to do, in a few words.
    pub advice: String,
    /// In the order of the text.
    pub edits: Vec<Edit>,
    /// Whether the text has no other reading, so that the repair can be made without asking.
    pub is_certain: bool,
}

/// Puts text in place of a span of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub line: usize,
    pub span: Span,
    pub text: Vec<u8>,
}

impl Edit {
    /// The edits that make `new` of `old`. They are kept small, since a file may break a line anywhere.
    pub fn between(line: usize, old: &[u8], new: &[u8]) -> Vec<Self> {
        if old.len() == new.len() {
            let changed = (0..old.len()).filter(|&at| old[at] != new[at]);
            return changed.map(|at| Self { line, span: at..at + 1, text: vec![new[at]] }).collect();
        }
        let before = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(a, b)| a == b).count();
        vec![Self { line, span: before..old.len() - after, text: new[before..new.len() - after].to_vec() }]
    }

    /// The text of a line after those of the edits that are for it. They must be in order; one that overlaps the one
    /// before is left out.
    pub fn apply<'a>(edits: impl IntoIterator<Item = &'a Self>, line: usize, text: &[u8]) -> Vec<u8> {
        let (mut edited, mut copied) = (Vec::new(), 0);
        for edit in edits.into_iter().filter(|edit| edit.line == line) {
            if let Some(kept) = text.get(copied..edit.span.start) {
                edited.extend([kept, &edit.text].concat());
                copied = edit.span.end;
            }
        }
        edited.extend(&text[copied..]);
        edited
    }
}

/// Such as "write the digit 0 in place of the letter O".
pub fn describe(old: &[u8], new: &[u8]) -> String {
    let name = |text: &[u8]| match *text {
        [b' '] => "a space".to_owned(),
        [b'\t'] => "the tab".to_owned(),
        // Shown as themselves, these would pass for the sentence's own punctuation.
        [b';'] => "a semicolon".to_owned(),
        [b':'] => "a colon".to_owned(),
        [b','] => "a comma".to_owned(),
        [b'.'] => "a full stop".to_owned(),
        [b'-'] => "a minus sign".to_owned(),
        [b'"'] => "a double quote".to_owned(),
        [b'\''] => "an apostrophe".to_owned(),
        [digit @ b'0'..=b'9'] => format!("the digit {}", char::from(digit)),
        [letter] if letter.is_ascii_alphabetic() => format!("the letter {}", char::from(letter)),
        [] => "nothing".to_owned(),
        _ if text.iter().all(u8::is_ascii_graphic) => String::from_utf8_lossy(text).into_owned(),
        _ => text.escape_ascii().to_string(),
    };
    let mut changes: Vec<String> = Vec::new();
    for edit in Edit::between(0, old, new) {
        let change = format!("{} in place of {}", name(&edit.text), name(&old[edit.span]));
        if !changes.contains(&change) {
            changes.push(change);
        }
    }
    format!("write {}", changes.join(", and "))
}
