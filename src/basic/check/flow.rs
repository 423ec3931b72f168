//! Follows the program from its first line, to find which statements can run and what may have happened before each.
//!
//! Programs keep data in lines that never run, so only a fault that can be reached is an error. Where the path is in
//! doubt, as after a computed jump or a LINK, it is taken only into lines that look like BASIC.

use std::collections::BTreeSet;

use super::jumps::own_statements;
use super::line::CheckedLine;
use super::survey::Survey;
use crate::basic::addresses::{ERROR_HANDLER, POINT_VECTOR, TEXT_PAGE};
use crate::basic::entry_points::{is_in_firmware, never_returns};
use crate::basic::grammar::{Access, Action, Parse, StarCommand, Statement, Target, TokenKind, Value, Variable};

/// More loops than the Atom can have open.
const MANY: u8 = 12;
/// Past so many different computed jumps, any line is taken to be a target. That keeps the time linear.
const MOST_PATTERNS: usize = 16;

/// How far ahead to look for lines that are no remarks.
const REMARKS_PASSED: usize = 32;

/// What has happened on at least one path to a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    /// A bit for each array that has had a DIM, and for each variable that has had a FOR.
    arrays: u64,
    counters: u64,
    pub open_fors: u8,
    pub open_dos: u8,
    pub is_in_subroutine: bool,
    /// Whether the program has come from its start with no GOSUB waiting.
    is_in_main_program: bool,
    /// Whether it has so run on into a line that a GOSUB names.
    pub has_fallen_in: bool,
    pub can_plot: bool,
    /// Whether the path has no jump that might have gone anywhere.
    is_known: bool,
}

fn bit(variable: Variable) -> u64 {
    1 << (variable.name + 32 * u8::from(variable.is_real))
}

impl State {
    pub fn has_dimensioned(self, array: Variable) -> bool {
        self.arrays & bit(array) != 0
    }

    pub fn has_counted_with(self, variable: Variable) -> bool {
        self.counters & bit(variable) != 0
    }

    fn off_main_program(self) -> Self {
        Self { is_in_main_program: false, has_fallen_in: false, ..self }
    }

    fn join(self, other: Self) -> Self {
        Self {
            arrays: self.arrays | other.arrays,
            counters: self.counters | other.counters,
            open_fors: self.open_fors.max(other.open_fors),
            open_dos: self.open_dos.max(other.open_dos),
            is_in_subroutine: self.is_in_subroutine || other.is_in_subroutine,
            is_in_main_program: self.is_in_main_program || other.is_in_main_program,
            has_fallen_in: self.has_fallen_in || other.has_fallen_in,
            can_plot: self.can_plot || other.can_plot,
            is_known: self.is_known || other.is_known,
        }
    }

    /// The state in which the next statement begins. A faulty statement is given the benefit of the doubt.
    fn after(mut self, statement: &Statement, parse: &Parse) -> Self {
        match statement.action {
            Action::For(variable) => {
                self.counters |= bit(variable);
                self.open_fors = MANY.min(self.open_fors + 1);
            }
            Action::Next(_) => self.open_fors = self.open_fors.saturating_sub(1),
            Action::Do => self.open_dos = MANY.min(self.open_dos + 1),
            Action::Until(_) => self.open_dos = self.open_dos.saturating_sub(1),
            Action::Clear => self.can_plot = true,
            // The program's own machine code may choose the mode.
            Action::Link(address) if !address.address().is_some_and(is_in_firmware) => self.can_plot = true,
            ref poke if poke.stores_at(POINT_VECTOR) => self.can_plot = true,
            Action::Dim(_) => {
                for token in parse.tokens_in(&statement.span) {
                    if let TokenKind::Variable(array @ Variable { is_array: true, .. }, Access::Dim) = token.kind {
                        self.arrays |= bit(array);
                    }
                }
            }
            Action::Faulty | Action::Extension => match parse.keyword_of(statement) {
                Some("FOR") => (self.counters, self.open_fors) = (u64::MAX, MANY),
                Some("DIM" | "FDIM") => self.arrays = u64::MAX,
                other => self.can_plot |= other == Some("CLEAR") || statement.action == Action::Extension,
            },
            _ => {}
        }
        self
    }
}

