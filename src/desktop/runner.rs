//! Runs the player's ticks on this host: by its clock, with its speaker and microphone, and into its files.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use atom::emulator::{Emulator, Notice};
use atom::frontend::playback::Frame;
use atom::frontend::player::Player;
use atom::frontend::settings::Settings;

use super::microphone::Microphone;
use super::recent;
use super::recordings::{Printout, Recordings};
use super::sound::Speaker;
use crate::host::{Captures, RunArgs};

/// The part of a tick that may be spent running flat out. The rest is for painting.
const FLAT_OUT_TIME: Duration = Duration::from_millis(12);

/// Runs the machine on the window's behalf, as a debugger must.
pub trait Driver {
    /// Runs to the start of the next frame. Returns false if it has had reason to stop.
    fn run_frame(&mut self, atom: &mut Emulator) -> Result<bool>;

    /// Called sixty times a second, whether or not the machine runs. It must not block.
    fn attend(&mut self, atom: &mut Emulator) -> Result<Attention>;

    /// The machine has been started afresh from its files: for [`Attention::Restart`], by `--watch`, or from the menu.
    fn restarted(&mut self, _atom: &mut Emulator) -> Result<()> {
        Ok(())
    }

    /// The files of its own that `--watch` is to follow.
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The user has asked to stop in the debugger.
    fn break_in(&mut self);
}

/// What a driver wants of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Run,
    Hold,
    /// Read the files again, and start a new machine.
    Restart,
    Quit,
}

pub struct Runner {
    pub driver: Option<Box<dyn Driver>>,
    pub microphone: Microphone,
    pub recordings: Recordings,
    speaker: Speaker,
    captures: Captures,
    /// There is none if `--printer` takes what is printed, or once it has failed.
    printout: Option<Printout>,
    /// The failure of the driver, or of a capture that a flag asked for. It ends the run.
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

    /// Runs a tick's frames, and returns what is wanted next. `has_time` is false while ticks are being caught up.
    pub fn tick(&mut self, player: &mut Player, settings: &Settings, may_run: bool, has_time: bool) -> Attention {
        let deadline = Instant::now() + if has_time { FLAT_OUT_TIME } else { Duration::ZERO };
        let attention = self.driver.as_mut().map_or(Ok(Attention::Run), |driver| driver.attend(&mut player.atom));
        let attention = attention.map_err(|error| self.fault = Some(error)).unwrap_or(Attention::Quit);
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
                    self.speaker.play(&self.captures.samples, speed, settings.loudness());
                }
            }
        }
        if self.driver.is_some() && !player.playback.is_running() {
            // The debugger may have run the machine by itself.
            self.take_output(player);
        }
        self.pass_on_notices(player);

        let is_left_at_prompt =
            player.atom.is_idle() && player.atom.is_at_prompt() && !player.autosave.has_unsaved_input();
        self.speaker.set_needed(!is_left_at_prompt || !may_run || self.driver.is_some());
        if self.fault.is_some() { Attention::Quit } else { attention }
    }

    /// Tells any driver that the machine has been started afresh.
    pub fn follow_restart(&mut self, player: &mut Player) {
        let followed = self.driver.as_mut().map_or(Ok(()), |driver| driver.restarted(&mut player.atom));
        self.fault = followed.err().or(self.fault.take());
    }

    fn run_frame(&mut self, player: &mut Player) {
        self.microphone.feed_frame(&mut player.atom);
        match self.driver.as_mut().map(|driver| driver.run_frame(&mut player.atom)) {
            Some(Ok(goes_on)) => player.playback.is_held |= !goes_on,
            Some(Err(error)) => (self.fault, player.playback.is_held) = (Some(error), true),
            None => player.atom.run_frames(1),
        }
        self.take_output(player);
    }

    fn take_output(&mut self, player: &mut Player) {
        self.fault = self.captures.capture(&mut player.atom).err().or(self.fault.take());
        let Captures { samples, output, printed, .. } = &self.captures;
        player.end_frame(samples, output, printed);
        if let Some(printout) = self.printout.as_mut().filter(|_| !printed.is_empty()) {
            let written = printout.write(printed, player);
            if player.notifications.report(written).is_none() {
                self.printout = None;
            }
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
        self.speaker.output.follow_device(&mut player.notifications);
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
