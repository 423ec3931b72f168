//! Records a play as a test script: a saved state, the keys frame by frame, and what the machine showed in the end.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::controls::FrameInput;
use super::data_folder::{CAPTURES, DataFolder};
use crate::emulator::{Emulator, Joystick, Key, Monitor};
use crate::machine::RAM_END;
use crate::media::internal::STATE_EXTENSION;

pub struct TestRecorder {
    state: Vec<u8>,
    commands: String,
    last: FrameInput,
    /// Frames that have run since the last command.
    frames: u32,
}

impl TestRecorder {
    /// Starts from a machine with no key down.
    pub fn new(atom: &Emulator) -> Self {
        Self { state: atom.save_state(), commands: String::new(), last: FrameInput::default(), frames: 0 }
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

    /// Writes the script, with its state and its last picture beside it, and returns the script's path.
    pub fn finish(mut self, atom: &Emulator, data: &DataFolder, name: &str) -> Result<PathBuf> {
        let picture = data.write_numbered(CAPTURES, name, "png", &atom.picture().to_png(Monitor::Colour))?;
        let file = picture.with_extension("atomtest");
        let name = file.file_stem().unwrap_or_default().display();
        self.add_command("screen", [].into_iter(), "");
        let mut script = format!("case {name}\nstate {name}.{STATE_EXTENSION}\n{}", self.commands);
        for row in atom.screen_text().lines() {
            writeln!(script, "{}", format!("| {row}").trim_end())?;
        }
        let ram: Vec<u8> = (0..RAM_END).map(|address| atom.peek(address)).collect();
        writeln!(script, "crc 0 {:X}\n| {:08X}\npicture {name}.png", RAM_END - 1, crc32fast::hash(&ram))?;
        data.write(&file.with_extension(STATE_EXTENSION), &self.state)?;
        data.write(&file, script.as_bytes())?;
        Ok(data.path(file))
    }
}
