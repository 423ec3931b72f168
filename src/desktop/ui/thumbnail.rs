//! Pictures that are drawn at other sizes than their own.

use atom::frontend::image::Image;

/// A picture with a cache of the last two sizes at which it was drawn.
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
            self.copies.insert(0, resize(&self.image, width + 1, height + 1));
            0
        });
        &self.copies[index]
    }
}

/// Averages 4 x 4 samples a pixel in linear light (a gamma of 2), so that thin lines stay bright when shrunk.
fn resize(image: &Image, width: usize, height: usize) -> Image {
    const TAPS: usize = 4;
    let taps = |length: usize, source: usize| -> Vec<[usize; TAPS]> {
        let tap = |at: usize, tap: usize| (2 * (at * TAPS + tap) + 1) * source / (2 * TAPS * length);
        (0..length).map(|at| std::array::from_fn(|index| tap(at, index))).collect()
    };
    let (across, mut pixels) = (taps(width, image.width), Vec::with_capacity(width * height));
    for rows in taps(height, image.height) {
        pixels.extend(across.iter().map(|columns| {
            let mut light = [0; 4];
            for dot in rows.iter().flat_map(|row| columns.map(|column| image.pixels[row * image.width + column])) {
                light.iter_mut().zip(dot.to_be_bytes()).for_each(|(sum, code)| *sum += u32::from(code).pow(2));
            }
            u32::from_be_bytes(light.map(|sum| ((sum / (TAPS * TAPS) as u32) as f32).sqrt() as u8))
        }));
    }
    Image { width, height, pixels }
}
