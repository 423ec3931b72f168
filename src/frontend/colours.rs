//! The colours in which a front end shows the Atom's picture, and arithmetic on pixels, which are `0x00RRGGBB`.

use std::sync::LazyLock;

use crate::chips::mc6847::Colour;

/// The red, green and blue of each number that a picture can hold.
pub type Colours = &'static [[u8; 3]];

/// The same as pixels. It has room for any four bits, so that looking one up needs no check.
pub type Palette = [u32; 16];

/// The MC6847's outputs for each colour but the three darkest, from its data sheet: the volts on Y, where lower is
/// brighter, and whether φA (red less brightness) and φB (blue less brightness) are below, at or above their rest.
const OUTPUTS: [(f32, f32, f32); 9] = [
    (0.54, -1.0, -1.0), // green
    (0.42, 0.0, -1.0),  // yellow
    (0.65, 0.0, 1.0),   // blue
    (0.65, 1.0, 0.0),   // red
    (0.42, 0.0, 0.0),   // buff
    (0.54, -1.0, 0.0),  // cyan
    (0.54, 1.0, 1.0),   // magenta
    (0.54, 1.0, -1.0),  // orange
    (0.42, 1.0, -1.0),  // bright orange
];
const BLACK_VOLTS: f32 = 0.72;
const WHITE_VOLTS: f32 = 0.42;

/// The colours that the chip's output levels give on a television. They glare less than a monitor's plain ones.
///
/// Dark green and dark orange, the ground of text, are at black's level and are shown as black: programs mix spaces
/// with empty blocks, which would otherwise look patchy.
pub fn soft() -> Colours {
    static SOFT: LazyLock<[[u8; 3]; Colour::COUNT as usize]> =
        LazyLock::new(|| std::array::from_fn(|colour| OUTPUTS.get(colour).copied().map_or([0; 3], televised)));
    &*SOFT
}

fn televised((volts, phase_a, phase_b): (f32, f32, f32)) -> [u8; 3] {
    // The set's knobs, turned by eye.
    const BRIGHTNESS: f32 = 0.10;
    const CONTRAST: f32 = 0.76;
    let luma = BRIGHTNESS + CONTRAST * (BLACK_VOLTS - volts) / (BLACK_VOLTS - WHITE_VOLTS);
    // A set decodes on axes a little more than a right angle apart, so each difference takes some of the other output.
    let (red, blue) = (0.40 * phase_a - 0.10 * phase_b, 0.48 * phase_b - 0.13 * phase_a);
    // Luma is 0.299 red, 0.587 green and 0.114 blue, so the three differences balance in those shares.
    let green = -(0.299 * red + 0.114 * blue) / 0.587;
    [red, green, blue].map(|difference| (255.0 * (luma + difference)).round() as u8)
}

pub fn palette(colours: Colours) -> Palette {
    let pixel = |&[red, green, blue]: &[u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    std::array::from_fn(|index| colours.get(index).map_or(0, pixel))
}

/// Alpha blending: `over` on top of `under`, with an opacity from 0 to 255.
#[inline]
pub fn mix(under: u32, over: u32, opacity: u8) -> u32 {
    let weight = u32::from(opacity) + u32::from(opacity >> 7);
    let blend = |mask: u32| (((under & mask) * (256 - weight) + (over & mask) * weight) >> 8) & mask;
    blend(0xFF_00_FF) | blend(0x00_FF_00)
}
