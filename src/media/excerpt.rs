//! A line of the Atom's text with one part marked, in a form that is safe to show.

use std::fmt;
use std::ops::Range;

use super::text::printable;
use crate::basic::Site;

/// It prints as two lines: the text, and a mark under the part. All of it is ASCII.
pub struct Excerpt {
    /// The line's head, and its text up to the part.
    pub before: String,
    /// The part. A place at the end of the line is one space.
    pub marked: String,
    /// The rest of the line.
    pub after: String,
}

impl Excerpt {
    /// An empty span marks the character that it stands before.
    pub fn new(head: &str, text: &[u8], span: Range<usize>) -> Self {
        let end = span.end.max(span.start + 1).min(text.len());
        let start = span.start.min(end);
        let marked = format!("{:1}", printable(&text[start..end]));
        Self { before: format!("{head}{}", printable(&text[..start])), marked, after: printable(&text[end..]) }
    }

    /// With the line's number, or the prompt, at its head.
    pub fn of(site: &Site) -> Self {
        let head = if site.is_typed { ">".to_owned() } else { site.line.number.to_string() };
        Self::new(&head, &site.line.text, site.span.clone())
    }

    /// Cut down to so many columns. The line's number and the start of the mark stay.
    #[must_use]
    pub fn within(mut self, columns: usize) -> Self {
        const GAP: &str = "...";
        let head = self.before.bytes().take(5).take_while(u8::is_ascii_digit).count();
        let excess = (self.before.len() + self.marked.len().min(columns / 2)).saturating_sub(columns);
        if excess > 0 && head + excess + GAP.len() <= self.before.len() {
            self.before.replace_range(head..head + excess + GAP.len(), GAP);
        }
        self.marked.truncate(columns.saturating_sub(self.before.len()).max(1));
        self.after.truncate(columns.saturating_sub(self.before.len() + self.marked.len()));
        self
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { before, marked, after } = self;
        let line = format!("{before}{marked}{after}");
        write!(f, "{}\n{}{}", line.trim_end(), " ".repeat(before.len()), "^".repeat(marked.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_stays_under_its_place() {
        assert_eq!(Excerpt::new("10", b" P.\"\x1B\"X", 6..7).to_string(), "10 P.\"{1B}\"X\n           ^");
        assert_eq!(Excerpt::new("10", b" A=", 3..3).to_string(), "10 A=\n     ^");
        let long = Excerpt::new("10", b" A=1;B=2;C=3;D=4;PRONT;E=5", 17..22);
        assert_eq!(long.within(16).to_string(), "10...3;D=4;PRONT\n           ^^^^^");
    }
}
