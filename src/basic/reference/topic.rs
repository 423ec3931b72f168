//! The topics, and how one is laid out.

use std::sync::LazyLock;

use crate::manual::{self, Block, Layout, Section, code_spans, plain};

const PAGES: [&str; 10] = [
    include_str!("../../../docs/basic.md"),
    include_str!("../../../docs/basic-errors.md"),
    include_str!("../../../docs/guide/tutorial.md"),
    include_str!("../../../docs/guide/tips.md"),
    include_str!("../../../docs/guide/other-basics.md"),
    include_str!("../../../docs/guide/screen-codes.md"),
    include_str!("../../../docs/guide/8255.md"),
    include_str!("../../../docs/guide/6522.md"),
    include_str!("../../../docs/guide/block-0.md"),
    include_str!("../../../docs/guide/rom-routines.md"),
];

/// Every topic can be laid out in this many columns.
pub const NARROWEST_PAGE: usize = 62;

/// The heading of the entry for every error number that has none of its own.
const OTHER_ERRORS: &str = "Any other number";

#[derive(Debug)]
pub struct Topic {
    pub section: Section,
    /// What a list calls it: `PRINT`, `Error 94` or `Graphics`.
    pub title: String,
    /// The keywords or operators that it is the entry for.
    pub names: Vec<&'static str>,
    /// Their shortest abbreviations, which may differ from one place in a statement to another.
    pub short_forms: Vec<&'static str>,
    pub error: Option<u8>,
    /// An entry's first sentence, as Markdown. Other topics have none.
    pub summary: Option<&'static str>,
    /// Its place in [`topics`].
    pub index: usize,
}

/// All of them, in the order of the manual.
pub fn topics() -> &'static [Topic] {
    static TOPICS: LazyLock<Vec<Topic>> =
        LazyLock::new(|| PAGES.into_iter().flat_map(manual::sections).enumerate().map(Topic::new).collect());
    &TOPICS
}

pub(super) fn error_entry(number: u8) -> &'static Topic {
    let entry = topics().iter().find(|topic| topic.error == Some(number) || topic.title == OTHER_ERRORS);
    entry.expect("the page of errors ends with an entry for all the rest")
}

/// What an error number means, as a clause to follow it. The Atom prints only the number.
pub fn error_meaning(number: u8) -> &'static str {
    static MEANINGS: LazyLock<Vec<String>> = LazyLock::new(|| (0..=u8::MAX).map(meaning).collect());
    &MEANINGS[usize::from(number)]
}

fn meaning(number: u8) -> String {
    let sentence = error_entry(number).summary.unwrap_or_default();
    // A sentence that begins with a keyword begins with a backtick, and so keeps its capital.
    plain(&(sentence[..1].to_lowercase() + &sentence[1..]))
}

impl Topic {
    fn new((index, section): (usize, Section)) -> Self {
        let words = code_spans(section.heading).filter_map(|form| form.split(' ').next());
        let (short_forms, names): (Vec<_>, Vec<_>) = words.partition(|word| word.ends_with('.'));
        let title = if names.is_empty() { section.heading.to_owned() } else { names.join(" ") };
        let error = title.strip_prefix("Error ").and_then(|number| number.parse().ok());
        let is_entry = !names.is_empty() || error.is_some() || title == OTHER_ERRORS;
        let first_paragraph = section.body.trim().split("\n\n").next().unwrap_or_default();
        let summary = first_paragraph.split(". ").next().filter(|_| is_entry).map(|text| text.trim_end_matches('.'));
        Self { section, title, names, short_forms, error, summary, index }
    }

    /// The topics under its heading, at any depth.
    pub fn parts(&self) -> &'static [Self] {
        let following = &topics()[self.index + 1..];
        &following[..following.iter().take_while(|topic| topic.section.level > self.section.level).count()]
    }

    /// Its text with that of its parts, of which an entry gives only its summary.
    pub fn lay_out(&self, layout: &mut Layout) {
        self.lay_out_own_text(layout);
        for run in self.parts().chunk_by(|a, b| a.summary.is_some() && b.summary.is_some()) {
            match run {
                [part] if part.summary.is_none() => part.lay_out_own_text(layout),
                entries => list(entries, layout),
            }
        }
    }

    fn lay_out_own_text(&self, layout: &mut Layout) {
        layout.heading(self.section.heading);
        self.section.blocks().iter().for_each(|block| layout.block(block));
    }

    /// Its tables, cut down to their headings and the rows whose first cell passes the test.
    pub(super) fn rows(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Block> {
        let mut tables = self.section.blocks();
        tables.retain_mut(|block| {
            let Block::Table(rows) = block else { return false };
            let wanted: Vec<_> = rows.drain(1..).filter(|row| is_wanted(row[0])).collect();
            rows.extend(wanted);
            rows.len() > 1
        });
        tables
    }
}

/// A line for each topic, with its summary.
pub(super) fn list<'a>(topics: impl IntoIterator<Item = &'a Topic>, layout: &mut Layout) {
    let row = |topic: &'a Topic| vec![topic.title.as_str(), topic.summary.unwrap_or_default()];
    layout.table(&topics.into_iter().map(row).collect::<Vec<_>>(), false);
}
