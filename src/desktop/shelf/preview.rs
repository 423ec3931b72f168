//! Pictures of programs that bring none: each is run for a moment on a machine that can write nothing to the host.

use std::fs;

use atom::emulator::{Config, Emulator, Monitor};

use super::stock::Target;
use crate::desktop::desk::{is_program, machine_in_state};
use crate::desktop::folders::STATE_EXTENSION;
use crate::desktop::program::Program;
use crate::desktop::ui::Image;
use crate::session::OpenedTape;

/// Five seconds: long enough for a title page to be drawn.
const FRAMES: u32 = 300;
/// A long recording takes too long to read for the sake of a picture.
const LARGEST_FILE: u64 = 4 << 20;
/// The display and a little of its border.
const CROP: (usize, usize) = (272, 204);

/// `tape` is the one that the program is on, if that has been read.
pub fn take(target: &Target, tape: Option<OpenedTape>, config: Config) -> Option<Image> {
    let atom = match target {
        Target::Program(program) => run(program, tape.or_else(|| program.open_tape().ok()?)?, config)?,
        Target::File(path) if path.extension().is_some_and(|ending| ending == STATE_EXTENSION) => {
            machine_in_state(path)?
        }
        Target::File(path) => {
            fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
            let opened = OpenedTape::open(path).ok()?;
            run(&Program::on_tape(&opened, opened.tape.files().iter().position(is_program)?), opened, config)?
        }
        Target::Session(_) | Target::Machine => return None,
    };
    let image = cropped(&Image::of_picture(atom.picture(), Monitor::Colour));
    image.pixels.iter().any(|&pixel| pixel != image.pixels[0]).then_some(image)
}

fn run(program: &Program, tape: OpenedTape, mut config: Config) -> Option<Emulator> {
    config.sound = false;
    let mut atom = Emulator::new(&config);
    let mut commands = program.start_on(&mut atom, tape, true).ok()?;
    for _ in 0..FRAMES {
        commands.type_next_if_due(&mut atom);
        atom.run_frames(1);
    }
    Some(atom)
}

/// The middle of a whole picture, without most of the border.
pub fn cropped(image: &Image) -> Image {
    let (width, height) = (CROP.0.min(image.width), CROP.1.min(image.height));
    let rows = image.pixels.chunks(image.width).skip((image.height - height) / 2).take(height);
    Image { width, height, pixels: rows.flat_map(|row| &row[(image.width - width) / 2..][..width]).copied().collect() }
}
