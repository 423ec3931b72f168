//! Compares the machine's picture with a PNG file, or with another machine's.

use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;

use crate::emulator::{Monitor, Picture, encode_png};
use crate::media::internal::{Output, read_file};
use crate::storage::write_atomically;

/// A difference picture shows agreeing dots as black or dark grey, and the others as red.
const DIFFERENCE_PALETTE: [[u8; 3]; 3] = [[0, 0, 0], [64, 64, 64], [255, 0, 0]];
const DIFFERENT: u8 = 2;

/// What the `picture` command does with its file.
#[derive(Clone, Copy, PartialEq)]
pub enum Pictures {
    Compare,
    Write,
    Ignore,
}

/// Carries out a `picture` command, and gives its lines if it has compared.
pub fn check(picture: Picture<'_>, path: &Path, what: Pictures) -> Result<Option<Vec<String>>, String> {
    let in_file = |cause: &dyn Display| format!("{}: {cause}", path.display());
    match what {
        Pictures::Compare => {
            let png = read_file(path).map_err(|error| format!("{error}; --update writes it"))?;
            let expected = decode(&png).map_err(|cause| in_file(&cause))?;
            return Ok(Some(compare(picture, expected.into_iter(), path)));
        }
        Pictures::Write => {
            if let Some(what) = Output::Picture.must_keep(path) {
                return Err(in_file(&format!("a picture would overwrite this file, which is {what}")));
            }
            write_atomically(path, &picture.to_png(Monitor::Colour)).map_err(|error| in_file(&error))?;
        }
        Pictures::Ignore => {}
    }
    Ok(None)
}

/// As [`compare`], and it writes the other picture too if they differ.
pub fn compare_two(picture: Picture<'_>, other: Picture<'_>, path: &Path) -> Vec<String> {
    let mut lines = compare(picture, colours(other), path);
    if !lines.is_empty() {
        lines.push(write_beside(path, "against.png", &other.to_png(Monitor::Colour)));
    }
    lines
}

/// No lines if the dots are equal. Otherwise it writes the actual picture and the difference, and names them.
fn compare(picture: Picture<'_>, expected: impl Iterator<Item = [u8; 3]>, path: &Path) -> Vec<String> {
    let mark = |(actual, expected): ([u8; 3], [u8; 3])| {
        if actual == expected { u8::from(actual != [0; 3]) } else { DIFFERENT }
    };
    let marks: Vec<u8> = colours(picture).zip(expected).map(mark).collect();
    let count: usize = marks.iter().map(|&mark| usize::from(mark == DIFFERENT)).sum();
    if count == 0 {
        return Vec::new();
    }
    vec![
        format!("{count} dots differ"),
        write_beside(path, "actual.png", &picture.to_png(Monitor::Colour)),
        write_beside(path, "diff.png", &encode_png(&marks, &DIFFERENCE_PALETTE)),
    ]
}

fn colours(picture: Picture<'_>) -> impl Iterator<Item = [u8; 3]> {
    picture.dots().iter().map(|&dot| Monitor::Colour.palette()[usize::from(dot)])
}

/// Returns what to tell the user.
fn write_beside(path: &Path, ending: &str, png: &[u8]) -> String {
    let path = path.with_extension(ending);
    match write_atomically(&path, png) {
        Ok(()) => format!("see {}", path.display()),
        Err(error) => format!("cannot write {}: {error}", path.display()),
    }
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
