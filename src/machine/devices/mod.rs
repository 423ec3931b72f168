//! The things that can be fitted, a file each, and the set of them that one machine has.

mod atommc;
mod card;
mod disc_pack;
mod ram_rom;
mod sid;
mod via;

use std::any::Any;
use std::ops::RangeInclusive;

pub use atommc::AtoMmc;
pub use card::Card;
pub use disc_pack::DiscPack;
pub use ram_rom::RamRom;
pub use sid::SidSocket;
pub use via::ViaSocket;

use super::chunks::{ChunkReader, ChunkWriter, StateError};
use super::device::{Device, Wires};
use super::memory::{Bank, Memory};

/// Gives a device if its chunk is the next.
type Loader = fn(&mut ChunkReader) -> Result<Option<Box<dyn Device>>, StateError>;

/// Every device that a saved state can hold.
const LOADERS: [Loader; 6] = [via::load, card::load, atommc::load, disc_pack::load, sid::load, ram_rom::load];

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
        let (addresses, has_banks) = (device.addresses(), device.has_banks());
        let mut fitted = Self { device, addresses, cycle, has_banks, irq: false, nmi: false, next_event: 0 };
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
    /// The banks that the devices last asked for. The list is kept so that a write allocates nothing.
    wanted_banks: Vec<Bank>,
}

impl Devices {
    /// Fits a device at this cycle, unless there is one of its kind.
    pub fn fit(&mut self, device: Box<dyn Device>, cycle: u64, memory: &mut Memory) {
        let kind = |device: &dyn Device| (device as &dyn Any).type_id();
        if self.fitted.iter().all(|other| kind(&*other.device) != kind(&*device)) {
            device.ram().iter().cloned().for_each(|addresses| memory.map.add_ram(addresses));
            self.fitted.push(Fitted::new(device, cycle));
            self.remap(memory, |_| {});
            self.follow_banks(memory);
            self.sample_lines();
        }
    }

    /// Changes what lies under the banks, and then lays the devices' registers and banks over it again.
    pub fn remap(&self, memory: &mut Memory, change: impl FnOnce(&mut Memory)) {
        memory.switch_banks_out();
        change(memory);
        self.fitted.iter().for_each(|fitted| memory.map.claim(fitted.addresses.clone()));
        self.wanted_banks.iter().for_each(|bank| memory.switch_bank_in(bank.clone()));
    }

    /// Moves a switch on the device of this kind, if one is fitted.
    pub fn adjust<D: Device>(&mut self, memory: &mut Memory, change: impl FnOnce(&mut D)) {
        let found = self.fitted.iter_mut().find_map(|fitted| (&mut *fitted.device as &mut dyn Any).downcast_mut());
        if let Some(device) = found {
            change(device);
            self.follow_banks(memory);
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
        if fitted.has_banks {
            self.follow_banks(memory);
        }
        self.sample_lines();
    }

    /// The devices must have caught up.
    pub fn reset(&mut self, memory: &mut Memory) {
        for fitted in &mut self.fitted {
            fitted.device.reset();
            fitted.sample_lines();
        }
        self.follow_banks(memory);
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
        let found = self.fitted.iter().rposition(|fitted| fitted.addresses.contains(&address));
        found.expect("the memory map selects only a device that is there")
    }

    /// Makes the memory show the banks that the devices want now.
    fn follow_banks(&mut self, memory: &mut Memory) {
        self.wanted_banks.clear();
        self.fitted.iter().for_each(|fitted| fitted.device.banks(&mut self.wanted_banks));
        if self.wanted_banks != memory.banks() {
            self.remap(memory, |_| {});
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
