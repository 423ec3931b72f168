//! Finds the topics for what a user has typed. Case never matters.

use super::topic::{Topic, error_entry, list, topics};
use crate::manual::{Layout, code_spans, nearest, plain, suggestion};

/// The most topics that an answer goes on to name.
const MOST_RELATED: usize = 8;

/// How a topic fits a search, from the best way to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is the keyword, operator, error number or title.
    Name,
    /// It is a star command's name without the star, or a keyword cut short as the Atom allows.
    ShortName,
    /// A row of one of its tables is about it, as for `PEEK` or `#FFE3`.
    Row,
    /// Its title has all the words.
    Title,
    /// A keyword of it begins so.
    Start,
    /// Its summary, or else its text, has words that begin with all of those.
    Summary,
    Text,
    /// Nothing fits, but its name is nearly that.
    Near,
}

/// The topics that fit, the best first. An empty search finds them all, in their order.
pub fn search(text: &str) -> Vec<(Fit, &'static Topic)> {
    let query = Query::new(text);
    let mut found: Vec<_> = topics().iter().filter_map(|topic| Some((query.fit(topic)?, topic))).collect();
    if found.is_empty() {
        let near = nearest(&query.spelling, spellings());
        let topic = topics().iter().find(|topic| topic.spellings().any(|name| Some(name) == near));
        found.extend(topic.map(|topic| (Fit::Near, topic)));
    }
    found.sort_by_key(|(fit, _)| *fit);
    found
}

/// Lays out the best answer to a question, or says why there is none. `topics` gives the contents.
pub fn answer(text: &str, layout: &mut Layout) -> Result<(), String> {
    let query = Query::new(text);
    if matches!(query.spelling.as_str(), "" | "TOPICS") {
        contents(layout);
        return Ok(());
    }
    let found = search(text);
    let related = match found[..] {
        [] | [(Fit::Near, _), ..] => {
            let hint = Some(suggestion(&query.spelling, spellings())).filter(|hint| !hint.is_empty());
            let hint = hint.as_deref().unwrap_or("; `atom help topics` lists what there is");
            return Err(format!("there is no help on {text:?}{hint}"));
        }
        [(Fit::Name | Fit::ShortName | Fit::Title, topic), ref others @ ..] => {
            topic.lay_out(layout);
            others
        }
        [(Fit::Row, topic), ref others @ ..] => {
            layout.heading(&topic.title);
            topic.rows(|cell| query.is_subject_of(cell)).iter().for_each(|table| layout.block(table));
            others
        }
        _ => {
            layout.heading(&format!("Topics that mention {}", query.words.join(" ")));
            list(found.iter().map(|(_, topic)| *topic).take(2 * MOST_RELATED), layout);
            &[]
        }
    };
    let related = related.iter().filter(|(fit, _)| *fit <= Fit::Title).map(|(_, topic)| topic.title.as_str());
    let related: Vec<_> = related.take(MOST_RELATED).collect();
    if !related.is_empty() {
        layout.paragraph(&format!("See also: {}.", related.join("; ")));
    }
    Ok(())
}

/// Each page, with the titles of its sections.
fn contents(layout: &mut Layout) {
    layout.paragraph("Give `atom help` a keyword, an operator, an error number, or words from any of these titles.");
    let pages: Vec<_> = topics().iter().filter(|topic| topic.section.level == 1).collect();
    let sections = |page: &&Topic| {
        let sections = page.parts().iter().filter(|part| part.summary.is_none());
        sections.map(|section| section.title.as_str()).collect::<Vec<_>>().join("; ")
    };
    let sections: Vec<String> = pages.iter().map(sections).collect();
    let rows: Vec<_> =
        pages.iter().zip(&sections).map(|(page, sections)| vec![page.title.as_str(), sections]).collect();
    layout.table(&rows, false);
}

/// All that a slip may have been meant for.
fn spellings() -> impl Iterator<Item = &'static str> {
    topics().iter().flat_map(Topic::spellings)
}

impl Topic {
    fn spellings(&self) -> impl Iterator<Item = &str> {
        self.names.iter().copied().chain(self.summary.is_none().then_some(self.title.as_str()))
    }
}

struct Query {
    /// All of it, in capitals and with no spaces.
    spelling: String,
    words: Vec<String>,
    error: Option<&'static Topic>,
}

impl Query {
    fn new(text: &str) -> Self {
        let (spelling, words) = (text.to_uppercase().split_whitespace().collect::<String>(), words(text));
        // The Atom's whole message will do, as in ERROR 94 LINE 20.
        let number = spelling.trim_start_matches("ERROR").split("LINE").next().and_then(|number| number.parse().ok());
        Self { spelling, words, error: number.map(error_entry) }
    }

    fn fit(&self, topic: &Topic) -> Option<Fit> {
        if let Some(entry) = self.error {
            return std::ptr::eq(entry, topic).then_some(Fit::Name);
        }
        let (spelling, title) = (self.spelling.as_str(), words(&topic.title));
        let is_section = topic.summary.is_none() && !self.words.is_empty();
        let is_in_title =
            |word: &String| title.iter().any(|other| other.trim_end_matches('S') == word.trim_end_matches('S'));
        Some(match () {
            () if spelling.is_empty() || topic.names.contains(&spelling) || is_section && title == self.words => {
                Fit::Name
            }
            () if topic.names.iter().any(|name| name.strip_prefix('*') == Some(spelling)) => Fit::ShortName,
            () if self.abbreviates(topic) => Fit::ShortName,
            () if !topic.rows(|cell| self.is_subject_of(cell)).is_empty() => Fit::Row,
            () if is_section && self.words.iter().all(is_in_title) => Fit::Title,
            () if topic.names.iter().any(|name| name.starts_with(spelling.trim_end_matches('.'))) => Fit::Start,
            () if self.is_mentioned_in(topic.summary.unwrap_or(&topic.title)) => Fit::Summary,
            () if self.is_mentioned_in(&plain(topic.section.body)) => Fit::Text,
            () => return None,
        })
    }

    /// `PRI.` stands for PRINT because PRINT begins so, and `P.` is enough for it.
    fn abbreviates(&self, topic: &Topic) -> bool {
        self.spelling.strip_suffix('.').is_some_and(|stem| {
            topic.names.iter().any(|name| name.starts_with(stem))
                && topic.short_forms.iter().any(|short| stem.starts_with(short.trim_end_matches('.')))
        })
    }

    /// Whether some code in a table's first cell begins with the word that is wanted.
    fn is_subject_of(&self, cell: &str) -> bool {
        let is_one_word = self.words.len() == 1 && self.words[0].len() > 1;
        is_one_word && code_spans(cell).any(|code| words(code).first() == self.words.first())
    }

    fn is_mentioned_in(&self, text: &str) -> bool {
        let others = words(text);
        !self.words.is_empty() && self.words.iter().all(|word| others.iter().any(|other| other.starts_with(word)))
    }
}

/// The runs of letters and digits, in capitals.
fn words(text: &str) -> Vec<String> {
    text.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_uppercase).collect()
}
