//! Chooses what the cassette input hears: the host's microphone, or the recording that comes with a program.

use anyhow::Result;
use atom::emulator::Emulator;
use atom::emulator::internal::Internals;
use atom::frontend::built_in::BuiltIn;
use atom::frontend::player::Player;

use super::sound::MicrophoneInput;
use crate::host::RunArgs;

pub struct Microphone {
    input: Option<MicrophoneInput>,
    /// `--microphone` was given, either bare or with a recording that stands in for it.
    is_always_wanted: bool,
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
        let opened = on.then(MicrophoneInput::open).transpose().map(|input| self.input = input);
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

    pub fn feed_frame(&mut self, atom: &mut Emulator) {
        self.input.iter_mut().for_each(|input| input.feed_frame(atom));
    }
}
