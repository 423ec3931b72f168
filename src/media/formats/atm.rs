//! ATM images: a header of 22 bytes, then the data. A TAP file is several of them in a row.

use crate::media::error::fail;
use crate::media::file::stem;
use crate::media::text::is_printable;
use crate::media::warnings::Warnings;
use crate::media::{AtomFile, Error, Warning, limits};

const NAME_BYTES: usize = 16;
/// Copying by sector or by XMODEM pads a file with up to this many bytes.
const MOST_PADDING: usize = 1024;

/// A name of 16 bytes, then the load address, the execution address and the length, low byte first, then the data.
pub struct Image {
    /// With as much of its data as was there.
    pub file: AtomFile,
    /// What follows the name in its field, without the zeros at the end. Nearly always there is nothing.
    pub padding: Vec<u8>,
    /// The size of the whole image, according to its header.
    pub size: usize,
}

impl Image {
    /// The size of all but the data.
    pub const HEADER_BYTES: usize = 22;

    /// The image at the start of `bytes`, if they hold at least its header.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (header, after) = bytes.split_at_checked(Self::HEADER_BYTES)?;
        let (field, words) = header.split_at(NAME_BYTES);
        let [load, exec, length] = [0, 2, 4].map(|at| u16::from_le_bytes([words[at], words[at + 1]]));
        let (name, data) = (stored_name(field), after[..after.len().min(length.into())].to_vec());
        let mut padding = field[name.len()..].to_vec();
        while padding.pop_if(|byte| *byte == 0).is_some() {}
        let size = Self::HEADER_BYTES + usize::from(length);
        Some(Self { file: AtomFile { name, load, exec, data }, padding, size })
    }
}

/// One image, with as many bytes as its header says or as there are. Nothing is checked.
pub fn plain_atm(bytes: &[u8]) -> Result<AtomFile, Error> {
    Image::parse(bytes).map(|image| image.file).ok_or_else(|| cut_header(bytes))
}

/// The name as a header can hold it.
pub fn stored_name(name: &[u8]) -> Vec<u8> {
    let mut name: Vec<u8> = name.iter().copied().take(NAME_BYTES).take_while(|&byte| byte != 0).collect();
    while name.pop_if(|byte| *byte == b' ').is_some() {}
    name
}

/// The host file's name without its extension, in capitals, as far as a header can hold it.
pub fn program_name(host_name: &str) -> Vec<u8> {
    let name = stem(host_name).replace(|c: char| !c.is_ascii() || c.is_control(), "_");
    stored_name(name.to_ascii_uppercase().as_bytes())
}

/// The images of an ATM or TAP file, or `None` if `bytes` is something else.
///
/// The format has no signature. It is recognised by lengths that fit the file exactly or, failing that, by likely names.
pub fn read(bytes: &[u8], warnings: &mut Warnings) -> Result<Option<Vec<Image>>, Error> {
    let mut images = Vec::new();
    let mut end = 0;
    // How many images at the start have likely names, and where the last of those should end.
    let (mut named, mut named_end) = (0, 0);
    while let Some(rest) = bytes.get(end..).filter(|rest| !rest.starts_with(&[0; Image::HEADER_BYTES]))
        && let Some(image) = Image::parse(rest)
    {
        end += image.size;
        if named == images.len() && has_likely_name(rest) {
            (named, named_end) = (named + 1, end);
            limits::check_files(named)?;
        }
        images.push(image);
        if images.len() > limits::FILES {
            return Ok(None);
        }
    }
    if end == bytes.len() && !images.is_empty() {
        return Ok(Some(images));
    }
    let (extra, missing) = (bytes.len().saturating_sub(named_end), named_end.saturating_sub(bytes.len()));
    if named == 0 || (named == 1 && extra > MOST_PADDING) {
        return Ok(None);
    }
    images.truncate(named);
    let (label, length) = (images[named - 1].file.label(), images[named - 1].file.data.len());
    warnings.push(Warning::new(if missing > 0 {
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
    let (there, needed) = (bytes.len(), Image::HEADER_BYTES);
    Error::new(format_args!("cut short inside its ATM header: {there} of {needed} bytes are there"))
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
