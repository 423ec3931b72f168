//! The Atom's picture in RGB, for thumbnails and screenshots.

use std::collections::BTreeMap;

use super::colours::{self, Colours};
use crate::emulator::{Monitor, Picture, encode_png};
use crate::script::decode_png;

/// In dots, across and down: the Atom's display without its border, and the margin that is left of a narrow border.
pub const DISPLAY: (usize, usize) = (256, 192);
pub(super) const MARGIN: (usize, usize) = (8, 6);

/// The picture as a PNG file, in the colours that the user sees.
pub fn png(picture: Picture, colours: Colours) -> Vec<u8> {
    encode_png(picture.dots(), colours)
}

/// Pixels as `0x00RRGGBB`, row by row.
#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Image {
    pub fn of_picture(picture: Picture, colours: Colours) -> Self {
        Self::of_dots(picture.dots().iter().map(|&dot| dot.into()), colours)
    }

    /// Reads a screenshot in the plain colours, and gives it the soft ones.
    pub fn from_png(file: &[u8]) -> Option<Self> {
        let (plain, mut dots) = (Monitor::Colour.palette(), Vec::new());
        for run in decode_png(file).ok()?.chunk_by(PartialEq::eq) {
            dots.resize(dots.len() + run.len(), plain.iter().position(|&rgb| rgb == run[0])?);
        }
        Some(Self::of_dots(dots.into_iter(), colours::soft()))
    }

    fn of_dots(dots: impl Iterator<Item = usize>, colours: Colours) -> Self {
        let palette = colours::palette(colours);
        Self { width: Picture::WIDTH, height: Picture::HEIGHT, pixels: dots.map(|dot| palette[dot & 15]).collect() }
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
