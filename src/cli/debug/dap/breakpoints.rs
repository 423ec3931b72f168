//! The editor's breakpoints. Each is kept as it was asked for, so that it can follow its line into a new build.

use anyhow::{Context, Result, bail};
use atom::chips::mos6502::Access;
use atom::debug::engine::{self, Debugger, Expression, Inspector, Trigger};
use atom::emulator::Emulator;
use emmy_dap_types::requests::{
    SetBreakpointsArguments, SetDataBreakpointsArguments, SetExceptionBreakpointsArguments,
    SetFunctionBreakpointsArguments, SetInstructionBreakpointsArguments,
};
use emmy_dap_types::responses::SetBreakpointsResponse;
use emmy_dap_types::types::{Breakpoint, DataBreakpointAccessType, ExceptionBreakpointsFilter, Source};
use serde_json::json;

use super::item::Item;
use super::sources::Sources;
use super::{client, memory};

/// What an editor offers as kinds of exception: an id, a label and the trigger. The first is on by default.
const FILTERS: [(&str, &str, Trigger); 4] = [
    ("error", "BASIC errors", Trigger::UnhandledError),
    ("handled", "BASIC errors that the program handles, too", Trigger::Error(None)),
    ("brk", "BRK instructions", Trigger::Brk),
    ("interrupt", "Interrupts", Trigger::Interrupt),
];

/// Each request replaces all the breakpoints of one set.
#[derive(Clone, PartialEq)]
enum Set {
    /// By its path and its reference.
    Source(Option<String>, Option<i32>),
    Functions,
    Instructions,
    Data,
    Exceptions,
}

enum Target {
    Row(Source, i64),
    /// A value that is an address, and an offset.
    Address(String, Option<i64>),
    Data(String, Option<Access>),
    Filter(String),
}

/// What a request asks for: the targets of a set, each with any condition.
pub struct Wanted(Set, Vec<(Target, Option<String>)>);

struct Entry {
    id: i64,
    set: Set,
    target: Target,
    condition: Option<String>,
    /// The engine's breakpoints. A line of a macro has one for each use.
    numbers: Vec<usize>,
}

#[derive(Default)]
pub struct Breakpoints {
    entries: Vec<Entry>,
    last_id: i64,
}

impl Breakpoints {
    pub fn replace(
        &mut self,
        Wanted(set, targets): Wanted,
        sources: &Sources,
        debugger: &mut Debugger,
        atom: &Emulator,
    ) -> SetBreakpointsResponse {
        self.entries.extract_if(.., |entry| entry.set == set).for_each(|mut entry| entry.remove(debugger));
        let add = |(target, condition)| {
            self.last_id += 1;
            let mut entry = Entry { id: self.last_id, set: set.clone(), target, condition, numbers: Vec::new() };
            let breakpoint = entry.place(sources, debugger, atom);
            self.entries.push(entry);
            breakpoint
        };
        SetBreakpointsResponse { breakpoints: targets.into_iter().map(add).collect() }
    }

    /// To be called when the program has been read again.
    pub fn place_again(&mut self, sources: &Sources, debugger: &mut Debugger, atom: &Emulator) {
        for entry in &mut self.entries {
            entry.remove(debugger);
            client::event(
                "breakpoint",
                json!({"reason": "changed", "breakpoint": entry.place(sources, debugger, atom)}),
            );
        }
    }

    /// The editor's id for one of the engine's breakpoints, and whether that was set in the disassembly.
    pub fn identify(&self, number: usize) -> Option<(i64, bool)> {
        let entry = self.entries.iter().find(|entry| entry.numbers.contains(&number))?;
        Some((entry.id, entry.set == Set::Instructions))
    }
}

impl Entry {
    fn remove(&mut self, debugger: &mut Debugger) {
        let numbers = std::mem::take(&mut self.numbers);
        debugger.breakpoints.list.retain(|(number, _)| !numbers.contains(number));
    }

