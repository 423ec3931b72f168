//! What a machine is built with.

use std::str::FromStr;

use smart_default::SmartDefault;

use super::error::Error;
use super::firmware::Firmware;
use crate::machine::Ram;

/// What a machine is built with. Start from the default, and change what you need.
#[derive(Clone, Debug, SmartDefault)]
#[non_exhaustive]
pub struct Config {
    /// The ROMs. Default: the built-in firmware.
    pub firmware: Firmware,
    /// How far the machine is expanded. Default: [`Ram::Full`].
    pub ram: Ram,
    /// Where `RND` starts.
    pub seed: Seed,
    /// Whether an AtoMMC card's status and joystick answer at #B400. Default: no.
    pub card: bool,
    /// Whether a SID sound chip is fitted at #BDC0. Default: no.
    pub sid: bool,
    /// Whether frames are drawn. Default: yes.
    #[default(true)]
    pub picture: bool,
    /// Whether the picture shows the specks made when the CPU uses video RAM. It is slower. Default: no.
    pub snow: bool,
    /// Whether sound is made. Default: no.
    pub sound: bool,
}

/// The five bytes at #08–#0C that `RND` starts from. A real Atom finds rubbish there.
///
/// The default is the seed of test scripts, `41 54 4F 4D 01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SmartDefault)]
pub struct Seed(#[default(*b"ATOM\x01")] [u8; 5]);

impl Seed {
    /// The seed with these bytes, #08 first; or `None` if `RND` would be stuck at 0.
    pub fn new(bytes: [u8; 5]) -> Option<Self> {
        // Only one bit of the last byte is ever fed back.
        (bytes[..4] != [0; 4] || bytes[4] & 1 != 0).then_some(Self(bytes))
    }

    /// The bytes, #08 first.
    pub fn bytes(self) -> [u8; 5] {
        self.0
    }
}

impl FromStr for Seed {
    type Err = Error;

    /// Reads up to five bytes of hexadecimal, #08 first. Any that are left out are 0.
    fn from_str(text: &str) -> Result<Self, Error> {
        let digits: String = text.trim_start_matches('#').trim_start_matches("0x").split_whitespace().collect();
        if digits.len() > 10 || digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(Error::new("a seed is 1 to 10 hexadecimal digits"));
        }
        let unused_bytes = 5 - digits.len().div_ceil(2);
        let [_, _, _, bytes @ ..] =
            (u64::from_str_radix(&digits, 16).map_err(Error::new)? << (8 * unused_bytes)).to_be_bytes();
        Self::new(bytes).ok_or_else(|| Error::new("with a seed of zero, RND would only ever give 0"))
    }
}
