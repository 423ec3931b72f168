//! A frame of the display, and the monitors that give it colours.

use std::str::FromStr;
use std::sync::LazyLock;

use crate::chips::mc6847::{Colour, HEIGHT, WIDTH};

const COLOURS: usize = Colour::COUNT as usize;
type Palette = [[u8; 3]; COLOURS];

/// What the Atom is plugged into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Monitor {
    /// A colour set, by way of a colour board.
    #[default]
    Colour,
    /// A black-and-white set, as the Atom was sold for, with the contrast turned up.
    Mono,
    /// A green-screen monitor.
    Green,
}

impl Monitor {
    /// The red, green and blue of each number that a [`Picture`] can hold.
    pub fn palette(self) -> &'static [[u8; 3]] {
        /// In the order of the chip's colours.
        const PLAIN: [u32; COLOURS] = [
            0x00_FF00, 0xFF_FF00, 0x00_00FF, 0xFF_0000, 0xFF_FFFF, 0x00_FFFF, 0xFF_00FF, 0xFF_8000, 0xFF_8000, 0, 0, 0,
        ];
        const BRIGHTNESS: [u8; COLOURS] = [0xDF, 0xFF, 0x82, 0x82, 0xFF, 0xDF, 0xDF, 0xDF, 0xFF, 0, 0, 0];
        static COLOUR: LazyLock<Palette> = LazyLock::new(|| PLAIN.map(|rgb| [16, 8, 0].map(|bit| (rgb >> bit) as u8)));
        static MONO: LazyLock<Palette> = LazyLock::new(|| BRIGHTNESS.map(|level| [level; 3]));
        static GREEN: LazyLock<Palette> = LazyLock::new(|| BRIGHTNESS.map(|level| [level / 5, level, level / 5]));
        match self {
            Self::Colour => &*COLOUR,
            Self::Mono => &*MONO,
            Self::Green => &*GREEN,
        }
    }
}

impl FromStr for Monitor {
    type Err = &'static str;

    /// Reads `colour`, `mono` or `green`.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "colour" | "color" => Ok(Self::Colour),
            "mono" => Ok(Self::Mono),
            "green" => Ok(Self::Green),
            _ => Err("the monitors are colour, mono and green"),
        }
    }
}

/// One frame: the Atom's 256 × 192 square dots in the middle of their border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture<'a> {
    pub(super) dots: &'a [u8],
}

impl<'a> Picture<'a> {
    /// Dots in a row.
    pub const WIDTH: usize = WIDTH;
    /// Rows.
    pub const HEIGHT: usize = HEIGHT;

    /// The dots in reading order, each an index into [`Monitor::palette`].
    pub fn dots(self) -> &'a [u8] {
        self.dots
    }

    /// The picture as a PNG file.
    pub fn to_png(self, monitor: Monitor) -> Vec<u8> {
        encode_png(self.dots, monitor.palette())
    }
}

/// Encodes a frame of indices into `palette`.
pub(crate) fn encode_png(dots: &[u8], palette: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(dots));
    written.expect("a whole frame is written to memory");
    file
}
