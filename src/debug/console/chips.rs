//! Describes the state of each chip and of the video beam, for the `chips` command.

use super::view::registers;
use crate::chips::i8255::{PORT_A, PORT_B, PORT_C};
use crate::chips::i8271::{
    BUSY, DATA, DATA_REQUEST, Drive, INTERRUPT, MOTOR, OUTPUT_PORT, RESULT, RESULT_FULL, SIDE, STATUS, TRACK_REGISTERS,
};
use crate::chips::mc6847::PICTURE_LINES;
use crate::chips::mos6502::Sequence;
use crate::chips::mos6522::{ACR, DDRA, DDRB, IER, IFR, PCR, SR, T1C_L, T1L_L, T2C_L};
use crate::chips::sid::{Stage, Voice};
use crate::emulator::Emulator;
use crate::machine::PPI;
use crate::machine::clock::{self, FieldSync};
use crate::machine::devices::{AtoMmc, DiscPack, SidSocket, ViaSocket};
use crate::media::internal::printable;

/// For each value of GM: its name on the Atom, its size and its colours.
const GRAPHICS_MODES: [&str; 8] = [
    "1a, 64 x 64 in 4 colours",
    "1, 128 x 64 in 2 colours",
    "2a, 128 x 64 in 4 colours",
    "2, 128 x 96 in 2 colours",
    "3a, 128 x 96 in 4 colours",
    "3, 128 x 192 in 2 colours",
    "4a, 128 x 192 in 4 colours",
    "4, 256 x 192 in 2 colours",
];

type Describe = fn(&Emulator) -> Vec<String>;

pub const CHIPS: [(&str, Describe); 9] = [
    ("6502", cpu),
    ("6847", video),
    ("beam", beam),
    ("8255", ppi),
    ("6522", via),
    ("8271", discs),
    ("card", card),
    ("sid", sid),
    ("board", ram_rom),
];

fn cpu(atom: &Emulator) -> Vec<String> {
    let cpu = &atom.machine().cpu;
    let sequence = match cpu.sequence() {
        Sequence::Instruction => "an instruction",
        Sequence::Interrupt => "an interrupt",
        Sequence::Reset => "a reset",
        Sequence::Jammed => "a jam",
    };
    vec![
        format!("pc={:04X} {}", cpu.registers.pc, registers(cpu.registers)),
        format!("{} cycles made; the next is number {} of {sequence}", atom.cycles(), cpu.cycles_into_sequence() + 1),
    ]
}

fn video(atom: &Emulator) -> Vec<String> {
    let mode = atom.machine().board.video().mode();
    let name = if mode.graphics { GRAPHICS_MODES[usize::from(mode.gm & 7)] } else { "0, text and blocks" };
    vec![format!("A/G={} GM={:03b} CSS={}: mode {name}", u8::from(mode.graphics), mode.gm, u8::from(mode.css))]
}

fn beam(atom: &Emulator) -> Vec<String> {
    let now = atom.cycles();
    let ((line, dot), FieldSync { is_high, next_change }) = (clock::beam_at(now), FieldSync::at(now));
    let part = match line.checked_sub(PICTURE_LINES.start as u64) {
        _ if !is_high => "in flyback".to_owned(),
        Some(row) => format!("on row {row} of the picture"),
        None => "above the picture".to_owned(),
    };
    vec![
        format!("frame {}, scanline {line}, dot {dot}: {part}", clock::frame_at(now)),
        format!("flyback {} in {} cycles", if is_high { "begins" } else { "ends" }, next_change - now),
    ]
}

