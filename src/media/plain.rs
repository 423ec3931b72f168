//! The two readers of the script command `load`, which check and repair nothing.

use super::file::{BasicLine, CR, END_MARK, basic_text};
use super::formats::atm;
use super::listing::split_number;
use super::{AtomFile, Error};

/// BASIC text from the numbered lines of a listing, each exactly as it follows its number.
pub fn plain_listing(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split(|&byte| byte == CR || byte == b'\n').filter_map(|line| {
        let (number, text) = split_number(line)?;
        Some(BasicLine { number: number as u16, text })
    });
    [basic_text(lines).as_slice(), &END_MARK].concat()
}

/// One ATM image, with as many bytes as its header says or as there are.
pub fn plain_atm(bytes: &[u8]) -> Result<AtomFile, Error> {
    match atm::read_image(bytes) {
        Some(image) => Ok(image.file),
        None => Err(atm::cut_header(bytes)),
    }
}
