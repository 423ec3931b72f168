//! New line numbers, and the edits that keep each jump on its line.

use super::fault::{Edit, Fault};
use super::jumps::jumps;
use super::line::CheckedLine;
use super::survey::Survey;
use crate::basic::HIGHEST_LINE_NUMBER;
use crate::basic::grammar::{Action, Jump, Statement, Target, TokenKind};

/// The utility ROMs' statements in which a number may be that of a line.
const MAY_NAME_LINES: [&str; 10] =
    ["RESTORE", "ON", "ONERROR", "ELSE", "XIF", "WHILE", "ATKEY", "ATHIT", "ATTRG", "INT"];

/// The first line's number and the gap between numbers, unless others are asked for.
pub const USUAL_STEP: u16 = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Renumbering {
    /// For each line.
    pub numbers: Vec<u16>,
    /// In the order of the program.
    pub edits: Vec<Edit>,
    /// The jumps that could not be followed, and are left as they were.
    pub warnings: Vec<Fault>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the last line would be {0}, and the highest that BASIC allows is {HIGHEST_LINE_NUMBER}")]
pub struct TooHigh(pub usize);

pub fn renumber(lines: &[CheckedLine], survey: &Survey, start: u16, step: u16) -> Result<Renumbering, TooHigh> {
    let number = |index: usize| usize::from(start) + index * usize::from(step);
    let last = number(lines.len().saturating_sub(1));
    if last > HIGHEST_LINE_NUMBER.into() {
        return Err(TooHigh(last));
    }
    let (mut edits, mut warnings) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let mut warn = |span, message: String| warnings.push(Fault::warning(index, span, None, message));
        for Jump { span, target } in jumps(line, survey) {
            match (target, survey.line_meant(target)) {
                (Target::Label(_), _) => {}
                (Target::Line(_), Some(target)) => {
                    // `GOTO (100)` keeps its brackets.
                    let numbers: Vec<_> =
                        line.parse.tokens_in(&span).iter().filter(|token| token.kind == TokenKind::Number).collect();
                    let span = if let [only] = numbers[..] { only.span.clone() } else { span };
                    edits.push(Edit { line: index, span, text: number(target).to_string().into() });
                }
                (Target::Line(old), None) => {
                    warn(span, format!("there is no line {old}, so this jump is not renumbered"));
                }
                (Target::Computed(_), _) => warn(span, "this is a computed jump, so it is not renumbered".to_owned()),
            }
        }
        for statement in line.parse.statements.iter().filter(|statement| may_hide_line_number(line, statement)) {
            warn(
                statement.span.clone(),
                "this is not plain Atom BASIC, so a line number in it is not renumbered".to_owned(),
            );
        }
    }
    Ok(Renumbering { numbers: (0..lines.len()).map(|index| number(index) as u16).collect(), edits, warnings })
}

fn may_hide_line_number(line: &CheckedLine, statement: &Statement) -> bool {
    let text = &line.text[statement.span.clone()];
    let has_jump = || text.windows(2).any(|pair| pair == b"GO" || pair == b"G.");
    let may_name_line = || line.parse.keyword_of(statement).is_some_and(|keyword| MAY_NAME_LINES.contains(&keyword));
    let is_suspect = match statement.action {
        Action::Extension => may_name_line() || has_jump(),
        Action::Faulty => line.is_basic() && has_jump(),
        _ => false,
    };
    is_suspect && text.iter().any(u8::is_ascii_digit)
}
