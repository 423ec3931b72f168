//! Carries out the menu's actions, and says how each stands.

use anyhow::{Context, Result};
use atom::frontend::actions::Action;
use atom::frontend::controls::Source;
use atom::frontend::settings::{Choice, Settings};

use super::Desk;
use crate::desktop::capture::Kind;
use crate::desktop::program::Program;
use crate::desktop::screens::{Deck, Files, Purpose, Remap, Screen, States};

const SPEEDS: [f64; 9] = [0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0];
const VOLUME_STEP: i32 = 10;

/// How an action stands in the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Command,
    Unavailable,
    /// Something that goes on until it is switched off.
    Running(bool),
    Switch(bool),
    Choice(String),
}

impl Desk {
    pub fn value(&self, action: Action) -> Value {
        let settings = &self.settings;
        let command = |available| if available { Value::Command } else { Value::Unavailable };
        let choice = |name: &str| Value::Choice(name[..1].to_uppercase() + &name[1..]);
        match action {
            Action::RunAgain => command(self.program.source.is_some()),
            Action::Debug => command(self.driver.is_some()),
            Action::QuickLoad => command(self.slot_path(self.slot).exists()),
            Action::Resume => command(!self.past_sessions().is_empty()),
            Action::ForgetRemapping => command(settings.has_remapping()),
            Action::Pause => Value::Running(self.clock.is_paused),
            Action::FastForward => Value::Running(self.clock.is_fast_forward_latched),
            Action::ShowKeyboard => Value::Running(self.shows_keyboard),
            Action::RecordGif => Value::Running(self.captures.is_recording(Kind::Gif)),
            Action::RecordWav => Value::Running(self.captures.is_recording(Kind::Wav)),
            Action::RecordPlay => Value::Running(self.captures.is_recording(Kind::Play)),
            Action::Microphone => Value::Switch(self.microphone.is_some()),
            Action::FullScreen => Value::Switch(settings.full_screen),
            Action::EvenPixels => Value::Switch(settings.even_pixels),
            Action::ScanLines => Value::Switch(settings.scan_lines),
            Action::StatusLine => Value::Switch(settings.status_line),
            Action::Mute => Value::Switch(settings.mute),
            Action::Speed => Value::Choice(format!("{:.0}%", self.clock.speed * 100.0)),
            Action::Volume => Value::Choice(format!("{}%", settings.volume)),
            Action::Layout => choice(settings.layout.name()),
            Action::Arrows => choice(settings.arrows.name()),
            Action::Monitor => choice(settings.monitor.name()),
            _ => Value::Command,
        }
    }

    /// Flips a switch, or moves a choice on (1) or back (-1).
    pub fn adjust(&mut self, action: Action, direction: i32) {
        match action {
            Action::Speed => {
                let place = SPEEDS.iter().position(|&speed| speed >= self.clock.speed).unwrap_or(SPEEDS.len() - 1);
                self.clock.speed = SPEEDS[(place as i32 + direction).rem_euclid(SPEEDS.len() as i32) as usize];
            }
            Action::Microphone => {
                let result = self.set_microphone(self.microphone.is_none());
                self.report(result);
            }
            _ => self.change(|settings| adjust_setting(settings, action, direction)),
        }
    }

    /// Does an action, and returns the screen that it opens, if any. `holder` is the key or button that asked.
    pub fn perform(&mut self, action: Action, holder: Option<Source>) -> Option<Box<dyn Screen>> {
        self.revision += 1;
        if action.leaves_shelf() {
            self.show_shelf(false);
        }
        Some(match action {
            Action::Open => Box::new(Files::new(Purpose::Open, &self.last_folder)),
            Action::Deck => Box::new(Deck::default()),
            Action::SaveSlot => Box::new(States::to_save(self)),
            Action::LoadSlot => Box::new(States::to_load(self)),
            Action::Resume => Box::new(States::to_resume(self)),
            Action::SaveStateFile => Box::new(Files::new(Purpose::SaveState, &self.states_folder())),
            Action::LoadStateFile => Box::new(Files::new(Purpose::LoadState, &self.states_folder())),
            Action::Remap => Box::new(Remap::default()),
            _ => {
                let result = self.carry_out(action, holder);
                self.report(result);
                return None;
            }
        })
    }

    fn carry_out(&mut self, action: Action, holder: Option<Source>) -> Result<()> {
        match action {
            Action::Shelf => self.show_shelf(!self.shows_shelf()),
            Action::RunAgain => self.run_again()?,
            Action::Debug => {
                self.driver.as_mut().context("start the Atom with `atom debug` to use the debugger")?.break_in();
            }
            Action::Break => self.press_break(),
            Action::SwitchOn => self.run(&Program::none())?,
            Action::Quit => self.is_quitting = true,
            Action::Pause => self.clock.is_paused ^= true,
            Action::Step => (self.clock.is_paused, self.clock.steps_due) = (true, self.clock.steps_due + 1),
            Action::Rewind => self.start_rewinding(holder),
            Action::FastForward if holder.is_none() => self.clock.is_fast_forward_latched ^= true,
            Action::FastForward => (self.clock.fast_forward, self.clock.is_fast_forward_latched) = (holder, false),
            Action::QuickSave => self.save_slot(self.slot)?,
            Action::QuickLoad => self.load_slot(self.slot)?,
            Action::Paste => self.paste()?,
            Action::CopyScreen => self.copy_screen()?,
            Action::CopyProgram => self.copy_program()?,
            Action::ShowKeyboard => self.shows_keyboard ^= true,
            Action::ForgetRemapping => {
                self.change(|settings| (settings.remapping, settings.programs) = Default::default());
                self.messages.tell("The keys and buttons are as usual again");
            }
            Action::Screenshot => self.take_screenshot()?,
            Action::RecordGif => self.toggle_recording(Kind::Gif)?,
            Action::RecordWav => self.toggle_recording(Kind::Wav)?,
            Action::RecordPlay => self.toggle_recording(Kind::Play)?,
            _ => {
                self.adjust(action, 1);
                if let Value::Choice(choice) = self.value(action) {
                    self.messages.tell(format!("{}: {choice}", action.label()));
                }
            }
        }
        Ok(())
    }
}

fn adjust_setting(settings: &mut Settings, action: Action, direction: i32) {
    match action {
        Action::FullScreen => settings.full_screen ^= true,
        Action::EvenPixels => settings.even_pixels ^= true,
        Action::ScanLines => settings.scan_lines ^= true,
        Action::StatusLine => settings.status_line ^= true,
        Action::Mute => settings.mute ^= true,
        Action::Layout => settings.layout = settings.layout.step(direction),
        Action::Arrows => settings.arrows = settings.arrows.step(direction),
        Action::Monitor => settings.monitor = settings.monitor.step(direction),
        // It goes round upwards, so that one key or button reaches every level, but never down into a blast.
        Action::Volume if settings.volume == 100 && direction > 0 => settings.volume = VOLUME_STEP as u8,
        Action::Volume => settings.volume = (i32::from(settings.volume) + direction * VOLUME_STEP).clamp(0, 100) as u8,
        _ => {}
    }
}
