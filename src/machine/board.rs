//! The board: everything on the CPU's bus, and the clock that they all follow.

use super::cassette::CassetteInput;
use super::chunks::{ChunkId, ChunkReader, ChunkWriter, StateError};
use super::clock::dot_at;
use super::device::{Device, Wires};
use super::devices::{Devices, ViaSocket};
use super::display::Display;
use super::drive::Drive;
use super::keyboard::{Joystick, KeySet};
use super::memory::{Memory, Ram, Select, open_bus};
use super::ports::Ports;
use super::stray_jump::StrayJump;
use crate::chips::mc6847::{HEIGHT, Mc6847, WIDTH};
use crate::chips::mos6502::Bus;

/// The frame that the monitor shows and the one that the beam is drawing, a byte a dot.
const PICTURE_CHUNK: ChunkId = ChunkId(*b"PICT", 1);
const BOARD_CHUNK: ChunkId = ChunkId(*b"BORD", 1);
const PPI_CHUNK: ChunkId = ChunkId(*b"8255", 1);
const VIDEO_CHUNK: ChunkId = ChunkId(*b"6847", 1);
const MIXER_CHUNK: ChunkId = ChunkId(*b"MIXR", 1);
const CASSETTE_CHUNK: ChunkId = ChunkId(*b"CASS", 1);

/// Far more than any machine has run, and small enough that no sum of times overflows.
const LAST_CYCLE: u64 = 1 << 60;
const TAPE_VOLUME: i32 = 48;

/// What the host wants made. The CPU cannot tell the difference.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub picture: bool,
    pub snow: bool,
    pub sound: bool,
    pub record_tape: bool,
}

#[derive(Clone)]
pub struct Board {
    pub(super) memory: Memory,
    pub(super) cycle: u64,
    pub ports: Ports,
    pub wires: Wires,
    pub(super) display: Display,
    pub(super) devices: Devices,
    /// The first since reset. It is only for telling the user, so it is not saved.
    pub stray_jump: Option<StrayJump>,
    options: Options,
}

impl Board {
    pub(super) fn new(ram: Ram) -> Self {
        let mut board = Self::bare(Memory::new(ram), 0);
        if ram != Ram::Unexpanded {
            board.fit(ViaSocket::default());
        }
        board
    }

