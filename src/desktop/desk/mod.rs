//! The machine as it sits on the desk, with all that the user can do to it. Nothing here knows the window.

mod commands;
mod news;
mod opening;
mod running;
mod sessions;
mod states;
mod text;
mod warm_up;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::Result;
use atom::emulator::{Config, Emulator, Keystroke, Seed};
use atom::frontend::actions::Action;
use atom::frontend::controls::{Context, Controls, Shifting, Source};
use atom::frontend::input::{Button, HostKey, KeyPress};
use atom::frontend::settings::Settings;

pub use commands::Value;
use news::News;
use opening::Opened;
use running::Clock;
use sessions::Keeping;
pub use sessions::PastSession;
pub use states::{SLOTS, machine_in_state};

use super::capture::{Captures, Kind};
use super::folders::{self, Folders};
use super::program::{Commands, Program};
use super::settings_file::SettingsFile;
use super::sound::{MicrophoneInput, Speaker};
use super::status::Messages;
use super::watch::Watcher;
use super::{Driver, WindowArgs};
use crate::host::{self, OpenedTape, RunArgs};
use atom::frontend::built_in::BuiltIn;
use atom::frontend::rewind::Rewind;

/// What the desk wants the window to show next.
pub enum Request {
    ShelveFolder(PathBuf),
    ShelveTape(OpenedTape),
    AskAboutMicrophone,
}

pub struct Desk {
    pub settings: Settings,
    pub folders: Folders,
    pub program: Program,
    pub messages: Messages,
    pub controls: Controls,
    /// The slot that quick save and quick load use.
    pub slot: usize,
    pub shows_keyboard: bool,
    pub is_quitting: bool,
    pub request: Option<Request>,

    machine: Emulator,
    flag_captures: host::Captures,
    args: RunArgs,
    driver: Option<Box<dyn Driver>>,
    /// What has ended the run, if not the user.
    fault: Option<anyhow::Error>,
    settings_file: SettingsFile,
    revision: u32,
    shows_shelf: bool,
    /// What has still to be typed to start the program.
    commands: Commands,
    clock: Clock,
    history: Rewind,
    captures: Captures,
    speaker: Speaker,
    microphone: Option<MicrophoneInput>,
    /// Kept open, because under X11 copied text lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    watcher: Option<Watcher>,
    last_folder: PathBuf,
    keeping: Keeping,
    news: News,
}

impl Desk {
    pub fn new(args: &RunArgs, window: &WindowArgs, driver: Option<Box<dyn Driver>>) -> Result<Self> {
        // Flags that are about one program leave no room for a choice.
        let is_direct = args.file.is_some() || args.keys.is_some() || args.no_run || window.watch || driver.is_some();
        let opened = args
            .tape()
            .map(|path| if is_direct { Opened::file_of(path, args.file.as_deref()) } else { Opened::at(path) });
        let (file, to_shelve) = match opened.transpose()? {
            Some(Opened::Program(tape, index)) => (Some((tape, index)), None),
            other => (None, other),
        };
        let machine = host::start(args, &config(args)?, file.clone())?;
        let flag_captures = host::Captures::create(args, &machine)?;
        let folders = Folders::find()?;
        let settings_file = SettingsFile::new(folders.settings_file.clone());
        let (mut settings, faults) = settings_file.load();
        settings.monitor = args.monitor.unwrap_or(settings.monitor);
        window.override_settings(&mut settings);

        let mut desk = Self {
            settings,
            folders,
            program: file.as_ref().map_or_else(Program::none, |(tape, index)| Program::on_tape(tape, *index)),
            messages: Messages::default(),
            controls: Controls::default(),
            slot: 0,
            shows_keyboard: false,
            is_quitting: false,
            request: None,
            shows_shelf: !(is_direct || file.is_some() || args.basic || args.load_state.is_some()),
            commands: Commands::default(),
            machine,
            flag_captures,
            args: args.clone(),
            driver,
            fault: None,
            settings_file,
            revision: 0,
            clock: Clock::new(window.speed.unwrap_or(1.0)),
            history: Rewind::default(),
            captures: Captures::default(),
            speaker: Speaker::open(),
            microphone: None,
            clipboard: None,
            watcher: args.tape().cloned().filter(|_| window.watch).map(Watcher::new),
            last_folder: ".".into(),
            keeping: Keeping::default(),
            news: News::default(),
        };
        for fault in faults {
            desk.messages.warn(fault);
        }
        if args.microphone == Some(None) {
            desk.set_microphone(true)?;
        }
        if let Some((tape, _)) = &file {
            desk.note_opening(tape);
        }
        if args.keys.is_none() {
            desk.offer_microphone();
        }
        to_shelve.map(|opened| desk.take_up(opened)).transpose()?;
        Ok(desk)
    }

