//! The least that a front end can be: a player with its data folder in memory, and a clock that the test winds.

use std::sync::Arc;
use std::time::Duration;

use atom::emulator::{Config, Emulator};
use atom::frontend::controls::Source;
use atom::frontend::data_folder::DataFolder;
use atom::frontend::input::{HostKey, KeyPress};
use atom::frontend::notifications::Notifications;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::pace::FRAME;
use atom::frontend::playback::Frame;
use atom::frontend::player::Player;
use atom::frontend::program::Program;
use atom::frontend::settings::Settings;
use atom::media::Tape;
use atom::storage::{Memory, Storage};

/// Counts frames in #80, for ever.
pub const COUNTER: &str = "10 PRINT \"COUNTING\"\n20 DO WAIT;!#80=!#80+1;UNTIL 0\n";

pub struct Rig {
    pub player: Player,
    pub settings: Settings,
    pub now: Duration,
    /// The host has no time to spare.
    pub is_late: bool,
    pub is_under_menu: bool,
}

pub fn notifications() -> Notifications {
    Notifications::new(|_| {}, |path| path.display().to_string().replace('\\', "/"))
}

fn new_machine() -> Emulator {
    let mut config = Config::default();
    config.sound = true;
    Emulator::new(&config)
}

impl Rig {
    pub fn with_storage(storage: impl Storage + 'static) -> Self {
        let player = Player::new(new_machine(), Program::none(), DataFolder(Arc::new(storage)), notifications());
        let settings = Settings::default();
        let mut rig = Self { player, settings, now: Duration::ZERO, is_late: false, is_under_menu: false };
        rig.ticks(5);
        rig
    }

    pub fn at_prompt() -> Self {
        Self::with_storage(Memory::default())
    }

    pub fn running(listing: &str) -> Self {
        let mut rig = Self::at_prompt();
        rig.open("demo.bas", listing.as_bytes()).unwrap();
        rig.ticks(1);
        rig
    }

    pub fn open(&mut self, name: &str, file: &[u8]) -> anyhow::Result<()> {
        let tape = OpenedTape::new(Tape::from_bytes(name, file)?, name);
        let program = Program::on_tape(&tape, 0);
        self.player.switch_to(program.clone(), |atom| {
            *atom = new_machine();
            program.start_on(atom, Some(tape), true)
        })
    }

    /// Returns how many frames were paced, and how many hurried.
    pub fn ticks(&mut self, count: u32) -> (u32, u32) {
        let (player, mut paced, mut hurried) = (&mut self.player, 0, 0);
        for _ in 0..count {
            player.begin_tick(!self.is_under_menu, &self.settings);
            while let Some(frame) = player.next_frame(self.is_late) {
                *if frame == Frame::Paced { &mut paced } else { &mut hurried } += 1;
                let mut samples = Vec::new();
                player.atom.run_frames(1);
                player.atom.take_samples(&mut samples);
                let (output, printed) = (player.atom.take_output(), player.atom.take_printer());
                player.end_frame(&samples, &output, &printed);
            }
            player.atom.take_notices().into_iter().for_each(|notice| player.notifications.add_notice(notice));
            self.now += FRAME;
            player.end_tick(self.now, false);
        }
        (paced, hurried)
    }

    /// Presses and releases a key for each character, with a tick between them.
    pub fn types(&mut self, text: &str) {
        for character in text.chars() {
            let key = if character == '\n' { HostKey::Enter } else { HostKey::Other(character as u8) };
            self.press(key, Some(character).filter(|&character| character != '\n'));
            self.ticks(1);
        }
        self.ticks(10);
    }

    pub fn press(&mut self, key: HostKey, character: Option<char>) {
        let press = KeyPress::new(key, character);
        self.player.key_down(&press, &self.settings);
        self.player.release(Source::Host(key));
    }

    pub fn screen(&self) -> String {
        atom::frontend::text::screen(&self.player.atom)
    }

    pub fn count(&self) -> u16 {
        u16::from_le_bytes([self.player.atom.peek(0x80), self.player.atom.peek(0x81)])
    }

    pub fn message(&self) -> &str {
        self.player.notifications.showing().map_or("", |message| &message.text)
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        self.player.data.files_in(folder).map(|file| file.file_name().unwrap().display().to_string()).collect()
    }
}
