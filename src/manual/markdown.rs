//! Cuts a page into sections, and those into blocks. It knows only the Markdown that our own pages use.

/// A heading, and the text from there to the next one.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    /// 1 for the page's title.
    pub level: usize,
    pub heading: &'static str,
    pub body: &'static str,
}

#[derive(Debug)]
pub enum Block {
    Paragraph(&'static str),
    List(Vec<&'static str>),
    /// Rows of cells. The first holds the columns' headings.
    Table(Vec<Vec<&'static str>>),
    /// `info` is what follows the opening fence, such as `basic`.
    Code {
        info: &'static str,
        text: &'static str,
    },
}

pub fn sections(page: &'static str) -> impl Iterator<Item = Section> {
    page.trim_start_matches('#').split("\n#").map(|text| {
        let (heading, body) = text.split_once('\n').unwrap_or((text, ""));
        let (more_marks, heading) = heading.split_once(' ').unwrap_or_default();
        Section { level: 1 + more_marks.len(), heading, body }
    })
}

impl Section {
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        // Prose and fenced code take turns.
        for (index, part) in self.body.split("```").enumerate() {
            if index % 2 == 0 {
                blocks.extend(part.split("\n\n").map(str::trim).filter(|text| !text.is_empty()).map(prose));
            } else {
                blocks.extend(part.split_once('\n').map(|(info, text)| Block::Code { info, text }));
            }
        }
        blocks
    }
}

fn prose(text: &'static str) -> Block {
    if text.starts_with('|') {
        let rows = text.lines().filter(|row| !row.starts_with("|-"));
        Block::Table(rows.map(|row| row[1..].split_terminator(" |").map(str::trim).collect()).collect())
    } else if let Some(items) = text.strip_prefix("- ") {
        Block::List(items.split("\n- ").collect())
    } else {
        Block::Paragraph(text)
    }
}

/// What stands between backticks.
pub fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The text on one line, with no marks.
pub fn plain(text: &str) -> String {
    runs(text).map(|(run, _)| run).collect()
}

/// The same, but its code is still between backticks.
pub fn plain_with_code(text: &str) -> String {
    runs(text).map(|(run, is_code)| if is_code { format!("`{run}`") } else { run }).collect()
}

/// The text as runs of words and of code, each with whether it is code. A link leaves only its words.
pub(super) fn runs(text: &str) -> impl Iterator<Item = (String, bool)> {
    text.split('`').zip([false, true].into_iter().cycle()).map(|(run, is_code)| {
        let run = if is_code { run.replace("\\|", "|") } else { without_links(run) };
        (run.replace("\n  ", " ").replace('\n', " "), is_code)
    })
}

fn without_links(text: &str) -> String {
    let link = text.split_once("](").and_then(|(start, end)| Some((start.rsplit_once('[')?, end.split_once(')')?)));
    link.map_or(text.to_owned(), |((before, words), (_, after))| [before, words, &without_links(after)].concat())
}
