//! Connects the player to the parts that serve it on a desktop. It knows nothing of the window or of drawing.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use atom::emulator::Emulator;
use atom::frontend::archive::title_of_file;
use atom::frontend::hardware::{Hardware, Part};
use atom::frontend::notifications::Notifications;
use atom::frontend::opened_tape::OpenedTape;
use atom::frontend::player::Player;
use atom::frontend::program::Program;
use atom::frontend::sessions::Session;
use atom::frontend::settings::Settings;
use atom::frontend::status::Status;
use atom::media::internal::files_of_tape;
use atom::storage::ImageFile;

use super::args::WindowArgs;
use super::folders;
use super::launcher::{self, Launcher, Opened};
use super::runner::{Attention, Driver, Runner};
use super::watch::Watcher;
use crate::host::{self, RunArgs, terminal};

/// What the window is to show.
#[derive(Default)]
pub struct View {
    pub shows_shelf: bool,
    pub shows_keyboard: bool,
    pub shows_listing: bool,
    pub is_quitting: bool,
    /// A folder or a tape of several programs that has yet to be put on the shelf.
    pub to_shelve: Option<Opened>,
    /// The user has yet to be asked what the program is to hear.
    pub asks_sound_source: bool,
    /// The index of the topic that the help showed last, and the first line of it that was in view.
    pub help_place: (usize, usize),
    /// The disc drive that its screen was last at.
    pub chosen_drive: usize,
}

pub struct Desk {
    pub player: Player,
    pub runner: Runner,
    pub launcher: Launcher,
    /// It is opened when first used and then kept open, because under X11 copied text lasts only that long.
    pub clipboard: Option<arboard::Clipboard>,
    pub view: View,
    pub settings: Settings,
    settings_folder: Option<PathBuf>,
    watcher: Option<Watcher>,
}

impl Desk {
    pub fn new(args: &RunArgs, window: &WindowArgs, driver: Option<Box<dyn Driver>>) -> Result<Self> {
        // These flags are about one program, so a tape of several is not offered as a list.
        let is_direct = args.file.is_some() || args.keys.is_some() || args.no_run || window.watch || driver.is_some();
        let is_direct = is_direct || args.binary().is_some();
        let open_one = |tape: OpenedTape| tape.index_of(args.file.as_deref()).map(|index| Opened::Program(tape, index));
        let open = |path| if is_direct { open_one(host::open_program(path, args.binary())?) } else { Opened::at(path) };
        let titled = host::title_to_start(args).map(Program::of_title);
        let opened = args.tape().filter(|_| titled.is_none()).map(PathBuf::as_path).map(open).transpose()?;
        let file = if let Some(Opened::Program(tape, index)) = &opened { Some((tape.clone(), *index)) } else { None };
        let on_tape = file.as_ref().map(|(tape, index)| Program::on_tape(tape, *index));
        let program = titled.or(on_tape).unwrap_or_else(Program::none);
        let is_bare = program.source.is_none() && args.load_state.is_none() && !args.has_discs_or_card();
        let shows_shelf = is_bare && !is_direct && !args.basic;

        // A fault in the flags ends the run. One in the settings is only a warning.
        args.machine.config()?;
        let (settings_folder, data) = folders::find();
        let mut notifications = Notifications::new(|text| terminal::warn(text), folders::shown);
        let mut settings = folders::load_settings(settings_folder.as_deref(), &mut notifications);
        let unusual = settings.machine.describe();
        settings.machine = args.over(settings.machine);
        settings.machine.leave_out_what_is_missing(&mut notifications);
        settings.monitor = args.monitor.unwrap_or(settings.monitor);
        window.override_settings(&mut settings);
        if let Some(unusual) = unusual.filter(|unusual| settings.machine.describe().as_ref() == Some(unusual)) {
            notifications.tell(unusual);
        }

        let mut launcher = Launcher::new(args, &settings.machine);
        let (mut atom, warnings) = host::start(args, &launcher.config()?, &program, file.map(|(tape, _)| tape))?;
        for warning in warnings {
            notifications.warn(warning);
        }
        if is_bare {
            settings.machine.fit_card_or_discs(&mut atom).iter().for_each(|error| notifications.warn(error));
        }
        let mut player = Player::new(atom, program, data, notifications);
        player.playback.speed = window.speed.unwrap_or(1.0);
        let runner = Runner::new(args, &mut player, driver)?;

        if let Some(opened) = &opened {
            launcher.note(&mut player, opened);
        } else if let Some(path) = args.tape() {
            launcher.remember(&player, path);
        }
        let to_shelve = opened.filter(|opened| !matches!(opened, Opened::Program(..)));
        let asks_sound_source = args.keys.is_none() && runner.microphone.needs_choice();
        let view = View { shows_shelf, to_shelve, asks_sound_source, ..View::default() };
        let mut desk =
            Self { player, runner, launcher, clipboard: None, view, settings, settings_folder, watcher: None };
        desk.watcher = window.watch.then(|| Watcher::new(desk.watched_files()));
        Ok(desk)
    }

    pub fn atom(&self) -> &Emulator {
        &self.player.atom
    }

