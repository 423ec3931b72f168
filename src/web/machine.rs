//! The page's Atom: a [`Player`] that the browser's display drives. Other files here add its other methods.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::clock;
use super::error::thrown;
use super::files::Files;
use super::hardware;
use super::printout::Printout;
use super::speech::Speech;
use crate::frontend::notifications::Notifications;
use crate::frontend::opened_tape::OpenedTape;
use crate::frontend::pace::Pacer;
use crate::frontend::playback::Frame;
use crate::frontend::player::Player;
use crate::frontend::program::Program;
use crate::frontend::settings::Settings;
use crate::frontend::sound::Mixer;
use crate::frontend::{image, text};

/// The part of a refresh that may be spent running flat out. The rest is the browser's.
const FLAT_OUT_MILLISECONDS: f64 = 8.0;

#[wasm_bindgen]
pub struct Machine {
    pub(super) player: Player,
    pub(super) settings: Settings,
    pub(super) files: Files,
    /// What the program came on, since a page cannot read a dropped file again.
    pub(super) tape: Option<OpenedTape>,
    /// How many programs have been started or resumed.
    pub(super) runs: u32,
    pacer: Pacer,
    mixer: Mixer,
    printout: Printout,
    speech: Speech,
}

#[wasm_bindgen]
impl Machine {
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Files) -> Self {
        let mut notifications = Notifications::new(|_| {}, |path| format!("{} in Your files", path.display()));
        let settings = files.settings(&mut notifications);
        settings.machine.describe().into_iter().for_each(|unusual| notifications.tell(unusual));
        let atom = hardware::new_machine(&settings.machine, files, &mut notifications);
        let player = Player::new(atom, Program::none(), files.data(), notifications);
        let (tape, runs, pacer, mixer, printout, speech) = Default::default();
        Self { player, settings, files: files.clone(), tape, runs, pacer, mixer, printout, speech }
    }

    /// Runs the ticks that are due at `now`, in milliseconds, and gives their sound. `may_run` is false under a dialog.
    pub fn advance(&mut self, now: f64, may_run: bool, is_put_aside: bool) -> Vec<f32> {
        let (now, mut sound) = (Duration::from_secs_f64(now.max(0.0) / 1000.0), Vec::new());
        let deadline = clock::milliseconds() + FLAT_OUT_MILLISECONDS;
        for _ in 0..self.pacer.take_due(now) {
            self.player.begin_tick(may_run && !is_put_aside, &self.settings);
            self.run_frames(deadline, &mut sound);
            self.player.atom.take_notices().into_iter().for_each(|notice| self.player.notifications.add_notice(notice));
            self.printout.tick(&mut self.player);
            self.player.end_tick(now, is_put_aside);
        }
        sound
    }

    fn run_frames(&mut self, deadline: f64, sound: &mut Vec<f32>) {
        let sound_speed = self.player.playback.sound_speed();
        if sound_speed.is_none() {
            self.mixer.play_silence(|sample| sound.push(sample));
        }
        while let Some(frame) = self.player.next_frame(clock::milliseconds() >= deadline) {
            let (atom, mut samples) = (&mut self.player.atom, Vec::new());
            atom.run_frames(1);
            atom.take_samples(&mut samples);
            let (output, printed) = (atom.take_output(), atom.take_printer());
            self.player.end_frame(&samples, &output, &printed);
            self.speech.add(&output);
            self.printout.add(&printed);
            if let Some(speed) = sound_speed.filter(|_| frame == Frame::Paced) {
                self.mixer.play(&samples, speed, self.settings.loudness(), |sample| sound.push(sample));
            }
        }
    }

    /// Writes all that is not yet written, since a tab that is hidden may never run again.
    pub fn rest(&mut self) {
        self.player.release_all();
        self.player.atom.flush_files();
        self.printout.write(&mut self.player);
        let saved = self.player.autosave.save(&self.player.atom);
        self.player.notifications.report(saved);
    }

    pub fn tell(&mut self, text: String) {
        self.player.notifications.tell(text);
    }

    pub fn warn(&mut self, text: &str) {
        self.player.notifications.warn(text);
    }

    pub fn paste(&mut self, text: &str) {
        let pasted = self.player.paste(text);
        self.player.notifications.report(pasted);
    }

    #[wasm_bindgen(js_name = screenText)]
    pub fn screen_text(&self) -> String {
        text::screen(&self.player.atom)
    }

    #[wasm_bindgen(js_name = showsGraphics)]
    pub fn shows_graphics(&self) -> bool {
        self.player.atom.machine().board.video().mode().graphics
    }

    /// What a screen reader should now say, if anything.
    #[wasm_bindgen(js_name = takeSpeech)]
    pub fn take_speech(&mut self) -> Option<String> {
        self.player.atom.is_idle().then(|| self.speech.take())?
    }

    /// The BASIC program in memory.
    pub fn listing(&self) -> Result<String, JsError> {
        text::listing(&self.player.atom).map_err(thrown)
    }

    /// A PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        image::png(self.player.atom.picture(), self.settings.colours())
    }
}

impl Machine {
    /// Changes the settings, now and in their file.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.player.notifications.report(self.files.update_settings(&before, &self.settings));
    }
}
