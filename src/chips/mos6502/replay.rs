//! Gets one cycle out of code that describes a whole instruction.
//!
//! The code runs from its start. Cycles already made are answered from their history, the next goes to the real bus,
//! and any after that are imaginary: their results are thrown away.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bus::{Access, Bus, BusCycle};
use crate::chips::saved_fields;

pub const LONGEST_SEQUENCE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct PastCycle {
    data: u8,
    irq: bool,
    nmi: bool,
}

saved_fields!(PastCycle { data, irq, nmi });

/// The cycles that the present sequence has made. It is saved as a list of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    cycles: [PastCycle; LONGEST_SEQUENCE],
    len: usize,
}

impl History {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds the cycle that the bus has just made.
    fn push(&mut self, data: u8, bus: &mut impl Bus) {
        self.cycles[self.len] = PastCycle { data, irq: bus.irq(), nmi: bus.nmi() };
        self.len += 1;
    }

    fn at(&self, index: usize) -> PastCycle {
        self.cycles[index % LONGEST_SEQUENCE]
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cycles[..self.len].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let past = Vec::<PastCycle>::deserialize(deserializer)?;
        let cycles = std::array::from_fn(|index| past.get(index).copied().unwrap_or_default());
        let history = Self { cycles, len: past.len() };
        if history.len < LONGEST_SEQUENCE { Ok(history) } else { Err(Error::custom("no sequence is so long")) }
    }
}

pub struct Replay<'a, B> {
    /// The real cycle joins it.
    history: &'a mut History,
    bus: &'a mut B,
    /// The cycles that the code has asked for.
    asked: usize,
    real: Option<BusCycle>,
}

impl<'a, B: Bus> Replay<'a, B> {
    pub fn new(history: &'a mut History, bus: &'a mut B) -> Self {
        Self { history, bus, asked: 0, real: None }
    }

    /// The real cycle, and whether it was the last of the sequence.
    pub fn finish(self) -> (BusCycle, bool) {
        // Only a damaged state has a history longer than its sequence.
        let none = BusCycle { access: Access::Read, address: 0, data: 0 };
        (self.real.unwrap_or(none), self.asked <= self.history.len())
    }

    #[inline(never)]
    fn cycle(&mut self, address: u16, written: Option<u8>) -> u8 {
        if self.asked == self.history.len() && self.real.is_none() {
            let (access, data) = match written {
                Some(data) => {
                    self.bus.write(address, data);
                    (Access::Write, data)
                }
                None => (Access::Read, self.bus.read(address)),
            };
            self.history.push(data, self.bus);
            self.real = Some(BusCycle { access, address, data });
        }
        self.asked += 1;
        self.history.at(self.asked - 1).data
    }
}

impl<B: Bus> Bus for Replay<'_, B> {
    fn read(&mut self, address: u16) -> u8 {
        self.cycle(address, None)
    }

    fn write(&mut self, address: u16, data: u8) {
        self.cycle(address, Some(data));
    }

    fn irq(&mut self) -> bool {
        self.history.at(self.asked - 1).irq
    }

    fn nmi(&mut self) -> bool {
        self.history.at(self.asked - 1).nmi
    }

    fn jumped(&mut self, from: u16, to: u16, is_indirect: bool) {
        if self.asked <= self.history.len() {
            self.bus.jumped(from, to, is_indirect);
        }
    }
}
