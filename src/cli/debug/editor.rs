//! Editing a line at a terminal, with completion and a history that is kept between runs.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use atom::debug::console::{Completion, complete};
use atom::storage::write_atomically;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context};

use crate::host::{data_folder, terminal};

const HISTORY_LINES: usize = 1000;
/// The dot hides it from the Atom, whose files are in the same folder.
const HISTORY_FILE: &str = ".debugger-history";

pub struct Editor {
    editor: rustyline::Editor<Helper, MemHistory>,
    history_file: Option<PathBuf>,
}

impl Editor {
    pub fn new() -> Result<Self> {
        // Without bracketed paste, each pasted line is a command of its own.
        let config = Config::builder().bracketed_paste(false).completion_type(CompletionType::List);
        let config = config.max_history_size(HISTORY_LINES)?.build();
        let mut editor = rustyline::Editor::with_history(config.clone(), MemHistory::with_config(&config))?;
        let history_file = data_folder().map(|folder| folder.join(HISTORY_FILE));
        for line in history_file.iter().flat_map(fs::read_to_string).collect::<String>().lines() {
            editor.add_history_entry(terminal::escape_controls(line))?;
        }
        Ok(Self { editor, history_file })
    }

    /// Returns `None` at the end of the input. Ctrl+C only drops the line.
    pub fn read(&mut self, prompt: &str, symbols: Vec<String>) -> Result<Option<String>> {
        self.editor.set_helper(Some(Helper { symbols }));
        loop {
            match self.editor.readline(prompt) {
                Ok(line) => {
                    if self.editor.add_history_entry(line.trim())? {
                        self.save_history();
                    }
                    return Ok(Some(line));
                }
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// After a failure it warns once, and does not try again.
    fn save_history(&mut self) {
        let Some(path) = &self.history_file else { return };
        let text: String = self.editor.history().into_iter().flat_map(|line| [line.as_str(), "\n"]).collect();
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write_atomically(path, text.as_bytes()));
        if let Err(error) = written {
            terminal::warn(format_args!("{}: {error}; the history is not kept", path.display()));
            self.history_file = None;
        }
    }
}

struct Helper {
    symbols: Vec<String>,
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        match complete(&line[..cursor], &self.symbols) {
            Completion::Words(start, words) => {
                let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
                Ok((start, words.into_iter().map(pair).collect()))
            }
            Completion::FileName => FilenameCompleter::new().complete_path(line, cursor),
        }
    }
}

impl rustyline::Helper for Helper {}
impl rustyline::highlight::Highlighter for Helper {}
impl rustyline::validate::Validator for Helper {}
impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

/// The terminal's settings from before the line editor changed them. Windows's shells restore theirs themselves.
pub struct TerminalMode {
    #[cfg(unix)]
    settings: Option<nix::sys::termios::Termios>,
}

impl TerminalMode {
    pub fn save() -> Self {
        Self {
            #[cfg(unix)]
            settings: nix::sys::termios::tcgetattr(std::io::stdin()).ok(),
        }
    }

    /// The program is ending, so there is nothing to do about a failure.
    #[cfg_attr(not(unix), allow(clippy::unused_self))]
    pub fn restore(&self) {
        #[cfg(unix)]
        if let Some(settings) = &self.settings {
            nix::sys::termios::tcsetattr(std::io::stdin(), nix::sys::termios::SetArg::TCSANOW, settings).ok();
        }
        terminal::print("\n").ok();
    }
}
