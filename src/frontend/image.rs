//! The Atom's picture in RGB, for thumbnails.

use std::collections::BTreeMap;
use std::io::Cursor;

use crate::emulator::{Monitor, Picture};

/// In dots, across and down: the Atom's display without its border, and the margin that a thumbnail puts round it.
const DISPLAY: (usize, usize) = (256, 192);
const MARGIN: (usize, usize) = (8, 6);

/// The colour of each number that a [`Picture`] can hold, as `0x00RRGGBB`.
pub type Palette = [u32; 16];

pub fn palette(monitor: Monitor) -> Palette {
    let colour = |&[red, green, blue]: &[u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    std::array::from_fn(|index| monitor.palette().get(index).map_or(0, colour))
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
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let colour = |dot: &[u8]| match *dot {
            [red, green, blue, ..] => u32::from_be_bytes([0, red, green, blue]),
            _ => u32::from(dot[0]) * 0x01_01_01,
        };
        let pixels = bytes[..frame.buffer_size()].chunks(frame.color_type.samples()).map(colour).collect();
        Some(Self { width: frame.width as usize, height: frame.height as usize, pixels })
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
