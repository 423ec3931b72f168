//! The stable ways to fit hardware: the two filing systems, and devices of the user's own.

use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::sync::Arc;

use super::error::Error;
use super::parts::Emulator;
use crate::filing::Origin;
use crate::machine::chunks::ChunkWriter;
use crate::machine::device::{self, Wires};
use crate::media::Tape;
use crate::storage::{HostFolder, Memory};

/// A filing system that can be [fitted](Emulator::fit), with its medium. That is a private copy, so no file changes.
///
/// Hardware that needs no medium, such as a SID, is chosen in the [`Config`](super::Config).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Expansion<'a> {
    /// The whole AtoMMC, with this folder as its card. Its ROM at #E000 starts at the next reset.
    SdCard(&'a Path),
    /// The disc pack, with the disc of this opened image in drive 0 or 1. `*DOS` starts its ROM at #E000.
    Disc(usize, &'a Tape),
}

/// Hardware of your own, to [fit](Emulator::fit_device) on the bus.
///
/// It is cloned with its machine. A saved state does not hold it, and loading one takes it out.
///
/// ```
/// use std::ops::RangeInclusive;
/// use atom::emulator::{Device, Emulator, SECOND};
///
/// /// Counts seconds at #BFF0.
/// #[derive(Clone, Default)]
/// struct Clock(u64);
///
/// impl Device for Clock {
///     fn addresses(&self) -> RangeInclusive<u16> { 0xBFF0..=0xBFF0 }
///     fn peek(&self, _: u16) -> u8 { (self.0 / SECOND) as u8 }
///     fn advance(&mut self, cycles: u64) { self.0 += cycles }
/// }
///
/// let mut atom = Emulator::default();
/// atom.fit_device(Clock::default())?;
/// atom.paste("DO UNTIL ?#BFF0=2\n");
/// assert!(atom.run_until_idle(3 * SECOND) && atom.cycles() > 2 * SECOND);
/// # Ok::<(), atom::emulator::Error>(())
/// ```
pub trait Device: Clone + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    /// Where it answers, which must not change. It hides whatever was there.
    fn addresses(&self) -> RangeInclusive<u16>;

    /// What a read would give, with no side effect.
    fn peek(&self, address: u16) -> u8;

    /// The CPU reads it. By default that has no side effect.
    fn read(&mut self, address: u16) -> u8 {
        self.peek(address)
    }

    /// The CPU writes to it.
    fn write(&mut self, _address: u16, _data: u8) {}

    /// BREAK is pressed.
    fn reset(&mut self) {}

    /// These cycles have passed. Time comes in batches, and is always up to date at a read or a write.
    fn advance(&mut self, _cycles: u64) {}

    /// How many cycles must pass before it pulls IRQ, if it is left alone: 0 while it does, and `None` for never.
    fn cycles_to_irq(&self) -> Option<u64> {
        None
    }
}

/// # Hardware
impl Emulator {
    /// Fits the hardware, unless it is there, and puts in its disc or card. It takes no time.
    ///
    /// It fails if the medium cannot be used, or if discs and a card would both need the socket at #E000.
    pub fn fit(&mut self, expansion: Expansion<'_>) -> Result<(), Error> {
        match expansion {
            Expansion::SdCard(folder) => {
                let copy = Memory::copy_of(&HostFolder::new(folder)).map_err(|error| Error::in_file(folder, error))?;
                self.insert_card(Arc::new(copy))
            }
            Expansion::Disc(drive @ (0 | 1), image) => {
                self.insert_disc(drive, image.only_disc()?.clone(), Origin::Private)
            }
            Expansion::Disc(..) => Err(Error::new("the drives are 0 and 1")),
        }
    }

    /// Fits a device of your own. It fails if the machine has one of that type.
    pub fn fit_device<D: Device>(&mut self, device: D) -> Result<(), Error> {
        if self.machine.board.device::<Socket<D>>().is_some() {
            return Err(Error::new("a device of that type is fitted already"));
        }
        self.machine.board.fit(Socket(device));
        Ok(())
    }
}

/// Stands between a user's device and the machine's own trait, which is free to change.
#[derive(Clone)]
struct Socket<D>(D);

impl<D: Device> device::Device for Socket<D> {
    fn addresses(&self) -> RangeInclusive<u16> {
        self.0.addresses()
    }

    fn peek(&self, address: u16, _: &Wires) -> u8 {
        self.0.peek(address)
    }

    fn read(&mut self, address: u16, _: &mut Wires) -> u8 {
        self.0.read(address)
    }

    fn write(&mut self, address: u16, data: u8, _: &mut Wires) {
        self.0.write(address, data);
    }

    fn reset(&mut self) {
        self.0.reset();
    }

    fn advance(&mut self, cycles: Range<u64>, _: &mut Wires) {
        self.0.advance(cycles.end - cycles.start);
    }

    /// While it pulls IRQ it is asked after every cycle, since it may let go by itself.
    fn cycles_to_next_event(&self) -> u64 {
        self.0.cycles_to_irq().map_or(u64::MAX, |cycles| cycles.saturating_sub(1))
    }

    fn irq(&self) -> bool {
        self.0.cycles_to_irq() == Some(0)
    }

    fn save(&self, _: &mut ChunkWriter) {}
}
