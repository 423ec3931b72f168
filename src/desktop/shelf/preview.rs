//! Pictures of programs that bring none: each is run for a moment on a machine that can write nothing to the host.

use std::collections::BTreeMap;
use std::fs;

use atom::emulator::{Config, Emulator, Monitor};
use atom::media::internal::programs_on;

use super::stock::Target;
use crate::desktop::desk::machine_in_state;
use crate::desktop::program::Program;
use crate::desktop::ui::Image;
use crate::host::{OpenedTape, is_state};

/// Five seconds: long enough for a title page to be drawn.
const FRAMES: u32 = 300;
/// A long recording takes too long to read for the sake of a picture.
const LARGEST_FILE: u64 = 4 << 20;
/// In dots, across and down.
const DISPLAY: (usize, usize) = (256, 192);
const MARGIN: (usize, usize) = (8, 6);

/// `tape` is the one that the program is on, if that has been read.
pub fn take(target: &Target, tape: Option<OpenedTape>, config: Config) -> Option<Image> {
    let atom = match target {
        Target::Program(program) => run(program, tape.or_else(|| program.open_tape().ok()?)?, config)?,
        Target::File(path) if is_state(path) => machine_in_state(path)?,
        Target::File(path) => {
            fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
            let opened = OpenedTape::open(path).ok()?;
            run(&Program::on_tape(&opened, *programs_on(&opened.tape).first()?), opened, config)?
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

/// The display of a whole picture, with a narrow margin. A bright border would outshine it, so that is not used.
pub fn cropped(image: &Image) -> Image {
    let (left, top) = (image.width.saturating_sub(DISPLAY.0) / 2, image.height.saturating_sub(DISPLAY.1) / 2);
    let rows = || image.pixels.chunks(image.width).skip(top).take(DISPLAY.1).map(|row| &row[left..image.width - left]);
    let mut counts = BTreeMap::new();
    for &colour in rows().flatten().step_by(7) {
        *counts.entry(colour).or_insert(0) += 1;
    }
    let commonest = counts.into_iter().max_by_key(|count| count.1).filter(|_| image.pixels[0] != 0);
    let (width, height) = (image.width - 2 * left + 2 * MARGIN.0, DISPLAY.1 + 2 * MARGIN.1);
    let mut pixels = vec![commonest.map_or(0, |count| count.0); width * height];
    for (to, from) in pixels.chunks_mut(width).skip(MARGIN.1).zip(rows()) {
        to[MARGIN.0..][..from.len()].copy_from_slice(from);
    }
    Image { width, height, pixels }
}
