//! Starting a program from the tape: putting it in RAM, and working out what must be typed to run it.

use std::ops::Range;

use super::cassette::cut_name;
use super::files::Files;
use crate::basic::addresses::{DIM_POINTER, TEXT_PAGE, TOP};
use crate::basic::{CR, Program, find_top};
use crate::chips::saved_fields;
use crate::machine::Board;
use crate::machine::devices::AtoMmc;
use crate::media::AtomFile;
use crate::media::internal::{Kind, is_printable};

/// Each field is a stage of starting.
#[derive(Clone, Default)]
pub struct Starter {
    /// The program that waits for BASIC's prompt.
    chosen: Option<Start>,
    /// What the load command that has been typed will be given, whatever name it asks for.
    pub(super) next_load: Option<AtomFile>,
    /// For a program that comes in as a signal, the place on the tape at which all of it is in RAM.
    pub(super) loaded_at: Option<u64>,
}

saved_fields!(Starter { chosen, next_load, loaded_at });

#[derive(Clone)]
struct Start {
    file: AtomFile,
    /// Where it is on the tape, in microseconds.
    span: Range<u64>,
    run: bool,
}

saved_fields!(Start { file, span, run });

impl Starter {
    /// Chooses the file of the tape, which must have it, that is loaded at the next prompt.
    pub fn choose(&mut self, files: &mut Files, index: usize, run: bool) {
        let each = files.deck.files()[index].clone();
        if files.deck.is_real_tape && files.deck.cassette.as_ref().is_some_and(|cassette| cassette.is_fast(index)) {
            let problem = "is at 1200 baud, which the standard firmware cannot read from a real tape";
            files.warn(&each.file, format_args!("{problem}: load it at once, or convert it"));
        } else if run && each.is_damaged {
            files.warn(&each.file, "is damaged, so it is not run");
        }
        self.chosen = Some(Start { file: each.file, span: each.span, run: run && !each.is_damaged });
    }

    /// Whether a program waits for the prompt, or is coming in as a signal.
    pub fn is_busy(&self) -> bool {
        self.chosen.is_some() || self.loaded_at.is_some()
    }

    /// At the prompt: begins to load any chosen program, and gives what must be typed to finish the job.
    pub fn begin(&mut self, files: &mut Files, board: &mut Board) -> Vec<u8> {
        let Some(Start { mut file, span, run }) = self.chosen.take() else { return Vec::new() };
        let kind = Kind::of(&file);
        if kind == Kind::Basic && !board.is_ram(file.load) {
            file.load = Program::start(board);
        }
        files.warn_of_missing_ram(&file, file.load, board);
        match kind {
            Kind::Basic => board.poke(TEXT_PAGE, &file.load.to_be_bytes()[..1]),
            Kind::Code(Some(page)) | Kind::BasicAfterData(page) => board.poke(TEXT_PAGE, &[page]),
            Kind::Data if run => {
                files.warn(&file, format_args!("is data, not a program: it is loaded at #{:04X}", file.load));
            }
            _ => {}
        }

        // What is typed is echoed, so it must come before a load that may cover the screen.
        let (command, after): (&str, &str) = match kind {
            Kind::Basic => ("LOAD", if run { "RUN\r" } else { "" }),
            // END sets TOP, which *LOAD does not.
            Kind::BasicAfterData(_) => ("*LOAD", if run { "END\rRUN\r" } else { "END\r" }),
            Kind::Code(_) if run => ("*RUN", ""),
            _ => ("*LOAD", ""),
        };
        let mut name = cut_name(&file.name).to_vec();
        if board.device::<AtoMmc>().is_some() {
            // A load command would look on the card, so the program is put straight into RAM.
            load_program(board, &file);
            return if command == "*RUN" { format!("LINK #{:04X}\r", file.exec).into() } else { after.into() };
        }
        if files.deck.is_real_tape {
            files.deck.stop_at(span.start, board);
            // A program that is only loaded is not there until the prompt comes back.
            self.loaded_at = Some(if run && kind != Kind::Data { span.end } else { u64::MAX });
            if !name.iter().copied().all(is_printable) {
                // Such a code cannot be typed. The true name takes this one's place when the load begins.
                name.iter_mut().filter(|byte| !is_printable(**byte)).for_each(|byte| *byte = b'?');
                self.next_load = Some(file);
            }
            // The extra RETURN answers PLAY TAPE.
            return [typed_command(command, &name), vec![CR], after.into()].concat();
        }
        files.deck.stop_at(span.end, board);
        if kind == Kind::Basic {
            load_program(board, &file);
            return after.into();
        }
        name.retain(|&byte| is_printable(byte));
        if file.name.is_empty() {
            // The cassette system would not call the execution address of an unnamed file.
            file.name = b"UNNAMED".into();
        }
        self.next_load = Some(file);
        [typed_command(command, &name), after.into()].concat()
    }

    /// A load by signal is over when the tape has passed the program, or the machine wants a key.
    pub(super) fn follow_tape(&mut self, counter: u64, is_waiting_for_key: bool) {
        self.loaded_at.take_if(|end| counter >= *end || is_waiting_for_key);
    }
}

pub(super) fn typed_command(command: &str, name: &[u8]) -> Vec<u8> {
    let quoted = name.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
    [command.as_bytes(), b" \"", &quoted, b"\"\r"].concat()
}

/// Loads a file. If it starts a page with a CR, also selects that page and sets TOP and the DIM pointer.
pub fn load_program(board: &mut Board, file: &AtomFile) {
    board.poke(file.load, &file.data);
    if let ([page, 0], Some(&CR)) = (file.load.to_be_bytes(), file.data.first()) {
        let top = find_top(board, file.load).to_le_bytes();
        board.poke(TOP, &top);
        board.poke(DIM_POINTER, &top);
        board.poke(TEXT_PAGE, &[page]);
    }
}
