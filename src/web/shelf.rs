//! A page of the shelf: the built-in tapes, or the programs of a tape or a disc.

use anyhow::Result;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::error::thrown;
use super::launcher::Collection;
use super::machine::Machine;
use super::{canvas, clock, hardware};
use crate::frontend::catalogue::{Catalogue, Formatters, Item, Target, preview, search};
use crate::frontend::program::Program;

const FORMAT: Formatters = Formatters { path: |path| path.display().to_string(), time: clock::ago };

#[wasm_bindgen]
pub struct Shelf(Catalogue);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    title: String,
    section: String,
    about: String,
    credit: String,
    /// The built-in tape that it is, if it is one.
    tape: Option<&'static str>,
    is_offer: bool,
}

#[derive(Serialize, Tsify)]
pub struct Found {
    heading: String,
    /// The best first.
    cards: Vec<usize>,
}

/// A card is known by its index in `cards`.
#[wasm_bindgen]
impl Shelf {
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(machine: &Machine) -> Self {
        Self(Catalogue::built_in(&machine.player, [], FORMAT))
    }

    pub fn of(collection: &Collection, machine: &mut Machine) -> Self {
        Self(Catalogue::of_tape(collection.as_it_is_now(machine)))
    }

    /// It is empty for the built-in tapes.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    #[wasm_bindgen(getter, js_name = programCount)]
    pub fn program_count(&self) -> usize {
        self.0.program_count()
    }

    pub fn cards(&self) -> Result<Vec<Ts<Card>>, JsError> {
        let card = |item: &Item| Card {
            title: item.title.clone(),
            section: item.section.clone(),
            about: item.about.clone(),
            credit: item.credit.clone(),
            tape: if let Target::Program(program) = &item.target { program.built_in.map(|it| it.name) } else { None },
            is_offer: item.is_offer(),
        };
        Ok(self.0.items.iter().map(|item| card(item).into_ts()).collect::<Result<_, _>>()?)
    }

    pub fn find(&self, text: &str) -> Result<Ts<Found>, JsError> {
        let (cards, heading) = search::find(&self.0.items, text);
        Ok(Found { heading, cards }.into_ts()?)
    }

    /// Returns whether the card has a picture. One that comes with none is run for a moment to get one.
    pub fn draw(&self, card: usize, machine: &Machine, context: &CanvasRenderingContext2d) -> Result<bool, JsValue> {
        match self.0.items.get(card) {
            Some(Item { picture: None, target: Target::Program(program), .. }) => {
                let chosen = &machine.settings.machine;
                let config = hardware::config(chosen, hardware::firmware(chosen, &machine.files).unwrap_or_default());
                canvas::show(context, preview::of_program(program, self.0.tape.clone(), config).as_ref())
            }
            item => canvas::show(context, item.and_then(|item| item.picture.as_ref())),
        }
    }

    pub fn start(&self, card: usize, machine: &mut Machine) -> Result<(), JsError> {
        let started = match self.0.items.get(card).map(|item| &item.target) {
            Some(Target::Program(Program { built_in: Some(tape), .. })) => machine.run_built_in(tape),
            Some(Target::Program(program)) => machine.start(program, self.0.tape.clone()),
            Some(Target::Session(session)) => machine.resume_session(session),
            Some(Target::Machine | Target::File(_)) | None => Ok(()),
        };
        started.map_err(thrown)
    }

    /// Starts BASIC with this page's tape in the deck, or with its disc in drive 0 and listed.
    #[wasm_bindgen(js_name = startBasic)]
    pub fn start_basic(&self, machine: &mut Machine) -> Result<(), JsError> {
        let started: Result<()> = match self.0.tape.clone() {
            Some(discs) if discs.tape.is_discs() => {
                let past_the_last = discs.tape.files().len();
                machine.run_from(discs, past_the_last)
            }
            tape => machine.start(&Program::none(), None).map(|()| {
                if let Some(tape) = tape {
                    tape.insert(machine.player.emulator_mut());
                }
            }),
        };
        started.map_err(thrown)
    }
}
