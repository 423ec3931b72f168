//! `atom list`: the built-in tapes, as the shelf has them.

use std::fmt::Write;

use anyhow::Result;
use atom::frontend::built_in;

use crate::host::terminal;

pub fn run() -> Result<()> {
    let width = built_in::ALL.iter().map(|tape| tape.name.len()).max().unwrap_or_default();
    let mut text = String::new();
    for category in built_in::ALL.chunk_by(|a, b| a.category == b.category) {
        writeln!(text, "{}", category[0].category)?;
        for tape in category {
            writeln!(text, "  {:width$}  {}: {}", tape.name, tape.title, tape.about)?;
        }
        text.push('\n');
    }
    Ok(terminal::print(text + "Run one by its name, as in: atom breakout\n")?)
}
