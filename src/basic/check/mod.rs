//! The checker: finds the faults in a program without running it, and answers what an editor would ask.
//!
//! It works in three steps. `line` parses each line and mends its errors. `flow` follows the mended program, to
//! tell code from data. The other files each look for one kind of fault, or answer one question.
//!
//! ```
//! use atom::basic::check::{Analysis, Edit, Capacity};
//! use atom::basic::split_lines;
//!
//! let (lines, _) = split_lines(b"\r\0\x0AFOR 1=1 TO 9;NEXT I;END\r\0\x14RED,GREEN\r\xFF").unwrap();
//! let [fault] = &Analysis::of(&lines, Capacity::default()).faults[..] else { panic!() };
//! assert_eq!((fault.line, fault.span.clone(), fault.number), (0, 4..5, Some(111)));
//! assert_eq!(Edit::apply(&fault.repair.as_ref().unwrap().edits, 0, &lines[0].text), b"FOR I=1 TO 9;NEXT I;END");
//! ```

mod assembler;
mod causes;
mod dialect;
mod fault;
mod flow;
mod guesses;
mod hazards;
mod jumps;
mod limits;
mod line;
mod oddities;
mod references;
mod renumber;
mod repairs;
mod silent_slips;
mod survey;

use std::collections::BTreeMap;

pub use fault::{Edit, Fault, Repair, Severity};
pub use guesses::digit_like;
pub use limits::{Capacity, NO_FLOATING_POINT};
pub use line::CheckedLine;
pub use references::{Reference, Symbol};
pub use renumber::{Renumbering, TooHigh, USUAL_STEP};
use survey::Survey;

use super::Line;
use super::grammar::{Action, Problem, Token};
use super::utility_roms::UtilityRom;

/// All that is known of a program. A line is named by its index, and a place in it by an offset in its text.
pub struct Analysis {
    pub lines: Vec<CheckedLine>,
    /// In the order of the program.
    pub faults: Vec<Fault>,
    survey: Survey,
}

impl Analysis {
    pub fn of(lines: &[Line], capacity: Capacity) -> Self {
        let mut lines = line::read_lines(lines);
        let survey = Survey::of(lines.iter().map(|line| (line.number, &line.text[..], &line.parse)));
        let paths = flow::follow(&lines, &survey);
        for (index, path) in paths.iter().enumerate() {
            let lost_jumps = jumps::lost_jumps(&lines, index, &survey);
            let line = &mut lines[index];
            line.faults.extend(lost_jumps.into_iter().chain(dim_in_line_zero(index, line)));
            line.reach = path.as_ref().map(|path| path.reach(line));
        }

        let mut faults: Vec<Fault> = lines.iter().flat_map(faults_that_matter).collect();
        faults.extend(hazards::hazards(&lines, &paths, &survey));
        faults.extend(silent_slips::silent_slips(&lines, &survey));
        faults.extend(jumps::disorder(&lines, &survey).chain(limits::limits(&lines, &survey, capacity)));
        faults.sort_by_key(|fault| (fault.line, fault.span.start));
        Self { lines, faults, survey }
    }

    pub fn error_count(&self) -> usize {
        self.faults.iter().filter(|fault| fault.is_error()).count()
    }

    /// The fault that explains why the Atom stopped in a line with this error, near this offset. It is found even in
    /// a line that was thought never to run.
    pub fn explain(&self, line: usize, offset: usize, number: u8) -> Option<&Fault> {
        let own = self.lines.get(line)?.faults.iter().map(|(_, fault)| fault);
        let faults = own.chain(self.faults.iter().filter(|fault| fault.line == line));
        faults.filter(|fault| fault.number == Some(number)).min_by_key(|fault| fault.span.start.abs_diff(offset))
    }

    /// What to colour. A line of data has none.
    pub fn tokens(&self, line: usize) -> &[Token] {
        self.lines.get(line).filter(|line| line.is_basic()).map_or(&[], |line| &line.parse.tokens)
    }

    /// The token that has this offset in it, or else ends there.
    pub fn token_at(&self, line: usize, offset: usize) -> Option<&Token> {
        self.tokens(line).iter().rfind(|token| (token.span.start..=token.span.end).contains(&offset))
    }

    /// Where each variable, label and line is defined and used. Lines that no jump names are left out.
    pub fn references(&self) -> BTreeMap<Symbol, Vec<Reference>> {
        references::references(&self.lines, &self.survey)
    }

    pub fn renumber(&self, start: u16, step: u16) -> Result<Renumbering, TooHigh> {
        renumber::renumber(&self.lines, &self.survey, start, step)
    }

    /// For each statement of a utility ROM that can be reached, the ROMs that it is likeliest to be meant for.
    pub fn utility_roms(&self) -> BTreeMap<&'static str, Vec<UtilityRom>> {
        let in_use = hazards::rom_statements(&self.lines);
        in_use.iter().map(|&keyword| (keyword, UtilityRom::likeliest(keyword, &in_use))).collect()
    }
}

/// BASIC takes a line numbered 0 for one that was typed at the prompt.
fn dim_in_line_zero(index: usize, line: &CheckedLine) -> Option<(usize, Fault)> {
    let mut statements = line.parse.statements.iter().filter(|_| line.number == 0);
    let dim = statements.find(|statement| matches!(statement.action, Action::Dim(_)))?;
    let problem = if line.parse.keyword_of(dim) == Some("DIM") { Problem::BadDim } else { Problem::BadFloatDim };
    let message = "DIM and FDIM do not work in a line numbered 0";
    Some((dim.span.start, Fault::error(index, dim.span.clone(), problem.number(), message)))
}

/// A line's faults as far as it can be reached. Those of BASIC that is never reached are warnings, and data has none.
fn faults_that_matter(line: &CheckedLine) -> impl Iterator<Item = Fault> {
    line.faults.iter().filter_map(|(statement, fault)| match line.reach {
        Some(end) => (*statement < end).then(|| fault.clone()),
        None => line.is_code.then(|| Fault {
            severity: Severity::Warning,
            message: format!("{} (but the line seems never to run)", fault.message),
            repair: fault.repair.clone().map(|repair| Repair { is_certain: false, ..repair }),
            ..fault.clone()
        }),
    })
}