fn ppi(atom: &Emulator) -> Vec<String> {
    let [a, b, c] = [0, 1, 2].map(|port| atom.peek(PPI.start() + port));
    let outputs = |port| atom.machine().board.ports.ppi.directions(port);
    let c_lines = ["FS", "REPT", "tape in", "tone", "CSS", "speaker", "tone on", "tape out"];
    vec![
        format!("A={a:02X}, outputs {:02X}: display {:04b}, keyboard row {}", outputs(PORT_A), a >> 4, a & 0x0F),
        format!("B={b:02X}, outputs {:02X}: {}, keys {:06b}", outputs(PORT_B), levels(b, &["SHIFT", "CTRL"]), b & 0x3F),
        format!("C={c:02X}, outputs {:02X}: {}", outputs(PORT_C), levels(c, &c_lines)),
    ]
}

fn via(atom: &Emulator) -> Vec<String> {
    let Some(ViaSocket(via)) = atom.machine().board.device() else { return vec!["not fitted".to_owned()] };
    let [ddra, ddrb, sr, acr, pcr, ifr, ier] = [DDRA, DDRB, SR, ACR, PCR, IFR, IER].map(|register| via.peek(register));
    let [t1, latch, t2] = [T1C_L, T1L_L, T2C_L].map(|low| u16::from_le_bytes([via.peek(low), via.peek(low + 1)]));
    let [ca2, cb1, cb2] = [via.ca2(), via.cb1(), via.cb2()].map(u8::from);
    let (a, b) = (via.port_a(), via.port_b());
    vec![
        format!("PA={a:02X} DDRA={ddra:02X} PB={b:02X} DDRB={ddrb:02X} CA2={ca2} CB1={cb1} CB2={cb2}"),
        format!("T1={t1:04X} latch={latch:04X} T2={t2:04X} SR={sr:02X} ACR={acr:02X} PCR={pcr:02X}"),
        format!("IFR={ifr:02X} IER={ier:02X}: {}", if via.irq() { "it asks for an interrupt" } else { "no interrupt" }),
    ]
}

fn discs(atom: &Emulator) -> Vec<String> {
    let board = &atom.machine().board;
    let Some(DiscPack(chip)) = board.device() else { return vec!["not fitted".to_owned()] };
    let [status, result, data] = [STATUS, RESULT, DATA].map(|register| chip.peek(register).unwrap_or_default());
    let [busy, full, nmi, wanted] = [BUSY, RESULT_FULL, INTERRUPT, DATA_REQUEST].map(|bit| u8::from(status & bit != 0));
    let command: Vec<_> = chip.command().map(|byte| format!("{byte:02X}")).collect();
    let port = chip.special(OUTPUT_PORT);
    let [side, motor] = [SIDE, MOTOR].map(|bit| u8::from(port & bit != 0));
    let selected = chip.selected().map_or("no drive".to_owned(), |drive| format!("drive {drive}"));
    let mut lines = vec![
        format!("status={status:02X}: busy {busy}, result waiting {full}, NMI {nmi}, data wanted {wanted}"),
        format!("command={} result={result:02X} data={data:02X}", command.join(" ")),
        format!("output port={port:02X}: {selected}, side {side}, motor {motor}"),
    ];
    for (number, drive) in board.wires.drives.iter().enumerate() {
        let disc = if drive.is_protected { "a write-protected disc" } else { "a disc" };
        let (disc, believed) = (drive.disc().map_or("empty", |_| disc), chip.special(TRACK_REGISTERS[number]));
        lines.push(format!("drive {number}: {disc}; head on track {}, track register {believed}", drive.track()));
    }
    lines
}

fn card(atom: &Emulator) -> Vec<String> {
    let Some(device) = atom.machine().board.device::<AtoMmc>() else { return vec!["not fitted".to_owned()] };
    let AtoMmc { answer, value, index, is_sending, directions, outputs, options, file_system, .. } = device;
    let shown = |path: &str| if path.is_empty() { "/".to_owned() } else { printable(path.as_bytes()) };
    let mut lines = vec![
        format!("answer={answer:02X} value={value:02X} index={index:02X} sending={}", u8::from(*is_sending)),
        format!("directions={directions:02X} outputs={outputs:02X} options={options:02X}"),
        format!("current folder {}", shown(&file_system.current_folder)),
    ];
    for (number, file) in file_system.files.iter().enumerate() {
        let Some(file) = file else { continue };
        let name = shown(file.path.as_deref().unwrap_or("(deleted)"));
        let verb = if file.is_for_writing() { "written" } else { "read" };
        lines.push(format!("file {number}: {name}, being {verb} at {} of {}", file.position, file.length()));
    }
    lines
}

