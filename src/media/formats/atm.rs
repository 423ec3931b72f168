//! ATM images: a header of 22 bytes, then the data. A TAP file is several of them in a row.

use crate::media::error::fail;
use crate::media::text::is_printable;
use crate::media::{AtomFile, Error, Warning, limits};

const NAME_BYTES: usize = 16;
/// Copying by sector or by XMODEM pads a file with up to this many bytes.
const MOST_PADDING: usize = 1024;

/// The start of an image: a name of 16 bytes, then three words, low byte first.
pub struct Header {
    /// Without its padding.
    pub name: Vec<u8>,
    load: u16,
    exec: u16,
    length: u16,
}

impl Header {
    /// Its size.
    pub const BYTES: usize = 22;

    /// The header at the start of `bytes`, if there are enough of them.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (name, words) = bytes.get(..Self::BYTES)?.split_at(NAME_BYTES);
        let [load, exec, length] = [0, 2, 4].map(|at| u16::from_le_bytes([words[at], words[at + 1]]));
        Some(Self { name: stored_name(name), load, exec, length })
    }

    /// The size of the whole image.
    pub fn image_bytes(&self) -> u64 {
        Self::BYTES as u64 + u64::from(self.length)
    }
}

/// One image, and the bytes after it.
pub struct Image<'a> {
    pub file: AtomFile,
    /// What follows the name in its field, without the zeros at the end. Nearly always there is nothing.
    pub padding: Vec<u8>,
    /// How many bytes fewer it has than its header says.
    missing: usize,
    rest: &'a [u8],
}

fn read_image(bytes: &[u8]) -> Option<Image<'_>> {
    let Header { name, load, exec, length } = Header::parse(bytes)?;
    let (after, length) = (&bytes[Header::BYTES..], usize::from(length));
    let (data, rest) = after.split_at(after.len().min(length));
    let mut padding = bytes[name.len()..NAME_BYTES].to_vec();
    while padding.pop_if(|byte| *byte == 0).is_some() {}
    let file = AtomFile { name, load, exec, data: data.to_vec() };
    Some(Image { file, padding, missing: length - data.len(), rest })
}

/// One image, with as many bytes as its header says or as there are. Nothing is checked.
pub fn plain_atm(bytes: &[u8]) -> Result<AtomFile, Error> {
    read_image(bytes).map(|image| image.file).ok_or_else(|| cut_header(bytes))
}

/// The name as a header can hold it.
pub fn stored_name(name: &[u8]) -> Vec<u8> {
    let mut name: Vec<u8> = name.iter().copied().take(NAME_BYTES).take_while(|&byte| byte != 0).collect();
    while name.pop_if(|byte| *byte == b' ').is_some() {}
    name
}

/// The images of an ATM or TAP file, or `None` if `bytes` is something else.
///
/// The format has no signature. It is recognised by lengths that fit the file exactly or, failing that, by likely names.
pub fn read<'a>(bytes: &'a [u8], warnings: &mut Vec<Warning>) -> Result<Option<Vec<Image<'a>>>, Error> {
    let mut images = Vec::new();
    let mut rest = bytes;
    // How many images at the start have likely names, and the bytes after those.
    let (mut named, mut after_named) = (0, bytes);
    while let Some(image) = read_image(rest).filter(|_| rest[..Header::BYTES] != [0; Header::BYTES]) {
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
pub fn has_likely_name(bytes: &[u8]) -> bool {
    let field = &bytes[..bytes.len().min(NAME_BYTES)];
    let name = stored_name(field);
    let padding = &field[name.len()..];
    let odd_bytes = name.iter().filter(|&&byte| !is_printable(byte)).count();
    !name.is_empty()
        && odd_bytes * 4 <= name.len()
        && padding.iter().all(|&byte| byte == 0 || byte == b' ')
        && (padding.contains(&0) || (padding.len() >= 3 && bytes.iter().take(256).any(|&byte| byte == 0)))
}

pub fn cut_header(bytes: &[u8]) -> Error {
    Error::new(format_args!("cut short inside its ATM header: {} of {} bytes are there", bytes.len(), Header::BYTES))
}

impl AtomFile {
    /// The file as an ATM image. A name is cut to 16 bytes; more than 65,535 bytes of data is an error.
    pub fn to_atm(&self) -> Result<Vec<u8>, Error> {
        write(self, &[])
    }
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
