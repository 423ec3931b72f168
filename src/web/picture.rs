//! Draws the Atom's picture on a canvas, at the canvas's own size.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use super::machine::Machine;
use crate::frontend::scaler::{Layout, Scaler};

/// On a dense display, a whole number of pixels a dot must use this much of the width or the height.
const LEAST_SHARE: f64 = 0.8;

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

    /// Paints only the rows that have changed. The display `is_dense` if its pixels are too small to see.
    ///
    /// Even pixels give way where they would waste a small space, such as a phone's.
    pub fn draw(
        &mut self,
        machine: &Machine,
        context: &CanvasRenderingContext2d,
        width: usize,
        height: usize,
        is_dense: bool,
    ) -> Result<(), JsValue> {
        let mut layout = Layout::new(width, height, &machine.settings);
        let zoom = layout.largest_zoom();
        layout.even &= zoom >= 2.0 && !(is_dense && zoom.floor() < zoom * LEAST_SHARE);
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
