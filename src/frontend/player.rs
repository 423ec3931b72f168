//! A machine as a person uses it. [`Player`] holds the emulator and the parts round it, and does what concerns several.
//!
//! A front end passes on the user's input, and for each tick that its [`Pacer`](super::pace::Pacer) gives:
//!
//! 1. calls [`Player::begin_tick`];
//! 2. while [`Player::next_frame`] gives one, runs a frame, plays its sound and calls [`Player::end_frame`];
//! 3. calls [`Player::end_tick`], and draws the picture, the status and the notification.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};

use super::actions::Action;
use super::controls::{Context, Controls, FrameInput, Source};
use super::data_folder::{DataFolder, Slot};
use super::hurry::Hurry;
use super::input::{Button, HostKey, KeyPress};
use super::listing::count_of_errors;
use super::notifications::Notifications;
use super::opened_tape::OpenedTape;
use super::paste::Paste;
use super::playback::{Frame, Playback};
use super::program::Program;
use super::rewind::Rewind;
use super::sessions::{Autosave, Session};
use super::settings::Settings;
use super::status::{Counter, Motion, Status};
use super::test_recorder::TestRecorder;
use super::test_start::TestStart;
use crate::basic;
use crate::emulator::{Config, Emulator, Key, TapeStatus};
use crate::script::{RESET_WAIT, has_waited};

/// A paste with no more characters left than this is over too soon to be worth showing.
const SHORT_PASTE: usize = 80;

pub struct Player {
    /// To be run and read. Any other change goes through [`Self::emulator_mut`].
    pub atom: Emulator,
    pub program: Program,
    pub data: DataFolder,
    pub controls: Controls,
    pub playback: Playback,
    pub rewind: Rewind,
    pub autosave: Autosave,
    pub notifications: Notifications,
    /// The slot that was used last, for quick save and quick load.
    pub slot: Slot,
    hurry: Hurry,
    paste: Paste,
    /// A listing is being opened, and its errors are to be counted once it is in memory.
    pub(crate) is_count_due: bool,
    recorder: Option<TestRecorder>,
}

impl Player {
    pub fn new(atom: Emulator, program: Program, data: DataFolder, notifications: Notifications) -> Self {
        let (controls, playback, rewind, slot, paste, recorder) = Default::default();
        let (autosave, hurry) = (Autosave::new(&data, &program), Hurry::new(&atom));
        let is_count_due = program.is_listing;
        Self {
            atom,
            program,
            data,
            controls,
            playback,
            rewind,
            autosave,
            notifications,
            slot,
            hurry,
            paste,
            is_count_due,
            recorder,
        }
    }

    /// Mutable access. Ends any test recording, which could not repeat the change.
    pub fn emulator_mut(&mut self) -> &mut Emulator {
        self.end_test();
        &mut self.atom
    }

    /// Saves the session and goes over to another program. `start` loads a state into the machine or replaces it. If
    /// that fails, it must leave the machine as it was.
    pub fn switch_to(&mut self, program: Program, start: impl FnOnce(&mut Emulator) -> Result<()>) -> Result<()> {
        self.end_test();
        // The next machine may read what this one has only just written.
        self.atom.flush_files();
        self.save_before_leaving()?;
        start(&mut self.atom)?;
        self.autosave = Autosave::new(&self.data, &program);
        self.program = program;
        self.playback.is_paused = false;
        self.follow_new_machine();
        self.is_count_due = self.program.is_listing;
        Ok(())
    }

    /// Saves the session of a machine that is about to go. If the user's own work would be lost, it fails once.
    pub fn save_before_leaving(&mut self) -> Result<()> {
        self.autosave.save_before_leaving(&self.atom, &mut self.notifications)
    }

    pub fn resume(&mut self, session: &Session) -> Result<()> {
        let data = self.data.clone();
        self.switch_to(session.program.clone(), |atom| data.load_state(&session.file, atom))
    }

    /// Goes on from a state that the user has opened. It may be anybody's.
    pub fn open_state(&mut self, path: &Path, state: &[u8]) -> Result<()> {
        let load = |atom: &mut Emulator| atom.load_state(state).with_context(|| path.display().to_string());
        self.switch_to(Program::of_file_name(path), load)
    }

    fn follow_new_machine(&mut self) {
        self.hurry = Hurry::new(&self.atom);
        self.paste.cancel();
        self.rewind.clear();
        self.controls.reset();
        self.notifications.forget_error();
    }

