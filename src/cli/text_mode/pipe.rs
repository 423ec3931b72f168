//! The Atom as a filter: it runs flat out, with the lines of standard input as its keys, and prints what it prints.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use atom::basic::CR;
use atom::emulator::{Emulator, Keystroke, Notice, SECOND};
use atom::frontend::transcript::Codes;
use atom::media::internal::{PastedText, decode_text};

use crate::cli::flat_out::{FlatOut, LONGEST_SECONDS};
use crate::host::vdu::{CLEAR_SCREEN, LF, Vdu};
use crate::host::{self, RunArgs, TextFile, signals, terminal};

/// A longer line is typed in pieces.
const LONGEST_LINE: u64 = 512;
/// How long to wait for a line before looking for a signal, or letting a busy program go on.
const PATIENCE: Duration = Duration::from_millis(100);

/// Runs until the Atom waits for a key and the input has ended.
pub fn run(args: &RunArgs, cycles: Option<u64>) -> Result<(Emulator, Option<Notice>)> {
    let mut run = FlatOut::new(host::start_headless(args)?, args)?;
    let mut transcript = Transcript::new(args.tape().is_some());
    let ran = run_loop(&mut run, &mut transcript, cycles).and_then(|()| transcript.file.end_line_on_stdout());
    let finished = run.finish(args);
    ran.and(finished)
}

fn run_loop(run: &mut FlatOut, transcript: &mut Transcript, cycles: Option<u64>) -> Result<()> {
    let mut input = Input::open();
    let mut end = run.atom.cycles() + cycles.unwrap_or(LONGEST_SECONDS * SECOND);
    while !signals::must_end() && run.atom.jam().is_none() {
        if run.atom.cycles() >= end {
            transcript.file.end_line_on_stdout()?;
            if cycles.is_none() {
                terminal::warn(format_args!(
                    "stopped after {LONGEST_SECONDS} seconds with no key; --seconds sets the time"
                ));
            }
            break;
        }
        if !run.atom.is_typing() && !run.atom.is_starting() {
            match input.next(run.atom.is_idle()) {
                Ok(line) => {
                    run.atom.type_when_ready(&input.keys_for(&line.context("standard input")?)?)?;
                    end = if cycles.is_some() { end } else { run.atom.cycles() + LONGEST_SECONDS * SECOND };
                }
                Err(RecvTimeoutError::Disconnected) if run.atom.is_idle() => break,
                Err(_) => {}
            }
        }
        let is_starting = run.atom.is_starting();
        run.run_slice(end, |atom| atom.is_idle() || is_starting && !atom.is_starting())?;
        transcript.write(&run.captures.output, is_starting, &run.atom)?;
        run.report(|| transcript.file.end_line_on_stdout())?;
    }
    Ok(())
}

struct Input {
    lines: Receiver<io::Result<Vec<u8>>>,
    /// The last line that was asked for had not come, so a person or a program is writing them as the run goes on.
    is_slow: bool,
    has_warned: bool,
}

impl Input {
    /// A thread reads it, so that a program that wants no keys does not wait for any.
    fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let read_line = || {
                let mut line = Vec::new();
                let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
                // A last line is entered even if it has no line break.
                if (line.len() as u64) < LONGEST_LINE && !line.ends_with(b"\n") && !line.ends_with(b"\r") {
                    line.push(b'\n');
                }
                length.map(|length| (length > 0).then_some(line)).transpose()
            };
            std::iter::from_fn(read_line).try_for_each(|line| sender.send(line))
        });
        Self { lines, is_slow: false, has_warned: false }
    }

    /// Input that is all there is waited for even by a busy Atom, so that the run is the same every time.
    fn next(&mut self, is_idle: bool) -> Result<io::Result<Vec<u8>>, RecvTimeoutError> {
        let line = self.lines.recv_timeout(if self.is_slow && !is_idle { Duration::ZERO } else { PATIENCE });
        self.is_slow = line.is_err();
        line
    }

    /// A line with no capitals is typed in capitals, as the Atom's keys give them. Any other is typed as it stands.
    fn keys_for(&mut self, line: &[u8]) -> Result<String> {
        let text = PastedText::new(&decode_text(line))?.take_all_rows().replace('\t', " ");
        let (keys, left_out): (String, String) = text.chars().partition(|&key| Keystroke::from_char(key).is_some());
        if let Some(character) = left_out.chars().next().filter(|_| !std::mem::replace(&mut self.has_warned, true)) {
            terminal::warn(format_args!("standard input: no key gives {character:?}; such characters are left out"));
        }
        Ok(if keys.contains(|key: char| key.is_ascii_uppercase()) { keys } else { keys.to_ascii_uppercase() })
    }
}

/// What the Atom prints, as lines of text. Of a file's run it leaves out how that was started, and the last prompt.
struct Transcript {
    file: TextFile,
    is_for_file: bool,
    /// The codes that are still to come of the new line after the command that started the file.
    to_skip: &'static [u8],
    vdu: Vdu,
    /// A `>` that may be BASIC's prompt has yet to be written.
    is_prompt_held: bool,
}

impl Transcript {
    fn new(is_for_file: bool) -> Self {
        let file = TextFile::new("-".as_ref(), Codes::Dropped);
        Self { file, is_for_file, to_skip: &[], vdu: Vdu::default(), is_prompt_held: false }
    }

    fn write(&mut self, codes: &[u8], was_starting: bool, atom: &Emulator) -> Result<()> {
        if was_starting && self.is_for_file {
            self.to_skip = &[LF, CR];
            return Ok(());
        }
        let codes = codes.strip_prefix(std::mem::take(&mut self.to_skip)).unwrap_or(codes);
        let mut shown = Vec::from_iter(self.is_prompt_held.then_some(b'>'));
        for code in self.vdu.shown(codes) {
            if code == CLEAR_SCREEN {
                self.file.write(&std::mem::take(&mut shown))?;
                self.file.end_line_on_stdout()?;
            } else {
                shown.push(code);
            }
        }
        let may_be_prompt = self.is_for_file && (atom.is_at_prompt() || !atom.is_waiting_for_key());
        self.is_prompt_held = shown.pop_if(|last| *last == b'>' && may_be_prompt).is_some();
        self.file.write(&shown)
    }
}
