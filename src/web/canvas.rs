//! Puts pixels on a `<canvas>`.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::frontend::image::Image;

/// Paints whole rows of `0x00RRGGBB`, from row `top` down.
pub fn paint(context: &CanvasRenderingContext2d, pixels: &[u32], width: usize, top: usize) -> Result<(), JsValue> {
    // In memory, that is red, green, blue and opaque.
    let rgba: Vec<u32> = pixels.iter().map(|pixel| (pixel << 8 | 0xFF).to_be()).collect();
    let image = ImageData::new_with_u8_clamped_array(Clamped(bytemuck::cast_slice(&rgba)), width as u32)?;
    context.put_image_data(&image, 0.0, top as f64)
}

/// Makes the canvas show an image, if there is one, and returns whether there is.
pub fn show(context: &CanvasRenderingContext2d, image: Option<&Image>) -> Result<bool, JsValue> {
    let Some((canvas, image)) = context.canvas().zip(image) else { return Ok(false) };
    canvas.set_width(image.width as u32);
    canvas.set_height(image.height as u32);
    paint(context, &image.pixels, image.width, 0).map(|()| true)
}
