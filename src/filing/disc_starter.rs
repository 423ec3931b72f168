//! What must be typed at the prompt to start a program from the disc in drive 0. A real Atom starts nothing by itself.

use super::starter::typed_command;
use crate::basic::addresses::{EXPANDED_TEXT, TEXT_PAGE};
use crate::media::AtomFile;
use crate::media::internal::{Kind, NO_QUALIFIER, Placement, is_printable};

pub const SHOW_CATALOGUE: &str = "*DOS\r*CAT\r";

pub fn commands_to_start(file: &AtomFile, placement: &Placement, run: bool) -> String {
    // The details of each file that a game loads would be printed over its picture.
    let mut lines = vec!["*DOS".to_owned(), "*NOMON".to_owned()];
    if placement.side == 1 {
        lines.push("*DRIVE 2".to_owned());
    }
    if placement.qualifier != NO_QUALIFIER && is_printable(placement.qualifier) {
        lines.push(format!("*SET{}", char::from(placement.qualifier)));
    }
    let kind = Kind::of(file);
    let page = match kind {
        Kind::Basic => Some(file.load.to_be_bytes()[0]),
        Kind::Code(page) => page,
        Kind::BasicAfterData(page) => Some(page),
        Kind::Data => None,
    };
    let other_page = page.filter(|&page| page != EXPANDED_TEXT.to_be_bytes()[0]);
    lines.extend(other_page.map(|page| format!("?{TEXT_PAGE}=#{page:02X}")));

    // Acorn's *LOAD returns before its data has come, and *DIR waits for it. END sets TOP, which *LOAD does not.
    let (command, after) = match kind {
        Kind::Basic => ("LOAD", if run { "RUN\r" } else { "" }),
        Kind::BasicAfterData(_) => ("*LOAD", if run { "*DIR\rEND\rRUN\r" } else { "*DIR\rEND\r" }),
        Kind::Code(_) if run => ("*RUN", ""),
        _ => ("*LOAD", "*DIR\r"),
    };
    let name: Vec<u8> = file.name.iter().copied().filter(|&byte| is_printable(byte)).collect();
    format!("{}\r{}{after}", lines.join("\r"), String::from_utf8_lossy(&typed_command(command, &name)))
}
