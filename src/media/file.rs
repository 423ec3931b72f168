//! One Atom file, whatever it was stored in.

use serde::{Deserialize, Serialize};

use super::Error;
use super::formats::atm;

pub(super) const CR: u8 = 0x0D;
/// Where BASIC text goes on an expanded Atom.
pub(super) const BASIC_LOAD: u16 = 0x2900;
/// The execution address that BASIC's `SAVE` records.
pub(super) const BASIC_EXEC: u16 = 0xC2B2;

/// A program or a block of data, with the addresses that the cassette system keeps for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AtomFile {
    /// The name on the tape. It may hold any bytes, and is empty for an unnamed file.
    pub name: Vec<u8>,
    /// The address of the first byte.
    pub load: u16,
    /// The address that `*RUN` calls.
    pub exec: u16,
    /// The contents.
    pub data: Vec<u8>,
}

impl AtomFile {
    /// The name as text that is safe to show: a byte that is not printable ASCII is written `{XX}`.
    pub fn printable_name(&self) -> String {
        printable(&self.name)
    }

    /// A name for this file on the host, without an extension. It is never empty, hidden, a path or a device.
    ///
    /// Different Atom names may give the same result.
    pub fn host_name(&self) -> String {
        safe_host_name(&self.name)
    }

    /// Whether the data is BASIC text: whole lines from a page boundary up to an end mark. Anything may follow.
    pub fn is_basic(&self) -> bool {
        self.load.is_multiple_of(256) && basic_lines(&self.data).is_some()
    }

    /// The file as an ATM image. A name is cut to 16 bytes; more than 65,535 bytes of data is an error.
    pub fn to_atm(&self) -> Result<Vec<u8>, Error> {
        atm::write(self, &[])
    }

    /// The name as messages give it.
    pub(super) fn label(&self) -> String {
        if self.name.is_empty() { "the unnamed file".to_owned() } else { format!("\"{}\"", self.printable_name()) }
    }
}

/// One line of BASIC text.
pub struct BasicLine<'a> {
    pub number: u16,
    pub text: &'a [u8],
}

/// Splits BASIC text into its lines and the rest of the data, which starts with the CR of the end mark.
pub fn basic_lines(data: &[u8]) -> Option<(Vec<BasicLine<'_>>, &[u8])> {
    let mut lines = Vec::new();
    let mut rest = data;
    loop {
        match rest {
            [CR, 0x80..=0xFF, ..] => return Some((lines, rest)),
            [CR, high, low, after @ ..] => {
                let text;
                (text, rest) = after.split_at(after.iter().position(|&byte| byte == CR)?);
                lines.push(BasicLine { number: u16::from_be_bytes([*high, *low]), text });
            }
            _ => return None,
        }
    }
}

/// Joins lines into BASIC text, up to but without the end mark.
pub(super) fn basic_text<'a>(lines: impl IntoIterator<Item = BasicLine<'a>>) -> Vec<u8> {
    let mut data = Vec::new();
    for line in lines {
        data.push(CR);
        data.extend(line.number.to_be_bytes());
        data.extend(line.text);
    }
    data
}

/// What ends BASIC text.
pub(super) const END_MARK: [u8; 2] = [CR, 0xFF];

pub(super) fn is_printable(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte)
}

pub(super) fn printable(bytes: &[u8]) -> String {
    let show = |&byte: &u8| if is_printable(byte) { char::from(byte).to_string() } else { format!("{{{byte:02X}}}") };
    bytes.iter().map(show).collect()
}

/// A host file's name without its extension.
pub(super) fn stem(host_name: &str) -> &str {
    host_name.rsplit_once('.').map_or(host_name, |(stem, _)| stem)
}

pub(super) fn safe_host_name(name: &[u8]) -> String {
    const LONGEST: usize = 64;
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b" !#$%&'()+,-=@[]^_".contains(&byte);
    let name: String =
        name.iter().take(LONGEST).map(|&byte| if is_safe(byte) { char::from(byte) } else { '_' }).collect();
    match name.trim() {
        "" => "UNNAMED".to_owned(),
        name if name.starts_with('-') || is_windows_device(name) => format!("_{name}"),
        name => name.to_owned(),
    }
}

fn is_windows_device(name: &str) -> bool {
    matches!(
        name.to_ascii_uppercase().as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | b"CONIN$"
            | b"CONOUT$"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    )
}
