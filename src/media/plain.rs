//! The two readers of the script command `load`, which check and repair nothing.

use super::error::fail;
use super::file::{BasicLine, CR, END_MARK, basic_text};
use super::{AtomFile, Error};

/// BASIC text from the numbered lines of a listing, each exactly as it follows its number.
pub fn plain_listing(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split(|&byte| byte == CR || byte == b'\n').filter_map(|line| {
        let indent = line.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
        let line = &line[indent..];
        let (digits, text) = line.split_at(line.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let number = digits.iter().fold(0u16, |sum, digit| sum.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        (!digits.is_empty()).then_some(BasicLine { number, text })
    });
    [basic_text(lines).as_slice(), &END_MARK].concat()
}

/// One ATM image, with as many bytes as its header says or as there are.
pub fn plain_atm(bytes: &[u8]) -> Result<AtomFile, Error> {
    let Some((header, rest)) = bytes.split_at_checked(22) else {
        fail!("cut short: an ATM header has 22 bytes, and this file has {}", bytes.len());
    };
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let name = header[..16].split(|&byte| byte == 0).next().unwrap_or_default().trim_ascii_end().to_vec();
    Ok(AtomFile { name, load: word(16), exec: word(18), data: rest[..rest.len().min(word(20).into())].to_vec() })
}
