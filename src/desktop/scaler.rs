//! Enlarges the Atom's picture to the window, with square dots and sharp edges at any size.

use std::ops::Range;

use atom::emulator::Picture;
use atom::frontend::image::Palette;

use super::ui::{Rect, mix};

pub const WIDTH: usize = Picture::WIDTH;
pub const HEIGHT: usize = Picture::HEIGHT;

/// The part that must be seen: the 256 x 192 dots and a little of the border. The rest may be cut off.
const MIN_WIDTH: f32 = 272.0;
const MIN_HEIGHT: f32 = 204.0;

/// How much of its light the gap between two scan lines loses, out of 255.
const SCAN_LINE_SHADE: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The part of the buffer that the picture has, in pixels.
    pub area: Rect,
    pub palette: Palette,
    /// Enlarge by a whole number only, so that every dot is the same size.
    pub even: bool,
    pub scan_lines: bool,
}

/// Where a pixel gets its colour along one axis: from a dot, blended with the next if it straddles the two.
#[derive(Clone, Copy)]
struct Tap {
    dot: u16,
    next_weight: u8,
    /// How much a scan-line gap darkens it.
    shade: u8,
}

#[derive(Default)]
pub struct Scaler {
    layout: Layout,
    /// The part of the area that the picture covers.
    covered: Rect,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// The picture as it was last drawn. It is empty when all must be redrawn.
    drawn: Vec<u8>,
    /// The bands of the buffer's rows that the last `draw` changed.
    pub dirty_rows: Vec<Range<usize>>,
}

impl Scaler {
    /// Makes the next call of `draw` paint all of the area, in this layout.
    pub fn reset(&mut self, layout: Layout) {
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.lay_out();
        }
        self.drawn.clear();
    }

    pub fn has_drawn(&self, picture: &[u8]) -> bool {
        self.drawn == picture
    }

    /// Brings a buffer that is `stride` pixels wide up to date, touching only the rows that have changed.
    pub fn draw(&mut self, picture: &[u8], pixels: &mut [u32], stride: usize) {
        self.dirty_rows.clear();
        let (area, from_scratch) = (self.layout.area, self.drawn.is_empty());
        if from_scratch {
            for y in area.y..area.bottom() {
                pixels[y as usize * stride + area.x as usize..][..area.width as usize].fill(0);
            }
        }
        let changed = |dot: usize| from_scratch || line(picture, dot) != line(&self.drawn, dot);
        let mut above: Option<Tap> = None;
        for (y, &row) in (self.covered.y as usize..).zip(&self.rows) {
            let dot = usize::from(row.dot);
            if !(changed(dot) || row.next_weight != 0 && changed(dot + 1)) {
                continue;
            }
            let start = y * stride + self.covered.x as usize;
            let span = start..start + self.columns.len();
            if row.next_weight == 0 && above.is_some_and(|above| above.dot == row.dot && above.shade == 0) {
                pixels.copy_within(span.start - stride..span.end - stride, start);
            } else {
                self.draw_row(picture, row, &mut pixels[span.clone()]);
            }
            if row.shade != 0 {
                pixels[span].iter_mut().for_each(|pixel| *pixel = mix(*pixel, 0, row.shade));
            }
            above = Some(row);
            match self.dirty_rows.last_mut() {
                Some(band) if band.end == y => band.end += 1,
                _ => self.dirty_rows.push(y..y + 1),
            }
        }
        self.drawn.clear();
        self.drawn.extend_from_slice(picture);
    }

    fn draw_row(&self, picture: &[u8], row: Tap, pixels: &mut [u32]) {
        let colour = |y: u16, x: usize| self.layout.palette[usize::from(line(picture, y.into())[x] & 15)];
        let dots: [u32; WIDTH] = match row.next_weight {
            0 => std::array::from_fn(|x| colour(row.dot, x)),
            share => std::array::from_fn(|x| mix(colour(row.dot, x), colour(row.dot + 1, x), share)),
        };
        for (pixel, column) in pixels.iter_mut().zip(&self.columns) {
            let dot = usize::from(column.dot);
            *pixel = match column.next_weight {
                0 => dots[dot],
                share => mix(dots[dot], dots[dot + 1], share),
            };
        }
    }

    fn lay_out(&mut self) {
        let Layout { area, even, scan_lines, .. } = self.layout;
        let (width, height) = (area.width as f32, area.height as f32);
        let largest = (width / MIN_WIDTH).min(height / MIN_HEIGHT);
        let zoom = if even && largest >= 1.0 { largest.floor() } else { largest };
        self.covered = area.centred((WIDTH as f32 * zoom) as i32, (HEIGHT as f32 * zoom) as i32);
        self.columns = taps(self.covered.width, WIDTH, zoom, false);
        self.rows = taps(self.covered.height, HEIGHT, zoom, scan_lines && zoom >= 2.0);
        self.dirty_rows.reserve(HEIGHT);
    }
}

