//! What happens in each tick: the machine runs forwards, is wound back or stands still, and is heard.

use std::time::{Duration, Instant};

use atom::emulator::{Emulator, SECOND, TapeStatus};
use atom::frontend::controls::{FrameInput, Source, is_at_prompt};

use super::Desk;
use super::warm_up::WarmUp;
use crate::desktop::Attention;
use crate::desktop::capture::Kind;
use crate::desktop::sound::DeviceEvent;
use crate::desktop::status::{Counter, Indicators, Motion};
use atom::frontend::rewind;

/// The part of a tick that may go on running flat out.
const FLAT_OUT_TIME: Duration = Duration::from_millis(12);

/// Rewinding goes back one snapshot in this many ticks, which is three times true speed.
const TICKS_A_STEP_BACK: u32 = rewind::FRAMES_APART / 3;
const MENU_REWIND_FRAMES: u32 = 300;

/// A paste is hurried for as long as the machine has taken a character within this many frames.
const PASTE_PATIENCE: u32 = 30;

/// How the machine's time stands to the wall clock's.
#[derive(Default)]
pub(super) struct Clock {
    pub speed: f64,
    pub is_paused: bool,
    pub steps_due: u32,
    /// The keys or buttons that are being held for these.
    pub rewind: Option<Source>,
    pub fast_forward: Option<Source>,
    pub is_fast_forward_latched: bool,
    /// The driver has stopped the machine.
    is_held: bool,
    frames_due: f64,
    /// Ticks since the last snapshot was taken or gone back to.
    ticks: u32,
    /// The characters left to paste, and the frames for which that has been so.
    paste: (usize, u32),
    warm_up: WarmUp,
    samples: Vec<i16>,
}

impl Clock {
    pub fn new(speed: f64) -> Self {
        Self { speed, ..Self::default() }
    }

    pub fn release(&mut self, is_released: impl Fn(Source) -> bool) {
        self.rewind.take_if(|holder| is_released(*holder));
        self.fast_forward.take_if(|holder| is_released(*holder));
    }

    fn is_fast(&self) -> bool {
        self.fast_forward.is_some() || self.is_fast_forward_latched
    }
}

impl Desk {
    /// `may_run` is false under a menu. `has_time` is false while ticks are being caught up.
    pub fn tick(&mut self, may_run: bool, has_time: bool) {
        let now = Instant::now();
        let attention = self.driver.as_mut().map_or(Attention::Run, |driver| driver.attend(&mut self.machine));
        self.is_quitting |= attention == Attention::Quit;
        self.clock.is_held = attention != Attention::Run;
        let stepping = std::mem::take(&mut self.clock.steps_due) > 0;

        if self.clock.rewind.is_some() {
            self.rewind_tick();
            self.speaker.play_silence();
        } else if may_run && !self.clock.is_held && (stepping || !self.clock.is_paused) {
            self.run_tick(stepping, now + if has_time { FLAT_OUT_TIME } else { Duration::ZERO });
        } else {
            // A driver may have run the machine by itself.
            self.collect();
            self.clock.samples.clear();
            self.speaker.play_silence();
        }
        let is_left_at_prompt =
            self.atom().is_idle() && is_at_prompt(self.atom()) && self.keeping.unkept_since.is_none();
        self.speaker.set_needed(!is_left_at_prompt || !may_run || self.driver.is_some());
        self.look_around(now);
    }

    fn run_tick(&mut self, stepping: bool, deadline: Instant) {
        let fast = self.clock.is_fast() && !stepping;
        let speed =
            if stepping { 1.0 } else { self.clock.speed * if fast { self.settings.fast_forward.into() } else { 1.0 } };
        self.clock.frames_due += speed;
        let is_late = |frames_run: u32| speed > 1.0 && frames_run > 0 && Instant::now() >= deadline;
        for frames_run in 0..self.clock.frames_due as u32 {
            if !is_late(frames_run) && !self.clock.is_held {
                self.run_frame();
                let filmed = self.captures.add_picture(self.machine.picture());
                self.report(filmed);
            }
        }
        self.clock.frames_due = self.clock.frames_due.fract();
        let taped = self.captures.add_sound(&self.clock.samples);
        self.report(taped);
        let volume = if self.settings.mute { 0 } else { self.settings.volume };
        if fast {
            self.speaker.play_silence();
        } else {
            self.speaker.play(&self.clock.samples, speed, volume);
        }

        // Frames in which the machine would only keep the user waiting are run at once, unseen and unheard.
        let mut least = 2 * rewind::FRAMES_APART;
        while !stepping && self.is_keeping_user_waiting(fast) && (least > 0 || Instant::now() < deadline) {
            least = least.saturating_sub(1);
            self.clock.samples.clear();
            self.run_frame();
        }
        self.clock.samples.clear();

        self.clock.ticks += 1;
        if self.clock.ticks >= rewind::FRAMES_APART {
            self.clock.ticks = 0;
            self.history.tick(&self.machine);
        }
    }

