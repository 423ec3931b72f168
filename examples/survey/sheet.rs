//! The contact sheets: each title's picture at half size, under its name and a bar in the colour of its verdict.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Result;
use atom::emulator::{Emulator, Monitor, Picture};

use crate::play::{Outcome, Verdict};

/// The Atom's display without its border, in dots.
const WIDTH: usize = 256;
const HEIGHT: usize = 192;
const CAPTION_HEIGHT: usize = 12;
const BAR_HEIGHT: usize = 3;
const TILE_WIDTH: usize = WIDTH / 2 + 4;
const TILE_HEIGHT: usize = BAR_HEIGHT + CAPTION_HEIGHT + HEIGHT / 2 + 3;
const COLUMNS: usize = 14;
const ROWS: usize = 10;

/// The dots of a whole picture.
pub struct Display(Vec<u8>);

impl Display {
    pub fn of(atom: &Emulator) -> Self {
        Self(atom.picture().dots().into())
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.0)
    }

    pub fn is_blank(&self) -> bool {
        let plain = [self.row(0)[0]; WIDTH];
        (0..HEIGHT).all(|y| self.row(y) == plain)
    }

    fn row(&self, y: usize) -> &[u8] {
        let (left, top) = ((Picture::WIDTH - WIDTH) / 2, (Picture::HEIGHT - HEIGHT) / 2);
        &self.0[(top + y) * Picture::WIDTH + left..][..WIDTH]
    }
}

pub fn write_all(folder: &Path, tiles: &[(&str, &Outcome)]) -> Result<()> {
    for (number, tiles) in (1..).zip(tiles.chunks(COLUMNS * ROWS)) {
        let (width, height) = (COLUMNS * TILE_WIDTH, tiles.len().div_ceil(COLUMNS) * TILE_HEIGHT);
        let mut pixels = vec![[0x30; 3]; width * height];
        for (index, (name, outcome)) in tiles.iter().enumerate() {
            let corner = index / COLUMNS * TILE_HEIGHT * width + index % COLUMNS * TILE_WIDTH;
            for (row, line) in pixels[corner..].chunks_mut(width).zip(tile(name, outcome)) {
                row[..line.len()].copy_from_slice(&line);
            }
        }
        let file = BufWriter::new(File::create(folder.join(format!("sheet-{number:02}.png")))?);
        let mut encoder = png::Encoder::new(file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    }
    Ok(())
}

/// Its rows of pixels.
fn tile(name: &str, outcome: &Outcome) -> Vec<Vec<[u8; 3]>> {
    let palette = Monitor::Colour.palette();
    let bar = match outcome.verdict {
        Verdict::Runs | Verdict::Ends => [0x30; 3],
        Verdict::SaysWhy => [0xFF, 0xC0, 0x00],
        Verdict::StopsAsWarned | Verdict::Fails => [0xFF, 0x00, 0x00],
    };
    let mut rows = vec![vec![bar; WIDTH / 2]; BAR_HEIGHT];
    let caption = caption(name);
    let grey = |&dot: &u8| [palette[usize::from(dot)][1]; 3];
    rows.extend((0..CAPTION_HEIGHT).map(|y| caption.row(y)[..WIDTH / 2].iter().map(grey).collect()));
    if let Some(picture) = &outcome.picture {
        rows.extend((0..HEIGHT / 2).map(|y| {
            let (upper, lower) = (picture.row(2 * y), picture.row(2 * y + 1));
            let mean = |x: usize| {
                let [a, b, c, d] =
                    [upper[x], upper[x + 1], lower[x], lower[x + 1]].map(|dot| palette[usize::from(dot)]);
                [0, 1, 2].map(|part| a[part] / 4 + b[part] / 4 + c[part] / 4 + d[part] / 4)
            };
            (0..WIDTH).step_by(2).map(mean).collect()
        }));
    }
    rows
}

/// An Atom's text screen does the lettering.
fn caption(name: &str) -> Display {
    let mut atom = Emulator::default();
    atom.run_frames(4);
    let codes: Vec<u8> = format!("{name:16.16}").to_ascii_uppercase().bytes().map(|byte| byte & 0x3F).collect();
    atom.poke(0x8000, &codes);
    atom.run_frames(2);
    Display::of(&atom)
}
