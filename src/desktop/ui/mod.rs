//! The drawing kit: everything but the Atom's own picture is drawn with it, so that it looks the same everywhere.
//!
//! Lengths are in units that grow with the window: a screen can count on about 640 x 480 of them, and often gets more.

mod canvas;
mod font;
mod geometry;
mod image;
mod list;
pub mod theme;
pub mod widgets;

pub use canvas::{Align, Canvas, mix};
pub use font::{Fonts, Style};
pub use geometry::{Point, Rect};
pub use image::{Image, Thumbnail};
pub use list::List;

/// Pixels a unit, in a window of this size. It moves in quarters, so that lines stay sharp.
pub fn scale_for(width: usize, height: usize) -> f32 {
    let room = |across: f32, down: f32| ((width as f32 / across).min(height as f32 / down) * 4.0).floor() / 4.0;
    room(760.0, 570.0).max(room(640.0, 480.0).clamp(0.5, 1.0))
}
