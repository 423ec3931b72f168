//! Address decoding, and the wires between the chips.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cassette::{CassetteInput, CassetteOutput};
use super::clock;
use super::keyboard::{Joystick, KeySet, Keyboard};
use super::memory::{Memory, Ram, VIDEO_RAM, open_bus};
use super::sound::Sound;
use crate::chips::i8255::{I8255, PORT_A, PORT_B, PORT_C};
use crate::chips::mc6847::{Mc6847, Mode};
use crate::chips::mos6502::{Bus, BusCycle};
use crate::chips::mos6522::Via;

pub(super) const DEVICES: Range<u16> = 0xB000..0xC000;
const PPI: u16 = 0xB000;
const CARD: u16 = 0xB400;
const VIA: u16 = 0xB800;
/// The lines that choose a device. Each repeats through its 1K.
const DEVICE_SELECT: u16 = 0xFC00;

/// Ports A and the low half of C are outputs.
const USUAL_MODE_WORD: u8 = 0x8A;
const DISPLAY_MODE: u8 = 0xF0;
const SPEAKER: u8 = 0x04;
const COLOUR_SET: u8 = 0x08;
/// Resistors pull these data lines low, so that a missing 6522 reads as "printer off".
const PULLED_DOWN: u8 = 0x0E;
const CARD_READY: u8 = 0x3F;
/// BUSY, on PA7, is always low.
const PRINTER_LINES: u8 = 0x7F;

const SPEAKER_VOLUME: i32 = 12;
const TAPE_VOLUME: i32 = 3;

/// What the host wants made. The CPU cannot tell the difference.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub picture: bool,
    pub snow: bool,
    pub sound: bool,
    pub record_tape: bool,
}

#[derive(Clone, Serialize, Deserialize)]
// With memory first, one host register points to both.
#[repr(C)]
pub struct Board {
    pub(super) memory: Memory,
    pub(super) cycle: u64,
    /// Whether an AtoMMC card answers at #B400.
    pub card: bool,
    /// Whether the 8255 obeys the direction bits of a mode word, or takes every one as the usual one.
    pub port_directions: bool,

    ppi: I8255,
    keyboard: Keyboard,
    field_sync: (bool, u64),
    video: Mc6847,

    via: Via,
    via_cycle: u64,
    /// IRQ is sure to be high until the cycle count reaches this.
    irq_horizon: u64,

    sound: Sound,
    cassette_input: CassetteInput,

    #[serde(skip)]
    options: Options,
    #[serde(skip)]
    cassette_output: CassetteOutput,
    /// What the printer has received.
    #[serde(skip)]
    pub printed: Vec<u8>,
    /// How often the speaker has moved.
    #[serde(skip)]
    pub clicks: u64,
    /// A bit for each keyboard row that has been read.
    #[serde(skip)]
    pub scanned_rows: u16,
}

impl Board {
    pub(super) fn new(ram: Ram) -> Self {
        let mut via = Via::default();
        via.drive_port_a(PRINTER_LINES);
        Self {
            memory: Memory::new(ram),
            cycle: 0,
            card: false,
            port_directions: true,
            ppi: I8255::with_mode(USUAL_MODE_WORD),
            keyboard: Keyboard::default(),
            field_sync: clock::field_sync_at(0),
            video: Mc6847::default(),
            via,
            via_cycle: 0,
            irq_horizon: u64::MAX,
            sound: Sound::default(),
            cassette_input: CassetteInput::default(),
            options: Options::default(),
            cassette_output: CassetteOutput::default(),
            printed: Vec::new(),
            clicks: 0,
            scanned_rows: 0,
        }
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
        self.options = options;
        self.cassette_output.skip_to(self.cycle);
    }

    pub fn fit_rom(&mut self, address: u16, image: &[u8]) {
        self.memory.fit_rom(address, image);
    }

    pub fn set_keys(&mut self, keys: KeySet, joystick: Joystick) {
        self.keyboard.set(keys, joystick);
    }

    pub fn ppi(&self) -> &I8255 {
        &self.ppi
    }

    pub fn via(&self) -> &Via {
        &self.via
    }

    pub fn video(&self) -> &Mc6847 {
        &self.video
    }

    pub(super) fn is_sound(&self) -> bool {
        self.cycle < 1 << 60
            && self.via_cycle == self.cycle
            && self.video.is_sound(clock::dot_at(self.cycle))
            && self.sound.samples_due(self.cycle) == 0
    }

    /// What a read would give, with no side effect.
    pub fn peek(&self, address: u16) -> u8 {
        self.peek_in(self.cycle, address)
    }

