//! The things that can be fitted, a file each, and the set of them that one machine has.

mod card;
mod disc_pack;
mod sid;
mod via;

use std::any::Any;
use std::ops::RangeInclusive;

pub use card::Card;
pub use disc_pack::DiscPack;
pub use sid::SidSocket;
pub use via::ViaSocket;

use super::chunks::{ChunkReader, ChunkWriter, StateError};
use super::device::{Device, Wires};
use super::memory::Memory;

/// Gives a device if its chunk is the next.
type Loader = fn(&mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError>;

/// Every device that a saved state can hold.
const LOADERS: [Loader; 4] = [via::load, card::load, disc_pack::load, sid::load];

#[derive(Clone)]
struct Fitted {
    device: Box<dyn Device>,
    addresses: RangeInclusive<u16>,
    /// The cycle count that it has been advanced to.
    cycle: u64,
    has_banks: bool,
    /// As in [`Devices`], for this one alone. They are kept so that using one device costs nothing for the others.
    irq: bool,
    nmi: bool,
    next_event: u64,
}

impl Fitted {
    fn new(device: Box<dyn Device>, cycle: u64) -> Self {
        let addresses = device.addresses();
        let mut fitted = Self { device, addresses, cycle, has_banks: false, irq: false, nmi: false, next_event: 0 };
        fitted.sample_lines();
        fitted
    }

    /// Advances the device to this cycle count, and then does `action` to it.
    fn at<T>(&mut self, cycle: u64, wires: &mut Wires, action: impl FnOnce(&mut dyn Device, &mut Wires) -> T) -> T {
        self.device.advance(self.cycle..cycle, wires);
        self.cycle = cycle;
        let result = action(&mut *self.device, wires);
        self.sample_lines();
        result
    }

    fn sample_lines(&mut self) {
        (self.irq, self.nmi) = (self.device.irq(), self.device.nmi());
        self.next_event = (self.cycle + 1).saturating_add(self.device.cycles_to_next_event());
    }

    fn has_bank_at(&self, address: u16) -> bool {
        let is_there = |start: u16, length: usize| usize::from(address.wrapping_sub(start)) < length;
        self.has_banks && self.device.banks().iter().any(|bank| is_there(bank.address, bank.bytes.len()))
    }
}

/// Where two devices answer at one address, the one fitted later wins.
#[derive(Clone, Default)]
pub struct Devices {
    fitted: Vec<Fitted>,
    pub irq: bool,
    pub nmi: bool,
    /// IRQ and NMI stay as they are until the cycle count reaches this, unless a device is accessed.
    pub next_event: u64,
    /// The address and the byte of the last access if it was a read, and the cycle from which another may differ.
    pub polled: (u16, u8, u64),
}

impl Devices {
    /// Fits a device at this cycle, unless there is one of its kind.
    pub fn fit(&mut self, device: Box<dyn Device>, cycle: u64, memory: &mut Memory) {
        let kind = |device: &dyn Device| (device as &dyn Any).type_id();
        if self.fitted.iter().all(|other| kind(&*other.device) != kind(&*device)) {
            memory.map.claim(device.addresses());
            device.ram().iter().cloned().for_each(|addresses| memory.map.add_ram(addresses));
            self.fitted.push(Fitted::new(device, cycle));
            self.switch_banks(memory);
            self.sample_lines();
        }
    }

    /// The device of this kind, if one is fitted.
    pub fn get<D: Device>(&self) -> Option<&D> {
        self.fitted.iter().find_map(|fitted| (&*fitted.device as &dyn Any).downcast_ref())
    }

    /// The address must be one that a device has claimed.
    pub fn peek(&self, address: u16, wires: &Wires) -> u8 {
        self.fitted[self.selected_by(address)].device.peek(address, wires)
    }

    /// An access comes at the end of `cycle`.
    pub fn read(&mut self, cycle: u64, address: u16, wires: &mut Wires) -> u8 {
        let index = self.selected_by(address);
        let (data, steady) = self.fitted[index]
            .at(cycle + 1, wires, |device, wires| (device.read(address, wires), device.cycles_steady(address)));
        self.sample_lines();
        self.polled = (address, data, if steady == 0 { 0 } else { steady.saturating_add(cycle + 1) });
        data
    }

    pub fn write(&mut self, cycle: u64, address: u16, data: u8, wires: &mut Wires, memory: &mut Memory) {
        let index = self.selected_by(address);
        let fitted = &mut self.fitted[index];
        fitted.at(cycle + 1, wires, |device, wires| device.write(address, data, wires));
        if fitted.has_banks || !fitted.device.banks().is_empty() {
            self.switch_banks(memory);
        }
        self.sample_lines();
    }

    /// The devices must have caught up.
    pub fn reset(&mut self, memory: &mut Memory) {
        for fitted in &mut self.fitted {
            fitted.device.reset();
            fitted.sample_lines();
        }
        self.switch_banks(memory);
        self.sample_lines();
    }

    /// Advances every device to this cycle count.
    pub fn catch_up(&mut self, cycle: u64, wires: &mut Wires) {
        self.fitted.iter_mut().for_each(|fitted| fitted.at(cycle, wires, |_, _| {}));
        self.sample_lines();
    }

    /// Advances only those whose next event has come.
    pub fn catch_up_due(&mut self, cycle: u64, wires: &mut Wires) {
        for fitted in self.fitted.iter_mut().filter(|fitted| fitted.next_event <= cycle) {
            fitted.at(cycle, wires, |_, _| {});
        }
        self.sample_lines();
    }

    pub fn save(&self, chunks: &mut ChunkWriter) {
        self.fitted.iter().for_each(|fitted| fitted.device.save(chunks));
    }

    /// Fits each device whose chunk comes next, in any order.
    pub fn load(&mut self, chunks: &mut ChunkReader, cycle: u64, memory: &mut Memory) -> Result<(), StateError> {
        for _ in LOADERS {
            let Some(device) = LOADERS.iter().find_map(|load| load(chunks).transpose()) else { break };
            self.fit(device?, cycle, memory);
        }
        Ok(())
    }

    fn selected_by(&self, address: u16) -> usize {
        let by_register = self.fitted.iter().rposition(|fitted| fitted.addresses.contains(&address));
        let by_bank = || self.fitted.iter().rposition(|fitted| fitted.has_bank_at(address));
        by_register.or_else(by_bank).expect("the memory map selects only a device that is there")
    }

    fn switch_banks(&mut self, memory: &mut Memory) {
        memory.switch_banks_out();
        for fitted in &mut self.fitted {
            let banks = fitted.device.banks();
            fitted.has_banks = !banks.is_empty();
            for bank in banks {
                memory.switch_bank_in(bank.address, bank.bytes);
            }
        }
    }

    /// To be called after anything that may have changed a device.
    fn sample_lines(&mut self) {
        (self.irq, self.nmi, self.next_event, self.polled.2) = (false, false, u64::MAX, 0);
        for fitted in &self.fitted {
            self.irq |= fitted.irq;
            self.nmi |= fitted.nmi;
            self.next_event = self.next_event.min(fitted.next_event);
        }
    }
}
