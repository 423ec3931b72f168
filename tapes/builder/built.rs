//! Assembles the `//built` blocks of a program, and puts in their place the BASIC that stores the bytes.
//!
//! The Atom's own assembler takes 14 ms an instruction, so the shared routines alone would keep a player waiting for 7
//! seconds.

use anyhow::{Context, Result, ensure};
use atom::debug::engine::{self, Debugger, Keyboard};
use atom::emulator::Emulator;

use crate::art;
use crate::names::Names;
use crate::source::{Line, Number, Role};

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
    bytes_of(&names.substitute(line, address)?, address as u16).with_context(|| line.place.clone())
}

/// One instruction, or the data of a `BYTES` or a `TEXT`.
pub fn bytes_of(statement: &str, address: u16) -> Result<Vec<u8>> {
    thread_local! {
        // The debugger works out an operand only on a machine, though these operands read nothing from it.
        static CALCULATOR: (Debugger, Emulator) = (Debugger::new(None, Keyboard::Attended), Emulator::default());
    }
    let evaluate = |text: &str| CALCULATOR.with(|(debugger, atom)| debugger.inspect(atom).evaluate_text(text));
    if let Some(values) = statement.strip_prefix("BYTES ") {
        values.split(',').map(|value| Ok(evaluate(value)?.byte()?)).collect()
    } else if let Some(text) = statement.strip_prefix("TEXT \"").and_then(|text| text.strip_suffix('"')) {
        Ok(format!("{text}\r").into())
    } else {
        Ok(engine::assemble(statement, address, evaluate)?)
    }
}
