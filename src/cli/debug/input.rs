//! Where commands come from: files first, and then standard input.
//!
//! Standard input is read on a thread of its own, so that a window stays alive while it waits.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;
use std::{thread, vec};

use anyhow::{Context, Result, ensure};
use atom::debug::console::Console;
use atom::media::internal::{lines_of, read_text};

use super::editor::{Editor, TerminalMode};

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

/// The prompt for a line, and the symbols that Tab offers.
type Request = (&'static str, Vec<String>);

pub struct Input {
    /// The lines that remain of each open file. The last file is the one being read.
    files: Vec<vec::IntoIter<Line>>,
    requests: Sender<Request>,
    lines: Receiver<Result<Line>>,
    is_prompting: bool,
    terminal: Option<TerminalMode>,
}

impl Input {
    pub fn new() -> Self {
        let terminal = io::stdin().is_terminal().then(TerminalMode::save);
        let ((requests, received), (sender, lines)) = (mpsc::channel(), mpsc::sync_channel(1));
        let read = if terminal.is_some() { read_terminal } else { read_pipe };
        thread::spawn(move || {
            if let Err(error) = read(&received, &sender) {
                sender.send(Err(error)).ok();
            }
        });
        Self { files: Vec::new(), requests, lines, is_prompting: false, terminal }
    }

    pub fn is_terminal(&self) -> bool {
        self.terminal.is_some()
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
        if self.is_terminal() && !std::mem::replace(&mut self.is_prompting, true) {
            // If the thread has ended, the other channel says why.
            self.requests.send((console.prompt(), console.symbol_names())).ok();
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

fn read_terminal(requests: &Receiver<Request>, lines: &SyncSender<Result<Line>>) -> Result<()> {
    let mut editor = Editor::new()?;
    for (prompt, symbols) in requests {
        let Some(text) = editor.read(prompt, symbols)? else { break };
        lines.send(Ok(Line { text, origin: None })).ok();
    }
    Ok(())
}

fn read_pipe(_: &Receiver<Request>, lines: &SyncSender<Result<Line>>) -> Result<()> {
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
            lines.send(Ok(Line { text: text.into(), origin: Some(format!("standard input:{number}")) })).ok();
        }
    }
}
