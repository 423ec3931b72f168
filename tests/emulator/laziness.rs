//! Lazy chips and whole instructions give what clocking everything on every cycle does.

use atom::chips::i8255::{I8255, PORT_A, PORT_B, PORT_C};
use atom::chips::mc6847::{Mc6847, Mode};
use atom::chips::mos6502::{Bus, Cpu};
use atom::chips::mos6522::Via;
use atom::chips::sid::Sid;
use atom::emulator::Emulator;
use atom::machine::chunks::ChunkWriter;
use atom::machine::devices::{RamRom, SidSocket, ViaSocket};
use atom::machine::{Machine, Options, PAGED_ROM_SIZE, Ram};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

const CYCLES: u64 = 60_000;
const PROGRAM: u16 = 0x0400;
const HANDLER: u16 = 0x0300;
/// Counts interrupts at #80, folds the timers into #81, and clears the flags.
const HANDLER_CODE: [u8; 20] = [
    0x48, 0xE6, 0x80, 0xA5, 0x81, 0x6D, 0x04, 0xB8, 0x6D, 0x08, 0xB8, 0x85, 0x81, 0xA9, 0x7F, 0x8D, 0x0D, 0xB8, 0x68,
    0x40,
];

/// The board done the plain way: every chip is clocked, and then the CPU makes its access.
struct EagerBoard {
    memory: Vec<u8>,
    cycle: u64,
    ppi: I8255,
    via: Via,
    sid: Sid,
    /// What was last written to the RAM/ROM board at #BFFE and #BFFF.
    latches: [u8; 2],
    video: Mc6847,
    snow: bool,
}

/// What the RAM/ROM board makes of an address.
enum Decoded {
    Ram(usize),
    Fixed(u8),
}

impl EagerBoard {
    fn decode(&self, address: u16) -> Decoded {
        let ([options, bank], address) = (self.latches.map(usize::from), usize::from(address));
        let (is_bbc, is_bank_ram) = (options & 8 != 0, options & 1 != 0 && bank == 0);
        let rom = |start: usize| Decoded::Fixed(paged_rom_byte(start + address % 0x1000));
        match address >> 12 {
            0 if address >> 8 == 0x0A && options & 2 != 0 && !is_bbc => Decoded::Fixed(0x0A),
            6 if is_bbc && !is_bank_ram => rom(0x8000 + bank % 8 * 0x1000),
            7 if is_bbc && options & 2 == 0 => rom(0x1_9000),
            0..=9 => Decoded::Ram(address),
            0xB => Decoded::Fixed(self.memory[address]),
            block if is_bbc => rom(0x1_0000 + block * 0x1000),
            0xA if is_bank_ram => Decoded::Ram(address - 0x3000),
            0xA => rom(bank * 0x1000),
            block => rom(if options & 4 == 0 { 0x8000 } else { 0x4000 } + block * 0x1000),
        }
    }

    fn peek(&self, address: u16) -> u8 {
        match self.decode(address) {
            Decoded::Ram(at) => self.memory[at],
            Decoded::Fixed(byte) => byte,
        }
    }

    fn dot(&self) -> u64 {
        self.cycle * 2 * 3_579_545 / 1_000_000
    }

    fn cycle(&mut self, address: u16, access: impl FnOnce(&mut Self) -> u8) -> u8 {
        self.via.tick();
        self.sid.advance(1);
        let data = access(self);
        let (a, c) = (self.ppi.pins(PORT_A, 0xFF), self.ppi.pins(PORT_C, 0xFF));
        self.video.set_mode(Mode { graphics: a & 0x10 != 0, gm: a >> 5, css: c & 8 != 0 });
        self.cycle += 1;
        let is_snow = self.snow && (0x8000..0xA000).contains(&address);
        let fetch =
            |offset: usize| if is_snow { [data; 32] } else { *self.memory[0x8000 + offset..].first_chunk().unwrap() };
        self.video.draw_to(self.dot(), fetch);
        data
    }
}

impl Bus for EagerBoard {
    fn read(&mut self, address: u16) -> u8 {
        self.cycle(address, |board| match address {
            0xB000 => board.ppi.pins(PORT_A, 0xFF),
            0xB001 => board.ppi.pins(PORT_B, 0xFF),
            0xB002 => {
                let (sync, tone) = (board.dot() / 456 % 262 < 230, board.cycle / 208 % 2 == 1);
                board.ppi.pins(PORT_C, u8::from(sync) << 7 | u8::from(tone) << 4 | 0x4F)
            }
            0xB003 => 0xB0,
            0xB800..0xB810 => board.via.read(address as u8),
            0xBDC0..0xBDE0 => board.sid.read(address as u8 % 32),
            0xBFFE | 0xBFFF => 0xB0 | board.latches[usize::from(address & 1)],
            _ => board.peek(address),
        })
    }

