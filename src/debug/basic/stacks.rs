//! Showing the FOR, DO and GOSUB stacks.

use super::describe_place;
use crate::basic::Place;
use crate::basic::stacks::{self, Frame};
use crate::basic::variables::{integer, letter};
use crate::emulator::Emulator;

/// All that can be said of another firmware's stacks.
pub fn depths(atom: &Emulator) -> String {
    let [fors, dos, gosubs] = stacks::depths(atom);
    format!("Open: {fors} FOR, {dos} DO and {gosubs} GOSUB.")
}

/// A line for each entry of our firmware's stacks, innermost first.
pub fn entries(atom: &Emulator) -> Vec<String> {
    let place = |address| describe_place(&Place::at(atom, address));
    let show = |frame| match frame {
        Frame::For { variable, limit, step, resume } => {
            let (name, value) = (letter(variable), integer(atom, variable));
            format!("FOR {name}={value} TO {limit} STEP {step} repeats from {}", place(resume))
        }
        Frame::Do { resume } => format!("DO repeats from {}", place(resume)),
        Frame::Gosub { resume } => format!("GOSUB returns to {}", place(resume)),
    };
    stacks::frames(atom).into_iter().map(show).collect()
}