    /// Ends the recordings and keeps the session.
    pub fn finish(mut self) -> Result<()> {
        for kind in Kind::ALL {
            self.end_recording(kind);
        }
        let kept = self.keep_session();
        let finished = self.flag_captures.finish(&mut self.machine, self.settings.monitor);
        self.fault.map_or(finished.and(kept), Err)
    }

    pub fn atom(&self) -> &Emulator {
        &self.machine
    }

    /// The machine, for a change that a recorded play could not repeat.
    pub fn interfere(&mut self) -> &mut Emulator {
        self.end_recording(Kind::Play);
        &mut self.machine
    }

    /// Whether the machine has run at all. It has not if the window opened at the shelf.
    pub fn is_in_use(&self) -> bool {
        self.atom().cycles() > 0
    }

    /// What the next machine will be built with.
    pub fn config(&self) -> Result<Config> {
        config(&self.args)
    }

    pub fn shows_shelf(&self) -> bool {
        self.shows_shelf
    }

    pub fn show_shelf(&mut self, shown: bool) {
        self.shows_shelf = shown;
        self.revision += 1;
    }

    /// Goes up whenever the title, the settings or the program may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn title(&self) -> String {
        let program: String = self.program.title.chars().filter(|character| !character.is_control()).collect();
        if program.is_empty() || self.shows_shelf { "Acorn Atom".into() } else { format!("{program} - Acorn Atom") }
    }

    /// Changes the settings, now and in their file.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.revision += 1;
        let written = self.settings_file.update(&before, &self.settings);
        self.report(written);
    }

    /// Shows a failure to the user.
    pub fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.messages.warn(error)).ok()
    }

    pub fn set_microphone(&mut self, on: bool) -> Result<()> {
        self.microphone = None;
        self.microphone = on.then(MicrophoneInput::open).transpose()?;
        self.connect_own_sound();
        Ok(())
    }

    /// A program that listens hears its own sound, unless it has the microphone or a recording in place of that.
    fn connect_own_sound(&mut self) {
        if !matches!(self.args.microphone, Some(Some(_))) {
            let sound = self.program.built_in.filter(|_| self.microphone.is_none()).and_then(BuiltIn::signal);
            self.machine.set_microphone_sound(sound);
        }
    }

    pub fn shortcut_for(&self, press: &KeyPress) -> Option<Action> {
        // CTRL-V means nothing to the firmware, but a game may be using both keys.
        let pastes = press.key == HostKey::V && press.modifiers.control && self.atom().is_waiting_for_key();
        self.settings.shortcuts.action_for(press).or(pastes.then_some(Action::Paste))
    }

    pub fn key_down(&mut self, press: &KeyPress) {
        if press.key == HostKey::Escape && self.atom().is_pasting() {
            self.interfere().cancel_paste();
        }
        let context = Context {
            settings: &self.settings,
            program: &self.program.name,
            pad: &self.program.pad,
            emulator: &self.machine,
        };
        self.controls.key_down(press, &context);
    }

    pub fn button_down(&mut self, button: Button) {
        let context = Context {
            settings: &self.settings,
            program: &self.program.name,
            pad: &self.program.pad,
            emulator: &self.machine,
        };
        self.controls.button_down(button, &context);
    }

    pub fn press(&mut self, source: Source, stroke: Keystroke, shifting: Shifting) {
        self.controls.keyboard.press(source, stroke, shifting);
    }

    pub fn release(&mut self, source: Source) {
        self.controls.release(source);
        self.clock.release(|holder| holder == source);
    }

    pub fn release_all(&mut self) {
        self.controls.release_all();
        self.clock.release(|_| true);
    }

    fn take_screenshot(&mut self) -> Result<()> {
        let path = folders::next_numbered(&self.folders.captures(), &self.program.name, "png");
        folders::write(&path, &self.atom().picture().to_png(self.settings.monitor))?;
        self.tell_saved(&path);
        Ok(())
    }

    fn toggle_recording(&mut self, kind: Kind) -> Result<()> {
        if self.captures.is_recording(kind) {
            self.end_recording(kind);
            return Ok(());
        }
        if kind == Kind::Play {
            self.machine.release_all();
            self.controls.reset();
        }
        self.captures.start(kind, &self.folders.captures(), &self.program.name, &self.machine, self.settings.monitor)
    }

    fn end_recording(&mut self, kind: Kind) {
        let ended = self.captures.end(kind, &self.machine);
        if let Some(path) = self.report(ended).flatten() {
            self.tell_saved(&path);
        }
    }

    pub fn tell_saved(&mut self, path: &Path) {
        self.messages.tell(format!("Saved {}", folders::shown(path)));
    }
}

/// A machine with sound and, as a real one has, rubbish for a seed.
fn config(args: &RunArgs) -> Result<Config> {
    let mut config = args.machine.config()?;
    let [_, _, _, rubbish @ ..] = RandomState::new().hash_one(0).to_le_bytes();
    config.seed = args.machine.seed.or(Seed::new(rubbish)).unwrap_or_default();
    config.sound = true;
    Ok(config)
}