    fn write(&mut self, address: u16, data: u8) {
        self.cycle(address, |board| {
            match address {
                0xB000..0xB004 => board.ppi.write(usize::from(address & 3), data),
                0xB800..0xB810 => board.via.write(address as u8, data),
                0xBDC0..0xBDE0 => board.sid.write(address as u8 % 32, data),
                0xBFFE | 0xBFFF => board.latches[usize::from(address & 1)] = data & 0x0F,
                _ => {
                    if let Decoded::Ram(at) = board.decode(address) {
                        board.memory[at] = data;
                    }
                }
            }
            data
        });
    }

    fn nmi(&mut self) -> bool {
        false
    }

    fn irq(&mut self) -> bool {
        self.via.irq()
    }
}

/// A few instructions that use a device, video RAM, time or the interrupt flag.
fn traffic() -> impl Strategy<Value = Vec<u8>> {
    let address = prop_oneof![
        6 => 0xB800..0xB810_u16,
        2 => 0xB000..0xB004_u16,
        2 => 0x8000..0x9800_u16,
        4 => 0xBDC0..0xBDDD_u16,
        2 => 0xBFFE..=0xBFFF_u16,
        3 => prop::sample::select(&[0x0AFF, 0x6000, 0x7000, 0x7FFF, 0xA000, 0xAFFF, 0xE000][..]),
    ];
    let data = prop_oneof![any::<u8>(), 0..3_u8];
    (0..15, address, data).prop_map(|(kind, address, data)| {
        let [low, high] = address.to_le_bytes();
        match kind {
            0..=4 => vec![0xA9, data, 0x8D, low, high],
            5 | 6 => vec![0xAD, low, high, 0x65, 0x82, 0x85, 0x82],
            7 => vec![0xEE, low, high],
            8 => vec![0xA9, data | 0x80, 0x8D, 0x0E, 0xB8, 0x58],
            9 => vec![0x78, 0xEA, 0x58],
            // Counts the polls of IFR until a flag is set, as games do to keep time, but gives up in the end.
            10 | 11 => {
                vec![0xA2, data | 1, 0xAD, 0x0D, 0xB8, 0xD0, 0x03, 0xCA, 0xD0, 0xF8, 0x8A, 0x65, 0x82, 0x85, 0x82]
            }
            // The same until the high byte of timer 2 moves.
            12 => vec![0xA2, data | 1, 0xAD, 0x09, 0xB8, 0xCD, 0x09, 0xB8, 0xD0, 0x03, 0xCA, 0xD0, 0xF8, 0x86, 0x83],
            _ => vec![0xA2, data / 4 + 1, 0xCA, 0xD0, 0xFD],
        }
    })
}

fn via_of(machine: &Machine) -> &Via {
    &machine.board.device::<ViaSocket>().unwrap().0
}

fn sid_of(machine: &Machine) -> &Sid {
    &machine.board.device::<SidSocket>().unwrap().0
}

fn noise(at: usize) -> u8 {
    ((at as u32).wrapping_mul(2_654_435_761) >> 13) as u8
}

/// Every 4K ends with the same vectors.
fn paged_rom_byte(offset: usize) -> u8 {
    match offset % 0x1000 {
        0xFFC | 0xFFD => PROGRAM.to_le_bytes()[offset % 2],
        0xFFE | 0xFFF => HANDLER.to_le_bytes()[offset % 2],
        _ => noise(offset),
    }
}

fn machine_with(program: &[u8], snow: bool) -> Machine {
    let mut machine = Machine::new(Ram::Full);
    machine.board.set_options(Options { picture: true, sound: true, snow, ..Options::default() });
    machine.board.fit(SidSocket::default());
    machine.board.poke(HANDLER, &HANDLER_CODE);
    machine.board.poke(PROGRAM, &[program, &[0x4C], &PROGRAM.to_le_bytes()].concat());
    machine.board.poke(0x8000, &(0..0x1800).map(noise).collect::<Vec<_>>());
    machine.board.fit_paged_rom((0..PAGED_ROM_SIZE).map(paged_rom_byte).collect());
    machine.board.fit(RamRom { has_sets: true, ..RamRom::default() });
    machine
}

