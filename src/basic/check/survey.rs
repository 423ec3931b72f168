//! What a program has, wherever it is and whether or not it runs: its line numbers, labels and variables.

use std::collections::{BTreeMap, BTreeSet};

use crate::basic::grammar::{Access, Action, Parse, Target, TokenKind, Variable};

#[derive(Default)]
pub struct Survey {
    /// The first line with each number.
    numbers: BTreeMap<u16, usize>,
    /// For each line, the highest number up to it.
    highest: Vec<u16>,
    labels: [Option<usize>; 26],
    wanted_labels: BTreeSet<u8>,
    /// The variables that are assigned or dimensioned, and those that are read.
    set: BTreeSet<Variable>,
    read: BTreeSet<Variable>,
    hexadecimal: BTreeSet<[u8; 4]>,
    /// The bytes of BASIC's workspace that the program stores in.
    poked: BTreeSet<u16>,
}

impl Survey {
    pub fn of<'a>(lines: impl Iterator<Item = (u16, &'a [u8], &'a Parse)>) -> Self {
        let mut survey = Self::default();
        for (index, (number, text, parse)) in lines.enumerate() {
            survey.numbers.entry(number).or_insert(index);
            survey.highest.push(number.max(survey.highest.last().copied().unwrap_or(0)));
            for token in &parse.tokens {
                match token.kind {
                    TokenKind::Label(letter, Access::Read) => _ = survey.wanted_labels.insert(letter),
                    TokenKind::Label(letter, _) => _ = survey.labels[usize::from(letter - b'a')].get_or_insert(index),
                    TokenKind::Variable(variable, Access::Read) => _ = survey.read.insert(variable),
                    TokenKind::Variable(variable, _) => _ = survey.set.insert(variable),
                    TokenKind::Number => {
                        let digits = text[token.span.clone()].strip_prefix(b"#");
                        survey.hexadecimal.extend(digits.and_then(|digits| <[u8; 4]>::try_from(digits).ok()));
                    }
                    _ => {}
                }
            }
            for statement in &parse.statements {
                match statement.action {
                    Action::Poke { address, bytes } => {
                        let start = address.address().filter(|&start| start < 0x400);
                        survey.poked.extend(start.into_iter().flat_map(|start| start..start + u16::from(bytes)));
                    }
                    // Such as `READ A,B`.
                    Action::Extension => {
                        let start =
                            parse.tokens_in(&statement.span).first().map_or(statement.span.start, |word| word.span.end);
                        let words = text[start..statement.span.end].split(|byte| !byte.is_ascii_uppercase());
                        survey.set.extend(words.filter(|word| word.len() == 1).map(|word| Variable::integer(word[0])));
                    }
                    _ => {}
                }
            }
        }
        survey
    }

    /// The line that a jump is meant for, even if the Atom's search would miss it.
    pub fn line_meant(&self, target: Target) -> Option<usize> {
        match target {
            Target::Label(letter) => self.labels[usize::from(letter - b'a')],
            Target::Line(number) => self.numbers.get(&number).copied(),
            Target::Computed(_) => None,
        }
    }

    /// Where the Atom's search for a line number stops: at the first line whose number is not less.
    pub fn search_stops_at(&self, number: u16) -> usize {
        self.highest.partition_point(|&highest| highest < number)
    }

    pub fn jumps_to(&self, label: u8) -> bool {
        self.wanted_labels.contains(&label)
    }

    /// Whether a jump names a label that no line has.
    pub fn lacks_label(&self, letter: u8) -> bool {
        self.jumps_to(letter) && self.line_meant(Target::Label(letter)).is_none()
    }

    pub fn sets(&self, variable: Variable) -> bool {
        self.set.contains(&variable)
    }

    pub fn reads(&self, variable: Variable) -> bool {
        self.read.contains(&variable)
    }

    /// Whether these four digits come after a # anywhere.
    pub fn has_hexadecimal(&self, digits: &[u8]) -> bool {
        self.hexadecimal.contains(digits)
    }

    pub fn variables_set(&self) -> usize {
        self.set.len()
    }

    pub fn pokes(&self, address: u16) -> bool {
        self.poked.contains(&address)
    }
}
