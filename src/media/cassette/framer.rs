//! Finds the bytes in pulses that an image spells out one by one.
//!
//! Unlike [`demodulate`](super::demodulate), it takes only flawless bits, and so needs no leader and is not misled by
//! the odd cycles that images of real tapes have between their blocks.

use std::ops::Range;

use super::{Baud, TapeByte};

#[derive(Default)]
pub struct Framer {
    /// When the byte began, and when the last pulse ended.
    heard: Range<u64>,
    /// The whole bits so far, from the start bit up, and how many there are.
    bits: u16,
    bit_count: u64,
    /// The pulses so far of the next bit, and whether they are short.
    pulses: u32,
    is_short: bool,
}

impl Framer {
    /// Takes a pulse and when it is heard. A byte is given at its last data bit, since tone may serve as the stop bit.
    pub fn pulse(&mut self, is_short: bool, span: Range<u64>, baud: Baud) -> Option<TapeByte> {
        let is_broken = span.start != self.heard.end || (self.pulses > 0 && is_short != self.is_short);
        let is_between_bytes = self.bit_count == 10 || (self.bit_count == 0 && self.is_short);
        if is_broken || is_between_bytes {
            *self = Self { heard: span.clone(), ..Self::default() };
        }
        (self.heard.end, self.is_short, self.pulses) = (span.end, is_short, self.pulses + 1);
        if self.pulses < baud.pulses_a_bit(is_short) {
            return None;
        }
        self.bits |= u16::from(is_short) << self.bit_count;
        (self.bit_count, self.pulses) = (self.bit_count + 1, 0);
        let Range { start, end } = self.heard;
        (self.bit_count == 9).then(|| TapeByte { value: (self.bits >> 1) as u8, start, end: end + (end - start) / 9 })
    }
}
