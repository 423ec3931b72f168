//! The light that a picture tube's glass scatters round each bright dot.

use super::{HEIGHT, WIDTH, line};
use crate::frontend::colours::Palette;

/// How far the light spreads, in dots.
pub const REACH: usize = 4;
/// The share of it at each distance, from one side to the other. They add up to 16.
const SPREAD: [u64; 2 * REACH + 1] = [1, 1, 2, 2, 4, 2, 2, 1, 1];
/// How much of a dot's light is scattered, out of 256.
const STRENGTH: u32 = 128;

/// Brightens the dots of line `y` by the glow of all that lies near them.
pub fn add(dots: &mut [u32; WIDTH], picture: &[u8], y: usize, palette: &Palette) {
    let palette = palette.map(widened);
    let mut columns = [0; WIDTH];
    for (offset, share) in SPREAD.into_iter().enumerate() {
        for (sum, &dot) in columns.iter_mut().zip(line(picture, nearby(y, offset, HEIGHT))) {
            *sum += share * palette[usize::from(dot & 15)];
        }
    }
    for (x, dot) in dots.iter_mut().enumerate() {
        let glow: u64 = (0..SPREAD.len()).map(|offset| SPREAD[offset] * columns[nearby(x, offset, WIDTH)]).sum();
        let lit = |shift: u32| {
            // The 16 x 16 shares of a channel make its upper byte their mean.
            let (own, scattered) = (*dot >> shift & 0xFF, (glow >> (2 * shift + 8)) as u32 & 0xFF);
            (own + (((255 - own) * scattered * STRENGTH) >> 16)) << shift
        };
        *dot = lit(16) | lit(8) | lit(0);
    }
}

/// The place of `SPREAD[offset]` round `middle`. Beyond its edge the picture goes on as it was.
fn nearby(middle: usize, offset: usize, length: usize) -> usize {
    (middle + offset).saturating_sub(REACH).min(length - 1)
}

/// Gives each channel 16 bits, so that one addition sums all three.
fn widened(pixel: u32) -> u64 {
    let [_, red, green, blue] = pixel.to_be_bytes().map(u64::from);
    red << 32 | green << 16 | blue
}
