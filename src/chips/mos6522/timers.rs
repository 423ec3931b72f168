//! The two counters. A time-out is the cycle in which one has just gone from 0 to #FFFF.

use smart_default::SmartDefault;

use crate::chips::saved_fields;

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct Timer1 {
    #[default(0xFFFF)]
    pub counter: u16,
    /// Low byte first.
    #[default([0xFF; 2])]
    pub latch: [u8; 2],
    pub armed: bool,
    /// The signal that can be put on PB7.
    #[default(true)]
    pub output: bool,
    /// The next tick loads the latch. Real chips do so in one-shot mode too, whatever the data sheet shows.
    reloading: bool,
}

saved_fields!(Timer1 { counter, latch, armed, output, reloading });

impl Timer1 {
    pub fn start(&mut self) {
        (self.counter, self.armed, self.reloading) = (u16::from_le_bytes(self.latch), true, true);
    }

    /// Returns whether this is a time-out while armed.
    pub fn tick(&mut self) -> bool {
        (self.counter, self.reloading) =
            if self.reloading { (u16::from_le_bytes(self.latch), false) } else { self.counter.overflowing_sub(1) };
        self.reloading && self.armed
    }

    /// The ticks before the next that matters.
    pub fn quiet_cycles(&self) -> u64 {
        if self.armed { self.ticks_to_time_out() - 1 } else { u64::MAX }
    }

    /// Makes that many ticks, which must be quiet.
    pub fn pass(&mut self, cycles: u64) {
        let to_time_out = self.ticks_to_time_out();
        let left = if cycles <= to_time_out {
            to_time_out - cycles
        } else {
            (self.period() - (cycles - to_time_out) % self.period()) % self.period()
        };
        (self.counter, self.reloading) = ((left as u16).wrapping_sub(1), left == 0);
    }

    fn ticks_to_time_out(&self) -> u64 {
        if self.reloading { self.period() } else { u64::from(self.counter) + 1 }
    }

    fn period(&self) -> u64 {
        u64::from(u16::from_le_bytes(self.latch)) + 2
    }
}

#[derive(Clone, Debug, PartialEq, SmartDefault)]
pub struct Timer2 {
    #[default(0xFFFF)]
    pub counter: u16,
    /// The low byte only.
    #[default(0xFF)]
    pub latch: u8,
    pub armed: bool,
    /// Follows its bit of ACR one cycle late.
    pub counts_pulses: bool,
    just_started: bool,
    /// The low byte has just reached #FF while it clocks the shift register, and reloads next.
    pub low_byte_expired: bool,
}

saved_fields!(Timer2 { counter, latch, armed, counts_pulses, just_started, low_byte_expired });

impl Timer2 {
    pub fn start(&mut self, high: u8) {
        self.counter = u16::from_le_bytes([self.latch, high]);
        (self.armed, self.just_started, self.low_byte_expired) = (true, true, false);
    }

    /// Returns whether this is a time-out while armed.
    pub fn tick(&mut self, clocks_shifter: bool) -> bool {
        if std::mem::take(&mut self.low_byte_expired) {
            self.counter = self.counter & 0xFF00 | u16::from(self.latch);
            return false;
        }
        if std::mem::take(&mut self.just_started) || self.counts_pulses {
            return false;
        }
        self.low_byte_expired = clocks_shifter && self.counter as u8 == 0;
        self.count()
    }

    /// A fall of PB6. Returns whether it makes a time-out while armed.
    pub fn count_pulse(&mut self) -> bool {
        self.counts_pulses && self.count()
    }

    /// The ticks before the next that matters, while the timer does not clock the shift register.
    pub fn quiet_cycles(&self) -> u64 {
        if self.just_started || self.low_byte_expired {
            0
        } else if self.armed && !self.counts_pulses {
            self.counter.into()
        } else {
            u64::MAX
        }
    }

    /// Makes that many ticks, which must be quiet.
    pub fn pass(&mut self, cycles: u64) {
        if !self.counts_pulses {
            self.counter = self.counter.wrapping_sub(cycles as u16);
        }
    }

    fn count(&mut self) -> bool {
        let timed_out;
        (self.counter, timed_out) = self.counter.overflowing_sub(1);
        timed_out && std::mem::take(&mut self.armed)
    }
}
