//! The FOR, DO and GOSUB stacks. Their depths are where programs expect them, but their layout is our firmware's own.

use super::Place;
use super::variables::{integer, letter};
use crate::emulator::Emulator;

const DO_DEPTH: u16 = 0x13;
const GOSUB_DEPTH: u16 = 0x14;
const FOR_DEPTH: u16 = 0x15;

// As in roms/include/basic.inc. Each field is a row, indexed by the depth.
const MOST_FORS: u16 = 11;
const MOST_DOS: u16 = 11;
const MOST_GOSUBS: u16 = 14;
const FOR_LIMIT: u16 = 0x240;
const FOR_STEP: u16 = FOR_LIMIT + 4 * MOST_FORS;
const FOR_VARIABLE: u16 = FOR_STEP + 4 * MOST_FORS;
const FOR_PLACE: u16 = FOR_VARIABLE + MOST_FORS;
const DO_PLACE: u16 = FOR_PLACE + 2 * MOST_FORS;
const GOSUB_PLACE: u16 = DO_PLACE + MOST_DOS;
const PLACE_ROW: u16 = MOST_DOS + MOST_GOSUBS;

pub fn gosub_depth(atom: &Emulator) -> u8 {
    atom.peek(GOSUB_DEPTH)
}

/// All that can be said of another firmware's stacks.
pub fn depths(atom: &Emulator) -> String {
    let [fors, dos, gosubs] = [FOR_DEPTH, DO_DEPTH, GOSUB_DEPTH].map(|address| atom.peek(address));
    format!("Open: {fors} FOR, {dos} DO and {gosubs} GOSUB.")
}

/// A line for each entry of our firmware's stacks, innermost first.
pub fn entries(atom: &Emulator) -> Vec<String> {
    let indices = |depth: u16, most: u16| (0..most.min(atom.peek(depth).into())).rev();
    let number = |field: u16| i32::from_le_bytes([0, 1, 2, 3].map(|row| atom.peek(field + row * MOST_FORS)));
    let place = |field: u16, row: u16| {
        let before = u16::from_le_bytes([atom.peek(field), atom.peek(field + row)]);
        let place = Place::at(atom, before.wrapping_add(1));
        format!("{}: {}", place.name(), place.statement())
    };
    let fors = indices(FOR_DEPTH, MOST_FORS).map(|index| {
        let variable = atom.peek(FOR_VARIABLE + index);
        let (name, value) = (letter(variable), integer(atom, variable));
        let (limit, step) = (number(FOR_LIMIT + index), number(FOR_STEP + index));
        format!("FOR {name}={value} TO {limit} STEP {step} repeats from {}", place(FOR_PLACE + index, MOST_FORS))
    });
    let dos =
        indices(DO_DEPTH, MOST_DOS).map(|index| format!("DO repeats from {}", place(DO_PLACE + index, PLACE_ROW)));
    let gosubs = indices(GOSUB_DEPTH, MOST_GOSUBS);
    let gosubs = gosubs.map(|index| format!("GOSUB returns to {}", place(GOSUB_PLACE + index, PLACE_ROW)));
    fors.chain(dos).chain(gosubs).collect()
}
