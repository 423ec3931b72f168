//! The pictures of a page's items. Those that come with none get one from a thread, one at a time, once in view.

use std::thread::{self, JoinHandle};

use atom::emulator::Config;
use atom::frontend::catalogue::{Catalogue, Item, Target, preview};
use atom::frontend::image::Image;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::program::Program;
use atom::media::internal::{programs_on, read_file};

use crate::desktop::launcher::{Launcher, read_tape};
use crate::desktop::ui::Thumbnail;
use crate::host::{is_state, open_tape};

/// Beyond this many generated pictures, those that are out of view are dropped.
const MAX_GENERATED: usize = 150;

/// A long recording takes too long to read for the sake of a picture.
const MAX_FILE_BYTES: u64 = 4 << 20;

pub enum Picture {
    Pending,
    Ready(Thumbnail),
    Missing,
}

#[derive(Default)]
pub struct Thumbnails {
    /// One for each item of the catalogue.
    pub pictures: Vec<Picture>,
    /// The items whose pictures were generated, and so can be generated again.
    generated: Vec<usize>,
    /// The item whose picture is being generated.
    pending: Option<(usize, JoinHandle<Option<Image>>)>,
}

impl Thumbnails {
    /// Takes over the pictures that the items came with.
    pub fn new(items: &mut [Item]) -> Self {
        let thumbnails = items.iter_mut().map(|item| item.picture.take().map(Thumbnail::new));
        Self { pictures: thumbnails.map(|it| it.map_or(Picture::Pending, Picture::Ready)).collect(), ..Self::default() }
    }

    /// Collects a finished picture, and starts on the first of `in_view` that has none. Returns whether one arrived.
    pub fn update(
        &mut self,
        catalogue: &Catalogue,
        mut in_view: impl Iterator<Item = usize> + Clone,
        launcher: &Launcher,
    ) -> bool {
        let finished = self.pending.take_if(|pending| pending.1.is_finished());
        let has_arrived = finished.is_some();
        if let Some((index, thread)) = finished {
            if self.generated.len() > MAX_GENERATED {
                for old in self.generated.extract_if(.., |old| in_view.clone().all(|index| index != *old)) {
                    self.pictures[old] = Picture::Pending;
                }
            }
            let image = thread.join().ok().flatten().inspect(|_| self.generated.push(index));
            self.pictures[index] = image.map(Thumbnail::new).map_or(Picture::Missing, Picture::Ready);
        }
        let next = in_view.find(|&index| matches!(self.pictures[index], Picture::Pending));
        if let Some(index) = next.filter(|_| self.pending.is_none()) {
            let (target, tape) = (catalogue.items[index].target.clone(), catalogue.tape.clone());
            let config = launcher.config();
            self.pending = Some((index, thread::spawn(move || generate(&target, tape, config.ok()?))));
        }
        has_arrived
    }
}

/// `tape` is the one that the program is on, if that has been read.
fn generate(target: &Target, tape: Option<OpenedTape>, config: Config) -> Option<Image> {
    match target {
        Target::Program(program) => preview::of_program(program, tape.or_else(|| read_tape(program).ok()?), config),
        Target::File(path) if is_state(path) => preview::of_state(&read_file(path).ok()?),
        Target::File(path) => {
            path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_FILE_BYTES)?;
            let opened = open_tape(path).ok()?;
            preview::of_program(&Program::on_tape(&opened, *programs_on(&opened.tape).first()?), Some(opened), config)
        }
        Target::Session(_) | Target::Machine => None,
    }
}