    pub fn save_slot(&mut self, slot: Slot) -> Result<()> {
        self.data.write(&slot.file(&self.program), &self.atom.save_state())?;
        self.slot = slot;
        self.notifications.tell(format!("Saved in slot {}", slot.number()));
        Ok(())
    }

    pub fn load_slot(&mut self, slot: Slot) -> Result<()> {
        let file = slot.file(&self.program);
        ensure!(self.data.modified(&file).is_some(), "slot {} is empty", slot.number());
        // A slip of the finger must not cost a typed-in program.
        self.save_before_leaving()?;
        self.end_test();
        self.data.load_state(&file, &mut self.atom)?;
        self.autosave.follow_loaded_state();
        self.follow_new_machine();
        self.slot = slot;
        self.notifications.tell(format!("Loaded slot {}", slot.number()));
        Ok(())
    }

    pub fn key_down(&mut self, press: &KeyPress, settings: &Settings) {
        if press.key == HostKey::Escape {
            self.cancel_paste();
        }
        self.controls.key_down(press, &context(settings, &self.program, &self.atom));
    }

    pub fn button_down(&mut self, button: Button, settings: &Settings) {
        self.controls.button_down(button, &context(settings, &self.program, &self.atom));
    }

    pub fn release(&mut self, source: Source) {
        self.controls.release(source);
        self.playback.fast_forward_holder.take_if(|holder| *holder == source);
        self.rewind.holder.take_if(|holder| *holder == source);
    }

    pub fn release_all(&mut self) {
        self.controls.release_all();
        (self.playback.fast_forward_holder, self.rewind.holder) = (None, None);
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.paste.add(text, &mut self.atom, &mut self.notifications)?;
        self.go_on_pasting()
    }

    fn go_on_pasting(&mut self) -> Result<()> {
        if self.atom.is_at_prompt() {
            self.autosave.mark_as_own_work();
        }
        self.autosave.touch(&self.atom);
        self.autosave.note_entered_line();
        self.end_test();
        self.paste.go_on(&mut self.atom, &mut self.notifications)
    }

    fn cancel_paste(&mut self) {
        self.paste.cancel();
        if self.atom.is_pasting() {
            self.emulator_mut().cancel_paste();
        }
    }

    pub fn press_break(&mut self) {
        self.cancel_paste();
        self.playback.is_paused = false;
        self.controls.reset();
        self.atom.press_break();
        if let Some(recorder) = &mut self.recorder {
            recorder.add_break();
            // This is what a script's `break` does.
            self.atom.run_until(RESET_WAIT, has_waited);
        }
    }

    /// Goes to BASIC's prompt with the user's own program in memory. Returns false if that takes a new machine.
    pub fn return_to_prompt(&mut self) -> bool {
        if self.atom.cycles() > 0 && !self.atom.is_at_prompt() {
            if !self.autosave.is_own_work() {
                return false;
            }
            self.emulator_mut().press(Key::ESC);
        }
        self.playback.is_paused = false;
        true
    }

    pub fn is_recording_test(&self) -> bool {
        self.recorder.is_some()
    }

    /// Starts the program afresh, if a script can do that, and records a test. `tape` is its source, read again.
    pub fn start_test(&mut self, tape: Option<OpenedTape>, config: &Config) -> Result<()> {
        self.record_from(TestStart::new(&self.atom, &self.program, tape, config)?)
    }

    /// Records a test that holds the machine as it is, ROMs and all.
    pub fn start_test_from_here(&mut self) -> Result<()> {
        self.record_from(TestStart::of_state(&self.atom))
    }

    fn record_from(&mut self, start: TestStart) -> Result<()> {
        if start.is_fresh() {
            let mut recorder = None;
            self.switch_to(self.program.clone(), |atom| {
                TestRecorder::new(start, atom).map(|new| recorder = Some(new))
            })?;
            self.recorder = recorder;
            self.notifications.tell("Recording a test from the start");
        } else {
            self.recorder = Some(TestRecorder::new(start, self.emulator_mut())?);
            self.controls.reset();
            self.notifications.tell("Recording a test from here; it will hold this copy of the program");
        }
        Ok(())
    }

