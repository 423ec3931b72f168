//! Telling what a host file is from its name and its first bytes, without reading it as a tape.

use super::formats::atm::Image;
use super::kind::is_program;
use super::text::{decode_text, lines_of};

/// How every saved state begins.
pub const STATE_MAGIC: &[u8] = b"Atom state\x1A";
/// The extension that saved states are given.
pub const STATE_EXTENSION: &str = "atomstate";
/// The extensions of tapes, listings, zips and recordings. `.gz` may follow any.
pub const TAPE_EXTENSIONS: [&str; 17] = [
    "atm", "bas", "csw", "inf", "tap", "uef", "zip", "wav", "flac", "mp3", "ogg", "oga", "m4a", "aac", "aif", "aiff",
    "aifc",
];
/// The extensions of disc images. Only the last has two sides.
pub const DISC_EXTENSIONS: [&str; 4] = ["40t", "dsk", "ssd", "dsd"];

/// Whether a file is meant to be a disc image, which has no signature.
pub fn is_disc_name(name: &str) -> bool {
    DISC_EXTENSIONS.iter().any(|extension| strip_extension(name, extension).is_some())
}

/// Whether the file with this name and these first bytes is a saved state, or is meant to be one.
pub fn is_state(name: &str, start: &[u8]) -> bool {
    start.starts_with(STATE_MAGIC) || strip_extension(name, STATE_EXTENSION).is_some()
}

/// Whether a file of `size` bytes is worth listing as a program. `read_start` gives up to so many of its first bytes.
///
/// The name decides if it can, and otherwise the contents: the public archive's images have no extension.
pub fn holds_programs(name: &str, size: u64, read_start: impl Fn(usize) -> Option<Vec<u8>>) -> bool {
    const SECTOR: usize = 256;
    let name = strip_extension(name, "gz").unwrap_or(name);
    if is_disc_name(name) || TAPE_EXTENSIONS.iter().any(|extension| strip_extension(name, extension).is_some()) {
        return true;
    } else if size > (Image::HEADER_BYTES + usize::from(u16::MAX)) as u64 {
        return false;
    } else if strip_extension(name, "txt").is_some() {
        return read_start(1024).is_some_and(|start| is_mostly_numbered(&decode_text(&start)));
    }
    let parse = |length| Image::parse(&read_start(length)?);
    // An image may have been padded to a whole sector.
    let fits = |image: Image| (image.size..image.size + SECTOR).contains(&(size as usize));
    parse(Image::HEADER_BYTES).is_some_and(fits) && parse(size as usize).is_some_and(|image| is_program(&image.file))
}

fn is_mostly_numbered(text: &str) -> bool {
    let firsts: Vec<u8> = lines_of(text).filter_map(|(_, line)| line.trim_ascii().bytes().next()).collect();
    firsts.iter().filter(|first| first.is_ascii_digit()).count() * 2 > firsts.len()
}

/// The name without this extension, if it has it in either case.
pub fn strip_extension<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    name.rsplit_once('.').filter(|(_, found)| found.eq_ignore_ascii_case(extension)).map(|(stem, _)| stem)
}
