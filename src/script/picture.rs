//! Compares the machine's picture with a PNG file.

use std::io::Cursor;
use std::path::Path;

use crate::emulator::{Monitor, Picture, encode_png};
use crate::media::internal::read_file;
use crate::storage::write_atomically;

/// A difference picture shows agreeing dots as black or dark grey, and the others as red.
const DIFFERENCE_PALETTE: [[u8; 3]; 3] = [[0, 0, 0], [64, 64, 64], [255, 0, 0]];
const DIFFERENT: u8 = 2;

/// No lines if the picture equals the file. Otherwise it writes the actual picture and the difference, and names them.
pub fn compare(picture: Picture<'_>, path: &Path) -> Result<Vec<String>, String> {
    let png = read_file(path).map_err(|error| format!("{error}; --update writes it"))?;
    let expected = decode(&png).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let actual = picture.dots().iter().map(|&dot| Monitor::Colour.palette()[usize::from(dot)]);
    let mark = |(actual, expected): ([u8; 3], [u8; 3])| {
        if actual == expected { u8::from(actual != [0; 3]) } else { DIFFERENT }
    };
    let marks: Vec<u8> = actual.zip(expected).map(mark).collect();
    let count: usize = marks.iter().map(|&mark| usize::from(mark == DIFFERENT)).sum();
    if count == 0 {
        return Ok(Vec::new());
    }

    let mut lines = vec![format!("{count} dots differ")];
    for (ending, png) in
        [("actual.png", picture.to_png(Monitor::Colour)), ("diff.png", encode_png(&marks, &DIFFERENCE_PALETTE))]
    {
        let path = path.with_extension(ending);
        lines.push(match write_atomically(&path, &png) {
            Ok(()) => format!("see {}", path.display()),
            Err(error) => format!("cannot write {}: {error}", path.display()),
        });
    }
    Ok(lines)
}

/// The RGB dots of a PNG file that is the size of a picture.
pub fn decode(png: &[u8]) -> Result<Vec<[u8; 3]>, Box<dyn std::error::Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    if (width as usize, height as usize) != (Picture::WIDTH, Picture::HEIGHT) {
        return Err(format!("it is {width} x {height}, not {} x {}", Picture::WIDTH, Picture::HEIGHT).into());
    }
    let samples = reader.output_color_type().0.samples();
    let mut bytes = vec![0; Picture::WIDTH * Picture::HEIGHT * samples];
    reader.next_frame(&mut bytes)?;
    Ok(bytes.chunks(samples).map(|dot| if samples < 3 { [dot[0]; 3] } else { [dot[0], dot[1], dot[2]] }).collect())
}
