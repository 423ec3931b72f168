//! Enlarges the Atom's picture to any size, with square dots: sharp, with scan lines, or as a picture tube shows it.

mod glow;
mod taps;

use std::ops::Range;

use taps::{Edge, Tap, taps};

use super::colours::{Palette, mix, palette};
use super::image::{DISPLAY, MARGIN};
use super::settings::Settings;
use crate::chips::mc6847::{HEIGHT, WIDTH};

/// The part that must be seen, and all that a narrow border leaves. The rest may be cut off.
const NARROW: (usize, usize) = (DISPLAY.0 + 2 * MARGIN.0, DISPLAY.1 + 2 * MARGIN.1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The size of the buffer, or of as much of its top left as the picture has, in pixels.
    width: usize,
    height: usize,
    /// The width of the whole buffer.
    pub stride: usize,
    palette: Palette,
    /// Enlarge by a whole number only, so that every dot is the same size.
    pub even: bool,
    scan_lines: bool,
    crt: bool,
    narrow_border: bool,
}

impl Layout {
    pub fn new(width: usize, height: usize, settings: &Settings) -> Self {
        let &Settings { even_pixels: even, scan_lines, crt, narrow_border, .. } = settings;
        Self {
            width,
            height,
            stride: width,
            palette: palette(settings.colours()),
            even,
            scan_lines,
            crt,
            narrow_border,
        }
    }

    /// The most pixels a dot that there is room for.
    pub fn largest_zoom(&self) -> f64 {
        (self.width as f64 / NARROW.0 as f64).min(self.height as f64 / NARROW.1 as f64)
    }
}

#[derive(Default)]
pub struct Scaler {
    layout: Layout,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    glows: bool,
    /// The picture as it was last drawn. It is empty when all must be redrawn.
    drawn: Vec<u8>,
    /// The bands of the buffer's rows that the last `draw` changed.
    pub dirty_rows: Vec<Range<usize>>,
}

impl Scaler {
    /// Makes the next call of `draw` paint all of its area, in this layout.
    pub fn reset(&mut self, layout: Layout) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.lay_out();
        }
        self.drawn.clear();
    }

    pub fn has_drawn(&self, picture: &[u8]) -> bool {
        self.drawn == picture
    }

    /// Brings a buffer up to date, touching only the rows that have changed.
    pub fn draw(&mut self, picture: &[u8], pixels: &mut [u32]) {
        let Layout { width, height, stride, .. } = self.layout;
        self.dirty_rows.clear();
        if self.drawn.is_empty() {
            (0..height).for_each(|y| pixels[y * stride..][..width].fill(0));
        }
        let changed: [bool; HEIGHT] =
            std::array::from_fn(|y| self.drawn.is_empty() || line(picture, y) != line(&self.drawn, y));
        let reach = if self.glows { glow::REACH } else { 0 };
        let (left, top) = ((width - self.columns.len()) / 2, (height - self.rows.len()) / 2);
        let mut y = top;
        // The rows that show the same dots differ only in their shade, so one is drawn and the others are copies.
        for alike in self.rows.chunk_by(|a, b| (a.dot, a.next_weight) == (b.dot, b.next_weight)) {
            let band = y..y + alike.len();
            y = band.end;
            let (first, last) =
                (usize::from(alike[0].dot), usize::from(alike[0].dot + u16::from(alike[0].next_weight != 0)));
            if !changed[first.saturating_sub(reach)..HEIGHT.min(last + reach + 1)].contains(&true) {
                continue;
            }
            let span = |y: usize| y * stride + left..y * stride + left + self.columns.len();
            self.draw_row(picture, alike[0], &mut pixels[span(band.start)]);
            for y in band.start + 1..band.end {
                pixels.copy_within(span(band.start), span(y).start);
            }
            for (y, row) in band.clone().zip(alike).filter(|(_, row)| row.shade != 0) {
                pixels[span(y)].iter_mut().for_each(|pixel| *pixel = mix(*pixel, 0, row.shade));
            }
            match self.dirty_rows.last_mut() {
                Some(above) if above.end == band.start => above.end = band.end,
                _ => self.dirty_rows.push(band),
            }
        }
        self.drawn.clear();
        self.drawn.extend_from_slice(picture);
    }

    fn draw_row(&self, picture: &[u8], row: Tap, pixels: &mut [u32]) {
        let colour = |y: u16, x: usize| self.layout.palette[usize::from(line(picture, y.into())[x] & 15)];
        let mut dots: [u32; WIDTH] = match row.next_weight {
            0 => std::array::from_fn(|x| colour(row.dot, x)),
            share => std::array::from_fn(|x| mix(colour(row.dot, x), colour(row.dot + 1, x), share)),
        };
        if self.glows {
            glow::add(&mut dots, picture, row.dot.into(), &self.layout.palette);
        }
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let dot = usize::from(column.dot);
            *pixel = match column.next_weight {
                0 => dots[dot],
                share => mix(dots[dot], dots[dot + 1], share),
            };
        }
    }

    fn lay_out(&mut self) {
        let Layout { width, height, even, scan_lines, crt, narrow_border, .. } = self.layout;
        let largest = self.layout.largest_zoom();
        let zoom = if even && largest >= 1.0 { largest.floor() } else { largest };
        let shown = if narrow_border { NARROW } else { (WIDTH, HEIGHT) };
        let pixels = |dots: usize, room: usize| room.min((dots as f64 * zoom).round() as usize);
        let (across, down) = match (crt, scan_lines) {
            _ if zoom < 2.0 => (Edge::Sharp, Edge::Sharp),
            (true, _) => (Edge::Blurred, Edge::Fading),
            (false, true) => (Edge::Sharp, Edge::Gap),
            (false, false) => (Edge::Sharp, Edge::Sharp),
        };
        // Without the dark lines to make up for it, a glow would only brighten the picture.
        self.glows = down == Edge::Fading;
        self.columns = taps(pixels(shown.0, width), WIDTH, zoom, across);
        self.rows = taps(pixels(shown.1, height), HEIGHT, zoom, down);
        self.dirty_rows.reserve(HEIGHT);
    }
}

fn line(picture: &[u8], y: usize) -> &[u8] {
    &picture[y * WIDTH..][..WIDTH]
}
