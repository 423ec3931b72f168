//! The frozen reader of format 1. It uses no type of the live machine, and must never change what it reads.
//!
//! Format 1 is one run of values in postcard's encoding, with no tags, and it holds caches as well as hardware. This
//! writes version 1 of each chunk, which the parts go on reading for ever. They check the values; this checks only
//! what it must in order to stay small.

use std::io::{Cursor, Read};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The bytes that a group of values may take; those of the pasted text and queued keys; and those of the open files.
const LONGEST_GROUP: u64 = 1 << 20;
const LONGEST_QUEUES: u64 = 16 << 20;
const LONGEST_CHANNELS: u64 = 4 << 20;
const MOST_TAPE_FILES: u32 = 4096;
const LONGEST_TAPE_FILE: u64 = 1 << 17;
const FRAME_BYTES: usize = 320 * 240;
const UNEXPANDED: u8 = 0;

#[derive(Deserialize)]
struct Registers {
    pc: u16,
    axys: [u8; 4],
    carry: bool,
    /// Z is set if the low byte is 0, and N if bit 7 of either byte is set.
    result: u16,
    /// V, D and I, in their places.
    other_flags: u8,
}

#[derive(Deserialize)]
struct Cpu {
    registers: Registers,
    sequence: u8,
    /// The data, IRQ and pending NMI of each cycle that the present sequence has made.
    past_cycles: [(u8, bool, bool); 8],
    past_cycle_count: u8,
    nmi_low_and_pending: [bool; 2],
}

#[derive(Deserialize)]
struct Board {
    ram_size: u8,
    _end_of_plain_ram: u16,
    cycle: u64,
    card: bool,
    port_directions: bool,
    ppi_latches_and_directions: [u8; 6],
    _keyboard_rows: ([u8; 16], bool, u8),
    _field_sync: (bool, u64),
    _video_mode: (bool, u8, bool),
    _cells_drawn: u64,
    video_counters: (u16, u8, u8),
}

#[derive(Serialize, Deserialize)]
struct Via {
    ports: [([u8; 5], [bool; 3]); 2],
    timer_1: (u16, [u8; 2], [bool; 3]),
    timer_2: (u16, u8, [bool; 4]),
    shifter: ([u8; 3], bool),
    acr_ifr_ier_and_fresh_flags: [u8; 4],
}

#[derive(Deserialize)]
struct RestOfBoard {
    via: Via,
    _via_cycle: u64,
    _irq_horizon: u64,
    _next_sample: u64,
    sound_changes_and_level: (Vec<i32>, i32),
    cassette_level_and_edges: (bool, Vec<u64>),
    fetch_reported: bool,
}

#[derive(Deserialize)]
struct Console {
    wait: Option<(Registers, u8)>,
    pasted: Vec<u8>,
    has_prompted: bool,
}

