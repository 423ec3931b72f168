//! The cassette signal, as the lengths of its pulses.

use std::io::Read;
use std::num::NonZeroU32;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cassette::{Demodulator, TapeByte};
use super::limits::{MICROS, PulseLimits, SAVED_PULSES, SECOND};

pub(super) const MICROSECONDS: NonZeroU32 = NonZeroU32::new(1_000_000).unwrap();

/// Starts a run in [`Signal::code`].
const RUN: u8 = 0;
/// The bytes that can follow [`RUN`].
const LONGEST_RUN_CODE: usize = 10;

/// A square wave to play into the cassette input. It starts low, and the level changes after each pulse.
///
/// Clones share their pulses. A recording takes about a byte a pulse, and a signal made from files much less.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, derive_more::Debug)]
#[debug("Signal {{ micros: {}, .. }}", self.micros())]
pub struct Signal {
    /// Ticks in a second. A recording keeps its own sample rate, so that rounding never adds up.
    rate: NonZeroU32,
    ticks: u64,
    /// A byte from 1 to 255 is a pulse of that many ticks. [`RUN`] is followed by a length and a count, in LEB128.
    /// Saved states hold this code and positions in it, so it cannot change.
    code: Arc<[u8]>,
}

/// A place between two pulses of a [`Signal`]. The default is the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignalPosition {
    offset: u32,
    /// Pulses already played of the run at `offset`.
    played: u32,
    ticks: u64,
    micros: u64,
    high: bool,
}

impl SignalPosition {
    /// Microseconds from the start of the signal.
    pub fn micros(&self) -> u64 {
        self.micros
    }

    /// The level of the pulse that starts here.
    pub fn is_high(&self) -> bool {
        self.high
    }
}

impl Signal {
    /// The length in microseconds of the pulse at `position`, which moves past it; `None` at the end.
    ///
    /// A pulse may have no length, as the first has in a recording that starts high.
    pub fn next_pulse(&self, position: &mut SignalPosition) -> Option<u32> {
        let (ticks, count, next) = run_at(&self.code, position.offset as usize)?;
        position.played = position.played.saturating_add(1);
        if position.played >= count {
            (position.offset, position.played) = (next as u32, 0);
        }
        let start = position.micros;
        position.ticks = position.ticks.saturating_add(ticks.into());
        position.micros = to_micros(position.ticks, self.rate);
        position.high = !position.high;
        Some(position.micros.saturating_sub(start) as u32)
    }

    /// The length of the whole signal in microseconds.
    pub fn micros(&self) -> u64 {
        to_micros(self.ticks, self.rate)
    }

    /// Winds to the last edge at or before `micros`. Its cost grows with the distance from the start.
    pub fn position_at(&self, micros: u64) -> SignalPosition {
        let target = micros.saturating_mul(self.rate.get().into()) / SECOND;
        let mut position = SignalPosition::default();
        while let Some((ticks, count, next)) = run_at(&self.code, position.offset as usize) {
            let room = target - position.ticks;
            let whole = u64::from(ticks) * u64::from(count) <= room;
            let pulses = if whole { count } else { (room / u64::from(ticks)) as u32 };
            position.ticks += u64::from(ticks) * u64::from(pulses);
            position.high ^= pulses % 2 == 1;
            if !whole {
                position.played = pulses;
                break;
            }
            position.offset = next as u32;
        }
        position.micros = to_micros(position.ticks, self.rate);
        position
    }

    /// Every byte in the signal, at 300 or 1200 baud: headers, checksums and the bare bytes of data files alike.
    pub fn bytes(&self) -> Vec<TapeByte> {
        let mut bytes = Vec::new();
        let mut demodulator = Demodulator::default();
        self.edges().for_each(|edge| demodulator.edge(edge as f64, &mut bytes));
        demodulator.finish(&mut bytes);
        bytes
    }

    /// When each pulse ends, in microseconds.
    pub(super) fn edges(&self) -> impl Iterator<Item = u64> {
        let mut position = SignalPosition::default();
        std::iter::from_fn(move || self.next_pulse(&mut position).map(|_| position.micros))
    }

    /// One signal after another.
    pub(super) fn join(parts: &[Self]) -> Self {
        if let [only] = parts {
            return only.clone();
        }
        let mut joined = SignalBuilder::new(MICROSECONDS);
        for part in parts {
            let mut position = SignalPosition::default();
            while let Some(pulse) = part.next_pulse(&mut position) {
                joined.push(pulse.into());
            }
            if position.high {
                joined.push(0);
            }
        }
        joined.finish()
    }