/// A way out of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    NextLine,
    /// The same, if something returns that need not.
    PerhapsNextLine,
    Line(usize),
    Computed(Value),
}

/// The way through one line.
#[derive(Default)]
pub struct Path {
    /// The state before each statement, as far as they can run.
    pub states: Vec<State>,
    pub exits: Vec<(Exit, State)>,
}

impl Path {
    /// How much of its line's text it passes: up to the end of the last statement that can run.
    pub fn reach(&self, line: &CheckedLine) -> usize {
        match line.parse.statements.split_at(self.states.len()) {
            ([.., last], [_, ..]) => last.span.end,
            _ => line.text.len(),
        }
    }
}

struct Flow<'a> {
    lines: &'a [CheckedLine],
    survey: &'a Survey,
    /// What the program does anywhere at all, which is what a subroutine or an unknown path may have done.
    anything: State,
    /// For each line, whether it or the first after it that is no remark looks like BASIC.
    leads_to_code: Vec<bool>,
    entries: Vec<Option<State>>,
    unvisited: BTreeSet<usize>,
    patterns: BTreeSet<Value>,
}

/// The path through each line that can be reached.
pub fn follow(lines: &[CheckedLine], survey: &Survey) -> Vec<Option<Path>> {
    let statements =
        lines.iter().flat_map(|line| line.parse.statements.iter().map(|statement| (statement, &line.parse)));
    let anything =
        statements.fold(State::default(), |state, (statement, parse)| state.join(state.after(statement, parse)));
    let mut leads_to_code = vec![false; lines.len() + 1];
    for (index, line) in lines.iter().enumerate().rev() {
        leads_to_code[index] = if line.is_remark() { leads_to_code[index + 1] } else { line.is_code };
    }
    let (entries, unvisited, patterns) = (vec![None; lines.len()], BTreeSet::new(), BTreeSet::new());
    let mut flow = Flow { lines, survey, anything, leads_to_code, entries, unvisited, patterns };

    let called = |statement: &Statement| match &statement.action {
        Action::Gosub(jump) => survey.line_meant(jump.target),
        _ => None,
    };
    let subroutines: BTreeSet<usize> =
        lines.iter().flat_map(|line| &line.parse.statements).filter_map(called).collect();

    flow.enter(0, State { is_known: true, is_in_main_program: true, ..State::default() });
    while let Some(index) = flow.unvisited.pop_first() {
        for (exit, state) in flow.path(index).unwrap_or_default().exits {
            match exit {
                Exit::PerhapsNextLine if flow.is_data_from(index + 1) => {}
                Exit::NextLine if !state.is_known && flow.is_data_from(index + 1) => {}
                Exit::NextLine => {
                    let falls_in = state.is_in_main_program && subroutines.contains(&(index + 1));
                    flow.enter(index + 1, State { has_fallen_in: state.has_fallen_in || falls_in, ..state });
                }
                Exit::PerhapsNextLine => flow.enter(index + 1, state.off_main_program()),
                Exit::Line(target) => flow.enter(target, state),
                Exit::Computed(pattern) => flow.enter_all(pattern),
            }
        }
    }
    (0..lines.len()).map(|index| flow.path(index)).collect()
}

