//! Runs the player's ticks on this host: by its clock, with its speaker and microphone, and into its files.

use std::time::{Duration, Instant};

use anyhow::Result;
use atom::emulator::Notice;
use atom::emulator::internal::Internals;
use atom::frontend::playback::Frame;
use atom::frontend::player::Player;
use atom::frontend::settings::Settings;

use super::driver::{Attention, Driver};
use super::microphone::Microphone;
use super::printout::Printout;
use super::recent;
use super::recordings::Recordings;
use super::sound::{DeviceEvent, Speaker};
use crate::host::{Captures, RunArgs};

/// The part of a tick that may be spent running flat out. The rest is for painting.
const FLAT_OUT_TIME: Duration = Duration::from_millis(12);

pub struct Runner {
    pub driver: Option<Box<dyn Driver>>,
    pub microphone: Microphone,
    pub recordings: Recordings,
    speaker: Speaker,
    captures: Captures,
    /// There is none if `--printer` takes what is printed.
    printout: Option<Printout>,
    /// The failure of a capture that a flag asked for. It ends the run.
    fault: Option<anyhow::Error>,
}

impl Runner {
    pub fn new(args: &RunArgs, player: &mut Player, driver: Option<Box<dyn Driver>>) -> Result<Self> {
        Ok(Self {
            driver,
            captures: Captures::create(args, &player.atom)?,
            speaker: Speaker::open(),
            microphone: Microphone::new(args, player)?,
            recordings: Recordings::default(),
            printout: args.printer.is_none().then(Printout::default),
            fault: None,
        })
    }

    /// Runs a tick's frames, and returns whether the run goes on. `has_time` is false while ticks are being caught up.
    pub fn tick(&mut self, player: &mut Player, settings: &Settings, may_run: bool, has_time: bool) -> bool {
        let deadline = Instant::now() + if has_time { FLAT_OUT_TIME } else { Duration::ZERO };
        let attention = self.driver.as_mut().map_or(Attention::Run, |driver| driver.attend(&mut player.atom));
        player.playback.is_held = attention != Attention::Run;
        player.begin_tick(may_run, settings);
        let sound_speed = player.playback.sound_speed();
        if sound_speed.is_none() {
            self.speaker.play_silence();
        }
        while let Some(frame) = player.next_frame(Instant::now() >= deadline) {
            self.run_frame(player);
            if frame == Frame::Paced {
                self.recordings.add_frame(player, &self.captures.samples);
                if let Some(speed) = sound_speed {
                    self.speaker.play(&self.captures.samples, speed, if settings.mute { 0 } else { settings.volume });
                }
            }
        }
        if self.driver.is_some() && !player.playback.is_running() {
            // The debugger may have run the machine by itself.
            self.take_output(player);
        }
        self.pass_on_notices(player);

        let is_left_at_prompt =
            player.atom.is_idle() && player.atom.parts().is_at_prompt() && !player.autosave.has_unsaved_input();
        self.speaker.set_needed(!is_left_at_prompt || !may_run || self.driver.is_some());
        attention != Attention::Quit && self.fault.is_none()
    }

    fn run_frame(&mut self, player: &mut Player) {
        self.microphone.feed_frame(&mut player.atom);
        match &mut self.driver {
            Some(driver) => player.playback.is_held |= !driver.run_frame(&mut player.atom),
            None => player.atom.run_frames(1),
        }
        self.take_output(player);
    }

    fn take_output(&mut self, player: &mut Player) {
        self.fault = self.captures.capture(&mut player.atom).err().or(self.fault.take());
        let Captures { samples, output, printed, .. } = &self.captures;
        player.end_frame(samples, output, printed);
        if let Some(printout) = self.printout.as_mut().filter(|_| !printed.is_empty()) {
            printout.print(printed, &player.data, &mut player.notifications);
        }
    }

    fn pass_on_notices(&mut self, player: &mut Player) {
        for notice in player.atom.take_notices() {
            // What a game saves goes back to that game, not to the shelf.
            if let (Notice::Saved { path, .. }, true) = (&notice, player.autosave.is_own_work()) {
                recent::add_if_program(&player.data, path);
            }
            player.notifications.add_notice(notice);
        }
        let notifications = &mut player.notifications;
        match self.speaker.take_event() {
            Some(DeviceEvent::Missing) => notifications.warn("there is no sound device, so the Atom is silent"),
            Some(DeviceEvent::Lost) => notifications.warn("the sound device has gone; sound will come back with it"),
            Some(DeviceEvent::Restored) => notifications.tell("Sound is on"),
            None => {}
        }
    }

    /// Ends the recordings, saves the session and writes the last captures. One that fails does not stop the others.
    pub fn finish(mut self, mut player: Player, settings: &Settings) -> Result<()> {
        self.recordings.end_gif(&mut player);
        self.recordings.end_wav(&mut player);
        player.end_test();
        let saved = player.autosave.save(&player.atom);
        let finished = self.captures.finish(&mut player.atom, settings.monitor);
        self.fault.map_or(finished.and(saved), Err)
    }
}
