//! Pastes text. A listing gives the program that opening it would, and all else is typed.

use std::collections::{HashSet, VecDeque};

use anyhow::{Result, ensure};

use super::notifications::Notifications;
use crate::basic::{END_MARK, LONGEST_TYPED, Line, Program, join_lines, split_lines};
use crate::emulator::Emulator;
use crate::machine::RAM_END;
use crate::media::AtomFile;
use crate::media::internal::{PastedPart, PastedText, is_printable};

#[derive(Default)]
pub(super) struct Paste {
    /// The text that waits for the machine to finish with what came before it.
    waiting: VecDeque<PastedText>,
    /// The whole program as the latest listing will leave it, until that is taken to be checked.
    pub program: Option<Vec<Line>>,
}

impl Paste {
    pub fn add(&mut self, text: &str, atom: &mut Emulator, notifications: &mut Notifications) -> Result<()> {
        let mut text = PastedText::new(text)?;
        if self.waiting.is_empty() && !atom.is_at_prompt() && !text.has_lines() {
            type_keys(&text.take_all_rows(), atom, notifications);
        }
        self.waiting.extend(Some(text).filter(|text| !text.is_empty()));
        Ok(())
    }

    pub fn cancel(&mut self) {
        self.waiting.clear();
    }

    /// Whether the machine is ready for a part that is waiting.
    pub fn is_due(&self, atom: &Emulator) -> bool {
        !self.waiting.is_empty() && atom.is_idle()
    }

    /// Gives the machine the next part, if it is due. A failure ends the paste, so that RUN does not start the wrong
    /// program.
    pub fn go_on(&mut self, atom: &mut Emulator, notifications: &mut Notifications) -> Result<()> {
        let Some(text) = self.waiting.front_mut().filter(|_| atom.is_idle()) else { return Ok(()) };
        let result = give_part(text, atom, notifications).map(|program| self.program = program.or(self.program.take()));
        self.waiting.retain(|text| result.is_ok() && !text.is_empty());
        result.map_err(|error| error.context("the listing was not pasted"))
    }
}

/// If the part is a listing, gives the program that it makes.
fn give_part(
    text: &mut PastedText,
    atom: &mut Emulator,
    notifications: &mut Notifications,
) -> Result<Option<Vec<Line>>> {
    let (part, warnings) =
        if atom.is_at_prompt() { text.take_part()? } else { (PastedPart::Keys(text.take_row()), Vec::new()) };
    let program = match part {
        PastedPart::Keys(keys) => {
            type_keys(&keys, atom, notifications);
            None
        }
        PastedPart::Listing { program, is_finished } => Some(enter(&program, is_finished, atom, notifications)?),
    };
    for warning in warnings {
        notifications.warn(warning);
    }
    Ok(program)
}

fn type_keys(keys: &str, atom: &mut Emulator, notifications: &mut Notifications) {
    atom.paste(keys);
    if let Some(character) = keys.chars().find(|character| !matches!(character, '\t' | '\n' | ' '..='~')) {
        notifications.warn(format!("the Atom has no {character:?}, so that was left out"));
    }
}

/// Types a listing's lines if that would store them exactly, and otherwise puts them straight into memory.
fn enter(
    listing: &AtomFile,
    is_finished: bool,
    atom: &mut Emulator,
    notifications: &mut Notifications,
) -> Result<Vec<Line>> {
    let (lines, rest) = split_lines(&listing.data).unwrap_or((Vec::new(), &listing.data));
    let merged = merge(Program::current_if_whole(atom).lines, &lines);
    let data = [&join_lines(merged.iter().map(|line| (line.number, &line.text))), rest].concat();
    let program = AtomFile { name: Vec::new(), load: Program::start(atom), exec: 0, data };
    ensure!(fits(&program, atom), "the program would not fit in memory");

    let is_in_order = lines.is_sorted_by(|line, next| line.number < next.number);
    let rows = lines.iter().map(as_typed).collect::<Option<Vec<_>>>();
    if let Some(rows) = rows.filter(|_| is_in_order && rest == END_MARK) {
        atom.paste(&(rows.join("\n") + if is_finished { "\n" } else { "" }));
    } else {
        atom.load(&program);
        notifications.tell("The listing could not be typed as it is, so it went straight into the program");
    }
    Ok(merged)
}

/// The program once `added` has replaced the lines with its numbers. As at the prompt, a number alone deletes a line.
fn merge(mut lines: Vec<Line>, added: &[Line]) -> Vec<Line> {
    let replaced: HashSet<u16> = added.iter().map(|line| line.number).collect();
    let numbers = |is_empty| lines.iter().filter(move |line| line.text.is_empty() == is_empty).map(|line| line.number);
    // An empty line that the program has, or that replaces none, is one that was copied.
    let deletable = &numbers(false).collect::<HashSet<_>>() - &numbers(true).collect();
    lines.retain(|line| !replaced.contains(&line.number));
    // A whole program keeps its order, even if its numbers are out of order.
    let is_whole = lines.is_empty();
    for line in added.iter().filter(|line| !line.text.is_empty() || !deletable.contains(&line.number)) {
        let place = if is_whole { None } else { lines.iter().position(|other| other.number > line.number) };
        lines.insert(place.unwrap_or(lines.len()), line.clone());
    }
    lines
}

fn fits(program: &AtomFile, atom: &Emulator) -> bool {
    let mut trial = atom.read_only_copy();
    trial.load(program);
    let stored = (program.load..RAM_END).map(|address| trial.peek(address));
    stored.take(program.data.len()).eq(program.data.iter().copied())
}

/// What is typed at the prompt to store this line, if anything can be.
fn as_typed(line: &Line) -> Option<String> {
    let typed = format!("{}{}", line.number, str::from_utf8(&line.text).ok()?);
    let has_statement = line.text.trim_ascii().first().is_some_and(|first| !first.is_ascii_digit());
    (has_statement && typed.len() <= LONGEST_TYPED && typed.bytes().all(is_printable)).then_some(typed)
}