    /// Gives it to the engine, and says where it is or why it cannot be set.
    fn place(&mut self, sources: &Sources, debugger: &mut Debugger, atom: &Emulator) -> Breakpoint {
        let answer = Breakpoint { id: Some(self.id), ..Breakpoint::default() };
        let condition = self.condition.as_ref().filter(|text| !text.trim().is_empty());
        let condition = condition.map(|text| Expression::parse(text, debugger.symbols())).transpose();
        let resolved = self.target.resolve(sources, debugger.inspect(atom));
        match resolved.and_then(|resolved| Ok((resolved, condition.context("its condition")?))) {
            Ok(((row, triggers), condition)) => {
                let add =
                    |trigger| debugger.breakpoints.add(engine::Breakpoint { trigger, condition: condition.clone() });
                self.numbers = triggers.into_iter().map(add).collect();
                Breakpoint { verified: true, line: row.map(|row| row as i64), ..answer }
            }
            Err(cause) => Breakpoint { message: Some(format!("{cause:#}")), ..answer },
        }
    }
}

impl Target {
    /// Its triggers, and its row if it is in a file.
    fn resolve(&self, sources: &Sources, now: Inspector) -> Result<(Option<usize>, Vec<Trigger>)> {
        let trigger = match self {
            Self::Row(source, row) => {
                return sources.triggers(source, *row as usize, now).map(|(row, triggers)| (Some(row), triggers));
            }
            Self::Address(text, offset) => memory::address(text, *offset, now).map(|at| Trigger::Execute(at..=at))?,
            Self::Data(id, access) => serde_json::from_str::<Item>(id)?.trigger(*access, now)?,
            Self::Filter(id) => match FILTERS.into_iter().find(|filter| filter.0 == id) {
                Some((.., trigger)) => trigger,
                None => bail!("there is no kind of exception called {id}"),
            },
        };
        Ok((None, vec![trigger]))
    }
}

impl Wanted {
    pub fn rows(SetBreakpointsArguments { source, breakpoints, .. }: SetBreakpointsArguments) -> Self {
        let rows = breakpoints.into_iter().flatten().map(|it| (Target::Row(source.clone(), it.line), it.condition));
        Self(Set::Source(source.path.clone(), source.source_reference.filter(|&it| it > 0)), rows.collect())
    }

    pub fn functions(arguments: SetFunctionBreakpointsArguments) -> Self {
        let all = arguments.breakpoints.into_iter();
        Self(Set::Functions, all.map(|it| (Target::Address(it.name, None), it.condition)).collect())
    }

    pub fn instructions(arguments: SetInstructionBreakpointsArguments) -> Self {
        let all = arguments.breakpoints.into_iter();
        Self(
            Set::Instructions,
            all.map(|it| (Target::Address(it.instruction_reference, it.offset), it.condition)).collect(),
        )
    }

    pub fn data(arguments: SetDataBreakpointsArguments) -> Self {
        let access = |given| match given {
            Some(DataBreakpointAccessType::Read) => Some(Access::Read),
            Some(DataBreakpointAccessType::ReadWrite) => None,
            _ => Some(Access::Write),
        };
        let all = arguments.breakpoints.into_iter();
        Self(Set::Data, all.map(|it| (Target::Data(it.data_id, access(it.access_type)), it.condition)).collect())
    }

    pub fn exceptions(arguments: SetExceptionBreakpointsArguments) -> Self {
        Self(Set::Exceptions, arguments.filters.into_iter().map(|id| (Target::Filter(id), None)).collect())
    }
}

pub fn exception_filters() -> Vec<ExceptionBreakpointsFilter> {
    let filter = |(id, label, trigger): (&str, &str, _)| ExceptionBreakpointsFilter {
        filter: id.into(),
        label: label.into(),
        default: Some(trigger == Trigger::UnhandledError),
        ..ExceptionBreakpointsFilter::default()
    };
    FILTERS.map(filter).into()
}
