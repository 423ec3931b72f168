//! A small software-rendered toolkit. It draws all but the Atom's own picture, and looks the same on every platform.
//!
//! Lengths are in units that grow with the window: a screen can count on about 640 x 480 of them, and often gets more.

mod canvas;
mod font;
mod geometry;
mod list;
mod page;
pub mod theme;
mod thumbnail;
pub mod widgets;

pub use canvas::{Align, Canvas};
pub use font::{Fonts, Style};
pub use geometry::{Point, Rect};
pub use list::{Input, LINES_A_STEP, List};
pub use page::Page;
pub use thumbnail::Thumbnail;

/// Pixels per unit, in a window of this size. It is a multiple of a quarter, so that lines stay sharp.
pub fn scale_for(width: usize, height: usize) -> f32 {
    let room = |across: f32, down: f32| ((width as f32 / across).min(height as f32 / down) * 4.0).floor() / 4.0;
    room(760.0, 570.0).max(room(640.0, 480.0).clamp(0.5, 1.0))
}
