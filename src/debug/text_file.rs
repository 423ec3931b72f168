//! Reading the files that people type: scripts, labels and commands.

use std::io;
use std::path::Path;

/// The text of a file, with its byte-order mark if it has one. An error names the file.
pub fn read_text(path: &Path) -> io::Result<String> {
    let bytes = crate::media::read_file(path).map_err(io::Error::other)?;
    let line_of = |offset: usize| bytes[..offset].split(|&byte| byte == b'\n').count();
    // UTF-16 with no byte-order mark is valid UTF-8, but full of zeros.
    let bad = match str::from_utf8(&bytes).map(|text| (text, text.find('\0'))) {
        Ok((text, None)) => return Ok(text.to_owned()),
        Ok((_, Some(offset))) => offset,
        Err(error) => error.valid_up_to(),
    };
    Err(io::Error::other(format!("{}:{}: the file must be UTF-8 text", path.display(), line_of(bad))))
}

/// Each line with its number, whichever way lines are ended, and without a byte-order mark.
pub fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r')))
}
