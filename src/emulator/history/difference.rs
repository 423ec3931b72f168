//! The difference between two snapshots, in a form that deflates well.
//!
//! It is their exclusive-or, so it turns either one into the other. Each block becomes a byte that says whether it
//! differs, and then its exclusive-or if it does. A snapshot's large parts lie at fixed offsets, so few blocks do.

const BLOCK: usize = 1024;

/// The most that a difference can take, for snapshots of up to this length.
pub fn longest(length: usize) -> usize {
    length + length.div_ceil(BLOCK)
}

/// Appends the difference of two snapshots of the same length.
pub fn append(first: &[u8], second: &[u8], difference: &mut Vec<u8>) {
    for (first, second) in first.chunks(BLOCK).zip(second.chunks(BLOCK)) {
        let differs = first != second;
        difference.push(differs.into());
        if differs {
            difference.extend(first.iter().zip(second).map(|(a, b)| a ^ b));
        }
    }
}

/// Turns one of the two snapshots into the other.
pub fn apply(mut difference: &[u8], snapshot: &mut [u8]) {
    for block in snapshot.chunks_mut(BLOCK) {
        let changes;
        (changes, difference) = difference[1..].split_at(if difference[0] == 0 { 0 } else { block.len() });
        block.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);
    }
}