    /// The signal as a saved state holds it: its rate, low byte first, and then its code.
    pub(crate) fn saved(&self) -> ([u8; 4], &[u8]) {
        (self.rate.get().to_le_bytes(), &self.code)
    }

    /// Reads a [saved](Self::saved) signal, and gives up as soon as it is seen to be none.
    pub(crate) fn read_saved(input: &mut impl Read) -> Option<Self> {
        let mut rate = [0; 4];
        input.read_exact(&mut rate).ok()?;
        let rate = NonZeroU32::new(u32::from_le_bytes(rate))?;
        let (mut code, mut offset, mut ticks) = (Vec::new(), 0, 0_u64);
        let mut pulse_limits = PulseLimits::new(rate, SAVED_PULSES);
        while input.take(0x1_0000).read_to_end(&mut code).ok()? > 0 {
            while let Some((length, count, next)) = run_at(&code, offset) {
                pulse_limits.add(length.into(), count).ok()?;
                ticks = ticks.saturating_add(u64::from(length) * u64::from(count));
                offset = (count > 0).then_some(next)?;
            }
            let is_too_long = offset as u64 > SAVED_PULSES || to_micros(ticks, rate) > MICROS;
            if is_too_long || code.len() - offset > LONGEST_RUN_CODE {
                return None;
            }
        }
        (offset == code.len()).then(|| Self { rate, ticks, code: code.into() })
    }
}

/// The length in ticks and the count of the equal pulses coded at `offset`, and the offset of the next.
fn run_at(code: &[u8], offset: usize) -> Option<(u32, u32, usize)> {
    match *code.get(offset)? {
        RUN => {
            let (run, rest) = postcard::take_from_bytes::<(u32, u32)>(&code[offset + 1..]).ok()?;
            Some((run.0, run.1, code.len() - rest.len()))
        }
        ticks => Some((ticks.into(), 1, offset + 1)),
    }
}

/// Rounds up: an edge is seen in the first cycle that starts at or after it.
pub(super) fn to_micros(ticks: u64, rate: NonZeroU32) -> u64 {
    ticks.saturating_mul(SECOND).div_ceil(rate.get().into())
}

/// Collects pulses into a [`Signal`].
pub(super) struct SignalBuilder {
    rate: NonZeroU32,
    ticks: u64,
    code: Vec<u8>,
    /// The last pulses, which are all of one length and are not coded yet.
    run_ticks: u32,
    run_count: u32,
}

impl SignalBuilder {
    /// A builder whose pulses are in units of `1 / rate` seconds.
    pub fn new(rate: NonZeroU32) -> Self {
        Self { rate, ticks: 0, code: Vec::new(), run_ticks: 0, run_count: 0 }
    }

    /// Adds one pulse. A very long one is split by empty pulses, so that each part fits a `u32` of microseconds.
    pub fn push(&mut self, mut ticks: u64) {
        let longest = u64::from(self.rate.get().saturating_mul(1000));
        while ticks > longest {
            self.push_run(longest as u32, 1);
            self.push_run(0, 1);
            ticks -= longest;
        }
        self.push_run(ticks as u32, 1);
    }

    /// Adds the pulse that ends `ticks` after the start, or an empty one if that time is past.
    pub fn push_until(&mut self, ticks: u64) {
        self.push(ticks.saturating_sub(self.ticks));
    }

    /// Adds `count` short pulses of one length.
    pub fn push_run(&mut self, ticks: u32, count: u32) {
        if ticks != self.run_ticks || self.run_count.checked_add(count).is_none() {
            self.code_run();
            self.run_ticks = ticks;
        }
        self.run_count += count;
        self.ticks += u64::from(ticks) * u64::from(count);
    }

    pub fn finish(mut self) -> Signal {
        self.code_run();
        Signal { rate: self.rate, ticks: self.ticks, code: self.code.into() }
    }

    fn code_run(&mut self) {
        match (self.run_ticks, std::mem::take(&mut self.run_count)) {
            (_, 0) => {}
            (ticks @ 1..=255, count @ 1..=3) => self.code.extend(std::iter::repeat_n(ticks as u8, count as usize)),
            run => {
                let mut buffer = [0; LONGEST_RUN_CODE];
                self.code.push(RUN);
                self.code.extend(&*postcard::to_slice(&run, &mut buffer).expect("two u32s take ten bytes at most"));
            }
        }
    }
}

/// A time on a tape, as messages give it.
pub fn clock_time(micros: u64) -> String {
    format!("{}:{:02}", micros / SECOND / 60, micros / SECOND % 60)
}
