//! Where each line, label and variable is defined and used.

use std::collections::BTreeMap;
use std::fmt;

use super::jumps::jumps;
use super::line::CheckedLine;
use super::survey::Survey;
use crate::basic::grammar::{Access, Span, Target, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Variable(Variable),
    Label(u8),
    Line(u16),
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(variable) => variable.fmt(f),
            Self::Label(letter) => char::from(*letter).fmt(f),
            Self::Line(number) => number.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub line: usize,
    /// A line's own number comes before its text, and has the span `0..0`.
    pub span: Span,
    /// Whether the variable is set here, or this is the line that has the label or number.
    pub is_definition: bool,
}

/// Each symbol's references, in the order of the program. Lines that no jump names are left out.
pub fn references(lines: &[CheckedLine], survey: &Survey) -> BTreeMap<Symbol, Vec<Reference>> {
    let mut references: BTreeMap<Symbol, Vec<Reference>> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate() {
        let mut add = |symbol, span: &Span, is_definition| {
            references.entry(symbol).or_default().push(Reference { line: index, span: span.clone(), is_definition });
        };
        add(Symbol::Line(line.number), &(0..0), true);
        if let Some(letter) = line.parse.label().filter(|_| line.is_basic()) {
            add(Symbol::Label(letter), &(0..1), true);
        }
        for (variable, access, span) in line.parse.variables().filter(|_| line.is_basic()) {
            add(Symbol::Variable(variable), span, access != Access::Read);
        }
        for jump in jumps(line, survey) {
            match jump.target {
                Target::Label(letter) => add(Symbol::Label(letter), &jump.span, false),
                Target::Line(number) => add(Symbol::Line(number), &jump.span, false),
                Target::Computed(_) => {}
            }
        }
    }
    references
        .retain(|symbol, uses| !matches!(symbol, Symbol::Line(_)) || uses.iter().any(|place| !place.is_definition));
    references
}