#[test]
fn the_machine_equals_one_clocked_on_every_cycle() {
    let (interrupted, sounded) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let check = |(program, slices, snow): (Vec<Vec<u8>>, Vec<u64>, bool)| {
        let mut lazy = machine_with(&program.concat(), snow);
        let mut stepped = lazy.clone();
        let memory = (0..=0xFFFF).map(|address| lazy.board.peek(address)).collect();
        let (ppi, via, video) = (lazy.board.ports.ppi.clone(), via_of(&lazy).clone(), lazy.board.video().clone());
        let (mut cpu, mut eager): (Cpu, _) = (
            lazy.cpu.clone(),
            EagerBoard { memory, cycle: 0, ppi, via, sid: Sid::default(), latches: [0; 2], video, snow },
        );
        eager.video.draw_to(0, |_| [0; 32]);

        let (mut lazy_samples, mut stepped_samples) = (Vec::new(), Vec::new());
        for slice in slices.iter().cycle() {
            lazy.run(lazy.cycle() + slice);
            lazy.board.make_samples(&mut lazy_samples);
            for _ in 0..*slice {
                prop_assert_eq!(stepped.step(), cpu.step(&mut eager));
                stepped.board.make_samples(&mut stepped_samples);
            }
            prop_assert_eq!((&lazy.cpu, via_of(&lazy)), (&cpu, &eager.via), "at cycle {}", lazy.cycle());
            prop_assert_eq!(&sid_of(&lazy).voices, &eager.sid.voices);
            prop_assert!(lazy.board.video().frame() == eager.video.frame(), "pixels at cycle {}", lazy.cycle());
            if lazy.cycle() >= CYCLES {
                break;
            }
        }
        prop_assert!((0..0xB000).all(|address| lazy.board.peek(address) == eager.peek(address)));
        prop_assert!(lazy_samples == stepped_samples);
        interrupted.set(interrupted.get() + u32::from(lazy.board.peek(0x80) > 0));
        sounded.set(sounded.get() + u32::from(lazy_samples.iter().any(|&sample| sample != 0)));
        Ok(())
    };
    seeded(100).run(&(vec(traffic(), 50..200), vec(1..20_000_u64, 3..8), prop::bool::weighted(0.25)), check).unwrap();
    assert!(interrupted.get() > 50 && sounded.get() > 50, "the traffic is too tame: {interrupted:?}, {sounded:?}");
}

#[test]
fn the_6522_passes_quiet_time_as_it_would_tick_it() {
    let data = prop_oneof![any::<u8>(), 0..4_u8];
    let wait = prop_oneof![8 => 0..6_u64, 8 => 0..700_u64, 1 => 0..70_000_u64];
    let check = |traffic: Vec<(u8, u8, u64)>| {
        let (mut lazy, mut ticked) = (Via::default(), Via::default());
        for (action, data, wait) in traffic {
            for via in [&mut lazy, &mut ticked] {
                match action {
                    0..32 => via.write(action % 16, data),
                    32..48 => _ = via.read(action % 16),
                    48 => via.drive_port_b(data),
                    49 => via.drive_ca1(data % 2 == 0),
                    50 => via.drive_cb1(data % 2 == 0),
                    51 => via.drive_ca2(data % 2 == 0),
                    _ => via.drive_cb2(data % 2 == 0),
                }
            }
            let sure_until = if lazy.irq() { 0 } else { lazy.cycles_without_irq() };
            lazy.advance(wait);
            for cycle in 1..=wait {
                ticked.tick();
                prop_assert!(cycle > sure_until || !ticked.irq());
            }
            prop_assert_eq!(&lazy, &ticked);
        }
        Ok(())
    };
    seeded(200).run(&vec((0..53_u8, data, wait), 1..100), check).unwrap();
}

/// For a device that its ROM drives. Runs two equal machines for so long, one lazily and one with every chip brought up
/// to every cycle, and gives the first at the end.
pub fn assert_lazy_equals_stepped([mut lazy, mut stepped]: [Emulator; 2], cycles: u64) -> Emulator {
    let end = lazy.cycles() + cycles;
    let saved = |atom: &mut Emulator| {
        let (board, mut chunks) = (&mut atom.machine_mut().board, Vec::new());
        board.make_samples(&mut Vec::new());
        atom.machine().save(&mut ChunkWriter(&mut chunks));
        chunks
    };
    while lazy.cycles() < end {
        let until = lazy.cycles() + 50_021;
        while lazy.cycles() < until {
            lazy.machine_mut().run(until);
        }
        while stepped.cycles() < until {
            stepped.machine_mut().step();
        }
        assert!(saved(&mut lazy) == saved(&mut stepped), "at cycle {until}");
    }
    lazy
}
