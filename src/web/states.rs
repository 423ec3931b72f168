//! Saved states for the page: the running program's slots, and the sessions that can be resumed.

use std::path::Path;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::machine::Machine;
use super::{canvas, clock};
use crate::frontend::data_folder::Slot;
use crate::frontend::image::Image;
use crate::frontend::sessions::Session;

#[derive(Serialize, Tsify)]
pub struct StoredState {
    title: String,
    file: String,
    /// There is none if the slot is empty.
    age: Option<String>,
}

#[wasm_bindgen]
impl Machine {
    /// An `.atomstate` file.
    #[wasm_bindgen(js_name = saveState)]
    pub fn save_state(&self) -> Vec<u8> {
        self.player.atom.save_state()
    }

    pub fn slots(&self) -> Result<Vec<Ts<StoredState>>, JsError> {
        Slot::all()
            .map(|slot| self.stored(format!("Slot {}", slot.number()), &slot.file(&self.player.program)))
            .collect()
    }

    /// The newest first.
    pub fn sessions(&self) -> Result<Vec<Ts<StoredState>>, JsError> {
        let sessions = Session::list(&self.player.data);
        sessions.iter().map(|each| self.stored(each.program.title_or_basic().into(), &each.file)).collect()
    }

    /// Saves in a slot, which is counted from 0, or loads from it.
    #[wasm_bindgen(js_name = useSlot)]
    pub fn use_slot(&mut self, slot: usize, saves: bool) {
        let done = if saves { self.player.save_slot(Slot(slot)) } else { self.player.load_slot(Slot(slot)) };
        self.player.notifications.report(done);
    }

    /// Returns whether the file could be read.
    #[wasm_bindgen(js_name = drawState)]
    pub fn draw_state(&self, file: &str, context: &CanvasRenderingContext2d) -> Result<bool, JsValue> {
        let atom = self.player.data.machine_in(file.as_ref());
        canvas::show(
            context,
            atom.map(|atom| Image::of_picture(atom.picture(), self.settings.colours()).cropped()).as_ref(),
        )
    }

    fn stored(&self, title: String, file: &Path) -> Result<Ts<StoredState>, JsError> {
        let age = self.player.data.modified(file).map(clock::ago);
        Ok(StoredState { title, file: file.display().to_string(), age }.into_ts()?)
    }
}
