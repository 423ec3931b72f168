//! Puts what an Atom understands in place of each name in a source.
//!
//! A name is a word of two or more small letters, digits and underscores, which Atom BASIC has no use for outside its
//! strings and remarks.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use crate::source::{Line, Program, Role, Word};

/// What each name stands for. The label of a built block has nothing until it is placed.
pub struct Names(HashMap<String, Option<String>>);

impl Names {
    /// Finds the words of every line. A BASIC label gets a letter that the source has left free, and a label for the
    /// Atom's assembler gets an element of the array ZZ.
    pub fn gather(program: &mut Program) -> Result<Self> {
        let mut routine = String::new();
        for line in &mut program.lines {
            line.words = words(&line.text, &mut routine);
        }
        let is_free = |letter: &char| {
            let has_it = |text: &str| text.strip_prefix(*letter).is_some_and(|rest| !rest.starts_with(is_in_name));
            !program.lines.iter().any(|line| has_it(&line.text))
        };
        let (mut letters, mut elements) = (('a'..='z').filter(is_free), 0);
        let mut names = Self(HashMap::new());
        for [name, value, place] in &program.definitions {
            names.define(name, Some(value.clone()), place)?;
        }
        for (line, word) in program.lines.iter().flat_map(|line| line.words.iter().map(move |word| (line, word))) {
            let value = match word.role {
                Role::Use => continue,
                Role::BasicLabel => {
                    Some(letters.next().with_context(|| format!("{}: BASIC has only 26 labels", line.place))?.into())
                }
                Role::AssemblerLabel if line.is_built => None,
                Role::AssemblerLabel => {
                    elements += 1;
                    Some(format!("ZZ{elements}"))
                }
            };
            names.define(&word.name, value, &line.place)?;
        }
        names.define("last_label", Some(elements.to_string()), "the source")?;
        Ok(names)
    }

    fn define(&mut self, name: &str, value: Option<String>, place: &str) -> Result<()> {
        ensure!(self.0.insert(name.into(), value).is_none(), "{place}: {name} is defined twice");
        Ok(())
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_deref()
    }

    pub fn place(&mut self, label: &str, address: usize) {
        self.0.insert(label.into(), Some(format!("#{address:X}")));
    }

    /// The line's text with each name replaced. A label that has not been placed is taken to be `here`.
    pub fn substitute(&self, line: &Line, here: usize) -> Result<String> {
        let (mut text, here) = (line.text.clone(), format!("#{here:X}"));
        for Word { span, name, role } in line.words.iter().rev() {
            let value = self.0.get(name).with_context(|| format!("{}: {name} is not defined", line.place))?;
            let span = match role {
                Role::BasicLabel => 0..text.len() - text[span.end + 1..].trim_start().len(),
                _ => span.clone(),
            };
            text.replace_range(span, value.as_ref().unwrap_or(&here));
        }
        Ok(text)
    }
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_lowercase() || character.is_ascii_digit() || character == '_'
}

fn words(text: &str, routine: &mut String) -> Vec<Word> {
    let (mut words, mut is_quoted, mut end) = (Vec::new(), false, 0);
    for (start, character) in text.char_indices() {
        is_quoted ^= character == '"';
        if is_quoted || start < end {
            continue;
        }
        let (before, rest) = text.split_at(start);
        if rest.starts_with("REM") {
            break;
        }
        if !is_in_name(character) || character.is_ascii_digit() {
            continue;
        }
        end = start + rest.find(|character| !is_in_name(character)).unwrap_or(rest.len());
        let word = &text[start..end];
        if word.len() < 2 {
            continue;
        }
        let begins_statement = |before: &str| before.trim().is_empty() || before.trim().ends_with([';', '[']);
        let role = if before.trim().is_empty() && text[end..].starts_with(':') {
            Role::BasicLabel
        } else if before.strip_suffix(':').is_some_and(begins_statement) {
            Role::AssemblerLabel
        } else {
            Role::Use
        };
        let is_local = word.starts_with('_');
        if role == Role::AssemblerLabel && !is_local {
            word.clone_into(routine);
        }
        words.push(Word {
            span: start..end,
            name: if is_local { format!("{routine}.{word}") } else { word.into() },
            role,
        });
    }
    words
}
