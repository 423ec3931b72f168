//! The machine as text. It is only ever peeked at, so looking disturbs no chip.

mod chips;
mod cpu;

pub use chips::CHIPS;
pub use cpu::{bus_cycles, calls, cpu_place, disassembly, next_step, registers};

use crate::emulator::Emulator;

/// Sixteen bytes a line, in hexadecimal and as ASCII.
pub fn memory(atom: &Emulator, addresses: std::ops::RangeInclusive<u16>) -> Vec<String> {
    let row = |addresses: &[u16]| {
        let bytes = addresses.iter().map(|&address| atom.peek(address));
        let text: String =
            bytes.clone().map(|byte| if matches!(byte, b' '..=b'~') { byte.into() } else { '.' }).collect();
        format!("{:04X}  {:47}  {text}", addresses[0], hexadecimal(bytes))
    };
    addresses.collect::<Vec<_>>().chunks(16).map(row).collect()
}

/// The end of a complaint about a name: the one that was probably meant, if there is such.
pub fn suggestion<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> String {
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    let nearest = names.min_by_key(|other| distance(other)).filter(|other| distance(other) <= name.len() / 3);
    nearest.map(|other| format!("; did you mean {other}?")).unwrap_or_default()
}

fn hexadecimal(bytes: impl Iterator<Item = u8>) -> String {
    bytes.map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(" ")
}
