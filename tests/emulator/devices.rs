//! The seam for devices, tried with one that uses all of it.

use std::ops::{Range, RangeInclusive};

use atom::machine::chunks::{ChunkId, ChunkReader, ChunkWriter};
use atom::machine::device::{Bank, Device, Wires};
use atom::machine::{Machine, Options, PAGED_ROM_SIZE, Ram};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

const PROGRAM: u16 = 0x0400;
const NMI_HANDLER: u16 = 0x0300;
const IRQ_HANDLER: u16 = 0x0310;
const WINDOW: u16 = 0x7000;
const MIRRORED: u16 = 0x6000;

/// Four registers: a countdown to NMI, a countdown to IRQ, a choice of bank at [`WINDOW`], and a sound level.
///
/// Reading a countdown ends its interrupt.
#[derive(Clone)]
struct Gadget {
    address: u16,
    countdowns: [Option<u64>; 2],
    bank: u8,
    level: i32,
    level_heard: i32,
}

impl Gadget {
    fn at(address: u16) -> Self {
        Self { address, countdowns: [None; 2], bank: 0, level: 0, level_heard: 0 }
    }
}

impl Device for Gadget {
    fn addresses(&self) -> RangeInclusive<u16> {
        self.address..=self.address + 3
    }

    fn peek(&self, address: u16, _: &Wires) -> u8 {
        self.countdowns.get(usize::from(address - self.address)).map_or(self.bank, |left| left.unwrap_or(0xFF) as u8)
    }

    fn read(&mut self, address: u16, wires: &mut Wires) -> u8 {
        let data = self.peek(address, wires);
        self.countdowns.get_mut(usize::from(address - self.address)).map(Option::take);
        data
    }

    fn write(&mut self, address: u16, data: u8, _: &mut Wires) {
        match address.wrapping_sub(self.address) {
            line @ (0 | 1) => self.countdowns[usize::from(line)] = Some(data.into()),
            2 => self.bank = data % 3,
            _ => self.level = data.into(),
        }
    }

    fn reset(&mut self) {
        (self.countdowns, self.bank) = ([None; 2], 0);
    }

    fn advance(&mut self, cycles: Range<u64>, wires: &mut Wires) {
        for left in self.countdowns.iter_mut().flatten() {
            *left = left.saturating_sub(cycles.end - cycles.start);
        }
        wires.mixer.add_step(cycles.start, self.level - std::mem::replace(&mut self.level_heard, self.level));
    }

    fn cycles_to_next_event(&self) -> u64 {
        self.countdowns.iter().flatten().filter_map(|left| left.checked_sub(1)).min().unwrap_or(u64::MAX)
    }

    fn nmi(&self) -> bool {
        self.countdowns[0] == Some(0)
    }

    fn irq(&self) -> bool {
        self.countdowns[1] == Some(0)
    }

    fn has_banks(&self) -> bool {
        true
    }

    fn banks(&self, banks: &mut Vec<Bank>) {
        match self.bank {
            1 => banks.push(Bank::Mirror { address: WINDOW, of: MIRRORED..MIRRORED + 0x100 }),
            2 => banks.push(Bank::Rom { address: WINDOW, part: 0..0x100 }),
            _ => {}
        }
    }

    fn save(&self, chunks: &mut ChunkWriter) {
        chunks.put(ChunkId(*b"GDGT", 1), &self.bank);
    }
}

/// A machine that runs a program over and over, and counts NMIs at #80 and IRQs at #81.
fn machine_with(gadget: u16, program: &[u8]) -> Machine {
    let mut machine = Machine::new(Ram::Full);
    machine.board.set_options(Options { sound: true, ..Options::default() });
    machine.board.fit_paged_rom(vec![0x22; PAGED_ROM_SIZE]);
    machine.board.fit(Gadget::at(gadget));
    for (line, handler) in [(0, NMI_HANDLER), (1, IRQ_HANDLER)] {
        let [low, high] = (gadget + u16::from(line)).to_le_bytes();
        // INC count; BIT countdown; RTI
        machine.board.poke(handler, &[0xE6, 0x80 + line, 0x2C, low, high, 0x40]);
    }
    machine.board.poke(PROGRAM, &[program, &[0x4C], &PROGRAM.to_le_bytes()].concat());
    machine.board.fit_rom(0xFFFA, &[NMI_HANDLER, PROGRAM, IRQ_HANDLER].map(u16::to_le_bytes).concat());
    machine
}

/// Runs these instructions once, and then waits.
fn after(gadget: u16, instructions: &[&[u8]]) -> Machine {
    let mut machine = machine_with(gadget, &[&instructions.concat()[..], &[0xB8, 0x50, 0xFE]].concat());
    machine.run(1_000);
    machine
}

fn store(address: u16, data: u8) -> Vec<u8> {
    [&[0xA9, data, 0x8D][..], &address.to_le_bytes()].concat()
}

fn copy(from: u16, to: u8) -> Vec<u8> {
    [&[0xAD][..], &from.to_le_bytes(), &[0x85, to]].concat()
}