fn sid(atom: &Emulator) -> Vec<String> {
    let Some(SidSocket(sid)) = atom.machine().board.device() else { return vec!["not fitted".to_owned()] };
    let mut lines = Vec::new();
    for (number, Voice { oscillator, envelope }) in (1..).zip(&sid.voices) {
        let (frequency, width, phase) = (oscillator.frequency, oscillator.width, oscillator.phase);
        let hertz = f64::from(frequency) * clock::SECOND as f64 / f64::from(1 << 24);
        let control = ["noise", "pulse", "sawtooth", "triangle", "test", "ring", "sync", "gate"];
        let control = bits_set(oscillator.control, &control, "off");
        let stage = match envelope.stage {
            Stage::Attack => "attack",
            Stage::Decay => "decay or sustain",
            Stage::Release => "release",
        };
        let (ad, sr, level) = (envelope.attack_decay, envelope.sustain_release, envelope.level);
        let route = if sid.filter.takes(number - 1) { ", filtered" } else { "" };
        lines.push(format!(
            "voice {number}: F={frequency:04X} ({hertz:.1} Hz) PW={width:03X} phase={phase:06X}: {control}"
        ));
        lines.push(format!("         ADSR={ad:02X}{sr:02X} level={level:02X}: {stage}{route}"));
    }
    let filter = &sid.filter;
    let (cut_off, hertz, resonance, volume) = (filter.cut_off, filter.hertz(), filter.resonance(), filter.volume());
    let mode = bits_set(filter.mode_vol, &["voice 3 off", "high-pass", "band-pass", "low-pass"], "no filter");
    lines.push(format!("FC={cut_off:03X} ({hertz} Hz) RES={resonance:X} VOL={volume:X}: {mode}"));
    lines
}

fn ram_rom(atom: &Emulator) -> Vec<String> {
    let Some(board) = atom.ram_rom_board() else { return vec!["not fitted".to_owned()] };
    let [switches, options, bank] = [0xBFFD, 0xBFFE, 0xBFFF].map(|address| atom.peek(address));
    let window = if board.is_in_bbc_mode() { "#6000" } else { "#A000" };
    let contents = if board.is_bank_ram() { "RAM".to_owned() } else { format!("bank {}", board.bank) };
    let page = if board.is_disc_page_ram() { "RAM" } else { "left for a disc controller" };
    let firmware = match () {
        () if board.is_in_bbc_mode() => "BBC BASIC",
        () if !board.has_sets => "in its sockets",
        () if board.uses_card_set() => "the card's set",
        () => "the disc's set",
    };
    vec![
        format!("BFFD={switches:02X} BFFE={options:02X} BFFF={bank:02X}"),
        format!("{window} is {contents}; #0A00 is {page}; the firmware is {firmware}"),
    ]
}

/// The names of the bits that are set, from bit 7 down.
fn bits_set(byte: u8, names: &[&str], if_none: &str) -> String {
    let set: Vec<_> =
        names.iter().zip((0..8).rev()).filter(|(_, bit)| byte >> bit & 1 != 0).map(|(name, _)| *name).collect();
    if set.is_empty() { if_none.to_owned() } else { set.join(", ") }
}

/// The level of each named line of a port, from bit 7 down.
fn levels(port: u8, names: &[&str]) -> String {
    let levels = names.iter().zip((0..8).rev()).map(|(name, bit)| format!("{name} {}", port >> bit & 1));
    levels.collect::<Vec<_>>().join(", ")
}
