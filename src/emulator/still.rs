//! The picture of a machine that a debugger has stopped.

use super::Emulator;
use crate::chips::mc6847::FRAME_DOTS;
use crate::machine::{VIDEO_RAM, clock};

impl Emulator {
    /// The dots that the display would show if the CPU stood still, so that what a step has just drawn can be seen.
    /// At the very start of a frame they are those of the frame just ended, with any changes of mode in it.
    #[doc(hidden)]
    pub fn still_dots(&self) -> Vec<u8> {
        let mut video = self.state.machine.board.video().clone();
        if self.cycles() != clock::frame_start(self.frame()) {
            video.draw_to((self.frame() + 2) * FRAME_DOTS, |offset| self.peek(VIDEO_RAM.start + offset as u16));
        }
        video.frame().to_vec()
    }
}