    fn is_keeping_user_waiting(&self, fast: bool) -> bool {
        let atom = self.atom();
        let typing = self.controls.keyboard.has_type_ahead() && atom.is_waiting_for_key();
        // Live sound cannot be hurried.
        self.microphone.is_none()
            && !self.clock.is_held
            && (typing || !self.clock.warm_up.is_over() || self.is_pasting() || fast && self.playing_tape().is_some())
    }

    fn playing_tape(&self) -> Option<TapeStatus> {
        self.atom().tape_status().filter(|tape| tape.is_playing)
    }

    fn is_pasting(&self) -> bool {
        self.atom().is_pasting() && self.clock.paste.1 < PASTE_PATIENCE
    }

    fn run_frame(&mut self) {
        let atom = &mut self.machine;
        let input = self.controls.apply(atom);
        self.commands.type_next_if_due(atom);
        let is_touched = input != FrameInput::default() || atom.is_pasting() && self.keeping.unkept_since.is_some();
        self.captures.add_input(input);
        atom.set_live_input(self.microphone.is_some());
        if let Some(microphone) = &mut self.microphone {
            microphone.feed_frame(atom);
        }
        match &mut self.driver {
            Some(driver) => self.clock.is_held |= !driver.run_frame(atom),
            None => atom.run_frames(1),
        }
        let (left, (before, frames)) = (atom.pasted_left(), self.clock.paste);
        self.clock.paste = (left, if left == before { frames.saturating_add(1) } else { 0 });
        if is_touched {
            self.touch();
        }
        self.collect();
        self.clock.warm_up.follow(&self.machine, &self.flag_captures.samples);
    }

    /// Deals with all that the machine has given out, but for its sound, which it only gathers.
    fn collect(&mut self) {
        if let Err(fault) = self.flag_captures.capture(&mut self.machine) {
            (self.fault, self.is_quitting) = (Some(fault), true);
        }
        self.clock.samples.extend_from_slice(&self.flag_captures.samples);
        self.pass_on_news();
    }

    /// Attends to what is outside the machine.
    fn look_around(&mut self, now: Instant) {
        match self.speaker.take_event() {
            Some(DeviceEvent::Missing) => self.messages.warn("there is no sound device, so the Atom is silent"),
            Some(DeviceEvent::Lost) => self.messages.warn("the sound device has gone; sound will come back with it"),
            Some(DeviceEvent::Restored) => self.messages.tell("Sound is on"),
            None => {}
        }
        if self.watcher.as_mut().is_some_and(|watcher| watcher.was_saved(now)) {
            let ran = self.run_again();
            self.report(ran);
        }
        self.keep_session_if_due(now);
        self.messages.update(now);
    }

    pub(super) fn start_rewinding(&mut self, holder: Option<Source>) {
        self.clock.rewind = holder;
        self.clock.ticks = 0;
        let frames = if holder.is_some() { rewind::FRAMES_APART } else { MENU_REWIND_FRAMES };
        (0..frames / rewind::FRAMES_APART).for_each(|_| self.step_back());
    }

    fn rewind_tick(&mut self) {
        self.clock.ticks += 1;
        if self.clock.ticks >= TICKS_A_STEP_BACK {
            self.clock.ticks = 0;
            self.step_back();
        }
    }

    fn step_back(&mut self) {
        self.end_recording(Kind::Play);
        if self.history.step_back(&mut self.machine) {
            self.controls.reset();
        }
    }

    pub(super) fn press_break(&mut self) {
        if self.atom().is_pasting() {
            self.interfere().cancel_paste();
        }
        (self.clock.is_paused, self.commands) = Default::default();
        self.controls.reset();
        let atom = &mut self.machine;
        atom.press_break();
        if self.captures.add_break() {
            // This is what a script's `break` does.
            atom.run_until(2 * SECOND, Emulator::is_waiting_for_key);
        }
    }

    /// Whether a debugger has stopped the machine.
    pub fn is_held(&self) -> bool {
        self.clock.is_held
    }

    pub fn indicators(&self) -> Indicators {
        let clock = &self.clock;
        let motion = match () {
            () if clock.rewind.is_some() => Motion::Rewinding { left: Counter(self.history.frames() / 60) },
            () if clock.is_paused || clock.is_held => Motion::Paused,
            () if clock.is_fast() => Motion::FastForward,
            () if self.is_pasting() && clock.paste.0 > 80 => Motion::Pasting,
            () => Motion::Running,
        };
        Indicators {
            motion,
            speed_percent: (clock.speed * 100.0).round() as u32,
            tape: self.playing_tape().map(|tape| (Counter::at(tape.counter), Counter::at(tape.length))),
            recording: Kind::ALL.into_iter().any(|kind| self.captures.is_recording(kind)),
            microphone: self.microphone.is_some(),
            mute: self.settings.mute,
        }
    }
}
