//! DejaVu Sans and Mono, rasterised at the size that the window needs. Glyphs are cached. There is no kerning or shaping.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Typeface {
    Regular,
    Bold,
    /// Its letters are all of one width.
    Mono,
}

/// How a piece of text looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The font size (one em), in units.
    pub size: u8,
    pub font: Typeface,
    pub colour: u32,
}

impl Style {
    pub const fn coloured(self, colour: u32) -> Self {
        Self { colour, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { font: Typeface::Bold, ..self }
    }

    pub const fn sized(self, size: u8) -> Self {
        Self { size, ..self }
    }
}

/// A glyph's coverage, placed relative to the pen on the baseline.
#[derive(Default)]
pub(super) struct Glyph {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
    pub advance: f32,
}

/// Subpixel positions at which a glyph is rasterised, which keep the spacing of small text even.
pub(super) const PHASES: u8 = 3;

/// The height of a capital, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;

#[derive(Default)]
pub struct Fonts {
    glyphs: HashMap<(char, u16, Typeface, u8), Glyph>,
}

impl Fonts {
    pub(super) fn glyph(&mut self, character: char, em: u16, font: Typeface, phase: u8) -> &Glyph {
        let character = if character.is_control() { ' ' } else { character };
        self.glyphs.entry((character, em, font, phase)).or_insert_with(|| rasterise(character, em, font, phase))
    }
}

fn rasterise(character: char, em: u16, font: Typeface, phase: u8) -> Glyph {
    let file = match font {
        Typeface::Regular => dejavu::sans::regular(),
        Typeface::Bold => dejavu::sans::bold(),
        Typeface::Mono => dejavu::sans_mono::regular(),
    };
    let face = FontRef::try_from_slice(file).expect("the built-in fonts are valid");
    let scale = PxScale::from(f32::from(em) * face.height_unscaled() / face.units_per_em().unwrap_or(2048.0));
    let id = face.glyph_id(character);
    let advance = face.as_scaled(scale).h_advance(id);
    let placed = id.with_scale_and_position(scale, (f32::from(phase) / f32::from(PHASES), 0.0));
    let Some(outline) = face.outline_glyph(placed) else {
        return Glyph { advance, ..Glyph::default() };
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut coverage = vec![0; width * bounds.height() as usize];
    // Light text on a dark background looks thin without this gamma correction.
    outline.draw(|x, y, covered| coverage[y as usize * width + x as usize] = (covered.powf(0.8) * 255.0) as u8);
    Glyph { left: bounds.min.x as i32, top: bounds.min.y as i32, width, coverage, advance }
}
