//! Parses a script into cases, and rewrites it with the `|` lines that a run gave.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::command::Command;
use super::{Fault, Outcome};
use crate::media::Error;
use crate::media::internal::{checked_text, read_file};

pub struct Script {
    pub path: PathBuf,
    pub cases: Vec<Case>,
    text: String,
}

pub struct Case {
    pub name: String,
    pub line: usize,
    pub(super) steps: Vec<Step>,
    /// The first thing wrong with how it is written.
    pub(super) fault: Option<Fault>,
}

pub(super) struct Step {
    pub line: usize,
    pub text: String,
    pub command: Command,
    pub expected: Vec<String>,
}

impl Script {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self::parse(path, checked_text(path, &read_file(path)?)?))
    }

    pub fn parse(path: &Path, text: String) -> Self {
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut cases: Vec<Case> = Vec::new();
        for (line, content) in (1..).zip(lines_with_endings(text.trim_start_matches('\u{FEFF}'))) {
            let content = content.trim_end_matches(['\r', '\n']);
            if content.trim().is_empty() || content.starts_with('#') {
                continue;
            }
            let (name, argument) = content.split_once(' ').unwrap_or((content, ""));
            if name == "case" || cases.is_empty() {
                let name = if name == "case" { argument.trim() } else { "(before the first case)" };
                cases.push(Case { name: name.to_owned(), line, steps: Vec::new(), fault: None });
            }
            if name != "case"
                && let Some(case) = cases.last_mut()
                && let Err(cause) = case.add(line, content, name, argument, folder)
            {
                case.fault.get_or_insert(Fault { line, cause });
            }
        }
        Self { path: path.to_owned(), cases, text }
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
    fn add(&mut self, line: usize, content: &str, name: &str, argument: &str, folder: &Path) -> Result<(), String> {
        if name == "|" {
            let step = self.steps.last_mut().filter(|step| step.command.observes());
            // An observation never ends a line with a bare space, so one here was left by an editor.
            let text = argument.trim_end().to_owned();
            step.ok_or("a | line must follow a command that observes something")?.expected.push(text);
        } else if name.starts_with(['|', '>']) && name.len() > 1 {
            return Err(format!("a space must follow the {}", &name[..1]));
        } else {
            let command = Command::parse(name, argument, folder)?;
            let has_begun = || self.steps.iter().any(|step| !matches!(step.command, Command::Jam(_)));
            if matches!(command, Command::Ram(_) | Command::SdCard(_)) && has_begun() {
                return Err(format!("{name} must be the first command of its case"));
            }
            self.steps.push(Step { line, text: content.to_owned(), command, expected: Vec::new() });
        }
        Ok(())
    }
}

/// A CR alone ends lines only in a text that has no LF.
fn lines_with_endings(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(if text.contains('\n') { '\n' } else { '\r' })
}
