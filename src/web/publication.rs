//! The present program, as it goes into a page of its own (`web/page/publishing.ts`), and starting it there.
//!
//! It is the program's files, and never a saved state, which would hold the ROMs of the owner's machine.

use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen::prelude::*;

use super::error::thrown;
use super::machine::Machine;
use crate::frontend::data_folder::DISCS;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::program::Program;
use crate::frontend::text;
use crate::media::{Format, Tape};
use crate::storage::{ImageFile, Storage};

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Publication {
    /// The name of a file whose bytes these are, or of a built-in tape if there are none.
    pub name: String,
    pub bytes: Vec<u8>,
    /// How many files are on that tape or disc, and which of them starts the program.
    pub files: usize,
    pub index: usize,
}

#[wasm_bindgen]
impl Machine {
    pub fn publication(&mut self) -> Result<Publication, JsError> {
        self.present_program().map_err(thrown)
    }

    #[wasm_bindgen(js_name = runPublished)]
    pub fn run_published(&mut self, title: &str, name: &str, bytes: &[u8], index: usize) -> Result<(), JsError> {
        if bytes.is_empty() {
            return self.run_tape(name);
        }
        let mut tape = OpenedTape::new(Tape::from_bytes(name, bytes)?, name);
        let Program { name, title, .. } = Program::titled(title);
        let program = Program { name, title, ..Program::on_tape(&tape, index) };
        tape.copy = self.copy_for_player(&program.name, &tape.tape).map_err(thrown)?;
        let tape = self.read_again(&tape);
        self.start(&program.found_again(Some(&tape)), Some(tape)).map_err(thrown)
    }
}

impl Machine {
    /// A published disc has the same copy each time that it is opened, so that its player's scores are kept.
    fn copy_for_player(&self, stem: &str, tape: &Tape) -> Result<Option<ImageFile>> {
        let Some(disc) = tape.disc_with(0) else { return Ok(None) };
        let file = Path::new(DISCS).join(format!("{stem}-{:08x}.{}", crc32fast::hash(disc.image()), disc.extension()));
        if self.files.entry(&file).is_err() {
            self.player.data.write(&file, disc.image())?;
        }
        Ok(Some(ImageFile::new(self.files.data().0, &file)))
    }

    fn present_program(&mut self) -> Result<Publication> {
        let opened = self.tape.clone().map(|opened| self.read_again(&opened));
        let (atom, program) = (&self.player.atom, &self.player.program);
        let on_deck = atom.deck().cassette.as_ref().map_or(&[][..], |cassette| &cassette.files);
        let of_tape = |tape: &Tape, index| Publication::of(&program.name, tape, index);
        match (program.built_in, &opened, on_deck) {
            _ if self.player.autosave.is_own_work() => {}
            (Some(tape), ..) => return Ok(Publication { name: tape.name.into(), ..Publication::default() }),
            (_, Some(opened), _) => return of_tape(&opened.tape, program.found_again(Some(opened)).file),
            (.., [only]) => return of_tape(&Tape::from_files([only.file.clone()]), 0),
            // A session or a state does not say which of several files was started.
            _ if !on_deck.is_empty() || atom.drive(0).is_some() => {
                bail!("open the program's file again, and publish that")
            }
            _ => {}
        }
        let listing = text::listing(atom).ok().context("there is no program in the Atom's memory")?;
        of_tape(&Tape::from_bytes("program.bas", listing.as_bytes())?, 0)
    }
}

impl Publication {
    /// The whole tape or disc, since the program may load its other files. A recording becomes far smaller.
    fn of(stem: &str, tape: &Tape, index: usize) -> Result<Self> {
        let written = |extension, format| tape.to_bytes(stem, format).map(|bytes| (extension, bytes));
        let (extension, bytes) = match tape.disc_with(index) {
            Some(disc) => (disc.extension(), disc.image().to_vec()),
            None if tape.files().is_empty() || tape.loose_bytes() > 0 => written("uef", Format::Uef)?,
            // The program asks for its parts by these names.
            None if tape.entries().iter().filter(|entry| entry.host_name.is_some()).count() > 1 => {
                written("zip", Format::Zip)?
            }
            None => written("tap", Format::Tap)?,
        };
        let name = format!("{stem}.{extension}");
        let copy = Tape::from_bytes(&name, &bytes)?;
        let (files, first) = (copy.files(), tape.files().get(index));
        let is_first =
            |&place: &usize| files.get(place).zip(first).is_some_and(|(a, b)| (a.load, &a.data) == (b.load, &b.data));
        let index = [index].into_iter().chain(0..files.len()).find(is_first).unwrap_or(index);
        Ok(Self { name, bytes, files: files.len(), index })
    }
}