impl Flow<'_> {
    fn enter(&mut self, index: usize, state: State) {
        let Some(entry) = self.entries.get_mut(index) else { return };
        let joined = Some(entry.map_or(state, |known| known.join(state)));
        if std::mem::replace(entry, joined) != joined {
            self.unvisited.insert(index);
        }
    }

    /// One line that is no BASIC may be a mistake, but two together are data.
    fn is_data_from(&self, index: usize) -> bool {
        let lines = self.lines[index..].iter().take(REMARKS_PASSED).filter(|line| !line.is_remark());
        lines.take(2).all(|line| !line.is_code)
    }

    fn enter_all(&mut self, pattern: Value) {
        let pattern = if self.patterns.len() < MOST_PATTERNS { pattern } else { Value::UNKNOWN };
        if self.patterns.insert(pattern) {
            for (index, line) in self.lines.iter().enumerate() {
                if self.leads_to_code[index] && pattern.may_be(line.number.into()) {
                    self.enter(
                        index,
                        State { is_in_subroutine: true, is_known: pattern != Value::UNKNOWN, ..self.anything },
                    );
                }
            }
        }
    }

    fn path(&self, index: usize) -> Option<Path> {
        let (mut state, parse) = (self.entries[index]?, &self.lines[index].parse);
        let mut path = Path::default();
        let mut onward = Some(Exit::NextLine);
        let own = own_statements(&self.lines[index]).len();
        for (place, statement) in parse.statements.iter().enumerate() {
            let Some(next) = onward else { break };
            // Machine code that never returns may have a notice after it.
            let follows_link = place > 0 && matches!(parse.statements[place - 1].action, Action::Link(_));
            if follows_link && next == Exit::PerhapsNextLine && is_notice(statement, &self.lines[index]) {
                return Some(path);
            }
            path.states.push(state);
            let is_in_other_page = place > own && statement.action.jump().is_some();
            path.exits.extend(self.branch(statement, parse, next).filter(|_| !is_in_other_page).map(|exit| {
                let is_call = matches!(statement.action, Action::Gosub(_));
                (exit, if is_call { State { is_in_subroutine: true, ..state.off_main_program() } } else { state })
            }));
            state = state.after(statement, parse);
            match &statement.action {
                Action::Goto(_)
                | Action::Return
                | Action::Stop
                | Action::If(Some(false))
                | Action::Until(Some(false)) => onward = None,
                Action::Link(address) if address.address().is_some_and(never_returns) => onward = None,
                Action::Link(address) if address.address().is_some_and(is_in_firmware) => {}
                Action::Link(_)
                | Action::Command(StarCommand::File | StarCommand::Cassette("RUN" | "LOAD" | "DOS")) => {
                    onward = Some(Exit::PerhapsNextLine);
                }
                Action::Faulty if leaves(statement, parse) => onward = Some(Exit::PerhapsNextLine),
                Action::Gosub(_) => state = state.join(State { open_fors: 0, open_dos: 0, ..self.anything }),
                _ => {}
            }
        }
        path.exits.extend(onward.map(|exit| (exit, state)));
        Some(path)
    }

    /// Where a statement may go, other than to the one after it. `next` is the way to the next line.
    fn branch(&self, statement: &Statement, parse: &Parse, next: Exit) -> Option<Exit> {
        match &statement.action {
            Action::If(None | Some(false)) => Some(next),
            Action::Goto(jump) | Action::Gosub(jump) => match jump.target {
                Target::Computed(pattern) => Some(Exit::Computed(pattern)),
                target => self.survey.line_meant(target).map(Exit::Line),
            },
            // An error handler, another text page's program and a ROM's statement may each jump anywhere.
            poke if poke.stores_at(ERROR_HANDLER) || poke.stores_at(TEXT_PAGE) => Some(Exit::Computed(Value::UNKNOWN)),
            Action::Extension => Some(Exit::Computed(Value::UNKNOWN)),
            Action::Faulty if leaves(statement, parse) => Some(Exit::Computed(Value::UNKNOWN)),
            // It may have been an IF.
            Action::Faulty => Some(Exit::PerhapsNextLine),
            _ => None,
        }
    }
}

/// Such as `(C) 1981`, which does not even begin like a statement.
fn is_notice(statement: &Statement, line: &CheckedLine) -> bool {
    let is_word = line.text.get(statement.span.start).is_some_and(u8::is_ascii_alphabetic);
    statement.action == Action::Faulty && !is_word && line.parse.tokens_in(&statement.span).is_empty()
}

/// Whether a faulty statement was meant to go elsewhere.
fn leaves(statement: &Statement, parse: &Parse) -> bool {
    matches!(parse.keyword_of(statement), Some("GOTO" | "GOSUB" | "RETURN" | "END" | "RUN"))
}
