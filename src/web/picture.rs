//! Draws the Atom's picture on a canvas, at the canvas's own size.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::machine::Machine;
use crate::frontend::scaler::{Layout, Scaler};

#[wasm_bindgen]
#[derive(Default)]
pub struct Painter {
    scaler: Scaler,
    layout: Layout,
    pixels: Vec<u32>,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// To be called when the canvas has lost what was on it.
    pub fn invalidate(&mut self) {
        self.layout = Layout::default();
    }

    /// Paints only the rows that have changed.
    pub fn draw(
        &mut self,
        machine: &Machine,
        context: &CanvasRenderingContext2d,
        width: usize,
        height: usize,
    ) -> Result<(), JsValue> {
        let mut layout = Layout::new(width, height, &machine.settings);
        // One pixel a dot would waste most of a small space.
        layout.even &= layout.largest_zoom() >= 2.0;
        let (dots, is_new) =
            (machine.player.atom.picture().dots(), std::mem::replace(&mut self.layout, layout) != layout);
        if is_new {
            self.pixels.resize(width * height, 0);
            self.scaler.reset(layout);
            self.scaler.draw(dots, &mut self.pixels);
            return canvas::paint(context, &self.pixels, width, 0);
        }
        self.scaler.draw(dots, &mut self.pixels);
        let mut bands = self.scaler.dirty_rows.iter();
        bands.try_for_each(|rows| {
            canvas::paint(context, &self.pixels[rows.start * width..rows.end * width], width, rows.start)
        })
    }
}
