//! Lays files out on tape as the Atom does: leaders, headers, blocks and gaps.

use super::{BLOCK_BYTES, FLAG_HAS_DATA, FLAG_MORE_FOLLOW, FLAG_NOT_FIRST, SYNC, TONE_PULSE, TapeByte, checksum};
use crate::basic::CR;
use crate::basic::addresses::NEW_PROGRAM;
use crate::media::AtomFile;
use crate::media::limits::SECOND;

const NAME_BYTES: usize = 13;
pub(super) const FIRST_LEADER: u64 = 4 * SECOND;
const LEADER: u64 = 2 * SECOND;
const AFTER_HEADER: u64 = SECOND / 2;
const SILENCE: u64 = 2 * SECOND;
const CYCLE: u64 = 2 * TONE_PULSE as u64;

/// A stretch of tape.
pub enum Segment {
    Tone { cycles: u32 },
    Bytes(Vec<u8>),
    Silence { micros: u64 },
}

fn tone(micros: u64) -> Segment {
    Segment::Tone { cycles: micros.div_ceil(CYCLE) as u32 }
}

/// The name as a block header can hold it.
pub fn tape_name(name: &[u8]) -> Vec<u8> {
    name.iter().take(NAME_BYTES).map(|&byte| if byte == CR { b'?' } else { byte }).collect()
}

/// An unnamed file records no execution address, so it is given the one that saving it would give.
pub(super) fn implied_exec(file: &AtomFile) -> u16 {
    if file.is_basic() { NEW_PROGRAM } else { file.load }
}

/// One file, with the silence after it.
pub fn file_segments(file: &AtomFile) -> Vec<Segment> {
    let mut segments = Vec::new();
    if let Some(header) = unnamed_header(file) {
        let bytes = Segment::Bytes([&header[..], &file.data].concat());
        return vec![tone(FIRST_LEADER), bytes, Segment::Silence { micros: SILENCE }];
    }
    let count = file.data.len().div_ceil(BLOCK_BYTES).max(1);
    for number in 0..count {
        let data = file.data.chunks(BLOCK_BYTES).nth(number).unwrap_or_default();
        let header = block_header(file, number as u16, data.len(), number + 1 < count);
        let sum = checksum(header.iter().chain(data).copied());
        segments.extend([
            tone(if number == 0 { FIRST_LEADER } else { LEADER }),
            Segment::Bytes(header),
            tone(AFTER_HEADER),
            Segment::Bytes([data, &[sum]].concat()),
            Segment::Silence { micros: SILENCE },
        ]);
    }
    segments
}

/// Bytes as they were heard, with tone in the pauses between them.
pub fn byte_segments(bytes: &[TapeByte]) -> Vec<Segment> {
    let mut segments = Vec::new();
    let mut heard_until = 0;
    for burst in bytes.chunk_by(|before, after| after.start <= before.end + 2 * CYCLE) {
        segments.push(tone(burst[0].start.saturating_sub(heard_until)));
        segments.push(Segment::Bytes(burst.iter().map(|byte| byte.value).collect()));
        heard_until = burst[burst.len() - 1].end;
    }
    segments.push(tone(AFTER_HEADER));
    segments
}

/// The end and start addresses, if the unnamed form can hold all there is to this file.
fn unnamed_header(file: &AtomFile) -> Option<[u8; 4]> {
    let [end_high, end_low] = file.load.checked_add(file.data.len().try_into().ok()?)?.to_be_bytes();
    let [start_high, start_low] = file.load.to_be_bytes();
    let fits = file.name.is_empty() && !file.data.is_empty() && file.exec == implied_exec(file);
    fits.then_some([end_high, end_low, start_high, start_low])
}

fn block_header(file: &AtomFile, number: u16, length: usize, more_follow: bool) -> Vec<u8> {
    let flag = |set: bool, bit: u8| if set { bit } else { 0 };
    let flags =
        flag(more_follow, FLAG_MORE_FOLLOW) | flag(length > 0, FLAG_HAS_DATA) | flag(number > 0, FLAG_NOT_FIRST);
    let mut header = [&SYNC[..], &tape_name(&file.name), &[CR, flags]].concat();
    header.extend(number.to_be_bytes());
    header.push((length as u8).wrapping_sub(1));
    header.extend(file.exec.to_be_bytes());
    header.extend(file.load.wrapping_add(number << 8).to_be_bytes());
    header
}
