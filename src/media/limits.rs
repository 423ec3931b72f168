//! How much a tape may hold. Each limit is far above real use, and keeps a bad file from taking all memory or time.

use std::num::NonZeroU32;

use super::Error;
use super::error::ErrorKind;

/// Microseconds in a second. One microsecond is one CPU cycle.
pub const SECOND: u64 = 1_000_000;
const MIB: u64 = 1 << 20;

/// The size of any file but a recording or a zip, once unpacked.
pub const IMAGE_BYTES: u64 = 64 * MIB;
pub const LISTING_BYTES: u64 = MIB;
/// All the text in a zip, each row of which has to be looked at.
pub const TEXT_BYTES: u64 = 128 * MIB;
/// What lies before or amid the sound in a recording: tags, pictures and indexes.
pub const TAG_BYTES: u64 = 64 * MIB;
/// All that comes out of a zip or gzip file.
pub const UNPACKED_BYTES: u64 = 2048 * MIB;
/// The disc images in a zip, and the files that they hold.
pub const DISC_BYTES: u64 = 256 * MIB;
/// The compressed recordings that wait for a browser's decoder, which needs each of them whole.
#[cfg(feature = "web")]
pub const BROWSER_SOUND_BYTES: u64 = 256 * MIB;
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
/// How far the count of pulses may run ahead of the microseconds that they last.
const EMPTY_PULSES: i64 = 1000;
/// The samples of all the channels of a compressed recording: a little more than [`HOURS`] of stereo at 96 kHz.
const SAMPLES: u64 = 4_200_000_000;
/// The warnings of a tape that are listed. The rest are only counted.
pub const WARNINGS: usize = 50;

pub fn check_size(what: &str, bytes: u64, limit: u64) -> Result<(), Error> {
    check(bytes <= limit, format_args!("too large: the limit for {what} is {} MiB", limit / MIB))
}

pub fn check_files(count: usize) -> Result<(), Error> {
    check(count <= FILES, format_args!("too many files: the limit for a tape is {FILES}"))
}

pub fn check_length(micros: u64) -> Result<(), Error> {
    check(micros <= MICROS, format_args!("too long: the limit for a signal is {HOURS} hours"))
}

pub fn check_tags(bytes: u64) -> Result<(), Error> {
    check_size("the tags and pictures in a recording", bytes, TAG_BYTES)
}

pub fn check_samples(count: u64) -> Result<(), Error> {
    check(count <= SAMPLES, format_args!("too long: the limit for a compressed recording is {SAMPLES} samples"))
}

pub fn check_pulses(count: u64, limit: u64) -> Result<(), Error> {
    check(count <= limit, format_args!("too long: the limit for a signal is {limit} pulses"))
}

pub fn check(within: bool, cause: std::fmt::Arguments) -> Result<(), Error> {
    if within { Ok(()) } else { Err(Error::of_kind(ErrorKind::PastLimit, cause)) }
}

/// Refuses too many pulses, and a crowd of them in no time, which the machine would have to play in one cycle.
pub struct PulseLimits {
    rate: i64,
    limit: u64,
    count: u64,
    /// How much time the latest pulses lack of a microsecond each, in microseconds times `rate`.
    shortfall: i64,
}

impl PulseLimits {
    /// For up to `limit` pulses, in ticks of `1 / rate` seconds.
    pub fn new(rate: NonZeroU32, limit: u64) -> Self {
        Self { rate: rate.get().into(), limit, count: 0, shortfall: 0 }
    }

    /// Counts `count` pulses of one length.
    #[inline]
    pub fn add(&mut self, ticks: u64, count: u32) -> Result<(), Error> {
        let each = self.rate - (ticks.min(u32::MAX.into()) * SECOND) as i64;
        self.shortfall = self.shortfall.saturating_add(each.saturating_mul(count.into())).max(0);
        self.count += u64::from(count);
        let has_room = self.shortfall <= EMPTY_PULSES * self.rate;
        check(has_room, format_args!("too many empty pulses: the limit is {EMPTY_PULSES} in a row"))?;
        check_pulses(self.count, self.limit)
    }
}
