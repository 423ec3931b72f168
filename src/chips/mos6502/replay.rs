//! Gets one cycle out of code that describes a whole instruction.
//!
//! The code runs from its start. Cycles already made are answered from their history, the next goes to the real bus,
//! and any after that are imaginary: their results are thrown away.

use serde::{Deserialize, Serialize};

use super::execution::Cycles;
use super::{Access, Bus, BusCycle};

const LONGEST_SEQUENCE: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct PastCycle {
    data: u8,
    irq: bool,
    nmi_pending: bool,
}

/// The cycles that the present sequence has made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    cycles: [PastCycle; LONGEST_SEQUENCE],
    len: u8,
}

impl History {
    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn data(&self, index: usize) -> u8 {
        self.at(index).data
    }

    pub fn nmi_pending(&self, index: usize) -> bool {
        self.at(index).nmi_pending
    }

    pub fn push(&mut self, data: u8, irq: bool, nmi_pending: bool) {
        self.cycles[self.len()] = PastCycle { data, irq, nmi_pending };
        self.len += 1;
    }

    fn at(&self, index: usize) -> PastCycle {
        self.cycles[index % LONGEST_SEQUENCE]
    }
}

pub struct Replay<'a, B> {
    history: &'a History,
    bus: &'a mut B,
    asked: usize,
    real: BusCycle,
}

impl<'a, B: Bus> Replay<'a, B> {
    pub fn new(history: &'a History, bus: &'a mut B) -> Self {
        Self { history, bus, asked: 0, real: BusCycle { access: Access::Read, address: 0, data: 0 } }
    }

    /// The real cycle, and whether it was the last of the sequence.
    pub fn finish(self) -> (BusCycle, bool) {
        (self.real, self.asked <= self.history.len() + 1)
    }

    #[inline(never)]
    fn cycle(&mut self, address: u16, written: Option<u8>) -> u8 {
        self.asked += 1;
        if self.asked - 1 != self.history.len() {
            return self.history.data(self.asked - 1);
        }
        self.real = match written {
            Some(data) => {
                self.bus.write(address, data);
                BusCycle { access: Access::Write, address, data }
            }
            None => BusCycle { access: Access::Read, address, data: self.bus.read(address) },
        };
        self.real.data
    }
}

impl<B: Bus> Cycles for Replay<'_, B> {
    fn read(&mut self, address: u16) -> u8 {
        self.cycle(address, None)
    }

    fn read_program(&mut self, address: u16) -> u8 {
        self.cycle(address, None)
    }

    fn write(&mut self, address: u16, data: u8) {
        self.cycle(address, Some(data));
    }

    // A look at the lines is never the end of a sequence, so by the run that counts its cycle is in the history.

    fn irq(&mut self) -> bool {
        self.history.at(self.asked - 1).irq
    }

    fn nmi_pending(&self) -> bool {
        self.history.nmi_pending(self.asked - 1)
    }
}
