//! Editing a line at a terminal, with completion and a history that is kept between runs.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::{fs, io};

use anyhow::Result;
use atom::debug::console::{Completion, complete};
use atom::storage::{HostFolder, Storage};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::host::{data_folder, terminal};

const HISTORY_LINES: usize = 1000;
/// The dot hides it from the Atom, whose files are in the same folder.
const HISTORY_FILE: &str = ".debugger-history";

/// A request for a line. It is also the editor's helper, which completes words.
pub struct Prompt {
    pub text: &'static str,
    pub symbols: Vec<String>,
}

/// Reads a line for each prompt, until the input ends.
pub fn read_lines(prompts: Receiver<Prompt>, send: impl Fn(String)) -> Result<()> {
    // Without bracketed paste, each pasted line is a command of its own.
    let config = Config::builder().bracketed_paste(false).completion_type(CompletionType::List);
    let config = config.max_history_size(HISTORY_LINES)?.build();
    let mut editor = Editor::with_history(config.clone(), MemHistory::with_config(&config))?;
    let mut history_file = data_folder().map(|folder| folder.join(HISTORY_FILE));
    for line in history_file.iter().flat_map(fs::read_to_string).collect::<String>().lines() {
        editor.add_history_entry(terminal::escape_controls(line))?;
    }
    for prompt in prompts {
        let text = prompt.text;
        editor.set_helper(Some(prompt));
        let line = loop {
            match editor.readline(text) {
                // Ctrl+C only drops the line.
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => return Ok(()),
                line => break line?,
            }
        };
        if editor.add_history_entry(line.trim())?
            && let Some(path) = &history_file
            && let Err(error) = save_history(path, editor.history())
        {
            terminal::warn(format_args!("{}: {error}; the history is not kept", path.display()));
            history_file = None;
        }
        send(line);
    }
    Ok(())
}

fn save_history(path: &Path, history: &MemHistory) -> io::Result<()> {
    let text: String = history.into_iter().flat_map(|line| [line.as_str(), "\n"]).collect();
    let (folder, name) = HostFolder::containing(path);
    folder.write(name, text.as_bytes())
}

impl Completer for Prompt {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        match complete(&line[..cursor], &self.symbols) {
            Completion::Words(start, words) => {
                let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
                Ok((start, words.iter().map(terminal::escape_controls).map(pair).collect()))
            }
            Completion::FileName => FilenameCompleter::new().complete_path(line, cursor),
        }
    }
}

impl rustyline::Helper for Prompt {}
impl rustyline::highlight::Highlighter for Prompt {}
impl rustyline::validate::Validator for Prompt {}
impl rustyline::hint::Hinter for Prompt {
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
            settings: nix::sys::termios::tcgetattr(io::stdin()).ok(),
        }
    }

    /// The program is ending, so there is nothing to do about a failure.
    #[cfg_attr(not(unix), allow(clippy::unused_self))]
    pub fn restore(&self) {
        #[cfg(unix)]
        if let Some(settings) = &self.settings {
            nix::sys::termios::tcsetattr(io::stdin(), nix::sys::termios::SetArg::TCSANOW, settings).ok();
        }
        terminal::print("\n").ok();
    }
}
