//! What a thing must do to be fitted to the bus. Each such thing is a file in `devices`.

use std::any::Any;
use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};

use dyn_clone::DynClone;

use super::chunks::ChunkWriter;
use super::drive::Drive;
use super::keyboard::Joystick;
pub use super::memory::Bank;
use super::mixer::Mixer;
use crate::storage::card::CardFolder;

/// What a device can reach besides the CPU.
#[derive(Clone, Default)]
pub struct Wires {
    pub mixer: Mixer,
    pub joystick: Joystick,
    /// What the printer has received.
    pub printed: Vec<u8>,
    pub drives: [Drive; 2],
    /// It lies outside the machine, and does not go back in time with it.
    pub card: Option<CardFolder>,
}

/// A device is lazy: it is advanced only when it is accessed, when it may interrupt, and at the end of a run. An access
/// comes at the end of its cycle. The default methods suit a device that lacks the feature.
pub trait Device: Any + DynClone + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The addresses of its registers, which may be anywhere. They hide the memory that is there.
    fn addresses(&self) -> RangeInclusive<u16>;

    /// Where it supplies ordinary RAM, if the machine has none there.
    fn ram(&self) -> &'static [RangeInclusive<u16>] {
        &[]
    }

    /// What a read would give, with no side effect.
    fn peek(&self, address: u16, wires: &Wires) -> u8;

    fn read(&mut self, address: u16, wires: &mut Wires) -> u8 {
        self.peek(address, wires)
    }

    /// For how many cycles more reads like the one just made would change nothing and give the same. Polling is then
    /// as fast as RAM.
    fn cycles_steady(&self, _address: u16) -> u64 {
        0
    }

    fn write(&mut self, _address: u16, _data: u8, _wires: &mut Wires) {}

    fn reset(&mut self) {}

    /// Passes these cycles, and gives the mixer whatever sound it makes in them.
    fn advance(&mut self, _cycles: Range<u64>, _wires: &mut Wires) {}

    /// For how many cycles its interrupt lines are sure to stay as they are, unless it is accessed.
    fn cycles_to_next_event(&self) -> u64 {
        u64::MAX
    }

    /// Whether it holds IRQ low.
    fn irq(&self) -> bool {
        false
    }

    /// Whether it holds NMI low.
    fn nmi(&self) -> bool {
        false
    }

    /// Whether it ever switches memory in.
    fn has_banks(&self) -> bool {
        false
    }

    /// Adds the banks that it has switched in now. This is asked after each write to it and each reset.
    fn banks(&self, _banks: &mut Vec<Bank>) {}

    /// Writes its own chunk, which its loader in `devices` reads.
    fn save(&self, chunks: &mut ChunkWriter);
}

dyn_clone::clone_trait_object!(Device);
