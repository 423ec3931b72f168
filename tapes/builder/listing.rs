//! Numbers a program's lines, and makes sure that each could be typed on an Atom.

use std::fmt::Write;

use anyhow::{Result, ensure};

use crate::source::{Line, Number};

const LONGEST_LINE: usize = 63;
/// It must come first, and avoid END, because the rest of the text may be missing.
const MEMORY_TEST: &str = "0 ?#7FFF=1;IF ?#7FFF-1 PRINT \"NEEDS 32K OF RAM\"';LINK #C2CF\n";

pub fn write(lines: &[Line], needs_32k: bool) -> Result<String> {
    let (mut listing, mut last) = (String::from(if needs_32k { MEMORY_TEST } else { "" }), 0);
    for line in lines {
        let number = match line.number {
            Number::Given(number) => number,
            Number::NextTen => last / 10 * 10 + 10,
            Number::Next => last + 1,
        };
        ensure!(number > last, "{}: line {number} comes after line {last}", line.place);
        last = number;
        // A label, and the bracket that ends the assembler, count only straight after the number.
        let is_tight = line.text.starts_with(|first: char| first.is_ascii_lowercase() || " []:".contains(first));
        let text = format!("{number}{}{}", if is_tight { "" } else { " " }, line.text);
        ensure!(text.len() <= LONGEST_LINE, "{}: {} characters are too many to type: {text}", line.place, text.len());
        writeln!(listing, "{text}")?;
    }
    Ok(listing)
}
