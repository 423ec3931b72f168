//! Where commands come from: files first, and then standard input.
//!
//! Standard input is read on a thread of its own, so that a window stays alive while it waits.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{thread, vec};

use anyhow::{Context, Result, ensure};
use atom::debug::console::Console;
use atom::media::internal::{lines_of, read_text};

use super::editor::{self, Prompt, TerminalMode};
use crate::host::terminal;

/// A wait for input is broken off this often, to look for a signal.
pub const INPUT_TIMEOUT: Duration = Duration::from_millis(100);
const MAX_OPEN_FILES: usize = 64;
const MAX_LINE_LENGTH: u64 = 1 << 20;

pub struct Line {
    pub text: String,
    /// Its file and line number, unless it was typed.
    pub origin: Option<String>,
}

pub enum Next {
    Line(Line),
    NotYet,
    End,
}

pub struct Input {
    /// The lines that remain of each open file. The last file is the one being read.
    files: Vec<vec::IntoIter<Line>>,
    prompts: Sender<Prompt>,
    lines: Receiver<Result<Line>>,
    is_prompting: bool,
    /// Other text has been printed since the prompt.
    is_interrupted: bool,
    terminal: Option<TerminalMode>,
}

impl Input {
    pub fn new() -> Self {
        let ((prompts, received), (sender, lines)) = (mpsc::channel(), mpsc::sync_channel(1));
        let is_terminal = io::stdin().is_terminal();
        let terminal = is_terminal.then(TerminalMode::save);
        thread::spawn(move || {
            let send = |text, origin| _ = sender.send(Ok(Line { text, origin }));
            let read =
                if is_terminal { editor::read_lines(received, |text| send(text, None)) } else { read_pipe(send) };
            read.or_else(|error| sender.send(Err(error))).ok();
        });
        Self { files: Vec::new(), prompts, lines, is_prompting: false, is_interrupted: false, terminal }
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal.is_some()
    }

    /// Prints news that no command has asked for, if a prompt is showing. The prompt comes again after any more output.
    #[cfg(feature = "window")]
    pub fn interrupt_prompt(&mut self, news: &str) -> Result<()> {
        if self.is_prompting {
            self.is_interrupted = true;
            terminal::print(format_args!("\n{news}\n"))?;
        }
        Ok(())
    }

    /// Queues a file's lines ahead of all other input.
    pub fn open(&mut self, path: &Path) -> Result<()> {
        let name = path.display();
        ensure!(self.files.len() < MAX_OPEN_FILES, "{name}: files are nested too deeply; does one source itself?");
        let line = |(number, text): (usize, &str)| Line { text: text.into(), origin: Some(format!("{name}:{number}")) };
        self.files.push(lines_of(&read_text(path)?).map(line).collect::<Vec<_>>().into_iter());
        Ok(())
    }

    pub fn close_files(&mut self) {
        self.files.clear();
    }

    pub fn next(&mut self, console: &Console, timeout: Duration) -> Result<Next> {
        while let Some(file) = self.files.last_mut() {
            if let Some(line) = file.next() {
                return Ok(Next::Line(line));
            }
            self.files.pop();
        }
        if std::mem::take(&mut self.is_interrupted) {
            terminal::print(console.prompt())?;
        }
        if self.is_terminal() && !std::mem::replace(&mut self.is_prompting, true) {
            // If the thread has ended, the other channel says why.
            self.prompts.send(Prompt { text: console.prompt(), symbols: console.symbol_names() }).ok();
        }
        let next = match self.lines.recv_timeout(timeout) {
            Ok(line) => line.map(Next::Line),
            Err(RecvTimeoutError::Timeout) => return Ok(Next::NotYet),
            Err(RecvTimeoutError::Disconnected) => Ok(Next::End),
        };
        self.is_prompting = false;
        next
    }
}

impl Drop for Input {
    /// The window may be closed while a line is being edited.
    fn drop(&mut self) {
        if let Some(terminal) = self.terminal.as_ref().filter(|_| self.is_prompting) {
            terminal.restore();
        }
    }
}

/// Sends each line of standard input with its origin.
fn read_pipe(send: impl Fn(String, Option<String>)) -> Result<()> {
    let mut number = 0;
    loop {
        let mut text = String::new();
        let read = io::stdin().lock().take(MAX_LINE_LENGTH).read_line(&mut text);
        let failure = || format!("standard input:{}: commands must be lines of UTF-8 text", number + 1);
        if read.ok().with_context(failure)? == 0 {
            return Ok(());
        }
        ensure!(!text.contains('\0') && (text.len() as u64) < MAX_LINE_LENGTH, failure());
        for (_, text) in lines_of(&text) {
            number += 1;
            send(text.into(), Some(format!("standard input:{number}")));
        }
    }
}
