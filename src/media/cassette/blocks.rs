//! Recognises a block of a named file, or a whole unnamed file, at the start of some bytes from a tape.

use std::ops::Range;

use super::layout::implied_exec;
use super::{FLAG_HAS_DATA, FLAG_MORE_FOLLOW, FLAG_NOT_FIRST, SYNC, TapeByte, checksum};
use crate::basic::CR;
use crate::media::AtomFile;
use crate::media::limits::SECOND;

/// Longer than the Atom allows, for tapes made by converters.
const LONGEST_NAME: usize = 16;
/// A pause this long, in microseconds, separates one thing on the tape from the next.
pub const PAUSE: u64 = SECOND / 5;
/// Clicks and hiss make a byte or two here and there. This many between two blocks were recorded on purpose.
pub const FEWEST_LOOSE_BYTES: usize = 4;

/// One block of a named file.
pub struct Block {
    pub name: Vec<u8>,
    pub more_follow: bool,
    pub is_first: bool,
    pub number: u16,
    pub exec: u16,
    pub load: u16,
    /// As long as the header says, with zeros for what was lost.
    pub data: Vec<u8>,
    pub fault: Option<Fault>,
    /// From the leader to the checksum.
    pub span: Range<u64>,
    pub header_time: u64,
    pub is_fast: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Checksum,
    CutShort,
    Missing,
}

fn values(bytes: &[TapeByte]) -> impl Iterator<Item = u8> {
    bytes.iter().map(|byte| byte.value)
}

fn pause_before(bytes: &[TapeByte], index: usize) -> bool {
    bytes.get(index).is_none_or(|byte| byte.start >= bytes[index - 1].end + PAUSE)
}

/// The name and the eight bytes after it, if `bytes` begins with a header.
fn read_header(bytes: &[TapeByte]) -> Option<(Vec<u8>, [u8; 8])> {
    let after_sync = bytes.get(SYNC.len()..).filter(|_| values(bytes).take(SYNC.len()).eq(*SYNC))?;
    let name_length = values(after_sync).take(LONGEST_NAME + 1).position(|byte| byte == CR)?;
    let fields = after_sync[name_length + 1..].first_chunk::<8>()?;
    Some((values(after_sync).take(name_length).collect(), fields.map(|byte| byte.value)))
}

/// The block that `bytes` begins with, and how many bytes it takes up.
pub fn read_block(bytes: &[TapeByte], leader: u64) -> Option<(Block, usize)> {
    let (name, fields) = read_header(bytes)?;
    let header_length = SYNC.len() + name.len() + 1 + fields.len();
    let word = |at: usize| u16::from_be_bytes([fields[at], fields[at + 1]]);
    let length = if fields[0] & FLAG_HAS_DATA == 0 { 0 } else { usize::from(fields[3]) + 1 };

    // A block that has lost bytes must not swallow the next. Data may look like a header, but not after a leader.
    let starts_block = |at: usize| pause_before(bytes, at) && read_header(&bytes[at..]).is_some();
    let reach = bytes.len().min(header_length + length + 1 + FEWEST_LOOSE_BYTES);
    let end = (header_length + 1..reach).find(|&at| starts_block(at)).unwrap_or(reach);
    let header_sum = checksum(values(&bytes[..header_length]));
    let checksum_fits = |start: usize| {
        start + length < end
            && header_sum.wrapping_add(checksum(values(&bytes[start..start + length]))) == bytes[start + length].value
    };
    // Clicks in the tone after the header make stray bytes before the data.
    let after_clicks = (header_length + 1..end).take(FEWEST_LOOSE_BYTES).filter(|&at| {
        bytes[at].start > bytes[at - 1].end + PAUSE / 10 && pause_before(bytes, (at + length + 1).min(bytes.len()))
    });
    let good_start = std::iter::once(header_length).chain(after_clicks).find(|&start| checksum_fits(start));
    let start = good_start.unwrap_or(header_length);
    let end = end.min(start + length + 1);
    let fault = match good_start {
        Some(_) => None,
        None if end - start > length => Some(Fault::Checksum),
        None => Some(Fault::CutShort),
    };
    let block = Block {
        name,
        more_follow: fields[0] & FLAG_MORE_FOLLOW != 0,
        is_first: fields[0] & FLAG_NOT_FIRST == 0,
        number: word(1),
        exec: word(4),
        load: word(6),
        data: values(&bytes[start..end]).chain(std::iter::repeat(0)).take(length).collect(),
        fault,
        span: leader..bytes[end - 1].end,
        header_time: bytes[0].start,
        is_fast: bytes[0].is_fast(),
    };
    Some((block, end))
}

/// The unnamed file that `bytes` begins with, and how many bytes it takes up.
pub fn read_unnamed(bytes: &[TapeByte]) -> Option<(AtomFile, usize)> {
    let [end_high, end_low, load_high, load_low] = bytes.first_chunk::<4>()?.map(|byte| byte.value);
    let load = u16::from_be_bytes([load_high, load_low]);
    let length = 4 + usize::from(u16::from_be_bytes([end_high, end_low]).checked_sub(load).filter(|&n| n > 0)?);
    // Hiss may add a byte or two where the tone stops.
    let end = (5..length + 3).find(|&at| pause_before(bytes, at)).filter(|&end| end >= length)?;
    let data = values(bytes.get(4..length)?).collect();
    let mut file = AtomFile { name: Vec::new(), load, exec: load, data };
    file.exec = implied_exec(&file);
    Some((file, end.min(bytes.len())))
}
