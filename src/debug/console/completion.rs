//! Tab completion of commands, keywords and symbols.

use super::table;
use crate::debug::engine::built_in_names;

/// The names that a line may use. It is a copy, so that a line editor can use it on another thread.
#[derive(Clone, Default)]
pub struct Vocabulary {
    pub(super) symbols: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Completion {
    /// The offset at which the word starts, and the candidates for it.
    Words(usize, Vec<String>),
    FileName,
}

impl Vocabulary {
    /// `line` is the text before the cursor.
    pub fn complete(&self, line: &str) -> Completion {
        let before = line.trim_end_matches(|last: char| last.is_ascii_alphanumeric() || last == '_');
        let word = &line[before.len()..];
        let (name, arguments) = table::split_name(before.trim_start());
        let commands = || table::all().map(|command| command.name);
        let mut words: Vec<&str> = match table::find(name) {
            _ if name.is_empty() => commands().collect(),
            Ok(command) if command.name == "help" => commands().chain(["values"]).collect(),
            Ok(command) if command.arguments.contains("FILE") && !arguments.contains(" if ") => {
                return Completion::FileName;
            }
            Ok(command) => {
                let keywords = command.keywords.iter().copied().filter(|_| arguments.is_empty());
                let mut words: Vec<&str> = keywords.filter(|keyword| keyword.starts_with(word)).collect();
                // There are hundreds of symbols, so they are offered only after a letter, and if no keyword fits.
                if words.is_empty() && !word.is_empty() {
                    words.extend(built_in_names());
                    words.extend(self.symbols.iter().map(String::as_str));
                }
                words
            }
            Err(_) => Vec::new(),
        };
        words.retain(|candidate| candidate.starts_with(word));
        words.sort_unstable();
        Completion::Words(before.len(), words.into_iter().map(str::to_owned).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_keywords_symbols_and_files_are_offered_where_they_fit() {
        let vocabulary = Vocabulary { symbols: ["osrdch", "oswrch", "write_vector"].map(String::from).into() };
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
            assert_eq!(vocabulary.complete(line), Completion::Words(start, words), "{line}");
        }
        assert_eq!(vocabulary.complete("labels src/ga"), Completion::FileName);
    }
}
