//! Telling the user what the machine has done: its errors, where its files went, and what it is waiting for.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atom::emulator::Notice;
use atom::media::internal::{is_program, plain_atm, read_file};

use super::Desk;
use crate::desktop::{folders, recent};

/// Printing that begins after such a lull is announced again.
const PRINTER_LULL: Duration = Duration::from_secs(5);

/// What the cassette system asks for before it waits for a key, and what a user with no recorder should do.
const TAPE_PROMPTS: [(&str, &str); 2] = [
    ("PLAY TAPE", "Press a key: the tape plays by itself"),
    ("RECORD TAPE", "Press a key: the recording is made by itself"),
];
const LONGEST_PROMPT: usize = 16;

#[derive(Default)]
pub(super) struct News {
    /// The printout, and when it was last added to.
    printout: Option<(PathBuf, Instant)>,
    /// The last that was written to the screen.
    output: Vec<u8>,
}

impl Desk {
    pub(super) fn pass_on_news(&mut self) {
        if !self.flag_captures.printed.is_empty() {
            self.history.forget_since_idle();
            if self.args.printer.is_none() {
                self.keep_printout();
            }
        }
        self.explain_tape_prompt();
        for notice in self.machine.take_notices() {
            match notice {
                Notice::BasicError { number, .. } => {
                    self.messages.explain(format!("ERROR {number}: {}", atom::basic::error_meaning(number)));
                }
                Notice::Saved { path, backup } => self.note_save(&path, backup.as_deref()),
                _ => self.messages.warn(notice),
            }
        }
    }

    fn keep_printout(&mut self) {
        let printed = self.captures.print(&self.flag_captures.printed, &self.folders);
        let (begun, last) = (self.report(printed).flatten(), self.news.printout.take());
        let is_news = begun.is_some() || last.as_ref().is_some_and(|last| last.1.elapsed() > PRINTER_LULL);
        if let Some(path) = begun.or(last.map(|last| last.0)) {
            if is_news {
                self.messages.tell(format!("Printing to {}", folders::shown(&path)));
            }
            self.news.printout = Some((path, Instant::now()));
        }
    }

    fn explain_tape_prompt(&mut self) {
        let (atom, output) = (&self.machine, &mut self.news.output);
        output.extend(&self.flag_captures.output);
        output.drain(..output.len().saturating_sub(LONGEST_PROMPT));
        if atom.is_waiting_for_key() && !atom.is_pasting() {
            let prompt = TAPE_PROMPTS.iter().find(|prompt| output.ends_with(prompt.0.as_bytes()));
            output.clear();
            // With the microphone on, it is the user's own recorder that has to be played.
            if let Some((_, advice)) = prompt.filter(|_| self.microphone.is_none()) {
                self.messages.tell(*advice);
            }
        }
    }

    fn note_save(&mut self, path: &Path, backup: Option<&Path>) {
        let backup = backup.and_then(Path::file_name).map(|name| format!("; the old one is {}", name.display()));
        self.messages.tell(format!("Saved {}{}", folders::shown(path), backup.unwrap_or_default()));
        // A program's own saved data goes back to that program, not to the shelf.
        if read_file(path).and_then(|image| plain_atm(&image)).is_ok_and(|file| is_program(&file)) && self.is_own_work()
        {
            recent::add(&self.folders, path).ok();
        }
    }
}