#[test]
fn a_device_answers_at_any_address_and_leaves_its_neighbours_alone() {
    for gadget in [0x00F0, 0x0A00, 0x9FC0, 0xBDC0] {
        let machine = after(gadget, &[&store(gadget + 2, 1), &copy(gadget + 2, 0x70), &store(gadget - 1, 7)]);
        let below = if gadget == 0xBDC0 { 0xBD } else { 7 };
        assert_eq!([0x70, gadget - 1].map(|address| machine.board.peek(address)), [1, below], "{gadget:04X}");
    }
    // LDA #F2; STA #70, with one-byte addresses.
    assert_eq!(after(0x00F0, &[&store(0xF2, 2), &[0xA5, 0xF2, 0x85, 0x70]]).board.peek(0x70), 2);
}

#[test]
fn a_bank_hides_ram_until_it_goes_at_reset() {
    let mut machine = after(
        0x0A00,
        &[
            &store(WINDOW, 0x33),
            &store(0x0A02, 1),
            &store(WINDOW + 1, 0x44),
            &store(0x0A02, 2),
            &store(WINDOW + 1, 0x55),
            &copy(WINDOW + 1, 0x70),
            &store(0x0A02, 1),
        ],
    );
    let bytes = |machine: &Machine| [0x70, WINDOW, WINDOW + 1, MIRRORED + 1].map(|address| machine.board.peek(address));
    assert_eq!(bytes(&machine), [0x22, 0, 0x44, 0x44]);
    machine.reset();
    assert_eq!(bytes(&machine), [0x22, 0x33, 0, 0x44]);
}

#[test]
fn nmi_and_irq_each_come_once_and_only_irq_can_be_masked() {
    for (flag, irqs) in [(0x58, 1), (0x78, 0)] {
        let machine = after(0x0A00, &[&[flag], &store(0x0A00, 200), &store(0x0A01, 100)]);
        assert_eq!([0x80, 0x81].map(|count| machine.board.peek(count)), [1, irqs]);
    }
}

#[test]
fn a_device_is_heard_in_the_mixer() {
    let mut samples = Vec::new();
    after(0xBDC0, &[&store(0xBDC3, 100)]).board.make_samples(&mut samples);
    assert!(samples[5].abs() < 50 && (6_100..6_500).contains(&samples[30]), "{samples:?}");
}

#[test]
fn a_state_with_an_unknown_device_is_refused_by_name() {
    let (machine, mut state) = (after(0x0A00, &[]), Vec::new());
    machine.save(&mut ChunkWriter(&mut state));
    let refusal = machine.load(&mut ChunkReader::new(&mut &state[..])).err().unwrap();
    assert_eq!(refusal.to_string(), "the state is from a newer release: it has version 1 of a part called GDGT");
}

#[test]
fn whole_instructions_meet_a_device_as_single_cycles_do() {
    const GADGET: u16 = 0x0AFC;
    let instructions = (0..9, 0..4_u16, prop_oneof![0..12_u8, any::<u8>()]).prop_map(|(kind, register, data)| {
        let [low, high] = (GADGET + register).to_le_bytes();
        match kind {
            0..=2 => store(GADGET + register, data),
            // These touch the device before their last cycle: INC, and an indexed load that crosses a page.
            3 => vec![0xEE, low, high],
            4 => vec![0xA2, 0xFF, 0xBD, low + u8::from(low < 0xFF), high],
            5 => [&[0xEE][..], &WINDOW.to_le_bytes(), &copy(WINDOW, data % 0x40)].concat(),
            6 => vec![if data % 4 == 0 { 0x78 } else { 0x58 }],
            _ => vec![0xA2, data / 8 + 1, 0xCA, 0xD0, 0xFD],
        }
    });
    let interrupted = std::cell::Cell::new(0);
    let check = |(program, slice): (Vec<Vec<u8>>, u64)| {
        let mut whole = machine_with(GADGET, &program.concat());
        let mut stepped = whole.clone();
        while whole.cycle() < 20_000 {
            whole.run(whole.cycle() + slice);
            (0..slice).for_each(|_| _ = stepped.step());
            prop_assert_eq!(&whole.cpu, &stepped.cpu, "at cycle {}", whole.cycle());
        }
        let outcome = |machine: &mut Machine| {
            let mut samples = Vec::new();
            machine.board.make_samples(&mut samples);
            (samples, (0..0x8000).map(|address| machine.board.peek(address)).collect::<Vec<_>>())
        };
        prop_assert!(outcome(&mut whole) == outcome(&mut stepped));
        interrupted.set(interrupted.get() + u32::from(whole.board.peek(0x80) > 0 && whole.board.peek(0x81) > 0));
        Ok(())
    };
    seeded(200).run(&(vec(instructions, 10..60), 20..3_000_u64), check).unwrap();
    assert!(interrupted.get() > 100, "the traffic is too tame: {interrupted:?}");
}
