//! Puts what an Atom understands in place of each name in a source.
//!
//! A name is a word of two or more small letters, digits and underscores, which Atom BASIC has no use for outside its
//! strings and remarks.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};

use crate::source::Program;

struct Word {
    span: Range<usize>,
    /// One that begins with `_` has the last assembler label in front, which makes it local to that routine.
    name: String,
    role: Role,
}

#[derive(PartialEq)]
enum Role {
    Use,
    /// `name:` at the start of a line.
    BasicLabel,
    /// `:name` at the start of a statement.
    AssemblerLabel,
}

pub fn resolve(program: &mut Program) -> Result<()> {
    let mut routine = String::new();
    let words: Vec<_> = program.lines.iter().map(|line| words(&line.text, &mut routine)).collect();
    let values = values(program, &words)?;
    for (line, words) in program.lines.iter_mut().zip(words) {
        for Word { mut span, name, role } in words.into_iter().rev() {
            let value = values.get(&name).with_context(|| format!("{}: {name} is not defined", line.place))?;
            if role == Role::BasicLabel {
                span = 0..line.text.len() - line.text[span.end + 1..].trim_start().len();
            }
            line.text.replace_range(span, value);
        }
    }
    Ok(())
}

/// A BASIC label gets a letter that the source has left free, and an assembler label an element of the array ZZ.
fn values(program: &Program, words: &[Vec<Word>]) -> Result<HashMap<String, String>> {
    let is_free = |letter: &char| {
        let has_it = |text: &str| text.strip_prefix(*letter).is_some_and(|rest| !rest.starts_with(is_in_name));
        !program.lines.iter().any(|line| has_it(&line.text))
    };
    let (mut letters, mut elements) = (('a'..='z').filter(is_free), 0);
    let mut definitions = program.definitions.clone();
    for (line, words) in program.lines.iter().zip(words) {
        for word in words {
            let value = match word.role {
                Role::Use => continue,
                Role::BasicLabel => {
                    letters.next().with_context(|| format!("{}: BASIC has only 26 labels", line.place))?.into()
                }
                Role::AssemblerLabel => {
                    elements += 1;
                    format!("ZZ{elements}")
                }
            };
            definitions.push([word.name.clone(), value, line.place.clone()]);
        }
    }
    let mut values = HashMap::from([("last_label".into(), elements.to_string())]);
    for [name, value, place] in definitions {
        ensure!(values.insert(name.clone(), value).is_none(), "{place}: {name} is defined twice");
    }
    Ok(values)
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
