//! The Atom's picture in RGB, for thumbnails.

use std::collections::BTreeMap;

use crate::emulator::{Monitor, Picture};
use crate::script::decode_png;

/// In dots, across and down: the Atom's display without its border, and the margin that a thumbnail puts round it.
const DISPLAY: (usize, usize) = (256, 192);
const MARGIN: (usize, usize) = (8, 6);

/// The colour of each number that a [`Picture`] can hold, as `0x00RRGGBB`.
pub type Palette = [u32; 16];

pub fn palette(monitor: Monitor) -> Palette {
    std::array::from_fn(|index| monitor.palette().get(index).copied().map_or(0, pixel))
}

fn pixel([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Pixels as `0x00RRGGBB`, row by row.
#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Image {
    pub fn of_picture(picture: Picture, monitor: Monitor) -> Self {
        let palette = palette(monitor);
        let pixels = picture.dots().iter().map(|&dot| palette[usize::from(dot & 15)]).collect();
        Self { width: Picture::WIDTH, height: Picture::HEIGHT, pixels }
    }

    pub fn from_png(file: &[u8]) -> Option<Self> {
        let pixels = decode_png(file).ok()?.into_iter().map(pixel).collect();
        Some(Self { width: Picture::WIDTH, height: Picture::HEIGHT, pixels })
    }

    /// Replaces the border of a whole picture by a narrow margin. That is black if the border was, and otherwise the
    /// display's commonest colour, since a bright border would dominate a thumbnail.
    #[must_use]
    pub fn cropped(&self) -> Self {
        let (left, top) = (self.width.saturating_sub(DISPLAY.0) / 2, self.height.saturating_sub(DISPLAY.1) / 2);
        let rows = || self.pixels.chunks(self.width).skip(top).take(DISPLAY.1).map(|row| &row[left..self.width - left]);
        let mut counts = BTreeMap::new();
        for &colour in rows().flatten().step_by(7) {
            *counts.entry(colour).or_insert(0) += 1;
        }
        let commonest = counts.into_iter().max_by_key(|count| count.1).filter(|_| self.pixels[0] != 0);
        let (width, height) = (self.width - 2 * left + 2 * MARGIN.0, DISPLAY.1 + 2 * MARGIN.1);
        let mut pixels = vec![commonest.map_or(0, |count| count.0); width * height];
        for (to, from) in pixels.chunks_mut(width).skip(MARGIN.1).zip(rows()) {
            to[MARGIN.0..][..from.len()].copy_from_slice(from);
        }
        Self { width, height, pixels }
    }
}
