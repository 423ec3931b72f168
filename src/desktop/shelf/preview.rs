//! Pictures of programs that bring none: each is run for a moment on a machine that can write nothing to the host.

use std::fs;

use atom::emulator::{Config, Emulator, Monitor};
use atom::frontend::image::Image;
use atom::media::internal::{programs_on, read_file};

use super::stock::Target;
use crate::desktop::launcher::read_tape;
use crate::host::{is_state, open_tape};
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;

/// Five seconds: long enough for a title page to be drawn.
const FRAMES: u32 = 300;
/// A long recording takes too long to read for the sake of a picture.
const LARGEST_FILE: u64 = 4 << 20;

/// `tape` is the one that the program is on, if that has been read.
pub fn take(target: &Target, tape: Option<OpenedTape>, config: Config) -> Option<Image> {
    let atom = match target {
        Target::Program(program) => run(program, tape.or_else(|| read_tape(program).ok()?)?, config)?,
        Target::File(path) if is_state(path) => {
            let mut atom = Emulator::default();
            atom.load_state(&read_file(path).ok()?).ok().map(|()| atom)?
        }
        Target::File(path) => {
            fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
            let opened = open_tape(path).ok()?;
            run(&Program::on_tape(&opened, *programs_on(&opened.tape).first()?), opened, config)?
        }
        Target::Session(_) | Target::Machine => return None,
    };
    let image = Image::of_picture(atom.picture(), Monitor::Colour).cropped();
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
