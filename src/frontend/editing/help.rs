//! Help on what is under the pointer: the manual's entry for a keyword, or what the program does with a name.

use std::ops::Range;

use serde::Serialize;

use super::checked_text::CheckedText;
use super::navigation::Named;
use super::positions::Position;
use crate::basic::check::Symbol;
use crate::basic::grammar::{Action, StarCommand, Token, TokenKind};
use crate::basic::reference::{Topic, topics};
use crate::manual::{Block, plain_with_code};

/// The title of the manual's section on every mnemonic.
const ASSEMBLER: &str = "The assembler";
/// No more line numbers than this are given in a row.
const MOST_LINES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Help {
    /// What it is about.
    pub range: Range<Position>,
    pub paragraphs: Vec<Paragraph>,
}

/// In all but a listing, code stands between backticks. There is no other markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "content", rename_all = "camelCase")]
pub enum Paragraph {
    Heading(String),
    Text(String),
    /// Rows of cells. The first holds the columns' headings.
    Table(Vec<Vec<String>>),
    /// Rows of a program, or of the screen.
    Listing(String),
}

impl CheckedText {
    pub fn help(&self, position: Position) -> Option<Help> {
        let of_name = self.named_at(position).map(|named| self.help_on_name(&named));
        // Of two that meet at the position, the one that begins there is meant. A jump's number is a name.
        self.help_on_token(position).into_iter().chain(of_name).max_by_key(|help| help.range.start)
    }

    fn help_on_token(&self, position: Position) -> Option<Help> {
        let (line, offset) = self.place(position)?;
        let token = self.analysis.token_at(line, offset)?;
        let spelling = str::from_utf8(&self.document.lines()[line].text[token.span.clone()]).ok()?;
        let paragraphs = match token.kind {
            TokenKind::Number => vec![in_both_bases(spelling)?],
            TokenKind::Mnemonic(_) | TokenKind::Register => {
                paragraphs_of(topics().iter().find(|topic| topic.title == ASSEMBLER)?, 2)
            }
            TokenKind::Punctuation if self.is_operator(line, token) => paragraphs_of(entry(spelling)?, usize::MAX),
            kind => paragraphs_of(entry(&keyword_of(kind)?)?, usize::MAX),
        };
        Some(Help { range: self.range_in(line, &token.span), paragraphs })
    }

    /// Whether a sign means what its entry says. The star of a command does not, nor do those inside an instruction.
    fn is_operator(&self, line: usize, token: &Token) -> bool {
        let mut statements = self.analysis.lines[line].parse.statements.iter();
        statements.find(|statement| statement.span.contains(&token.span.start)).is_none_or(|statement| {
            let is_bracket = b"[]".contains(&self.document.lines()[line].text[token.span.start]);
            is_bracket || !matches!(statement.action, Action::Command(_) | Action::Assemble | Action::Call(_))
        })
    }

    fn help_on_name(&self, Named { symbol, range, references }: &Named) -> Help {
        let lines = |verb: &str, is_definition: bool| {
            let wanted = references.iter().filter(|each| each.is_definition == is_definition);
            in_lines(verb, wanted.map(|each| self.document.lines()[each.line].number).collect())
        };
        let paragraphs = if let Symbol::Variable(variable) = symbol {
            let kind = if variable.is_real { "floating-point" } else { "integer" };
            let noun = if variable.is_array { "array" } else { "variable" };
            let uses = Paragraph::Text(format!("{} {}", lines("set", true), lines("used", false)));
            let mut paragraphs = vec![Paragraph::Heading(format!("The {kind} {noun} `{variable}`")), uses];
            // `@` is the one variable that means something to BASIC.
            paragraphs.extend(entry(&variable.to_string()).and_then(summary).map(Paragraph::Text));
            paragraphs
        } else {
            let Some(target) = references.iter().find(|each| each.is_definition) else {
                return Help {
                    range: range.clone(),
                    paragraphs: vec![Paragraph::Text(format!("No line has `{symbol}`."))],
                };
            };
            vec![Paragraph::Listing(self.listed(target.line)), Paragraph::Text(lines("named by a jump", false))]
        };
        Help { range: range.clone(), paragraphs }
    }
}

/// A keyword or a star command in full, as the manual names it.
pub(super) fn keyword_of(kind: TokenKind) -> Option<String> {
    match kind {
        TokenKind::Command(StarCommand::Cassette(name) | StarCommand::DiscOrCard(name)) => Some(format!("*{name}")),
        _ => kind.keyword().map(str::to_owned),
    }
}

fn entry(name: &str) -> Option<&'static Topic> {
    topics().iter().find(|topic| topic.names.contains(&name))
}

pub(super) fn summary(topic: &Topic) -> Option<String> {
    Some(plain_with_code(topic.summary?) + ".")
}

/// A topic's heading, and no more than so many of its blocks.
fn paragraphs_of(topic: &Topic, blocks: usize) -> Vec<Paragraph> {
    let text = |text: &str| Paragraph::Text(plain_with_code(text));
    let row = |cells: Vec<&str>| cells.into_iter().map(plain_with_code).collect();
    let paragraphs = topic.section.blocks().into_iter().take(blocks).flat_map(|block| match block {
        Block::Paragraph(paragraph) => vec![text(paragraph)],
        Block::List(items) => items.into_iter().map(text).collect(),
        Block::Table(rows) => vec![Paragraph::Table(rows.into_iter().map(row).collect())],
        Block::Code { text, .. } => vec![Paragraph::Listing(text.trim_end().to_owned())],
    });
    [Paragraph::Heading(plain_with_code(topic.section.heading))].into_iter().chain(paragraphs).collect()
}

/// A single digit needs no help, nor does a number with a fraction.
fn in_both_bases(number: &str) -> Option<Paragraph> {
    let value = match number.strip_prefix('#') {
        Some(digits) => u32::from_str_radix(digits.trim(), 16).ok()?,
        None => number.parse().ok()?,
    };
    (value > 9).then(|| Paragraph::Text(format!("`{}` is `#{value:X}`.", value as i32)))
}

/// Such as "It is set in lines 10, 20."
fn in_lines(verb: &str, mut numbers: Vec<u16>) -> String {
    numbers.dedup();
    let listed = numbers.iter().take(MOST_LINES).map(u16::to_string).collect::<Vec<_>>().join(", ");
    match numbers.len() {
        0 => format!("It is never {verb}."),
        1 => format!("It is {verb} in line {listed}."),
        2..=MOST_LINES => format!("It is {verb} in lines {listed}."),
        count => format!("It is {verb} in lines {listed} and {} more.", count - MOST_LINES),
    }
}
