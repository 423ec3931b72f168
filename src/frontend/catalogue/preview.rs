//! Thumbnails for items that come with none. A program is run for a moment, on a machine that has nowhere to save.

use crate::emulator::{Config, Emulator};
use crate::frontend::colours;
use crate::frontend::image::Image;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::program::Program;

/// Five seconds: long enough for a title page to be drawn.
const FRAMES: u32 = 300;

/// Returns `None` if the program cannot be started, or shows nothing. A title or a card needs no tape.
pub fn of_program(program: &Program, tape: Option<OpenedTape>, config: Config) -> Option<Image> {
    if tape.is_none() && !program.is_card && program.catalogued.is_none() {
        return None;
    }
    let mut atom = Emulator::new(&program.config_from(&Config { sound: false, ..config }, false).ok()?.0);
    program.start_on(&mut atom, tape, true).ok()?;
    let mut atom = atom.read_only_copy();
    atom.run_frames(FRAMES);
    unless_blank(screen(&atom))
}

pub fn of_state(state: &[u8]) -> Option<Image> {
    let mut atom = Emulator::default();
    atom.load_state(state).ok()?;
    unless_blank(screen(&atom))
}

pub(super) fn screen(atom: &Emulator) -> Image {
    Image::of_picture(atom.picture(), colours::soft()).cropped()
}

fn unless_blank(image: Image) -> Option<Image> {
    image.pixels.iter().any(|&pixel| pixel != image.pixels[0]).then_some(image)
}
