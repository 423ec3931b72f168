//! The 8255 and what the Atom wires to it.
//!
//! | port | bits | |
//! |---|---|---|
//! | A, out | 0-3; 4-7 | the keyboard row; A/G and GM0-2 of the display |
//! | B, in | 0-5; 6; 7 | the keys of that row; CTRL; SHIFT |
//! | C, out | 0; 1; 2; 3 | the cassette output; its tone; the speaker; CSS of the display |
//! | C, in | 4; 5; 6; 7 | the 2.4 kHz tone; the cassette input; REPT; FS of the display |

use smart_default::SmartDefault;

use super::cassette::{CassetteInput, CassetteOutput};
use super::clock::{self, FieldSync, TONE_HALF_CYCLE};
use super::keyboard::{Keyboard, bits};
use super::mixer::Mixer;
use crate::chips::i8255::{CONTROL, I8255, PORT_A, PORT_B, PORT_C};
use crate::chips::mc6847::Mode;

/// Port A and the low half of C are outputs.
const USUAL_MODE_WORD: u8 = 0x8A;
const KEYBOARD_ROW: u8 = 0x0F;
const GRAPHICS: u8 = 0x10;
const SPEAKER: u8 = 0x04;
const COLOUR_SET: u8 = 0x08;
const SPEAKER_VOLUME: i32 = 192;

#[derive(Clone, SmartDefault)]
pub struct Ports {
    #[default(I8255::with_mode(USUAL_MODE_WORD))]
    pub ppi: I8255,
    /// Whether the 8255 obeys the direction bits of a mode word, or takes every one as the usual one.
    #[default(true)]
    pub obeys_directions: bool,
    pub keyboard: Keyboard,
    pub cassette_input: CassetteInput,
    pub cassette_output: CassetteOutput,
    #[default(FieldSync::at(0))]
    field_sync: FieldSync,
    /// How often the speaker has moved.
    pub clicks: u64,
    /// A bit for each keyboard row that has been read.
    pub scanned_rows: u16,
}

impl Ports {
    /// What a read in this cycle gives, or `None` for the control register, which cannot be read.
    pub fn peek(&self, cycle: u64, register: usize) -> Option<u8> {
        [self.port_a(), self.port_b(), self.port_c(cycle)].get(register).copied()
    }

    pub fn read(&mut self, cycle: u64, register: usize) -> Option<u8> {
        self.catch_up(cycle);
        if register == PORT_B { Some(self.read_port_b()) } else { self.peek(cycle, register) }
    }

    #[inline(always)]
    pub fn read_port_b(&mut self) -> u8 {
        self.scanned_rows |= 1 << (self.port_a() & KEYBOARD_ROW);
        self.port_b()
    }

    /// What port C reads in this cycle, and the cycle in which one of its inputs next changes.
    #[inline(never)]
    pub fn read_port_c(&mut self, cycle: u64) -> (u8, u64) {
        self.catch_up(cycle);
        let tone_change = (cycle + 1).next_multiple_of(TONE_HALF_CYCLE);
        (self.port_c(cycle), tone_change.min(self.field_sync.next_change).min(self.cassette_input.next_edge()))
    }

    /// Makes a write to port A that only selects a keyboard row, as most do, and says whether it was one.
    #[inline(always)]
    pub fn write_row(&mut self, data: u8) -> bool {
        let is_only_row = (data ^ self.port_a()) & !KEYBOARD_ROW == 0;
        if is_only_row {
            self.ppi.write(PORT_A, data);
        }
        is_only_row
    }

    /// Selects a keyboard row as a write to port A would, and keeps the display's mode.
    pub fn select_row(&mut self, row: u8) {
        self.ppi.write(PORT_A, self.port_a() & !KEYBOARD_ROW | row & KEYBOARD_ROW);
    }

    /// The display must be given its [mode](Self::display_mode) afterwards.
    pub fn write(&mut self, cycle: u64, register: usize, data: u8, mixer: &mut Mixer) {
        let is_ignored_mode = !self.obeys_directions && I8255::is_mode_word(register, data);
        let before = self.port_c_outputs();
        self.cassette_output.record_to(cycle, before);
        self.ppi.write(register, if is_ignored_mode { USUAL_MODE_WORD } else { data });
        if (self.port_c_outputs() ^ before) & SPEAKER != 0 {
            self.clicks += 1;
            mixer.add_step(cycle, if before & SPEAKER == 0 { SPEAKER_VOLUME } else { -SPEAKER_VOLUME });
        }
    }

    pub fn reset(&mut self, cycle: u64, mixer: &mut Mixer) {
        self.write(cycle, CONTROL, USUAL_MODE_WORD, mixer);
    }

    pub fn display_mode(&self) -> Mode {
        let (a, c) = (self.port_a(), self.port_c_outputs());
        Mode { graphics: a & GRAPHICS != 0, gm: a >> 5, css: c & COLOUR_SET != 0 }
    }

    pub fn catch_up(&mut self, cycle: u64) {
        self.cassette_output.record_to(cycle, self.port_c_outputs());
        if cycle >= self.field_sync.next_change {
            self.field_sync = FieldSync::at(cycle);
        }
        self.cassette_input.pass(cycle);
    }

    /// Lines that are made inputs float high.
    #[inline(always)]
    pub fn port_a(&self) -> u8 {
        self.ppi.pins(PORT_A, 0xFF)
    }

    #[inline(always)]
    fn port_b(&self) -> u8 {
        self.ppi.pins(PORT_B, self.keyboard.lines(self.port_a() & KEYBOARD_ROW))
    }

    fn port_c(&self, cycle: u64) -> u8 {
        let tape = self.cassette_input.level_at(cycle);
        let inputs = [clock::tone_at(cycle), tape, !self.keyboard.is_rept_down, self.field_sync.is_high];
        self.ppi.pins(PORT_C, bits(inputs) << 4 | 0x0F)
    }

    fn port_c_outputs(&self) -> u8 {
        self.ppi.pins(PORT_C, 0xFF) & 0x0F
    }
}
