//! ATM images: a header of 22 bytes, then the data. A TAP file is several of them in a row.

use super::little_endian;
use crate::media::error::fail;
use crate::media::file::is_printable;
use crate::media::{AtomFile, Error, Warning, limits};

const NAME_BYTES: usize = 16;
const HEADER_BYTES: usize = 22;
/// Copying by sector or by XMODEM pads a file with up to this many bytes.
const MOST_PADDING: usize = 1024;

/// One image, and the bytes after it.
pub struct Image<'a> {
    pub file: AtomFile,
    /// What follows the name in its field, short of the zeros at the end. Nearly always there is nothing.
    pub padding: Vec<u8>,
    /// How many bytes fewer it has than its header says.
    pub missing: usize,
    rest: &'a [u8],
}

pub fn read_image(bytes: &[u8]) -> Option<Image<'_>> {
    let (header, after) = bytes.split_at_checked(HEADER_BYTES)?;
    let word = |at: usize| little_endian(&header[at..at + 2]) as u16;
    let length = usize::from(word(20));
    let (data, rest) = after.split_at(after.len().min(length));
    let file = AtomFile { name: stored_name(header), load: word(16), exec: word(18), data: data.to_vec() };
    let mut padding = header[file.name.len()..NAME_BYTES].to_vec();
    while padding.pop_if(|byte| *byte == 0).is_some() {}
    Some(Image { file, padding, missing: length - data.len(), rest })
}

/// What is left of a name once it has been in a header.
pub fn stored_name(name: &[u8]) -> Vec<u8> {
    let mut name: Vec<u8> = name.iter().copied().take(NAME_BYTES).take_while(|&byte| byte != 0).collect();
    while name.pop_if(|byte| *byte == b' ').is_some() {}
    name
}

/// The images of an ATM or TAP file, or `None` if `bytes` is something else.
///
/// The format has no signature. Lengths that fit the file exactly are proof enough; failing that, the names must be.
pub fn read<'a>(bytes: &'a [u8], warnings: &mut Vec<Warning>) -> Result<Option<Vec<Image<'a>>>, Error> {
    let mut images = Vec::new();
    let mut rest = bytes;
    // How many images at the start have names that could not be chance, and the bytes after those.
    let (mut named, mut after_named) = (0, bytes);
    while let Some(image) = read_image(rest).filter(|_| rest[..HEADER_BYTES] != [0; HEADER_BYTES]) {
        if named == images.len() && has_likely_name(rest) {
            (named, after_named) = (named + 1, image.rest);
            limits::check_files(named)?;
        }
        rest = image.rest;
        images.push(image);
        if images.len() > limits::FILES {
            return Ok(None);
        }
    }
    if rest.is_empty() && images.last().is_some_and(|last| last.missing == 0) {
        return Ok(Some(images));
    }
    if named == 0 || (named == 1 && after_named.len() > MOST_PADDING) {
        return Ok(None);
    }
    images.truncate(named);
    let Image { file, missing, .. } = &images[named - 1];
    let (label, length, extra) = (file.label(), file.data.len(), after_named.len());
    warnings.push(Warning::new(if *missing > 0 {
        format!("{label} is shorter than its header says: {length} of {} bytes are there", length + missing)
    } else if extra == 1 {
        format!("ignored 1 byte after {label}")
    } else {
        format!("ignored {extra} bytes after {label}: they are not a whole file")
    }));
    Ok(Some(images))
}

/// Whether `bytes` begins with text that is padded as in a header, and is not the start of a text file.
fn has_likely_name(bytes: &[u8]) -> bool {
    let field = &bytes[..bytes.len().min(NAME_BYTES)];
    let name = stored_name(field);
    let padding = &field[name.len()..];
    let odd_bytes = name.iter().filter(|&&byte| !is_printable(byte)).count();
    !name.is_empty()
        && odd_bytes * 4 <= name.len()
        && padding.iter().all(|&byte| byte == 0 || byte == b' ')
        && (padding.contains(&0) || (padding.len() >= 3 && bytes.iter().take(256).any(|&byte| byte == 0)))
}

/// Whether `bytes` seems to be the first part of a header.
pub fn is_cut_header(bytes: &[u8]) -> bool {
    bytes.len() < HEADER_BYTES && has_likely_name(bytes)
}

pub fn cut_header(bytes: &[u8]) -> Error {
    Error::new(format_args!("cut short inside its ATM header: {} of {HEADER_BYTES} bytes are there", bytes.len()))
}

pub fn write(file: &AtomFile, padding: &[u8]) -> Result<Vec<u8>, Error> {
    let Ok(length) = u16::try_from(file.data.len()) else {
        fail!("{} has {} bytes, and an ATM image holds {} at most", file.label(), file.data.len(), limits::DATA_BYTES);
    };
    let name = stored_name(&file.name);
    let padded = [&name[..], padding].concat();
    let mut image = if stored_name(&padded) == name { padded } else { name };
    image.resize(NAME_BYTES, 0);
    image.extend([file.load, file.exec, length].map(u16::to_le_bytes).as_flattened());
    image.extend(&file.data);
    Ok(image)
}