    /// Shows a failure to the user.
    pub fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        self.player.notifications.report(result)
    }

    pub fn status(&self) -> Status {
        let (status, recordings) = (self.player.status(), &self.runner.recordings);
        Status { is_recording: status.is_recording || recordings.gif.is_some() || recordings.wav.is_some(), ..status }
    }

    /// Changes the settings, now and in their file.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.report(folders::update_settings(self.settings_folder.as_deref(), &before, &self.settings));
    }

    /// Changes the next machine, and the snow of this one.
    pub fn change_machine(&mut self, mut hardware: Hardware) {
        if !self.settings.machine.has(Part::Discs) {
            // If the pack is being chosen now, it keeps any discs that are in it already.
            hardware.remember_discs(self.atom());
        }
        if hardware.has_snow != self.settings.machine.has_snow {
            self.player.emulator_mut().set_snow(hardware.has_snow);
        }
        if hardware != self.settings.machine {
            self.launcher.set_hardware(&hardware);
            self.change_settings(|settings| settings.machine = hardware);
        }
    }

    /// To be called when the user has changed a disc.
    pub fn remember_discs(&mut self) {
        let mut hardware = self.settings.machine.clone();
        hardware.remember_discs(self.atom());
        self.change_machine(hardware);
    }

    /// Runs the open file again on the machine that is now chosen. A new card or disc pack is met at the prompt.
    pub fn restart(&mut self) -> Result<()> {
        let runs_again = self.player.program.source.is_some() && !self.launcher.has_new_filing;
        if runs_again { self.run_again() } else { self.start(&Program::none(), None) }
    }

    /// `may_run` is false under a menu or the shelf. `has_time` is false while ticks are being caught up.
    pub fn tick(&mut self, now: Duration, may_run: bool, has_time: bool) {
        let is_saved = self.is_any_file_saved(now);
        let attention = self.runner.tick(&mut self.player, &self.settings, may_run, has_time);
        self.view.is_quitting |= attention == Attention::Quit;
        if is_saved || attention == Attention::Restart {
            let started = self.start_as_flags_say();
            self.report(started);
        }
        self.player.end_tick(now, self.view.shows_shelf);
    }

    /// Runs a file or a built-in tape, loads a saved state, or shelves a folder or a tape of several programs.
    pub fn open(&mut self, path: &Path) -> Result<()> {
        if host::is_state(path) {
            return self.launcher.load_state(&mut self.player, path).map(|()| self.follow_new_program());
        }
        self.player.atom.flush_files();
        if let Some(title) = title_of_file(path) {
            self.launcher.remember(&self.player, path);
            return self.start(&Program::of_title(title), None);
        }
        let opened = Opened::at(path)?;
        self.launcher.note(&mut self.player, &opened);
        if let Opened::Program(tape, index) = opened {
            return self.start(&Program::on_tape(&tape, index), Some(tape));
        }
        self.view.to_shelve = Some(opened);
        Ok(())
    }

    /// Reads a program's tape afresh, and runs it on a new machine.
    pub fn run(&mut self, program: &Program) -> Result<()> {
        // It may be on a disc that has just been written.
        self.player.atom.flush_files();
        let tape = launcher::read_tape(program)?;
        tape.iter().flat_map(OpenedTape::warnings).for_each(|warning| self.player.notifications.warn(warning));
        self.start(&program.found_again(tape.as_ref()), tape)
    }

    pub fn run_again(&mut self) -> Result<()> {
        ensure!(self.player.program.source.is_some(), "no file is open");
        self.run(&self.player.program.clone())
    }

    /// Runs a program whose tape has been read on a new machine.
    pub fn start(&mut self, program: &Program, tape: Option<OpenedTape>) -> Result<()> {
        self.launcher.start(&mut self.player, program, tape)?;
        self.follow_new_program();
        self.runner.follow_restart(&mut self.player);
        self.view.asks_sound_source = self.runner.microphone.needs_choice();
        Ok(())
    }

    pub fn resume(&mut self, session: &Session) -> Result<()> {
        self.player.resume(session).map(|()| self.follow_new_program())
    }

    /// Leaves the shelf for the BASIC prompt. A program of the user's own stays in memory.
    pub fn go_to_basic(&mut self) -> Result<()> {
        if !self.player.return_to_prompt() {
            return self.start(&Program::none(), None);
        }
        self.view.shows_shelf = false;
        Ok(())
    }

    /// Whether the program is still the one that the command line names, or there is still none.
    fn has_program_of_flags(&self) -> bool {
        self.player.program.source.as_ref() == self.launcher.args.tape()
    }

    /// Starts again as the command line did, with its state and its keys, unless another program has been opened.
    fn start_as_flags_say(&mut self) -> Result<()> {
        let args = if self.has_program_of_flags() { self.launcher.args.clone() } else { RunArgs::default() };
        if let Some(state) = &args.load_state {
            self.open(state)?;
            self.runner.follow_restart(&mut self.player);
        } else {
            self.restart()?;
        }
        Ok(self.player.atom.type_when_ready(args.keys.as_deref().unwrap_or_default())?)
    }

    /// The ROMs and labels that flags have given, and the program that they name while it is the one that is open.
    fn watched_files(&self) -> Vec<PathBuf> {
        let args = &self.launcher.args;
        let program = args.tape().filter(|_| self.has_program_of_flags()).map(|path| files_of_tape(path));
        let labels = self.runner.driver.as_ref().map(|driver| driver.files());
        [program.unwrap_or_default(), args.machine.firmware.files(), labels.unwrap_or_default()].concat()
    }

    fn is_any_file_saved(&mut self, now: Duration) -> bool {
        let paths = self.watcher.as_ref().filter(|watcher| watcher.is_due(now)).map(|_| self.watched_files());
        let saved = self.watcher.as_mut().zip(paths).map(|(watcher, paths)| watcher.saved_files(now, paths));
        saved.iter().flatten().any(|path| !self.is_disc_as_in(path))
    }

    /// What the Atom has itself written to a disc is no reason to start it again.
    fn is_disc_as_in(&self, path: &Path) -> bool {
        self.atom().drive(0).is_some_and(|loaded| ImageFile::on_host(path).holds(loaded.disc.image()).unwrap_or(false))
    }

    fn follow_new_program(&mut self) {
        self.runner.microphone.follow_new_program(&mut self.player);
        self.view.shows_shelf = false;
    }
}
