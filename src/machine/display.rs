//! The MC6847 as the Atom wires it: to video RAM, and to the 8255 for its mode.

use super::clock::{self, dot_at};
use super::memory::{Memory, VIDEO_RAM};
use crate::chips::mc6847::{FRAME_DOTS, Mc6847, Mode, TextCells, Wiring};

const D6: u8 = 0x40;
const D7: u8 = 0x80;

/// So text mode has the internal characters, plain or inverse, and blocks of six.
static TEXT_CELLS: TextCells = TextCells::new(Wiring { a_s: D6, int_ext: D6, inv: D7 });

#[derive(Clone)]
pub struct Display {
    pub chip: Mc6847,
    /// If not, the beam moves and draws nothing.
    pub is_on: bool,
}

impl Default for Display {
    fn default() -> Self {
        Self { chip: Mc6847::new(&TEXT_CELLS), is_on: false }
    }
}

impl Display {
    /// Draws up to the start of this cycle. This must be done before video RAM or the mode changes.
    pub fn catch_up(&mut self, cycle: u64, memory: &Memory) {
        if self.is_on {
            self.draw_to(dot_at(cycle), memory);
        } else {
            self.chip.skip_to(dot_at(cycle));
        }
    }

    pub fn set_mode(&mut self, cycle: u64, mode: Mode, memory: &Memory) {
        if mode != self.chip.mode() {
            self.catch_up(cycle, memory);
            self.chip.set_mode(mode);
        }
    }

    /// In a cycle in which the CPU has video RAM, the chip fetches the CPU's byte.
    pub fn show_snow(&mut self, cycle: u64, data: u8, memory: &Memory) {
        self.catch_up(cycle, memory);
        if self.is_on {
            self.chip.draw_to(dot_at(cycle + 1), |_| [data; 32]);
        }
    }

    /// The frame that would be shown if the CPU stood still from this cycle, so that a debugger can show what a step
    /// has drawn. At the very start of a frame it is the frame just ended, with any changes of mode in it.
    pub fn still_frame(&self, cycle: u64, memory: &Memory) -> Vec<u8> {
        let (mut display, frame) = (self.clone(), clock::frame_at(cycle));
        if cycle != clock::frame_start(frame) {
            display.draw_to((frame + 2) * FRAME_DOTS, memory);
        }
        display.chip.frame().to_vec()
    }

    fn draw_to(&mut self, dot: u64, memory: &Memory) {
        let ram = memory.bytes_from(VIDEO_RAM.start);
        self.chip.draw_to(dot, |offset| *ram[offset..].first_chunk().expect("memory goes on past video RAM"));
    }
}
