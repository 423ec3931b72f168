//! Pictures in full colour, and copies of them at the sizes at which they are drawn.

use atom::emulator::{Monitor, Picture};

use crate::desktop::scaler;

/// As `0x00RRGGBB`, row by row.
#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Image {
    pub fn of_picture(picture: Picture, monitor: Monitor) -> Self {
        let palette = scaler::palette(monitor);
        let pixels = picture.dots().iter().map(|&dot| palette[usize::from(dot & 15)]).collect();
        Self { width: Picture::WIDTH, height: Picture::HEIGHT, pixels }
    }

    /// Averages the light of the dots, not their codes, so that thin lines stay bright where it shrinks.
    pub(super) fn resized(&self, width: usize, height: usize) -> Self {
        const TAPS: usize = 4;
        let taps = |length: usize, source: usize| -> Vec<[usize; TAPS]> {
            let tap = |at: usize, tap: usize| (2 * (at * TAPS + tap) + 1) * source / (2 * TAPS * length);
            (0..length).map(|at| std::array::from_fn(|index| tap(at, index))).collect()
        };
        let (across, mut pixels) = (taps(width, self.width), Vec::with_capacity(width * height));
        for rows in taps(height, self.height) {
            pixels.extend(across.iter().map(|columns| {
                let mut light = [0; 4];
                for dot in rows.iter().flat_map(|row| columns.map(|column| self.pixels[row * self.width + column])) {
                    light.iter_mut().zip(dot.to_be_bytes()).for_each(|(sum, code)| *sum += u32::from(code).pow(2));
                }
                u32::from_be_bytes(light.map(|sum| ((sum / (TAPS * TAPS) as u32) as f32).sqrt() as u8))
            }));
        }
        Self { width, height, pixels }
    }
}

/// A picture that is drawn often, and so keeps its last two sizes.
pub struct Thumbnail {
    image: Image,
    copies: Vec<Image>,
}

impl Thumbnail {
    pub fn new(image: Image) -> Self {
        Self { image, copies: Vec::new() }
    }

    pub(super) fn at_size(&mut self, width: usize, height: usize) -> &Image {
        // Rounding makes a picture that scrolls a pixel larger or smaller, which is not worth a copy.
        let suits = |copy: &Image| copy.width.wrapping_sub(width) <= 2 && copy.height.wrapping_sub(height) <= 2;
        let index = self.copies.iter().position(suits).unwrap_or_else(|| {
            self.copies.truncate(1);
            self.copies.insert(0, self.image.resized(width + 1, height + 1));
            0
        });
        &self.copies[index]
    }
}
