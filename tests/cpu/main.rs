//! Checks the 6502 against recorded bus vectors. `ATOM_CPU_VECTORS` names another folder of them.

mod vector;

use std::path::{Path, PathBuf};
use std::{env, fs};

use atom::chips::mos6502::{Access, Bus, Cpu, Sequence};
use vector::{Pin, Vector};

/// Supplies the data of each read in a vector, and notes each access.
struct Playback<'a> {
    vector: &'a Vector,
    cycle: usize,
    seen: Vec<(bool, u16, u8)>,
}

impl Bus for Playback<'_> {
    fn read(&mut self, address: u16) -> u8 {
        let data = self.vector.cycles.get(self.cycle).copied().flatten().map_or(0, |cycle| cycle.data);
        self.seen.push((false, address, data));
        self.cycle += 1;
        data
    }

    fn write(&mut self, address: u16, data: u8) {
        self.seen.push((true, address, data));
        self.cycle += 1;
    }

    fn irq(&mut self) -> bool {
        self.vector.is_low(Pin::Irq, self.cycle - 1)
    }

    fn nmi(&mut self) -> bool {
        self.vector.is_low(Pin::Nmi, self.cycle - 1)
    }
}

fn start(vector: &Vector) -> (Cpu, Playback<'_>) {
    let mut cpu = Cpu::default();
    cpu.registers = vector.before;
    (cpu, Playback { vector, cycle: 0, seen: Vec::new() })
}

fn check_stepped(vector: &Vector) -> Result<(), String> {
    let (mut cpu, mut bus) = start(vector);
    while bus.cycle < vector.cycles.len() {
        // RESET reaches the CPU's sequencer two cycles late.
        if bus.cycle >= 2 && vector.is_low(Pin::Reset, bus.cycle - 2) {
            cpu.reset();
            bus.cycle += 1;
            continue;
        }
        let expected = vector.cycles[bus.cycle];
        let made = cpu.step(&mut bus);
        if expected.map_or(made.access == Access::Write, |expected| expected != made) {
            return Err(format!("cycle {} was {made:X?}", bus.cycle - 1));
        }
    }
    if cpu.cycles_into_sequence() != 0 {
        return Err("the last instruction did not end".into());
    }
    vector.check_after(&cpu.registers)
}

fn check_whole(vector: &Vector) -> Result<(), String> {
    let (mut cpu, mut bus) = start(vector);
    while bus.cycle < vector.cycles.len() {
        cpu.run(&mut bus, |bus, _, _| bus.cycle < vector.cycles.len());
    }
    let expected =
        vector.cycles.iter().flatten().map(|cycle| (cycle.access == Access::Write, cycle.address, cycle.data));
    if !expected.eq(bus.seen.iter().copied()) {
        return Err(format!("the cycles were {:X?}", bus.seen));
    }
    vector.check_after(&cpu.registers)
}

fn check_all(applies: impl Fn(&Vector) -> bool, check: impl Fn(&Vector) -> Result<(), String>) {
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cpu-vectors");
    let folder = env::var_os("ATOM_CPU_VECTORS").map_or(ours, PathBuf::from);
    let (mut read, mut checked, mut failures) = (0, 0, Vec::new());
    for entry in fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display())) {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let place = format!("{}:{number}", path.display());
            let vector = Vector::parse(line).unwrap_or_else(|| panic!("{place}: not a vector"));
            read += 1;
            if applies(&vector) {
                checked += 1;
                failures.extend(check(&vector).err().map(|why| format!("{place}: {why}\n  {line}")));
            }
        }
    }
    assert!(read > 0, "no vectors in {}", folder.display());
    println!("{} of {checked} vectors agree", checked - failures.len());
    assert!(
        failures.is_empty(),
        "{} vectors differ:\n{}",
        failures.len(),
        failures[..failures.len().min(10)].join("\n")
    );
}

#[test]
fn every_vector_a_cycle_at_a_time() {
    check_all(|_| true, check_stepped);
}

#[test]
fn every_vector_without_reset_an_instruction_at_a_time() {
    check_all(|vector| vector.spans.iter().all(|span| span.0 != Pin::Reset), check_whole);
}

#[test]
fn a_jam_ignores_interrupts_and_ends_at_reset() {
    for opcode in [0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xB2, 0xD2, 0xF2] {
        let line = format!("1234 00 00 00 FF 30 irq=0- nmi=6- | 1234s{opcode:02X} | 1234 00 00 00 FF 30");
        let vector = Vector::parse(&line).unwrap();
        let (mut cpu, mut bus) = start(&vector);
        let addresses: Vec<u16> = (0..12).map(|_| cpu.step(&mut bus).address).collect();
        assert_eq!(addresses, [&[0x1234, 0x1235, 0xFFFF, 0xFFFE, 0xFFFE][..], &[0xFFFF; 7]].concat());
        assert_eq!(cpu.sequence(), Sequence::Jammed);
        cpu.reset();
        assert_eq!((0..7).map(|_| cpu.step(&mut bus).address).last(), Some(0xFFFD));
    }
}
