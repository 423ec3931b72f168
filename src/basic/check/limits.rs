//! Warnings about what does not fit the machine: long lines, big programs, and floating point where there is none.

use super::fault::Fault;
use super::line::CheckedLine;
use super::survey::Survey;
use crate::basic::addresses::{DIM_POINTER, EXPANDED_TEXT};
use crate::basic::grammar::Action;
use crate::basic::program::{END_MARK, LINE_HEADER, LONGEST_TEXT, LONGEST_TYPED};

pub const NO_FLOATING_POINT: &str = "this needs floating point, which an unexpanded Atom lacks";

/// What the Atom that a program is meant for has to offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    /// The bytes of RAM from where the text begins.
    pub room: usize,
    pub has_floating_point: bool,
}

impl Default for Capacity {
    /// RAM all the way to the screen.
    fn default() -> Self {
        Self { room: usize::from(0x8000 - EXPANDED_TEXT), has_floating_point: true }
    }
}

pub fn limits(lines: &[CheckedLine], survey: &Survey, capacity: Capacity) -> impl Iterator<Item = Fault> {
    let float = (!capacity.has_floating_point).then(|| floating_point(lines)).flatten();
    lines.iter().enumerate().filter_map(too_long).chain(too_big(lines, survey, capacity.room)).chain(float)
}

fn too_long((index, line): (usize, &CheckedLine)) -> Option<Fault> {
    let (digits, length) = (line.number.max(1).ilog10() as usize + 1, line.text.len());
    let (limit, message) = if length > LONGEST_TEXT {
        let limit = LONGEST_TEXT;
        (limit, format!("the line is too long to store: its text has {length} characters, and BASIC can pass {limit}"))
    } else if digits + length > LONGEST_TYPED {
        let typed = digits + length;
        (
            LONGEST_TYPED - digits,
            format!("the line is too long to type: it has {typed} characters, and the Atom takes {LONGEST_TYPED}"),
        )
    } else {
        return None;
    };
    Some(Fault::warning(index, limit..length, None, message))
}

/// The first line of the text that does not fit, or else the first DIM.
fn too_big(lines: &[CheckedLine], survey: &Survey, room: usize) -> Option<Fault> {
    let total = END_MARK.len() + lines.iter().map(|line| LINE_HEADER + line.text.len()).sum::<usize>();
    // BASIC tests the byte after the last that it uses.
    let mut used = END_MARK.len();
    let mut overflows = |bytes: usize| {
        used = used.saturating_add(bytes);
        used >= room
    };
    if let Some(index) = lines.iter().position(|line| overflows(LINE_HEADER + line.text.len())) {
        let message = format!(
            "the program is too big for the RAM from here on: it has {total} bytes, and there is room for {room}"
        );
        return Some(Fault::warning(index, 0..lines[index].text.len(), 248, message));
    }
    let mut statements =
        lines.iter().enumerate().flat_map(|(index, line)| line.reached().map(move |statement| (index, statement)));
    let (index, dim) = statements
        .find(|(_, statement)| matches!(statement.action, Action::Dim(bytes) if overflows(bytes as usize)))?;
    let message = format!(
        "the program is too big for the RAM: with this DIM it needs {used} bytes, and there is room for {room}"
    );
    let has_moved_pointer = survey.pokes(DIM_POINTER + 1);
    (!has_moved_pointer).then(|| Fault::warning(index, dim.span.clone(), 30, message))
}

fn floating_point(lines: &[CheckedLine]) -> Option<Fault> {
    lines.iter().enumerate().find_map(|(index, line)| {
        let start = line.parse.floating_point.filter(|&start| line.reach.is_some_and(|end| start < end))?;
        let token = line.parse.tokens_in(&(start..line.text.len())).first()?;
        Some(Fault::warning(index, token.span.clone(), None, NO_FLOATING_POINT))
    })
}