fn line(picture: &[u8], y: usize) -> &[u8] {
    &picture[y * WIDTH..][..WIDTH]
}

/// A tap for each of `pixels` pixels, centred on a line of `dots` dots.
fn taps(pixels: i32, dots: usize, zoom: f32, scan_lines: bool) -> Vec<Tap> {
    let zoom = f64::from(zoom);
    let cut_off = ((dots as f64 * zoom - f64::from(pixels)) / 2.0).floor().max(0.0);
    let tap = |pixel: i32| {
        let start = f64::from(pixel) + cut_off;
        let dot = ((start / zoom) as usize).min(dots - 1);
        let dot_end = (dot + 1) as f64 * zoom;
        let overlap = |from: f64, to: f64| (to.min(start + 1.0) - from.max(start)).max(0.0);
        let next_weight = if dot + 1 < dots { overlap(dot_end, f64::MAX) } else { 0.0 };
        let gap = if scan_lines { overlap(dot_end - (zoom / 3.0).max(1.0), dot_end) as f32 } else { 0.0 };
        Tap { dot: dot as u16, next_weight: (next_weight * 255.0) as u8, shade: (gap * SCAN_LINE_SHADE) as u8 }
    };
    (0..pixels).map(tap).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: u32 = 0xFF_FF_FF;

    /// A scaler for the whole of a buffer of this size.
    fn scaler((width, height): (usize, usize), even: bool, scan_lines: bool) -> Scaler {
        let palette = std::array::from_fn(|index| if index == 1 { WHITE } else { 0 });
        let mut scaler = Scaler::default();
        scaler.reset(Layout { area: Rect::new(0, 0, width as i32, height as i32), palette, even, scan_lines });
        scaler
    }

    fn picture(lit: impl Fn(usize, usize) -> bool) -> Vec<u8> {
        (0..WIDTH * HEIGHT).map(|at| u8::from(lit(at % WIDTH, at / WIDTH))).collect()
    }

    fn drawn(picture: &[u8], scaler: &mut Scaler) -> Vec<u32> {
        let Rect { width, height, .. } = scaler.layout.area;
        let mut pixels = vec![7; (width * height) as usize];
        scaler.draw(picture, &mut pixels, width as usize);
        pixels
    }

    #[test]
    fn even_scaling_shows_the_whole_display_in_equal_square_dots() {
        let display = picture(|x, y| (32..288).contains(&x) && (24..216).contains(&y) && (x + y) % 2 == 0);
        for (width, height, zoom) in [(640, 480, 2), (640, 454, 2), (1920, 1034, 5), (1001, 333, 1), (900, 2000, 3)] {
            let pixels = drawn(&display, &mut scaler((width, height), true, false));
            assert!(pixels.iter().all(|&pixel| pixel == 0 || pixel == WHITE));
            assert_eq!(pixels.iter().filter(|&&pixel| pixel == WHITE).count(), 128 * 192 * zoom * zoom);
        }
    }

    #[test]
    fn filling_gives_each_line_of_dots_the_same_light() {
        let light = |column: usize| {
            let pixels = drawn(&picture(|x, _| x == column), &mut scaler((700, 700), false, false));
            pixels[350 * 700..][..700].iter().map(|pixel| pixel & 0xFF).sum::<u32>()
        };
        let expected = 255 * 700 / 272;
        assert!((100..110).all(|column| light(column).abs_diff(expected) < 6));
    }

    #[test]
    fn drawing_only_the_changes_equals_drawing_everything_at_any_size() {
        let (before, after) = (picture(|x, y| (x * y) % 7 == 0), picture(|x, y| (x * y) % 7 == 0 && y % 5 != 1));
        for (width, height) in [(1, 1), (5, 0), (100, 90), (641, 479), (1000, 777)] {
            for (even, scan_lines) in [(true, false), (true, true), (false, false), (false, true)] {
                let [mut scaler, mut fresh] = [(); 2].map(|()| scaler((width, height), even, scan_lines));
                let mut pixels = drawn(&before, &mut scaler);
                let mut shown = pixels.clone();
                scaler.draw(&after, &mut pixels, width);
                for band in scaler.dirty_rows.iter().map(|rows| rows.start * width..rows.end * width) {
                    shown[band.clone()].copy_from_slice(&pixels[band]);
                }
                assert!(shown == drawn(&after, &mut fresh), "{width} x {height}");
            }
        }
    }
}