    /// Writes the test that is being recorded, if there is one.
    pub fn end_test(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.notifications.report_saved(recorder.finish(&mut self.atom, &self.data, &self.program.name));
        }
    }

    /// `may_run` is false while the front end covers the picture, as with a menu.
    pub fn begin_tick(&mut self, may_run: bool, settings: &Settings) {
        for _ in 0..self.rewind.take_steps_due() {
            self.end_test();
            if self.rewind.step_back(&mut self.atom) {
                self.paste.cancel();
                self.controls.reset();
                self.notifications.forget_error();
            }
        }
        self.count_errors_if_due(settings);
        self.playback.begin_tick(may_run && self.rewind.holder.is_none(), settings.fast_forward.into());
    }

    fn count_errors_if_due(&mut self, settings: &Settings) {
        let is_opened = self.is_count_due && !self.atom.is_starting();
        self.is_count_due &= !is_opened;
        let opened = is_opened.then(|| basic::Program::current_if_whole(&self.atom).lines);
        let Some(lines) = opened.or_else(|| self.paste.program.take()) else { return };
        let key = Some(settings.shortcuts.label(Action::Listing)).filter(|key| !key.is_empty());
        if let Some(count) = count_of_errors(&lines, key.unwrap_or("`atom check`")) {
            self.notifications.warn(count);
        }
    }

    /// Gives the machine its input for the tick's next frame, if there is one. `is_late` once the tick's time is spent.
    pub fn next_frame(&mut self, is_late: bool) -> Option<Frame> {
        let is_typing = self.controls.keyboard.has_type_ahead() && self.atom.is_waiting_for_key();
        let is_winding = self.playback.is_fast() && self.playing_tape().is_some();
        let should_hurry = is_typing || is_winding || self.hurry.is_on(&self.atom);
        let frame = self.playback.next_frame(is_late, should_hurry)?;

        let input = self.controls.apply(&mut self.atom);
        self.atom.deck_mut().microphone.is_live = self.playback.has_microphone;
        if let Some(recorder) = &mut self.recorder {
            recorder.add_frame(input);
        }
        if input.keys.contains(Key::RETURN) && self.atom.is_waiting_for_key() {
            self.autosave.note_entered_line();
        }
        if input != FrameInput::default() || self.atom.is_pasting() && self.autosave.has_unsaved_input() {
            self.autosave.touch(&self.atom);
        }
        Some(frame)
    }

    /// Takes the sound, the screen's text and the printer's that the machine has given out since the last call.
    pub fn end_frame(&mut self, samples: &[i16], output: &[u8], printed: &[u8]) {
        self.hurry.follow(&self.atom, samples, output);
        self.notifications.follow_stray_jump(self.atom.stray_jump());
        self.notifications.follow_error(self.atom.take_diagnosis(), self.atom.is_waiting_for_key(), output);
        if self.paste.is_due(&self.atom) {
            let pasted = self.go_on_pasting();
            self.notifications.report(pasted);
        }
        if !printed.is_empty() {
            self.rewind.forget_since_idle();
        }
        // With a microphone, it is the user's own recorder that has to be played.
        if !self.playback.has_microphone {
            self.notifications.explain_tape_prompt(&self.atom, output);
        }
    }

    /// `now` counts from any fixed moment. `is_put_aside` while the user is away from the machine, as at the shelf.
    pub fn end_tick(&mut self, now: Duration, is_put_aside: bool) {
        if self.playback.is_running() {
            self.rewind.tick(&self.atom);
        }
        let saved = self.autosave.save_if_due(&self.atom, now, is_put_aside || self.atom.is_idle());
        self.notifications.report(saved);
        self.notifications.update(now);
        if self.playback.is_running() {
            self.notifications.follow_jam(self.atom.jam());
        }
    }

    pub fn status(&self) -> Status {
        let (playback, pasted_left) = (&self.playback, self.atom.console.pasted_left());
        let motion = match () {
            () if self.rewind.holder.is_some() => Motion::Rewinding { left: Counter(self.rewind.frames() / 60) },
            () if playback.is_paused || playback.is_held => Motion::Paused,
            () if playback.is_fast() => Motion::FastForward,
            () if self.hurry.is_pasting(&self.atom) && pasted_left > SHORT_PASTE => Motion::Pasting,
            () => Motion::Running,
        };
        Status {
            motion,
            speed_percent: (playback.speed * 100.0).round() as u32,
            tape: self.playing_tape().map(|tape| (Counter::at(tape.counter), Counter::at(tape.length))),
            is_recording: self.is_recording_test(),
            has_microphone: playback.has_microphone,
        }
    }

    fn playing_tape(&self) -> Option<TapeStatus> {
        self.atom.tape_status().filter(|tape| tape.is_playing)
    }
}

fn context<'a>(settings: &'a Settings, program: &'a Program, emulator: &'a Emulator) -> Context<'a> {
    Context { settings, program: &program.name, pad: &program.pad, emulator }
}
