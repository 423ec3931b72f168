//! The FOR, DO and GOSUB stacks. Their depths are where programs expect them, but their layout is our firmware's own.

use super::Memory;

const DO_DEPTH: u16 = 0x13;
const GOSUB_DEPTH: u16 = 0x14;
const FOR_DEPTH: u16 = 0x15;

// As in roms/include/basic.inc. Each byte of each field is a row, indexed by the depth.
pub(super) const MAX_FORS: u16 = 11;
const MAX_DOS: u16 = 11;
const MAX_GOSUBS: u16 = 14;
const FOR_LIMIT: u16 = 0x240;
const FOR_STEP: u16 = FOR_LIMIT + 4 * MAX_FORS;
const FOR_VARIABLE: u16 = FOR_STEP + 4 * MAX_FORS;
const FOR_PLACE: u16 = FOR_VARIABLE + MAX_FORS;
const DO_PLACE: u16 = FOR_PLACE + 2 * MAX_FORS;
const GOSUB_PLACE: u16 = DO_PLACE + MAX_DOS;
const PLACE_ROW: u16 = MAX_DOS + MAX_GOSUBS;

/// An open statement. `resume` is the address of the statement that NEXT, UNTIL or RETURN goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    For { variable: u8, limit: i32, step: i32, resume: u16 },
    Do { resume: u16 },
    Gosub { resume: u16 },
}

pub fn gosub_depth(memory: &impl Memory) -> u8 {
    memory.peek(GOSUB_DEPTH)
}

/// How many FOR, DO and GOSUB statements are open, in that order. Of another firmware no more is known.
pub fn depths(memory: &impl Memory) -> [u8; 3] {
    [FOR_DEPTH, DO_DEPTH, GOSUB_DEPTH].map(|address| memory.peek(address))
}

/// The entries of our firmware's FOR, DO and GOSUB stacks, each stack's innermost first.
pub fn frames(memory: &impl Memory) -> Vec<Frame> {
    let indices = |depth: u16, max: u16| (0..max.min(memory.peek(depth).into())).rev();
    let number = |field: u16| i32::from_le_bytes([0, 1, 2, 3].map(|row| memory.peek(field + row * MAX_FORS)));
    // The stacks hold the address of the byte before the statement.
    let place =
        |field: u16, row: u16| u16::from_le_bytes([memory.peek(field), memory.peek(field + row)]).wrapping_add(1);
    let fors = indices(FOR_DEPTH, MAX_FORS).map(|index| Frame::For {
        variable: memory.peek(FOR_VARIABLE + index),
        limit: number(FOR_LIMIT + index),
        step: number(FOR_STEP + index),
        resume: place(FOR_PLACE + index, MAX_FORS),
    });
    let dos = indices(DO_DEPTH, MAX_DOS).map(|index| Frame::Do { resume: place(DO_PLACE + index, PLACE_ROW) });
    let gosubs =
        indices(GOSUB_DEPTH, MAX_GOSUBS).map(|index| Frame::Gosub { resume: place(GOSUB_PLACE + index, PLACE_ROW) });
    fors.chain(dos).chain(gosubs).collect()
}
