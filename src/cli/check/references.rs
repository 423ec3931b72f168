//! `atom check --references`: the lines in which each variable, label and line is set and used.

use anyhow::Result;
use atom::basic::check::{Analysis, Reference, Symbol};
use serde::Serialize;

use super::report::{Report, Whereabouts};
use crate::cli::programs::Program;

const COLUMNS: usize = 100;

#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    whereabouts: Whereabouts,
    kind: &'static str,
    name: String,
    defined: Vec<u16>,
    used: Vec<u16>,
}

pub fn list(program: &Program, analysis: &Analysis, report: &mut Report) -> Result<()> {
    let record = |(symbol, references): (Symbol, Vec<Reference>)| {
        let [defined, used] = [true, false].map(|is_definition| {
            let wanted = references.iter().filter(|reference| reference.is_definition == is_definition);
            let mut numbers: Vec<u16> = wanted.map(|reference| analysis.lines[reference.line].number).collect();
            numbers.dedup();
            numbers
        });
        let kind = match symbol {
            Symbol::Variable(_) => "variable",
            Symbol::Label(_) => "label",
            Symbol::Line(_) => "line",
        };
        Record { whereabouts: Whereabouts::of(program), kind, name: symbol.to_string(), defined, used }
    };
    let records = analysis.references().into_iter().map(record);
    if let Some(objects) = &mut report.json {
        objects.extend(records.map(|record| serde_json::to_string(&record)).collect::<Result<Vec<_>, _>>()?);
        return Ok(());
    }
    report.tell(program.title())?;
    records.into_iter().try_for_each(|record| report.tell(row(&record)))
}

fn row(Record { kind, name, defined, used, .. }: &Record) -> String {
    let list = |words: &str, numbers: &[u16], if_none: &str| match numbers {
        [] => if_none.to_owned(),
        _ => format!("{words} {}", numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(", ")),
    };
    let uses = list("used in", used, "never used");
    let text = match *kind {
        "variable" => format!("{}; {uses}", list("set in", defined, "never set")),
        "label" => format!("{}; {uses}", list("on", defined, "missing")),
        _ if defined.is_empty() => format!("missing; {uses}"),
        _ => uses,
    };
    let heading = format!("  {:14}", format!("{kind} {name}"));
    let indent = " ".repeat(heading.len());
    textwrap::fill(&text, textwrap::Options::new(COLUMNS).initial_indent(&heading).subsequent_indent(&indent))
}
