//! Gets one cycle out of code that describes a whole instruction.
//!
//! The code runs from its start. Cycles already made are answered from their history, the next goes to the real bus,
//! and any after that are imaginary: their results are thrown away.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bus::{Access, Bus, BusCycle, Cycles, Direct, NmiPhase};
use crate::chips::saved_fields;

pub const LONGEST_SEQUENCE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct PastCycle {
    data: u8,
    irq: bool,
    is_nmi_pending: bool,
}

saved_fields!(PastCycle { data, irq, is_nmi_pending });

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

    pub fn push(&mut self, data: u8, irq: bool, is_nmi_pending: bool) {
        self.cycles[self.len] = PastCycle { data, irq, is_nmi_pending };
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
    history: &'a History,
    direct: Direct<'a, B>,
    /// The cycles that the code has asked for.
    asked: usize,
    real: BusCycle,
}

impl<'a, B: Bus> Replay<'a, B> {
    pub fn new(history: &'a History, direct: Direct<'a, B>) -> Self {
        Self { history, direct, asked: 0, real: BusCycle { access: Access::Read, address: 0, data: 0 } }
    }

    /// The real cycle, and whether it was the last of the sequence.
    pub fn finish(self) -> (BusCycle, bool) {
        (self.real, self.asked <= self.history.len() + 1)
    }

    #[inline(never)]
    fn cycle(&mut self, address: u16, written: Option<u8>) -> u8 {
        self.asked += 1;
        if self.asked - 1 != self.history.len() {
            return self.history.at(self.asked - 1).data;
        }
        self.real = match written {
            Some(data) => {
                self.direct.write(address, data, false);
                BusCycle { access: Access::Write, address, data }
            }
            None => BusCycle { access: Access::Read, address, data: self.direct.read(address, false).unwrap_or(0) },
        };
        self.real.data
    }
}

impl<B: Bus> Cycles for Replay<'_, B> {
    fn read(&mut self, address: u16, _: bool) -> Option<u8> {
        Some(self.cycle(address, None))
    }

    fn write(&mut self, address: u16, data: u8, _: bool) -> Option<()> {
        self.cycle(address, Some(data));
        Some(())
    }

    // Interrupts are polled before the last cycle, so when the answer counts the sample is already in the history.

    fn irq(&mut self) -> bool {
        self.history.at(self.asked - 1).irq
    }

    fn is_nmi_pending(&self) -> bool {
        self.history.at(self.asked - 1).is_nmi_pending
    }

    fn set_nmi_phase(&mut self, phase: NmiPhase) {
        self.direct.set_nmi_phase(phase);
    }
}
