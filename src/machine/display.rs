//! The MC6847 as the Atom wires it: to video RAM, and to the 8255 for its mode.

use smart_default::SmartDefault;

use super::clock::{self, dot_at};
use super::memory::{Map, VIDEO_RAM};
use crate::chips::mc6847::{FRAME_DOTS, Mc6847, Mode, TextCells, VIDEO_RAM_SIZE, Wiring};

const ROW_BYTES: u64 = 32;
/// The most video RAM that a mode shows.
const SHOWN_BYTES: usize = 0x1800;
const D6: u8 = 0x40;
const D7: u8 = 0x80;

/// So text mode has the internal characters, plain or inverse, and blocks of six.
static TEXT_CELLS: TextCells = TextCells::new(Wiring { a_s: D6, int_ext: D6, inv: D7 });

/// Where the beam was when the display last caught up, from which it can be told what it may have fetched since.
#[derive(Clone, Copy, Default)]
pub struct Beam {
    cycle: u64,
    /// The address of the row that it was on. Below the picture it is that of the first row.
    row: u16,
    /// The first cycle of the next frame.
    wraps_at: u64,
}

impl Beam {
    /// False if a write to this address of video RAM cannot change what is still to be drawn.
    #[inline(never)]
    pub fn may_have_passed(&self, address: u16, now: u64) -> bool {
        // A line takes 63.7 cycles and moves on by at most 32 bytes, so five in eight is an upper bound.
        let ahead = u64::from(address.wrapping_sub(self.row) % VIDEO_RAM_SIZE as u16);
        now >= self.wraps_at || ahead < 2 * ROW_BYTES + (now - self.cycle) * 5 / 8
    }
}

#[derive(Clone, SmartDefault)]
pub struct Display {
    #[default(Mc6847::new(&TEXT_CELLS))]
    pub chip: Mc6847,
    pub beam: Beam,
    /// If not, the beam moves and draws nothing.
    pub is_on: bool,
    /// What the last frames were drawn from, and how many of them were drawn whole from just that.
    shown: (Mode, Vec<u8>),
    frames_alike: u8,
}

impl Display {
    /// Draws up to the start of this cycle. This must be done before video RAM or the mode changes.
    pub fn catch_up(&mut self, cycle: u64, map: &Map) {
        if self.is_on && !self.is_still(cycle, map) {
            self.draw_to(dot_at(cycle), map);
        } else {
            self.chip.skip_to(dot_at(cycle));
        }
        let wraps_at = match self.beam.wraps_at {
            passed if passed <= cycle => clock::frame_start(clock::frame_at(cycle) + 1),
            coming => coming,
        };
        self.beam = Beam { cycle, row: self.chip.row_address(), wraps_at };
    }

    pub fn set_mode(&mut self, cycle: u64, mode: Mode, map: &Map) {
        if mode != self.chip.mode() {
            self.catch_up(cycle, map);
            self.chip.set_mode(mode);
        }
    }

    /// In a cycle in which the CPU has video RAM, the chip fetches the CPU's byte.
    pub fn show_snow(&mut self, cycle: u64, data: u8, map: &Map) {
        self.catch_up(cycle, map);
        if self.is_on {
            self.chip.draw_to(dot_at(cycle + 1), |_| [data; 32]);
        }
    }

    /// The frame that would be shown if the CPU stood still from this cycle, so that a debugger can show what a step
    /// has drawn. At the very start of a frame it is the frame just ended, with any changes of mode in it.
    pub fn still_frame(&self, cycle: u64, map: &Map) -> Vec<u8> {
        let (mut display, frame) = (self.clone(), clock::frame_at(cycle));
        if cycle != clock::frame_start(frame) {
            display.draw_to((frame + 2) * FRAME_DOTS, map);
        }
        display.chip.frame().to_vec()
    }

    /// Whether exactly one whole frame is to be drawn, and both of the chip's frames already hold that picture.
    fn is_still(&mut self, cycle: u64, map: &Map) -> bool {
        let is_whole_frame =
            cycle == self.beam.wraps_at && self.beam.cycle == clock::frame_start(clock::frame_at(self.beam.cycle));
        let (mode, ram) = (self.chip.mode(), &map.bytes_from(VIDEO_RAM.start)[..SHOWN_BYTES]);
        if !is_whole_frame {
            self.frames_alike = if cycle == self.beam.cycle { self.frames_alike } else { 0 };
        } else if (mode, ram) == (self.shown.0, &self.shown.1) {
            self.frames_alike = self.frames_alike.saturating_add(1);
        } else {
            (self.shown.0, self.frames_alike) = (mode, 1);
            ram.clone_into(&mut self.shown.1);
        }
        is_whole_frame && self.frames_alike > 2
    }

    fn draw_to(&mut self, dot: u64, map: &Map) {
        let ram = map.bytes_from(VIDEO_RAM.start);
        self.chip.draw_to(dot, |offset| *ram[offset..].first_chunk().expect("memory goes on past video RAM"));
    }
}
