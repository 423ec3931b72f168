//! Chooses what the cassette input hears: the host's microphone, or the recording that comes with a program.

use anyhow::Result;
use atom::emulator::Emulator;
use atom::frontend::built_in::BuiltIn;
use atom::frontend::player::Player;
use atom::frontend::sound::SAMPLES_PER_TICK;
use atom::media::EdgeDetector;

use super::sound::{self, Input};
use crate::host::RunArgs;

pub struct Microphone {
    input: Option<(Input, EdgeDetector)>,
    /// `--microphone` was given with no file.
    is_always_wanted: bool,
    /// `--microphone` named a recording, which stands in for the device.
    has_stand_in: bool,
    /// The running program comes with a recording, so the choice is for that program alone.
    is_for_one_program: bool,
}

impl Microphone {
    pub fn new(args: &RunArgs, player: &mut Player) -> Result<Self> {
        let (is_always_wanted, has_stand_in) =
            (args.microphone == Some(None), matches!(args.microphone, Some(Some(_))));
        let mut microphone = Self { input: None, is_always_wanted, has_stand_in, is_for_one_program: false };
        microphone.switch(is_always_wanted, player).map(|()| microphone)
    }

    pub fn switch(&mut self, on: bool, player: &mut Player) -> Result<()> {
        self.input = None;
        let opened = on.then(Input::open).transpose();
        let opened = opened.map(|input| self.input = input.map(|input| (input, EdgeDetector::new(sound::RATE))));
        self.connect(player);
        opened
    }

    pub fn follow_new_program(&mut self, player: &mut Player) {
        self.input.take_if(|_| self.is_for_one_program && !self.is_always_wanted);
        self.connect(player);
    }

    /// Whether the user should be asked to choose for a program that has just started.
    pub fn needs_choice(&self) -> bool {
        self.is_for_one_program && self.input.is_none() && !self.is_always_wanted && !self.has_stand_in
    }

    fn connect(&mut self, player: &mut Player) {
        self.is_for_one_program = player.program.listens();
        player.playback.has_microphone = self.input.is_some();
        if !self.has_stand_in {
            let recording = player.program.built_in.filter(|_| self.input.is_none()).and_then(BuiltIn::signal);
            player.atom.deck_mut().microphone.set_recording(recording);
        }
    }

    /// Gives the machine what it is to hear during its next frame.
    pub fn feed_frame(&mut self, atom: &mut Emulator) {
        let Some((input, detector)) = &mut self.input else { return };
        let mut heard = [0.0; SAMPLES_PER_TICK as usize];
        input.read(&mut heard);
        let (first_cycle, first_micros, mut high) = (atom.cycles(), detector.micros(), detector.is_high());
        detector.feed(&heard, |micros| {
            high = !high;
            atom.set_cassette_level(first_cycle + micros.saturating_sub(first_micros), high);
        });
    }
}
