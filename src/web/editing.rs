//! The editor's side of [`crate::frontend::editing`].

use std::ops::Range;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::error::thrown;
use super::launcher::tape_named;
use super::machine::Machine;
use crate::basic::Program;
use crate::basic::check::USUAL_STEP;
use crate::frontend::editing::{self, Completions, Help, Mark, NamedListing, Position, Renumbering, Use, link};
use crate::frontend::listing::{Ink, summary_of_faults};
use crate::media::internal::{printable, tape_name};

#[wasm_bindgen]
pub struct CheckedText(editing::CheckedText);

#[derive(Serialize, Tsify)]
pub struct Colour {
    range: Range<Position>,
    ink: &'static str,
}

#[wasm_bindgen]
impl CheckedText {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Self {
        Self(editing::CheckedText::new(text))
    }

    pub fn colours(&self) -> Result<Vec<Ts<Colour>>, JsError> {
        all(self.0.colours().into_iter().map(|(range, ink)| Colour { range, ink: name_of(ink) }))
    }

    pub fn marks(&self) -> Result<Vec<Ts<Mark>>, JsError> {
        all(self.0.marks())
    }

    /// The place at which an error has stopped the machine's program, if that is a line of this text.
    pub fn stop(&self, machine: &Machine) -> Result<Option<Ts<Mark>>, JsError> {
        any(machine.player.notifications.stop().and_then(|error| self.0.stop(error)))
    }

    pub fn help(&self, position: &Ts<Position>) -> Result<Option<Ts<Help>>, JsError> {
        any(self.0.help(position.to_rust()?))
    }

    pub fn completions(&self, position: &Ts<Position>) -> Result<Option<Ts<Completions>>, JsError> {
        any(self.0.completions(position.to_rust()?))
    }

    pub fn references(&self, position: &Ts<Position>) -> Result<Vec<Ts<Use>>, JsError> {
        all(self.0.references(position.to_rust()?))
    }

    pub fn renumber(&self, start: u16, step: u16) -> Result<Ts<Renumbering>, JsError> {
        Ok(self.0.renumber(start, step).map_err(thrown)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = usualStep)]
    pub fn usual_step() -> u16 {
        USUAL_STEP
    }
}

fn name_of(ink: Ink) -> &'static str {
    match ink {
        Ink::LineNumber => "line-number",
        Ink::Keyword => "keyword",
        Ink::Variable => "variable",
        Ink::Label => "label",
        Ink::Number => "number",
        Ink::String => "string",
        Ink::Remark => "remark",
        Ink::Plain | Ink::Cause(_) => "plain",
    }
}

fn all<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>, JsError> {
    values.into_iter().map(|value| Ok(value.into_ts()?)).collect()
}

fn any<T: Tsify + Serialize>(value: Option<T>) -> Result<Option<Ts<T>>, JsError> {
    Ok(all(value)?.pop())
}

#[wasm_bindgen(js_name = summaryOfFaults)]
pub fn summary(errors: usize, warnings: usize) -> String {
    summary_of_faults(errors, warnings)
}

#[wasm_bindgen]
impl Machine {
    #[wasm_bindgen(js_name = runListing)]
    pub fn run_listing(&mut self, listing: &Ts<NamedListing>) -> Result<(), JsError> {
        let listing = listing.to_rust()?;
        listing.tape().and_then(|tape| self.start(&listing.program(&tape), Some(tape))).map_err(thrown)?;
        // The editor shows the errors itself.
        self.player.is_count_due = false;
        Ok(())
    }

    #[wasm_bindgen(js_name = hasProgram)]
    pub fn has_program(&self) -> bool {
        !Program::current_if_whole(&self.player.atom).lines.is_empty()
    }

    pub fn holds(&self, listing: &Ts<NamedListing>) -> Result<bool, JsError> {
        Ok(listing.to_rust()?.is_in(&self.player.atom))
    }
}

#[wasm_bindgen(js_name = listingOfTape)]
pub fn listing_of_tape(name: &str) -> Result<Ts<NamedListing>, JsError> {
    Ok(tape_named(name).and_then(NamedListing::of_built_in).map_err(thrown)?.into_ts()?)
}

#[wasm_bindgen(js_name = listingOfFile)]
pub fn listing_of_file(name: &str, bytes: &[u8]) -> Result<Ts<NamedListing>, JsError> {
    Ok(NamedListing::of_file(name, bytes).map_err(thrown)?.into_ts()?)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(letters: &str) -> Result<Ts<NamedListing>, JsError> {
    Ok(link::read(letters).map_err(thrown)?.into_ts()?)
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(listing: &Ts<NamedListing>) -> Result<String, JsError> {
    link::write(&listing.to_rust()?).map_err(thrown)
}

#[wasm_bindgen(getter_with_clone)]
pub struct ProgramFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen(js_name = fileOfListing)]
pub fn file_of_listing(listing: &Ts<NamedListing>, extension: &str) -> Result<ProgramFile, JsError> {
    let (name, bytes) = listing.to_rust()?.to_file(extension).map_err(thrown)?;
    Ok(ProgramFile { name, bytes })
}

/// What a real Atom must be asked to LOAD from the recording, if the listing makes one.
#[wasm_bindgen(js_name = nameOnTape)]
pub fn name_on_tape(listing: &Ts<NamedListing>) -> Result<Option<String>, JsError> {
    let opened = listing.to_rust()?.tape().ok();
    Ok(opened.and_then(|opened| Some(printable(&tape_name(&opened.tape.files().first()?.name)))))
}
