//! A bare binary, as an assembler writes it: only the user can say where it belongs.

use std::path::Path;

use super::atm::{Image, has_likely_name, program_name};
use crate::media::error::fail;
use crate::media::source::read_file;
use crate::media::{AtomFile, Error};

pub fn read(path: &Path, load: u16, exec: u16) -> Result<AtomFile, Error> {
    let (data, shown) = (read_file(path)?, path.display());
    if data.is_empty() {
        fail!("{shown}: the file is empty");
    } else if Image::parse(&data).is_some_and(|image| image.size == data.len()) && has_likely_name(&data) {
        fail!("{shown}: it has an ATM header, which gives its addresses, so it needs no address to load at");
    } else if data.len() > usize::from(u16::MAX - load) {
        fail!("{shown}: its {} bytes do not fit in memory from #{load:04X}", data.len());
    }
    Ok(AtomFile { name: program_name(&path.file_name().unwrap_or_default().to_string_lossy()), load, exec, data })
}
