//! Assembles the `//built` blocks of a program, and puts in their place the BASIC that stores the bytes.

use anyhow::{Context, Result, ensure};

use crate::names::{Names, Role};
use crate::source::{Line, Number};
use crate::{art, assembler};

/// The RAM below BASIC's, which only a 32K Atom has.
const START: usize = 0x1000;
const END: usize = 0x2800;
const BYTES_IN_A_LINE: usize = 26;

/// Gives each label its address. A label that lies ahead stands for the current address meanwhile, which gives its
/// instruction the right length.
pub fn place_labels(lines: &[Line], names: &mut Names) -> Result<()> {
    let mut address = START;
    for line in lines.iter().filter(|line| line.is_built) {
        if let Some(label) = line.words.first().filter(|word| word.role == Role::AssemblerLabel) {
            names.place(&label.name, address);
        } else {
            address += assemble(line, names, address)?.len();
            ensure!(address <= END, "{}: the built blocks have outgrown their memory", line.place);
        }
    }
    Ok(())
}

/// The program as an Atom can run it, with no names and no built blocks.
pub fn finish(lines: &[Line], names: &Names) -> Result<Vec<Line>> {
    let (mut finished, mut address) = (Vec::new(), START);
    for run in lines.chunk_by(|a, b| a.is_built && b.is_built) {
        if !run[0].is_built {
            finished.push(Line::new(&run[0].place, run[0].number, names.substitute(&run[0], address)?));
            continue;
        }
        let mut bytes = Vec::new();
        for line in run.iter().filter(|line| !line.text.starts_with(':')) {
            bytes.extend(assemble(line, names, address + bytes.len())?);
        }
        let unpack = names.value("unpack").filter(|_| run[0].text != ":unpack");
        finished.extend(
            store(&bytes, address, unpack).into_iter().map(|text| Line::new(&run[0].place, Number::Next, text)),
        );
        address += bytes.len();
    }
    Ok(finished)
}

/// Lines that store the bytes, through the house's routine `unpack` if that is there by then.
fn store(bytes: &[u8], address: usize, unpack: Option<&str>) -> Vec<String> {
    let Some(unpack) = unpack else {
        return [vec![format!("P=#{address:X};REM MACHINE CODE")], art::store(bytes)].concat();
    };
    let mut lines = vec![format!("P=#{address:X};LINK {unpack};REM MACHINE CODE")];
    for bytes in bytes.chunks(BYTES_IN_A_LINE) {
        lines.push(bytes.iter().fold("REM ".into(), |line, byte| format!("{line}{byte:02X}")));
    }
    lines.last_mut().expect("there is a first line").push('.');
    lines
}

fn assemble(line: &Line, names: &Names, address: usize) -> Result<Vec<u8>> {
    assembler::assemble(&names.substitute(line, address)?, address).with_context(|| line.place.clone())
}
