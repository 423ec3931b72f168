//! How much a tape may hold. Each limit is far above real use, and keeps a bad file from taking all memory or time.

use super::Error;
use super::error::ErrorKind;

/// Microseconds in a second. One microsecond is one CPU cycle.
pub const SECOND: u64 = 1_000_000;
const MIB: u64 = 1 << 20;

/// The size of any file but a WAV or a zip, once unpacked.
pub const IMAGE_BYTES: u64 = 64 * MIB;
pub const LISTING_BYTES: u64 = MIB;
/// All that comes out of a zip or gzip file.
pub const UNPACKED_BYTES: u64 = 2048 * MIB;
/// The disc images in a zip, and the files that they hold.
pub const DISC_BYTES: u64 = 256 * MIB;
/// Archives inside archives.
pub const NESTING: u32 = 4;
pub const FILES: usize = 4096;
/// The entries of a zip: each file may have an `.inf`, and there may be others.
pub const ZIP_ENTRIES: usize = 4 * FILES;
/// The length field of an ATM header has 16 bits.
pub const DATA_BYTES: usize = 0xFFFF;
pub const HOURS: u64 = 6;
pub const MICROS: u64 = HOURS * 3600 * SECOND;
/// A little more than [`HOURS`] of tone.
pub const PULSES: u64 = 120_000_000;
/// The pulses in a saved state. A recording of noise has more than one of tone.
pub const SAVED_PULSES: u64 = 4 * PULSES;

pub fn check_size(what: &str, bytes: u64, limit: u64) -> Result<(), Error> {
    check(bytes <= limit, format_args!("too large: the limit for {what} is {} MiB", limit / MIB))
}

pub fn check_files(count: usize) -> Result<(), Error> {
    check(count <= FILES, format_args!("too many files: the limit for a tape is {FILES}"))
}

pub fn check_length(micros: u64) -> Result<(), Error> {
    check(micros <= MICROS, format_args!("too long: the limit for a signal is {HOURS} hours"))
}

pub fn check_pulses(count: u64) -> Result<(), Error> {
    check(count <= PULSES, format_args!("too long: the limit for a signal is {PULSES} pulses"))
}

pub fn check(within: bool, cause: std::fmt::Arguments) -> Result<(), Error> {
    if within { Ok(()) } else { Err(Error::of_kind(ErrorKind::PastLimit, cause)) }
}
