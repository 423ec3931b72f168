//! Records a play as a test script: how it starts, the keys frame by frame, and what the machine showed in the end.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::controls::FrameInput;
use super::data_folder::{CAPTURES, DataFolder};
use super::test_start::TestStart;
use crate::emulator::{Emulator, Joystick, Key, Monitor};
use crate::storage::{Saver, Storage};

pub struct TestRecorder {
    start: TestStart,
    /// What the machine had before it was given a script's empty folder and instant tape.
    saver: Option<Saver>,
    is_real_tape: bool,
    commands: String,
    last: FrameInput,
    /// Frames that have run since the last command.
    frames: u32,
}

impl TestRecorder {
    /// Puts the machine where the script will begin.
    pub fn new(start: TestStart, atom: &mut Emulator) -> Result<Self> {
        let is_real_tape = atom.deck().is_real_tape;
        atom.load_state(&start.state)?;
        let saver = atom.replace_saver(Some(Saver::new(Arc::new(start.folder.clone()))));
        Ok(Self { start, saver, is_real_tape, commands: String::new(), last: FrameInput::default(), frames: 0 })
    }

    pub fn add_frame(&mut self, input: FrameInput) {
        let last = std::mem::replace(&mut self.last, input);
        for (command, from, to) in [("release", input.keys, last.keys), ("hold", last.keys, input.keys)] {
            let mut moved = Key::all().filter(|&key| to.contains(key) && !from.contains(key)).peekable();
            if moved.peek().is_some() {
                self.add_command(command, moved.map(Key::name), " ");
            }
        }
        if input.joystick != last.joystick {
            let Joystick { up, down, left, right, fire } = input.joystick;
            let switches = [(up, "UP"), (down, "DOWN"), (left, "LEFT"), (right, "RIGHT"), (fire, "FIRE")];
            self.add_command("joystick", switches.into_iter().filter_map(|(closed, name)| closed.then_some(name)), "+");
        }
        self.frames += 1;
    }

    pub fn add_break(&mut self) {
        self.add_command("break", [].into_iter(), "");
    }

    fn add_command<'a>(&mut self, name: &str, words: impl Iterator<Item = &'a str>, separator: &str) {
        if self.frames > 0 {
            writeln!(self.commands, "frames {}", std::mem::take(&mut self.frames)).ok();
        }
        self.commands.push_str(name);
        let gaps = std::iter::once(" ").chain(std::iter::repeat(separator));
        self.commands.extend(gaps.zip(words).flat_map(|(gap, word)| [gap, word]));
        self.commands.push('\n');
    }

    /// Gives the machine its own folder and disc back. If the copy of the disc has changed, it joins what was saved.
    fn give_back(&mut self, atom: &mut Emulator) -> Result<()> {
        atom.replace_saver(self.saver.take());
        atom.set_real_tape(self.is_real_tape);
        let Some(((disc, origin), drive)) = self.start.own_disc.take().zip(atom.drive(0)) else { return Ok(()) };
        if *drive.disc != disc {
            self.start.folder.write(&Path::new("disc").with_extension(disc.extension()), drive.disc.image())?;
        }
        Ok(atom.insert_disc(0, disc, origin)?)
    }

    /// Writes the script, and returns its path. Beside it go its last picture, any file that it starts from, and a
    /// folder of what was saved meanwhile.
    pub fn finish(mut self, atom: &mut Emulator, data: &DataFolder, name: &str) -> Result<PathBuf> {
        self.give_back(atom)?;
        let picture = data.write_numbered(CAPTURES, name, "png", &atom.picture().to_png(Monitor::Colour))?;
        let (stem, file) = (picture.with_extension(""), picture.with_extension("atomtest"));
        for saved in self.start.folder.list("".as_ref())? {
            data.write(&stem.join(&saved.name), &self.start.folder.read(&saved.name, saved.length)?)?;
        }
        let name = stem.file_name().unwrap_or_default().display();
        self.add_command("screen", [].into_iter(), "");
        let mut script = format!("case {name}\n{}{}", self.start.write(data, &stem)?, self.commands);
        for row in atom.screen_text().lines() {
            writeln!(script, "{}", format!("| {row}").trim_end())?;
        }
        // A script's picture has no snow.
        if !atom.machine().board.options().snow {
            writeln!(script, "picture {name}.png")?;
        }
        data.write(&file, script.as_bytes())?;
        Ok(data.path(file))
    }
}
