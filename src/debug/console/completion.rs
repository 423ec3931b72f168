//! Tab completion of commands, keywords and symbols.

use super::manual;
use crate::debug::engine::built_in_names;

#[derive(Debug, PartialEq, Eq)]
pub enum Completion {
    /// The offset at which the word starts, and the candidates for it.
    Words(usize, Vec<String>),
    FileName,
}

/// `line` is the text before the cursor.
pub fn complete(line: &str, symbols: &[String]) -> Completion {
    let before = line.trim_end_matches(|last: char| last.is_ascii_alphanumeric() || "_:".contains(last));
    let word = &line[before.len()..];
    let (name, arguments) = manual::split_name(before.trim_start());
    let commands = || manual::commands().map(|command| command.name);
    let mut words: Vec<&str> = match manual::find(name) {
        _ if name.is_empty() => commands().collect(),
        Ok(command) if command.name == "help" => commands().chain(["values"]).collect(),
        Ok(command) if command.form.contains("FILE") && !arguments.contains(" if ") => return Completion::FileName,
        Ok(command) => {
            let keywords = first_keywords(command.name).split_whitespace().filter(|_| arguments.is_empty());
            let mut words: Vec<&str> = keywords.filter(|keyword| keyword.starts_with(word)).collect();
            // There are hundreds of symbols, so they are offered only after a letter, and if no keyword fits.
            if words.is_empty() && !word.is_empty() {
                words.extend(built_in_names().chain(symbols.iter().map(String::as_str)));
            }
            words
        }
        Err(_) => Vec::new(),
    };
    words.retain(|candidate| candidate.starts_with(word));
    words.sort_unstable();
    Completion::Words(before.len(), words.into_iter().map(str::to_owned).collect())
}

/// The words that a command's first argument may be.
fn first_keywords(command: &str) -> &'static str {
    match command {
        "step" => "cycle instruction scanline frame statement line code over out",
        "back" => "cycle instruction scanline frame statement line code break",
        "break" | "until" => "line error execute read write access interrupt brk",
        "delete" => "all",
        "profile" => "code clear",
        "chips" => "6502 6847 beam 8255 6522 8271 sid board",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_keywords_symbols_and_files_are_offered_where_they_fit() {
        let symbols = ["osrdch", "oswrch", "write_vector"].map(String::from);
        for (line, start, words) in [
            ("di", 0, "disassemble"),
            ("  st", 2, "stacks step"),
            ("help va", 5, "values variables"),
            ("b wr", 2, "write"),
            ("b write wr", 8, "write_vector"),
            ("print 1+os", 8, "osrdch oswrch"),
            ("step s", 5, "scanline statement"),
            ("trace t.txt if sc", 15, "scanline"),
            ("memory ", 7, ""),
            ("é nonsense o", 12, ""),
        ] {
            let words = words.split_whitespace().map(String::from).collect();
            assert_eq!(complete(line, &symbols), Completion::Words(start, words), "{line}");
        }
        assert_eq!(complete("labels src/ga", &symbols), Completion::FileName);
    }
}