    fn bare(memory: Memory, cycle: u64) -> Self {
        let (ports, wires, display, devices, options) = Default::default();
        Self { memory, cycle, ports, wires, display, devices, stray_jump: None, options }
    }

    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    pub fn ram(&self) -> Ram {
        self.memory.ram
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn set_options(&mut self, options: Options) {
        let shows_snow = |options: Options| options.snow && options.picture;
        if shows_snow(options) != shows_snow(std::mem::replace(&mut self.options, options)) {
            self.memory.map.set_snow(shows_snow(options));
        }
        self.display.is_on = options.picture;
        self.wires.mixer.is_on = options.sound;
        self.ports.cassette_output.set_recording(options.record_tape, self.cycle);
    }

    /// Fits a device, unless there is one of its kind.
    pub fn fit(&mut self, device: impl Device) {
        self.devices.fit(Box::new(device), self.cycle, &mut self.memory);
    }

    pub fn device<D: Device>(&self) -> Option<&D> {
        self.devices.get()
    }

    /// Changes the device of this kind from outside the machine, if one is fitted: to move a switch, say.
    pub fn adjust<D: Device>(&mut self, change: impl FnOnce(&mut D, &mut Wires)) {
        self.devices.adjust(&mut self.memory, |device| change(device, &mut self.wires));
    }

    /// Puts an image in a socket, where a bank may hide it.
    pub fn fit_rom(&mut self, address: u16, image: &[u8]) {
        self.devices.remap(&mut self.memory, |memory| memory.map.place(address, image));
    }

    /// Fits the ROM that banks are parts of, which has [`PAGED_ROM_SIZE`](super::PAGED_ROM_SIZE) bytes.
    pub fn fit_paged_rom(&mut self, image: Vec<u8>) {
        self.devices.remap(&mut self.memory, |memory| memory.paged_rom = image.into());
    }

    /// Whether there is RAM at this address now, be it the machine's own or a device's.
    pub fn is_ram(&self, address: u16) -> bool {
        self.memory.is_ram(address)
    }

    pub fn set_keys(&mut self, keys: KeySet, joystick: Joystick) {
        self.ports.keyboard.set(keys, joystick);
        self.wires.joystick = joystick;
    }

    pub fn video(&self) -> &Mc6847 {
        &self.display.chip
    }

    /// See [`Display::still_frame`].
    pub fn still_frame(&self) -> Vec<u8> {
        self.display.still_frame(self.cycle, &self.memory.map)
    }

    /// What a read would give, with no side effect.
    pub fn peek(&self, address: u16) -> u8 {
        match self.memory.map.decode(address, false) {
            Select::Ppi(register) => self.ports.peek(self.cycle, register).unwrap_or(open_bus(address)),
            Select::Device => self.devices.peek(address, &self.wires),
            _ => self.memory.map.get(address),
        }
    }

    /// The memory from address 0 up to `end`, with no regard to devices.
    pub fn bytes_below(&self, end: u16) -> &[u8] {
        &self.memory.map.bytes_from(0)[..end.into()]
    }

    /// Writes RAM from `address` up, in no time. Bytes for any other address are dropped.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        for (address, &byte) in (address..=u16::MAX).zip(bytes) {
            self.memory.write(address, byte);
        }
    }

    /// Puts the cassette input at this level from a cycle that is yet to be made.
    pub fn play_level(&mut self, cycle: u64, level: bool, is_audible: bool) {
        if self.ports.cassette_input.set_level(cycle, level) && is_audible {
            self.wires.mixer.add_step(cycle, if level { TAPE_VOLUME } else { -TAPE_VOLUME });
        }
    }

    /// Forgets the edges that are to come, and leaves the cassette input low.
    pub fn silence_tape(&mut self) {
        self.ports.cassette_input = CassetteInput::default();
    }

    /// The cycles in which the cassette output has changed, while it is recorded.
    pub fn recorded_edges(&mut self) -> &mut Vec<u64> {
        &mut self.ports.cassette_output.edges
    }

    /// Adds the sound up to now to `samples`, if sound is wanted. The board must have caught up.
    pub fn make_samples(&mut self, samples: &mut Vec<i16>) {
        self.wires.mixer.make_samples(self.cycle, samples);
    }

    /// Brings every lazy chip up to now.
    pub fn catch_up(&mut self) {
        self.display.catch_up(self.cycle, &self.memory.map);
        self.devices.catch_up(self.cycle, &mut self.wires);
        self.ports.catch_up(self.cycle);
    }

    pub(super) fn reset(&mut self) {
        self.catch_up();
        self.ports.reset(self.cycle, &mut self.wires.mixer);
        self.display.set_mode(self.cycle, self.ports.display_mode(), &self.memory.map);
        self.devices.reset(&mut self.memory);
        self.stray_jump = None;
    }

    /// The board must have caught up and made its samples. The chunks of fixed length come first, so that snapshots
    /// line up with each other.
    pub(super) fn save(&self, chunks: &mut ChunkWriter) {
        self.memory.save(chunks);
        chunks.put_raw(PICTURE_CHUNK, &self.video().frames());
        Drive::save_both(&self.wires.drives, chunks);
        chunks.put(BOARD_CHUNK, &(self.ram(), self.cycle));
        chunks.put(PPI_CHUNK, &(&self.ports.ppi, self.ports.obeys_directions));
        chunks.put(VIDEO_CHUNK, &self.video().counters());
        chunks.put(MIXER_CHUNK, &self.wires.mixer);
        chunks.put(CASSETTE_CHUNK, &self.ports.cassette_input);
        self.devices.save(chunks);
    }

    /// The board that was saved, with this one's options and watched addresses, and with no key down.
    pub(super) fn load(&self, chunks: &mut ChunkReader) -> Result<Self, StateError> {
        let bytes = Memory::take_chunks(chunks)?;
        let frames = chunks.take_raw(PICTURE_CHUNK, 2 * WIDTH * HEIGHT)?;
        let drives = Drive::load_both(chunks)?;
        let (ram, cycle) = chunks.take(BOARD_CHUNK)?;
        chunks.check_limit(cycle < LAST_CYCLE)?;
        let mut board = Self::bare(self.memory.restored(ram, bytes), cycle);
        board.wires.drives = drives;
        (board.ports.ppi, board.ports.obeys_directions) = chunks.take(PPI_CHUNK)?;
        let video =
            self.video().restored(dot_at(cycle), board.ports.display_mode(), chunks.take(VIDEO_CHUNK)?, &frames);
        board.display.chip = video.ok_or(StateError::Damaged)?;
        board.wires.mixer = chunks.take(MIXER_CHUNK)?;
        chunks.check_limit(board.wires.mixer.is_valid())?;
        board.wires.mixer.resume_at(cycle);
        board.ports.cassette_input = chunks.take(CASSETTE_CHUNK)?;
        board.devices.load(chunks, cycle, &mut board.memory)?;
        board.set_options(self.options);
        board.catch_up();
        Ok(board)
    }

    #[inline(never)]
    fn read_decoded(&mut self, address: u16) -> u8 {
        let (cycle, byte) = (self.cycle, self.memory.map.get(address));
        let data = match self.memory.map.decode(address, false) {
            Select::Device => self.devices.read(cycle, address, &mut self.wires),
            Select::Ppi(register) => self.ports.read(cycle, register).unwrap_or(byte),
            Select::Snow => {
                self.display.show_snow(cycle, byte, &self.memory.map);
                byte
            }
            _ => byte,
        };
        self.end_cycle();
        data
    }

    #[inline(never)]
    fn write_decoded(&mut self, address: u16, data: u8) {
        let (cycle, map) = (self.cycle, &mut *self.memory.map);
        match map.decode(address, true) {
            Select::Plain => map.set(address, data),
            Select::Nothing => {}
            Select::VideoRam => {
                self.display.catch_up(cycle, map);
                map.set(address, data);
            }
            Select::Snow => {
                self.display.show_snow(cycle, data, map);
                self.memory.write(address, data);
            }
            Select::Bank => self.memory.write(address, data),
            Select::Ppi(register) => {
                self.ports.write(cycle, register, data, &mut self.wires.mixer);
                self.display.set_mode(cycle, self.ports.display_mode(), map);
            }
            Select::Device => self.devices.write(cycle, address, data, &mut self.wires, &mut self.memory),
        }
        self.end_cycle();
    }

    /// Counts the cycle, and keeps the interrupt lines up to date.
    fn end_cycle(&mut self) {
        self.cycle += 1;
        if self.cycle >= self.devices.next_event {
            self.devices.catch_up_due(self.cycle, &mut self.wires);
        }
    }

    /// Counts a cycle that selects plain memory and has no event, and says whether this is one.
    #[inline(always)]
    fn pass_if_plain(&mut self, address: u16, is_write: bool) -> bool {
        let is_plain = self.memory.map.is_plain(address, is_write) && self.cycle + 1 < self.devices.next_event;
        self.cycle += u64::from(is_plain);
        is_plain
    }
}

impl crate::basic::Memory for Board {
    fn peek(&self, address: u16) -> u8 {
        self.peek(address)
    }
}

/// The bus in full, which makes any access and has the interrupt lines ready after every cycle.
impl Bus for Board {
    #[inline(never)]
    fn read(&mut self, address: u16) -> u8 {
        let is_plain = self.pass_if_plain(address, false);
        if is_plain { self.memory.map.get(address) } else { self.read_decoded(address) }
    }

    #[inline(never)]
    fn write(&mut self, address: u16, data: u8) {
        let is_plain = self.pass_if_plain(address, true);
        if is_plain { self.memory.map.set(address, data) } else { self.write_decoded(address, data) }
    }

    fn irq(&mut self) -> bool {
        self.devices.irq
    }

    fn nmi(&mut self) -> bool {
        self.devices.nmi
    }

    #[inline(always)]
    fn jumped(&mut self, from: u16, to: u16, is_indirect: bool) {
        StrayJump::note(&mut self.stray_jump, from, to, is_indirect);
    }
}