#[derive(Serialize, Deserialize)]
struct Typist {
    held: u64,
    joystick: [bool; 5],
    queue: Vec<(u8, bool, bool)>,
    key_is_down: bool,
    next_move: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    name: Vec<u8>,
    load: u16,
    exec: u16,
    data: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Start {
    file: File,
    span: [u64; 2],
    run: bool,
}

#[derive(Serialize, Deserialize)]
struct Deck {
    stopped_at: u64,
    playing: Option<(SignalPosition, u64)>,
    by_hand: bool,
    last_heard: u64,
}

#[derive(Serialize, Deserialize)]
struct SignalPosition {
    offset: u32,
    played: u32,
    ticks: u64,
    micros: u64,
    high: bool,
}

#[derive(Serialize, Deserialize)]
struct Channel {
    handle: u8,
    is_output: bool,
    file: File,
    pointer: u64,
    changed_at: Option<u64>,
}

#[derive(Deserialize)]
struct Filing {
    real_tape: bool,
    /// The bytes of a host path, in UTF-8.
    beside: Option<Vec<u8>>,
    deck: Deck,
    forced_load: Option<File>,
}

#[derive(Deserialize)]
struct Calls {
    /// The text, the error number and the stack pointer.
    reply: Option<(Vec<u8>, Option<u8>, u8)>,
    /// The line, and the bytes that it covers.
    rewritten: Option<(Vec<u8>, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct TapeFile {
    file: File,
    host_path: Option<Vec<u8>>,
    is_damaged: bool,
    span: [u64; 2],
}

/// The same state as chunks, or `None` if it is damaged.
pub fn to_chunks<R: Read>(input: R) -> Option<impl Read + use<R>> {
    let mut converter = Converter { input, chunks: Vec::new() };
    converter.machine()?;
    converter.console_and_filing()?;
    if converter.read::<bool>()? {
        converter.tape()?;
    }
    // All that is left is the signal's pulses, which may be very many.
    Some(Cursor::new(converter.chunks).chain(converter.input))
}

struct Converter<R> {
    input: R,
    chunks: Vec<u8>,
}

impl<R: Read> Converter<R> {
    fn machine(&mut self) -> Option<()> {
        let cpu: Cpu = self.read()?;
        let memory = self.read_bytes(0x1_0000)?;
        let board: Board = self.read()?;
        let (drawing, finished) = (self.read_bytes(FRAME_BYTES)?, self.read_bytes(FRAME_BYTES)?);
        let rest: RestOfBoard = self.read()?;

        self.put_raw(*b"MEMO", &[&memory[..0xB000], &memory[0xC000..]].concat());
        self.put_raw(*b"PICT", &[finished, drawing].concat());
        self.put(*b"BORD", &(board.ram_size, board.cycle))?;
        self.put(*b"8255", &(board.ppi_latches_and_directions, board.port_directions))?;
        self.put(*b"6847", &board.video_counters)?;
        self.put(*b"MIXR", &rest.sound_changes_and_level)?;
        self.put(*b"CASS", &rest.cassette_level_and_edges)?;
        if board.ram_size != UNEXPANDED {
            self.put(*b"6522", &rest.via)?;
        }
        if board.card {
            self.put(*b"CARD", &())?;
        }
        let past_cycles = cpu.past_cycles.get(..cpu.past_cycle_count.into())?;
        let cpu = (registers(&cpu.registers), cpu.sequence, past_cycles, cpu.nmi_low_and_pending);
        self.put(*b"6502", &(cpu, rest.fetch_reported))
    }

    fn console_and_filing(&mut self) -> Option<()> {
        let (Console { wait, pasted, has_prompted }, typist): (_, Typist) = self.read_within(LONGEST_QUEUES)?;
        let (start, Filing { real_tape, beside, deck, forced_load }): (Option<Start>, _) = self.read()?;
        let saved_names: Vec<Vec<u8>> = self.read()?;
        let channels: Vec<Channel> = self.read_within(LONGEST_CHANNELS)?;
        let Calls { reply, rewritten } = self.read()?;
        self.put(*b"CONS", &(wait.map(|(at_entry, row)| (registers(&at_entry), row)), pasted, has_prompted))?;
        self.put(*b"KEYS", &typist)?;
        self.put(*b"STRT", &(start, forced_load, None::<u64>))?;
        self.put(*b"DECK", &(real_tape, deck))?;
        self.put(*b"NAME", &saved_names)?;
        self.put(*b"OPEN", &channels)?;
        self.put(*b"RPLY", &reply)?;
        self.put(*b"CMND", &rewritten)?;
        beside.map_or(Some(()), |path| self.put(*b"PATH", &path))
    }

    fn tape(&mut self) -> Option<()> {
        for _ in 0..self.read::<u32>().filter(|&files| files <= MOST_TAPE_FILES)? {
            let file: TapeFile = self.read_within(LONGEST_TAPE_FILE)?;
            self.put(*b"FILE", &file)?;
        }
        let (micros, has_loose_bytes, signal): (u64, bool, Option<(u32, u64, u32)>) = self.read()?;
        self.put(*b"TAPE", &(micros, has_loose_bytes))?;
        if let Some((rate, _ticks, code_length)) = signal {
            self.put_header(*b"SGNL", code_length.checked_add(4)?);
            self.chunks.extend(rate.to_le_bytes());
        }
        Some(())
    }

    fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        self.read_within(LONGEST_GROUP)
    }

    fn read_within<T: DeserializeOwned>(&mut self, limit: u64) -> Option<T> {
        postcard::from_io(((&mut self.input).take(limit), &mut [])).ok().map(|(values, _)| values)
    }

    fn read_bytes(&mut self, length: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; self.read::<usize>().filter(|&stated| stated == length)?];
        self.input.read_exact(&mut bytes).ok().map(|()| bytes)
    }

    fn put(&mut self, tag: [u8; 4], values: &impl Serialize) -> Option<()> {
        postcard::to_stdvec(values).ok().map(|bytes| self.put_raw(tag, &bytes))
    }

    fn put_raw(&mut self, tag: [u8; 4], bytes: &[u8]) {
        self.put_header(tag, bytes.len() as u32);
        self.chunks.extend_from_slice(bytes);
    }

    fn put_header(&mut self, tag: [u8; 4], length: u32) {
        self.chunks.extend(tag.into_iter().chain([1]).chain(length.to_le_bytes()));
    }
}

/// PC; A, X, Y and S; and P.
fn registers(&Registers { pc, axys, carry, result, other_flags }: &Registers) -> (u16, [u8; 4], u8) {
    let (negative, zero) = (result & 0x8080 != 0, result.to_le_bytes()[0] == 0);
    (pc, axys, u8::from(negative) << 7 | 0x30 | u8::from(zero) << 1 | u8::from(carry) | other_flags)
}
