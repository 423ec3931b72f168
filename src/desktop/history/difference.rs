//! The difference between two snapshots, in a form that deflates well.
//!
//! A snapshot's numbers vary in length, which moves all that follows them by a few bytes. So each block is compared
//! with the other snapshot at the shift that suits it best. It becomes one byte, for that shift and for whether it
//! differs there, and then its exclusive-or if it does.

const BLOCK: usize = 1024;
const LARGEST_SHIFT: u8 = 15;
/// With this many bytes alike, a better shift is not worth the search.
const NEARLY_ALL: u16 = 960;
const DIFFERS: u8 = 0x80;

/// The most that a difference can take, for a snapshot of this length.
pub fn longest(length: usize) -> usize {
    length + length.div_ceil(BLOCK)
}

/// The part of `other` that a block is compared with. A shift is stored with `LARGEST_SHIFT` added.
fn counterpart(other: &[u8], start: usize, shift: u8) -> &[u8] {
    other.get((start + usize::from(shift)).saturating_sub(LARGEST_SHIFT.into())..).unwrap_or_default()
}

/// Makes `difference` what leads from `newer` back to `older`.
pub fn take(older: &[u8], newer: &[u8], difference: &mut Vec<u8>) {
    difference.clear();
    difference.reserve(longest(older.len()).next_power_of_two());
    let mut shift = LARGEST_SHIFT;
    for (start, block) in (0..).step_by(BLOCK).zip(older.chunks(BLOCK)) {
        let alike =
            |shift: u8| block.iter().zip(counterpart(newer, start, shift)).map(|(a, b)| u16::from(a == b)).sum::<u16>();
        if !counterpart(newer, start, shift).starts_with(block) {
            let mut shifts = 0..=2 * LARGEST_SHIFT;
            if let Some(exact) = shifts.find(|&shift| counterpart(newer, start, shift).starts_with(block)) {
                shift = exact;
            } else if alike(shift) < NEARLY_ALL {
                // The last of equals wins, so the shift stays if no other is better.
                shift = (0..=2 * LARGEST_SHIFT).chain([shift]).max_by_key(|&shift| alike(shift)).unwrap_or(shift);
            }
        }
        let other = counterpart(newer, start, shift);
        if other.starts_with(block) {
            difference.push(shift);
        } else {
            difference.push(shift | DIFFERS);
            append_exclusive_or(difference, block, other);
        }
    }
}

/// Makes `older`, which has this length, again.
pub fn undo(mut difference: &[u8], newer: &[u8], length: usize, older: &mut Vec<u8>) {
    older.clear();
    while let Some((&mark, rest)) = difference.split_first() {
        let (other, size) = (counterpart(newer, older.len(), mark & !DIFFERS), BLOCK.min(length - older.len()));
        let block;
        (block, difference) = if mark & DIFFERS == 0 { (&[0; BLOCK][..size], rest) } else { rest.split_at(size) };
        append_exclusive_or(older, block, other);
    }
}

/// Appends all of `block`, exclusive-ored with as much of `other` as there is.
fn append_exclusive_or(bytes: &mut Vec<u8>, block: &[u8], other: &[u8]) {
    let start = bytes.len();
    bytes.extend_from_slice(block);
    bytes[start..].iter_mut().zip(other).for_each(|(byte, other)| *byte ^= other);
}
