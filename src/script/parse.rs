//! Parses a script into cases, and rewrites it with the `|` lines that a run gave.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::command::Command;
use super::inputs::{Inputs, OtherSet};
use super::labels::Labels;
use super::outcome::{Fault, Observed, Outcome, Seen};
use crate::media::Error;
use crate::media::internal::{checked_text, read_file};

pub struct Script {
    pub path: PathBuf,
    pub cases: Vec<Case>,
    /// The programs, ROMs and files of labels that it names.
    pub inputs: Vec<PathBuf>,
    text: String,
}

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub line: usize,
    pub(super) steps: Vec<Step>,
    /// The first thing wrong with how it is written.
    pub(super) fault: Option<Fault>,
    labels: Labels,
}

#[derive(Clone)]
pub(super) struct Step {
    pub line: usize,
    pub text: String,
    pub command: Command,
    pub expected: Vec<String>,
    /// What to add to any report about it.
    pub note: Option<String>,
}

impl Script {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self::parse(path, checked_text(path, &read_file(path)?)?))
    }

    pub fn parse(path: &Path, text: String) -> Self {
        Self::parse_for(path, text, None)
    }

    /// The same script, with the files of another set in place of its own.
    #[must_use]
    pub fn for_other_set(&self, set: &OtherSet) -> Self {
        Self::parse_for(&self.path, self.text.clone(), Some(set))
    }

    fn parse_for(path: &Path, text: String, other_set: Option<&OtherSet>) -> Self {
        let mut inputs = Inputs::new(path, other_set);
        // The `rom` and `labels` lines before the first `case`, which every case begins with.
        let mut heading = Case::default();
        let (mut cases, mut is_heading) = (Vec::new(), true);
        for (line, content) in (1..).zip(lines_with_endings(text.trim_start_matches('\u{FEFF}'))) {
            let content = content.trim_end_matches(['\r', '\n']);
            if content.trim().is_empty() || content.starts_with('#') {
                continue;
            }
            let (name, argument) = content.split_once(' ').unwrap_or((content, ""));
            if name == "case" {
                is_heading = false;
                cases.push(Case { name: argument.trim().to_owned(), line, ..heading.clone() });
                continue;
            }
            if is_heading && matches!(name, "rom" | "labels") {
                heading.add(line, content, &mut inputs);
            } else if cases.is_empty() {
                cases.push(Case { name: "(before the first case)".to_owned(), line, ..heading.clone() });
            }
            cases.last_mut().into_iter().for_each(|case| case.add(line, content, &mut inputs));
        }
        cases.iter_mut().for_each(Case::check_load_at);
        Self { path: path.to_owned(), cases, inputs: inputs.named, text }
    }

    /// The script with the `|` lines that these runs gave. Those of cases that were not run stay as they are.
    pub fn recorded<'a>(&self, outcomes: impl IntoIterator<Item = &'a Outcome>) -> String {
        let observations = outcomes.into_iter().flat_map(|outcome| &outcome.observations);
        let fresh: BTreeMap<usize, &[String]> = observations.map(|seen| (seen.line, &seen.actual[..])).collect();
        let first = lines_with_endings(&self.text).next().unwrap_or_default();
        let ending = ["\r\n", "\r"].into_iter().find(|ending| first.ends_with(ending)).unwrap_or("\n");
        let mut result = String::new();
        let mut replacing = false;
        for (line, content) in (1..).zip(lines_with_endings(&self.text)) {
            if !content.starts_with(['|', '#']) && !content.trim().is_empty() {
                replacing = fresh.contains_key(&line);
            }
            if !(replacing && content.starts_with('|')) {
                result.push_str(content);
            }
            for text in fresh.get(&line).copied().unwrap_or_default() {
                let finish_last = if result.ends_with(['\r', '\n']) { "" } else { ending };
                result.extend([finish_last, if text.is_empty() { "|" } else { "| " }, text, ending]);
            }
        }
        result
    }
}

impl Case {
    fn add(&mut self, line: usize, content: &str, inputs: &mut Inputs) {
        if let Err(cause) = self.try_to_add(line, content, inputs) {
            self.fault.get_or_insert(Fault { line, cause });
        }
    }

    /// A `load-at` that nothing uses has been put in the wrong place.
    fn check_load_at(&mut self) {
        let mut last =
            self.steps.iter().rev().take_while(|it| !matches!(it.command, Command::Load(_) | Command::Run(_)));
        if let Some(unused) = last.find(|step| matches!(step.command, Command::LoadAt(..))) {
            self.fault.get_or_insert(unused.fault("load-at needs a run or a load after it, in the same case"));
        }
    }

    fn try_to_add(&mut self, line: usize, content: &str, inputs: &mut Inputs) -> Result<(), String> {
        let (name, argument) = content.split_once(' ').unwrap_or((content, ""));
        if name == "|" {
            let step = self.steps.last_mut().filter(|step| step.command.observes());
            // An observation never ends a line with a bare space, so one here was left by an editor.
            let text = argument.trim_end().to_owned();
            step.ok_or("a | line must follow a command that observes something")?.expected.push(text);
            return Ok(());
        } else if name.starts_with(['|', '>']) && name.len() > 1 {
            return Err(format!("a space must follow the {}", &name[..1]));
        }
        let command = Command::parse(name, argument, &self.labels, inputs)?;
        let acts = |it: &Command| !it.chooses_machine() && !matches!(it, Command::Jam(_) | Command::Labels(_));
        if command.chooses_machine() && self.steps.iter().any(|step| acts(&step.command)) {
            return Err(format!("{name} must be among the first commands of its case, as it chooses the machine"));
        }
        if let Command::Labels(info) = &command {
            self.labels.add(info);
        }
        let note = self.labels.note_on(argument).filter(|_| !matches!(command, Command::Enter(_) | Command::Press(_)));
        self.steps.push(Step { line, text: content.to_owned(), command, expected: Vec::new(), note });
        Ok(())
    }
}

impl Step {
    pub fn fault(&self, cause: impl Display) -> Fault {
        let note = self.note.as_ref().map(|note| format!(" ({note})")).unwrap_or_default();
        Fault { line: self.line, cause: format!("{cause}{note}") }
    }

    pub fn observed(&self, Seen { lines, tolerance }: Seen) -> Observed {
        let Self { line, text, expected, note, .. } = self.clone();
        Observed { line, command: text, expected, actual: lines, tolerance, note }
    }
}

/// A CR alone ends lines only in a text that has no LF.
fn lines_with_endings(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(if text.contains('\n') { '\n' } else { '\r' })
}
