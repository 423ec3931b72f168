//! The window's pixels, and the Atom's text read back from them.

use std::collections::HashMap;
use std::sync::LazyLock;

use atom::emulator::{Emulator, Monitor, Picture};
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

const STATUS_HEIGHT: usize = 26;

/// The 8 x 12 dots of a cell, each lit or not.
type Shape = u128;

/// The codes by their shapes, learnt from a machine that has them all on its screen.
static CODES: LazyLock<HashMap<Shape, u8>> = LazyLock::new(|| {
    let mut atom = Emulator::default();
    atom.run_frames(30);
    atom.poke(0x8000, &(0..=255).collect::<Vec<_>>());
    atom.run_frames(2);
    let is_lit = |x: usize, y: usize| {
        Monitor::Colour.palette()[usize::from(atom.picture().dots()[(24 + y) * Picture::WIDTH + 32 + x])] != [0; 3]
    };
    (0x00..0x40).chain(0x80..0xC0).map(|code| (shape(usize::from(code), is_lit), code)).collect()
});

fn shape(cell: usize, is_lit: impl Fn(usize, usize) -> bool) -> Shape {
    (0..96).fold(0, |shape, dot| shape << 1 | Shape::from(is_lit(cell % 32 * 8 + dot % 8, cell / 32 * 12 + dot / 8)))
}

#[derive(Default, PartialEq, Eq)]
pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Screenshot {
    pub(super) fn of(connection: &RustConnection, window: u32) -> Option<Self> {
        let size = connection.get_geometry(window).ok()?.reply().ok()?;
        let image = connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0).ok()?;
        let bytes = image.reply().ok()?.data;
        let pixels = bytes.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xFF_FFFF).collect();
        Some(Self { width: size.width.into(), height: size.height.into(), pixels })
    }

    pub fn is_painted(&self) -> bool {
        self.pixels.iter().any(|&pixel| pixel != 0)
    }

    /// Whether it has the shelf's header, whose colour the Atom cannot make.
    pub fn is_shelf(&self) -> bool {
        self.pixels.first() == Some(&0x1D_222A)
    }

    pub fn count(&self, colour: u32) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }

    pub fn status_line(&self) -> &[u32] {
        &self.pixels[self.pixels.len().saturating_sub(STATUS_HEIGHT * self.width)..]
    }

    /// The text of a window that is as it opened.
    pub fn text(&self) -> String {
        self.text_at(64, 48, 2)
    }

    /// The text of a display with its corner here and this many pixels a dot. Inverse letters are small, the cursor is
    /// left out, and `~` is a cell that is no character.
    pub fn text_at(&self, left: usize, top: usize, zoom: usize) -> String {
        let is_lit = |x: usize, y: usize| self.pixels.get((top + y * zoom) * self.width + left + x * zoom) > Some(&0);
        let character = |cell| match CODES.get(&shape(cell, is_lit)) {
            Some(code @ 0x81..=0x9A) => char::from(code - 0x20),
            Some(code) if code & 0x20 == 0 => char::from((code & 0x3F) + 0x40),
            Some(code) => char::from(code & 0x3F),
            None => '~',
        };
        let rows = (0..16).map(|row| (row * 32..row * 32 + 32).map(character).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }
}