    pub fn peek_word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }

    /// Writes RAM from `address` up, in no time. Bytes for any other address are dropped.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        for (address, &byte) in (address..=u16::MAX).zip(bytes) {
            self.memory.write(address, byte);
        }
    }

    /// Selects a keyboard row as a write to port A would, and keeps the display mode.
    pub fn select_row(&mut self, row: u8) {
        self.ppi.write(PORT_A, self.port_a() & DISPLAY_MODE | row & 0x0F);
    }

    /// Puts the cassette input at this level from a cycle that is yet to be made.
    pub fn play_level(&mut self, cycle: u64, level: bool, audible: bool) {
        if level != self.cassette_input.last_level() {
            self.cassette_input.push(cycle);
            if audible && self.options.sound {
                self.sound.add_step(cycle, if level { TAPE_VOLUME } else { -TAPE_VOLUME });
            }
        }
    }

    /// Forgets the edges that are to come, and leaves the cassette input low.
    pub fn silence_tape(&mut self) {
        self.cassette_input = CassetteInput::default();
    }

    /// The cycles in which the cassette output has changed, while it is recorded.
    pub fn recorded_edges(&mut self) -> &mut Vec<u64> {
        &mut self.cassette_output.edges
    }

    /// Adds the sound up to now to `samples`, if sound is wanted.
    pub fn make_samples(&mut self, samples: &mut Vec<i16>) {
        if self.options.sound {
            self.sound.make_samples(self.cycle, samples);
        } else {
            self.sound.skip_to(self.cycle);
        }
    }

    pub(super) fn reset(&mut self) {
        self.change_ppi(self.cycle, |ppi| *ppi = I8255::with_mode(USUAL_MODE_WORD));
        self.use_via(self.cycle, Via::reset);
    }

    /// Brings every lazy chip up to now.
    pub(super) fn catch_up(&mut self) {
        self.draw_to(self.cycle);
        self.use_via(self.cycle, |_| ());
        self.record_tape_to(self.cycle);
        self.cassette_input.pass(self.cycle);
        self.follow_field_sync(self.cycle);
    }

    /// While the CPU has video RAM, the display fetches the CPU's byte. `made` is the cycle just ended.
    pub(super) fn show_snow(&mut self, made: BusCycle) {
        if self.options.snow && self.options.picture && VIDEO_RAM.contains(&made.address) {
            self.draw_to(self.cycle - 1);
            self.video.draw_to(clock::dot_at(self.cycle), |_| made.data);
        }
    }

    #[inline(always)]
    pub(super) fn read_in(&mut self, cycle: u64, address: u16) -> u8 {
        if DEVICES.contains(&address) { self.read_device(cycle, address) } else { self.memory.read(address) }
    }

    #[inline(always)]
    pub(super) fn write_in(&mut self, cycle: u64, address: u16, data: u8) {
        if !self.memory.write_plain(address, data) {
            self.write_other(cycle, address, data);
        }
    }

    /// Whether IRQ was low in the cycle before this one.
    #[inline(always)]
    pub(super) fn irq_before(&mut self, cycle: u64) -> bool {
        cycle >= self.irq_horizon && self.irq_exactly(cycle)
    }

    #[cold]
    #[inline(never)]
    fn irq_exactly(&mut self, cycle: u64) -> bool {
        // Only an access lets IRQ go, and that brings the chip up to date.
        self.via.irq() || self.use_via(cycle, |via| via.irq())
    }

    /// Programs spend their idle time polling the keys and the field sync, so those reads come first.
    #[cold]
    #[inline(never)]
    fn read_device(&mut self, cycle: u64, address: u16) -> u8 {
        match (address & DEVICE_SELECT, usize::from(address & 3)) {
            (PPI, PORT_B) => {
                self.scanned_rows |= 1 << (self.port_a() & 0x0F);
                self.port_b()
            }
            (PPI, PORT_C) if cycle < self.field_sync.1 && self.cassette_input.is_steady() => self.port_c(cycle),
            (PPI, PORT_A) => self.port_a(),
            _ => self.catch_up_and_read(cycle, address),
        }
    }

    #[inline(never)]
    fn catch_up_and_read(&mut self, cycle: u64, address: u16) -> u8 {
        match (address & DEVICE_SELECT, usize::from(address & 3)) {
            (PPI, PORT_C) => {
                self.follow_field_sync(cycle);
                self.cassette_input.pass(cycle);
            }
            (VIA, _) if self.has_via() => return self.use_via(cycle + 1, |via| via.read(address as u8 & 0x0F)),
            _ => {}
        }
        self.peek_in(cycle, address)
    }

    #[inline(always)]
    fn peek_in(&self, cycle: u64, address: u16) -> u8 {
        match (address & DEVICE_SELECT, usize::from(address & 3)) {
            (PPI, PORT_A) => self.port_a(),
            (PPI, PORT_B) => self.port_b(),
            (PPI, PORT_C) => self.port_c(cycle),
            (CARD, 0) if self.card => CARD_READY,
            (CARD, 1) if self.card => self.keyboard.card_joystick_lines(),
            (VIA, _) if self.has_via() => self.via.peek(address as u8 & 0x0F),
            (VIA, _) => open_bus(address) & !PULLED_DOWN,
            _ => self.memory.read(address),
        }
    }

    #[cold]
    #[inline(never)]
    fn write_other(&mut self, cycle: u64, address: u16, data: u8) {
        // A scan of the keyboard changes only the row, which no lazy chip sees.
        if address == PPI && (data ^ self.port_a()) & DISPLAY_MODE == 0 {
            self.ppi.write(PORT_A, data);
        } else {
            self.catch_up_and_write(cycle, address, data);
        }
    }

    #[inline(never)]
    fn catch_up_and_write(&mut self, cycle: u64, address: u16, data: u8) {
        match address & DEVICE_SELECT {
            PPI => {
                let register = usize::from(address & 3);
                let is_mode_word = register == 3 && data >= 0x80;
                let data = if is_mode_word && !self.port_directions { USUAL_MODE_WORD } else { data };
                self.change_ppi(cycle, |ppi| ppi.write(register, data));
            }
            VIA if self.has_via() => self.use_via(cycle + 1, |via| via.write(address as u8 & 0x0F, data)),
            _ => {
                if VIDEO_RAM.contains(&address) && data != self.memory.read(address) {
                    self.draw_to(cycle);
                }
                self.memory.write(address, data);
            }
        }
    }

    #[inline(always)]
    fn change_ppi(&mut self, cycle: u64, change: impl FnOnce(&mut I8255)) {
        self.record_tape_to(cycle);
        let (old_a, old_c) = (self.port_a(), self.port_c_outputs());
        change(&mut self.ppi);
        let (a, c) = (self.port_a(), self.port_c_outputs());
        if (a ^ old_a) & DISPLAY_MODE != 0 || (c ^ old_c) & COLOUR_SET != 0 {
            self.draw_to(cycle);
            self.video.set_mode(Mode { graphics: a & 0x10 != 0, gm: a >> 5, css: c & COLOUR_SET != 0 });
        }
        if (c ^ old_c) & SPEAKER != 0 {
            self.clicks += 1;
            if self.options.sound {
                self.sound.add_step(cycle, if c & SPEAKER == 0 { -SPEAKER_VOLUME } else { SPEAKER_VOLUME });
            }
        }
    }

    /// Clocks the 6522 until it has had `cycles` cycles, and then uses it.
    #[inline(always)]
    fn use_via<T>(&mut self, cycles: u64, access: impl FnOnce(&mut Via) -> T) -> T {
        self.via.advance(cycles - self.via_cycle);
        self.via_cycle = cycles;
        let strobe = self.via.ca2();
        let result = access(&mut self.via);
        if strobe && !self.via.ca2() {
            self.printed.push(self.via.port_a() & PRINTER_LINES);
        }
        self.irq_horizon = if self.via.irq() { 0 } else { (cycles + 1).saturating_add(self.via.cycles_without_irq()) };
        result
    }

    fn draw_to(&mut self, cycle: u64) {
        if self.options.picture {
            let ram = self.memory.starting_at(VIDEO_RAM.start);
            self.video.draw_to(clock::dot_at(cycle), |offset| ram[offset]);
        } else {
            self.video.skip_to(clock::dot_at(cycle));
        }
    }

    #[inline]
    fn record_tape_to(&mut self, cycle: u64) {
        if self.options.record_tape {
            self.cassette_output.record_to(cycle, self.port_c_outputs());
        }
    }

    #[inline]
    fn follow_field_sync(&mut self, cycle: u64) {
        if cycle >= self.field_sync.1 {
            self.field_sync = clock::field_sync_at(cycle);
        }
    }

    /// Lines that are made inputs float high.
    #[inline]
    fn port_a(&self) -> u8 {
        self.ppi.pins(PORT_A, 0xFF)
    }

    #[inline]
    fn port_b(&self) -> u8 {
        self.ppi.pins(PORT_B, self.keyboard.lines(self.port_a()))
    }

    #[inline(always)]
    fn port_c(&self, cycle: u64) -> u8 {
        let tape = u8::from(clock::tone_at(cycle)) << 4 | u8::from(self.cassette_input.level_at(cycle)) << 5;
        let others = u8::from(!self.keyboard.rept_is_down()) << 6 | u8::from(self.field_sync.0) << 7;
        self.ppi.pins(PORT_C, others | tape | 0x0F)
    }

    #[inline]
    fn port_c_outputs(&self) -> u8 {
        self.ppi.pins(PORT_C, 0xFF) & 0x0F
    }

    fn has_via(&self) -> bool {
        self.memory.ram != Ram::Unexpanded
    }
}

impl Bus for Board {
    fn read(&mut self, address: u16) -> u8 {
        self.cycle += 1;
        self.read_in(self.cycle - 1, address)
    }

    fn write(&mut self, address: u16, data: u8) {
        self.cycle += 1;
        self.write_in(self.cycle - 1, address, data);
    }

    fn irq(&mut self) -> bool {
        self.irq_before(self.cycle)
    }
}
